//! The preview's HTTP server. No request names a file: it serves the book and its own page only.

use super::studio::Studio;
use crate::edition::{Edition, Part};
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

type Body = Full<Bytes>;

const USUAL_PORT: u16 = 7981;
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

const SAFETY_HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-cache"),
];

/// So many requests are worked on at once.
const WORKERS: usize = 8;
const RETRY: Duration = Duration::from_millis(100);

pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let server =
            bound.and_then(|listener| Ok(Self { port: listener.local_addr()?.port(), listener }));
        server.map_err(|cause| {
            Error::failure(format!("cannot listen on 127.0.0.1: {cause}"))
                .hint("choose another `--port`")
        })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn serve(self, studio: Studio) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(WORKERS)
            .build();
        let stopped =
            runtime.and_then(|runtime| runtime.block_on(self.accept_all(Arc::new(studio))));
        stopped.map_err(|cause| Error::failure(format!("the preview stopped: {cause}")))
    }

    async fn accept_all(self, studio: Arc<Studio>) -> io::Result<()> {
        let Self { listener, port } = self;
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            // A browser may have given up, or files may be short for a moment.
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(RETRY).await;
                continue;
            };
            let studio = studio.clone();
            // Making a book or drawing a page takes a while, so it is done off this one thread.
            let service = service_fn(move |request| {
                let studio = studio.clone();
                let work = tokio::task::spawn_blocking(move || respond(&studio, port, &request));
                async {
                    Ok::<_, Infallible>(work.await.unwrap_or_else(|_| {
                        refusal(StatusCode::INTERNAL_SERVER_ERROR, "This is a fault in puzzlebook.")
                    }))
                }
            });
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    }
}

fn respond(studio: &Studio, port: u16, request: &Request<Incoming>) -> Response<Body> {
    // Without this, any web site could read the book by pointing its name here.
    let host =
        request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
    let name = host.strip_suffix(&format!(":{port}")).unwrap_or(host);
    let mut response = if name != "127.0.0.1" && !name.eq_ignore_ascii_case("localhost") {
        refusal(StatusCode::FORBIDDEN, "This preview answers only to 127.0.0.1 and localhost.")
    } else if !matches!(*request.method(), Method::GET | Method::HEAD) {
        refusal(StatusCode::METHOD_NOT_ALLOWED, "This preview answers only to GET.")
    } else {
        let query = Query(request.uri().query().unwrap_or(""));
        route(studio, request.uri().path(), query)
            .unwrap_or_else(|| refusal(StatusCode::NOT_FOUND, "There is no such page."))
    };
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// None if there is no such thing.
fn route(studio: &Studio, path: &str, query: Query) -> Option<Response<Body>> {
    Some(match path {
        "/" => reply("text/html; charset=utf-8", include_str!("page.html")),
        "/page.css" => reply("text/css; charset=utf-8", include_str!("page.css")),
        "/page.js" => reply("text/javascript; charset=utf-8", include_str!("page.js")),
        "/state" => reply(
            "application/json",
            studio.state(query.text("book"), query.number("revision")).to_string(),
        ),
        "/page.svg" => {
            let (edition, part) = query.part(studio)?;
            reply("image/svg+xml", edition.svg(part, query.number("page")?).ok()?)
        }
        "/book.pdf" => {
            let (edition, part) = query.part(studio)?;
            match edition.pdf(part, &Monitor::new()) {
                Ok(bytes) => reply("application/pdf", bytes),
                Err(error) => refusal(StatusCode::CONFLICT, &error.to_string()),
            }
        }
        _ => return None,
    })
}

/// The part of an address after its `?`.
#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl Query<'_> {
    fn text(self, name: &str) -> Option<String> {
        let (_, value) = form_urlencoded::parse(self.0.as_bytes()).find(|(key, _)| key == name)?;
        Some(value.into_owned())
    }

    fn number<T: std::str::FromStr>(self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// The book and the part of it that are asked for, if both exist.
    fn part(self, studio: &Studio) -> Option<(Arc<Edition>, Part)> {
        let part = match self.text("part").as_deref() {
            None | Some("pages") => Part::Interior,
            Some("answers") => Part::Answers,
            Some("cover") => Part::Cover,
            Some(_) => return None,
        };
        let edition = studio.edition(&self.text("book")?)?;
        edition.document(part).is_some().then_some((edition, part))
    }
}

fn reply(kind: &'static str, body: impl Into<Bytes>) -> Response<Body> {
    let mut response = Response::new(Full::new(body.into()));
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

fn refusal(status: StatusCode, reason: &str) -> Response<Body> {
    let mut response = reply(PLAIN_TEXT, format!("{reason}\n"));
    *response.status_mut() = status;
    response
}
