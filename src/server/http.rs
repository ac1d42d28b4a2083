//! The HTTP server: it listens on this machine alone, and lets in only what the guard allows.

use super::{STACK_BYTES, Studio, assets, guard};
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::studio::{self, Call, Reply};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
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

const USUAL_PORT: u16 = 7981;

const SAFETY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-cache"),
];

/// So many requests are worked on at once. Most of them only wait for a build.
const WORKERS: usize = 64;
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

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn serve(self, studio: Studio) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(WORKERS)
            .thread_stack_size(STACK_BYTES)
            .build();
        let stopped =
            runtime.and_then(|runtime| runtime.block_on(self.accept_all(Arc::new(studio))));
        stopped.map_err(|cause| Error::failure(format!("the server stopped: {cause}")))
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
            // Without this, a reply can wait 40 ms for the browser to acknowledge the last.
            let _ = stream.set_nodelay(true);
            let studio = studio.clone();
            let service = service_fn(move |request| {
                let studio = studio.clone();
                async move {
                    let reply = answer(studio, port, request).await;
                    Ok::<_, Infallible>(response(reply.unwrap_or_else(|refusal| refusal)))
                }
            });
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    }
}

struct CancelOnDrop(Monitor);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn answer(
    studio: Arc<Studio>,
    port: u16,
    request: Request<Incoming>,
) -> Result<Reply, Reply> {
    let (head, body) = request.into_parts();
    let forbidden = |reason| Err(refusal(StatusCode::FORBIDDEN, reason));
    if !guard::is_for_this_machine(&head.headers, port) {
        return forbidden("this server answers only to 127.0.0.1 and localhost");
    }
    let mut call = Call {
        path: head.uri.path().into(),
        query: head.uri.query().unwrap_or("").into(),
        is_trusted: studio.secret.as_ref().is_some_and(|secret| secret.is_in(&head.headers)),
        body: None,
        monitor: Monitor::new(),
    };
    // If the browser hangs up, this future is dropped.
    let _hang_up = CancelOnDrop(call.monitor.clone());
    match head.method {
        Method::GET | Method::HEAD => {
            if let Some(asset) = assets::find(&call.path) {
                return Ok(asset);
            }
        }
        Method::POST if studio.secret.is_some() => {
            if !call.is_trusted || !guard::is_from_our_page(&head.headers, port) {
                return forbidden(
                    "only the page at the address that `puzzlebook studio` printed can change anything",
                );
            }
            call.body = Some(read(body, &call).await?);
        }
        _ => {
            let reason = "this server does not take such a request";
            return Err(refusal(StatusCode::METHOD_NOT_ALLOWED, reason));
        }
    }
    // Waiting for a book or drawing a page takes a while, so it is done off this one thread.
    let work = tokio::task::spawn_blocking(move || studio.runner.reply(&call));
    let fault = "this is a fault in puzzlebook";
    work.await.ok().flatten().ok_or_else(|| refusal(StatusCode::INTERNAL_SERVER_ERROR, fault))
}

fn refusal(status: StatusCode, reason: &str) -> Reply {
    Reply::error(status.into(), &Error::request(reason))
}

/// No more is read than the request may hold, whatever length it claims.
async fn read(body: Incoming, call: &Call) -> Result<Vec<u8>, Reply> {
    let (name, limit) = studio::limit(call)
        .map_err(|error| Reply::error(StatusCode::BAD_REQUEST.into(), &error))?;
    let check = |bytes: u64| {
        let checked = limit.check(name.as_ref(), bytes);
        checked.map_err(|error| Reply::error(StatusCode::PAYLOAD_TOO_LARGE.into(), &error))
    };
    check(body.size_hint().lower())?;
    match Limited::new(body, limit.bytes() as usize).collect().await {
        Ok(body) => Ok(body.to_bytes().into()),
        Err(cause) => {
            check(if cause.is::<http_body_util::LengthLimitError>() { u64::MAX } else { 0 })?;
            Err(refusal(StatusCode::BAD_REQUEST, "the request was cut short"))
        }
    }
}

fn response(Reply { status, media_type, body }: Reply) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status.try_into().expect("a session gives only statuses of HTTP");
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
