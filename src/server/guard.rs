//! Who may ask for what.

use crate::error::{Error, Result};
use hyper::header::{self, HeaderMap};
use sha2::{Digest, Sha256};

const SECRET_HEADER: &str = "x-puzzlebook-secret";

/// It is in the address that the studio prints, and is never served. So neither a web site nor
/// another user of this machine can change anything.
pub struct Secret(pub String);

impl Secret {
    pub fn new() -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|cause| Error::failure(format!("cannot make a secret: {cause}")))?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    /// Digests are compared, so that the time it takes tells nothing of the secret.
    pub fn is_in(&self, headers: &HeaderMap) -> bool {
        let given = headers.get(SECRET_HEADER);
        given.is_some_and(|given| Sha256::digest(given) == Sha256::digest(&self.0))
    }
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("")
}

/// Without this, any web site could read the book by pointing its name here.
pub fn is_for_this_machine(headers: &HeaderMap, port: u16) -> bool {
    let host = text(headers, header::HOST);
    let name = host.strip_suffix(&format!(":{port}")).unwrap_or(host);
    name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
}

/// A browser names the page that sends a change, and no page can name another.
pub fn is_from_our_page(headers: &HeaderMap, port: u16) -> bool {
    let port = if port == 80 { String::new() } else { format!(":{port}") };
    let origin = text(headers, header::ORIGIN);
    ["127.0.0.1", "localhost"].iter().any(|name| origin == format!("http://{name}{port}"))
}
