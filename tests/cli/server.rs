//! A running `preview` or `studio`, and plain HTTP to it.

use super::Desk;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

pub struct Served {
    server: Child,
    pub address: String,
    /// Empty in the preview.
    pub secret: String,
}

/// A status and a body.
pub type Reply = (u16, Vec<u8>);

impl Served {
    pub fn start(desk: &Desk, command: &str) -> Self {
        let mut command = desk.command(&format!("{command} --port 0"));
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, rest) = line.split("http://").nth(1).unwrap().split_once('/').unwrap();
        Self { server, address: address.into(), secret: rest.replace("#secret=", "") }
    }

    /// `request` is a method and a path. It has only the headers that are given.
    pub fn ask(&self, request: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let mut head = format!("{request} HTTP/1.1\r\nConnection: close\r\n");
        head.extend(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        if !head.contains("Content-Length") {
            head += &format!("Content-Length: {}\r\n", body.len());
        }
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), vec![]);
        stream.write_all(&[head.as_bytes(), b"\r\n", body].concat()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&reply[9..12]).parse().unwrap(), reply[body..].into())
    }

    /// As our own page asks, with `more` headers.
    pub fn ask_as_the_page(&self, request: &str, more: &[(&str, &str)], body: &[u8]) -> Reply {
        let origin = format!("http://{}", self.address);
        let own =
            [("Host", &*self.address), ("Origin", &origin), ("X-Puzzlebook-Secret", &self.secret)];
        self.ask(request, &[&own, more].concat(), body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask_as_the_page(&format!("GET {path}"), &[], b"")
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> (u16, Value) {
        let (status, reply) = self.ask_as_the_page(&format!("POST {path}"), &[], body.as_ref());
        (status, serde_json::from_slice(&reply).unwrap())
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.get(path).1).unwrap()
    }

    /// That of the first book, once it is built.
    pub fn state(&self) -> Value {
        self.json("/state")
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
