//! The preview's HTTP server. No request names a file: it serves the book and its own page only.

use super::Studio;
use crate::book::Edition;
use crate::draw::Document;
use crate::error::{Error, Result};
use crate::{output, press};
use axum::Router;
use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

const USUAL_PORT: u16 = 7981;

pub struct Server {
    listener: TcpListener,
    port: u16,
}

#[derive(Deserialize)]
struct Wanted {
    book: Option<String>,
    revision: Option<u64>,
    #[serde(default)]
    part: Part,
    page: Option<usize>,
}

#[derive(Deserialize, Default, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Part {
    #[default]
    Pages,
    Answers,
    Cover,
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
        let asset =
            |kind: &'static str, text: &'static str| get(move || async move { reply(kind, text) });
        let app = Router::new()
            .route("/", asset("text/html; charset=utf-8", include_str!("page.html")))
            .route("/page.css", asset("text/css; charset=utf-8", include_str!("page.css")))
            .route("/page.js", asset("text/javascript; charset=utf-8", include_str!("page.js")))
            .route("/state", get(|studio, wanted| answer(studio, wanted, state)))
            .route("/page.svg", get(|studio, wanted| answer(studio, wanted, page)))
            .route("/book.pdf", get(|studio, wanted| answer(studio, wanted, pdf)))
            .layer(middleware::from_fn_with_state(self.port, guard))
            .with_state(Arc::new(studio));
        let run = || {
            self.listener.set_nonblocking(true)?;
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .max_blocking_threads(8)
                .build()?;
            runtime.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await
            })
        };
        run().map_err(|cause| Error::failure(format!("the preview stopped: {cause}")))
    }
}

/// Refuses other host names, or any web site could read the book by pointing its name here.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let host =
        request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
    let name = host.strip_suffix(&format!(":{port}")).unwrap_or(host);
    if name != "127.0.0.1" && !name.eq_ignore_ascii_case("localhost") {
        return (StatusCode::FORBIDDEN, "This preview answers only to 127.0.0.1 and localhost.\n")
            .into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (
            "content-security-policy",
            "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
        ),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn reply(kind: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind)], body).into_response()
}

/// Making a book or drawing a page takes a while, so it is done off the server's one thread.
async fn answer(
    State(studio): State<Arc<Studio>>,
    Query(wanted): Query<Wanted>,
    work: fn(&Studio, Wanted) -> Option<Response>,
) -> Response {
    match tokio::task::spawn_blocking(move || work(&studio, wanted)).await {
        Ok(found) => found.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response()),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn state(studio: &Studio, wanted: Wanted) -> Option<Response> {
    Some(reply("application/json", studio.state(wanted.book, wanted.revision).to_string()))
}

fn document(edition: &Edition, part: Part) -> Option<&Document> {
    match part {
        Part::Pages => Some(&edition.layout.pages),
        Part::Answers => edition.layout.answers.as_ref(),
        Part::Cover => edition.cover.as_ref(),
    }
}

fn page(studio: &Studio, wanted: Wanted) -> Option<Response> {
    let edition = studio.edition(&wanted.book?)?;
    let document = document(&edition, wanted.part)?;
    let number = wanted.page.filter(|number| (1..=document.page_count).contains(number))?;
    Some(reply("image/svg+xml", output::svg(&(document.page)(number))))
}

fn pdf(studio: &Studio, wanted: Wanted) -> Option<Response> {
    let edition = studio.edition(&wanted.book?)?;
    let document = match (wanted.part, document(&edition, wanted.part)?) {
        (Part::Cover, cover) => cover.clone(),
        (_, pages) => press::impose(pages, edition.manuscript.book.fold),
    };
    Some(match edition.check().and_then(|()| output::pdf(&document)) {
        Ok(bytes) => reply("application/pdf", bytes),
        Err(error) => (StatusCode::CONFLICT, error.to_string()).into_response(),
    })
}
