//! A running studio, asked for what its page asks for.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

pub struct Studio {
    server: Child,
    address: String,
    secret: String,
}

impl Studio {
    pub fn start(program: &Path, spec: &Path) -> Self {
        let mut command = Command::new(program);
        command.args(["studio", "--no-open", "--port", "0", "--spec"]).arg(spec);
        let mut server = command.stdout(Stdio::piped()).spawn().expect("a studio");
        let mut line = String::new();
        BufReader::new(server.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
        let (_, url) = line.trim().split_once("http://").expect("an address");
        let (address, secret) = url.split_once("/#secret=").expect("a secret");
        Self { server, address: address.into(), secret: secret.into() }
    }

    fn ask(&self, request: &str, body: &str) -> String {
        let Self { address, secret, .. } = self;
        let message = format!(
            "{request} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nConnection: close\r\n\
             X-Puzzlebook-Secret: {secret}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut reply) =
            (TcpStream::connect(address).expect("a server"), String::new());
        stream.write_all(message.as_bytes()).expect("a request");
        stream.read_to_string(&mut reply).expect("a reply");
        let (head, body) = reply.split_once("\r\n\r\n").expect("a body");
        assert!(head.starts_with("HTTP/1.1 200"), "{request}: {reply}");
        body.into()
    }

    fn state(&self, query: &str) -> Value {
        serde_json::from_str(&self.ask(&format!("GET /state?{query}"), "")).expect("JSON")
    }

    /// The seconds from sending a new title until the pictures of three new pages have come.
    pub fn retitle(&self, title: &str) -> f64 {
        let old = self.state("");
        let book = old["book"].as_str().expect("a book");
        let action = json!({ "set": [{ "section": null, "keys": ["title"], "value": title }] });
        let edit =
            json!({ "book": book, "seen": old["editor"]["form"]["values"], "action": action });

        let start = Instant::now();
        self.ask("POST /edit", &edit.to_string());
        let mut revision = old["revision"].clone();
        loop {
            let state = self.state(&format!("follow&revision={revision}&made={}", old["made"]));
            if state["view"]["title"] == title {
                break;
            }
            revision = state["revision"].clone();
        }
        for page in 100..103 {
            self.ask(&format!("GET /page.svg?book={book}&page={page}"), "");
        }
        start.elapsed().as_secs_f64()
    }

    pub fn pages(&self) -> u64 {
        self.state("")["view"]["pages"].as_u64().expect("pages")
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
