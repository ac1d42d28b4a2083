//! What goes into a session, and what comes out.

use super::{Build, messages};
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use serde::Serialize;
use std::sync::Arc;

pub struct Call {
    pub path: String,
    /// The part of the address after its `?`.
    pub query: String,
    /// It comes from the studio's own user. Anyone else gets only the preview.
    pub is_trusted: bool,
    /// Only a request that may change something has one.
    pub body: Option<Vec<u8>>,
    /// It is cancelled once the reply is not worth going on with.
    pub monitor: Monitor,
}

impl Call {
    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = String> {
        let pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs.filter(move |(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    pub(super) fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }
}

pub struct Answer {
    pub readiness: Readiness,
    /// A build that the caller wants finished. It gets no further unless the adapter advances it.
    pub build: Option<Arc<Build>>,
}

pub enum Readiness {
    Ready(Reply),
    /// There is no news. The adapter may ask again, or else send this.
    Unchanged(Reply),
    /// The adapter must ask again, once a build has got further or a file has changed.
    Later,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { readiness: Readiness::Ready(reply), build: None }
    }
}

pub struct Reply {
    /// As in HTTP.
    pub status: u16,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    const OK: u16 = 200;
    const NOT_FOUND: u16 = 404;
    const CONFLICT: u16 = 409;

    pub fn new(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: Self::OK, media_type, body: body.into() }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::new("application/json", serde_json::to_vec(value).expect("a reply is plain data"))
    }

    pub fn error(status: u16, error: &Error) -> Self {
        Self { status, ..Self::json(&messages::problem(error, None)) }
    }

    pub fn of(outcome: Result<Reply>) -> Self {
        outcome.unwrap_or_else(|error| Self::error(Self::CONFLICT, &error))
    }

    pub(super) fn not_found() -> Self {
        Self::error(Self::NOT_FOUND, &Error::request("there is no such page"))
    }
}
