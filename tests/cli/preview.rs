//! The preview's server. `tests/browser` tests its page.

use super::Desk;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

struct Preview {
    server: Child,
    address: String,
}

impl Preview {
    fn start(desk: &Desk) -> Self {
        let mut server = desk.command("preview --port 0").stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, address: line.split("http://").nth(1).unwrap().trim_end_matches('/').into() }
    }

    fn ask(&self, path: &str, host: &str) -> (u16, Vec<u8>) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), vec![]);
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&reply[9..12]).parse().unwrap(), reply[body..].into())
    }

    fn get(&self, path: &str) -> (u16, Vec<u8>) {
        self.ask(path, &self.address)
    }

    fn state(&self) -> Value {
        serde_json::from_slice(&self.get("/state").1).unwrap()
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

#[test]
fn it_serves_the_very_pdf_that_build_writes_and_nothing_but_the_book() {
    let desk = Desk::with_book("");
    let preview = Preview::start(&desk);
    assert!(preview.address.starts_with("127.0.0.1:") && preview.state()["view"]["pages"] == 4);
    desk.ok("build");
    assert!(preview.get("/book.pdf?book=b") == (200, desk.read("out/b.pdf")));
    assert!(preview.get("/page.svg?book=b&page=4").1.starts_with(b"<svg"));
    for path in [
        "/books.toml",
        "/../books.toml",
        "/out/b.pdf",
        "/page.svg?book=b&page=0",
        "/page.svg?book=b&page=5",
        "/book.pdf?book=../b",
    ] {
        assert_eq!(preview.get(path).0, 404, "{path}");
    }
    for host in ["example.test", "localhost.example.test", "127.0.0.1:1"] {
        assert_eq!(preview.ask("/state", host).0, 403, "{host}");
    }
}

#[test]
fn it_follows_the_files_that_the_spec_names_and_keeps_the_last_good_view_through_an_error() {
    let desk = Desk::with_book("theme = 'mine.toml'");
    desk.write("mine.toml", "accent = '#a00000'");
    let preview = Preview::start(&desk);
    let shows = |colour| {
        String::from_utf8(preview.get("/page.svg?book=b&page=1").1).unwrap().contains(colour)
    };
    assert!(preview.state()["error"].is_null() && shows("#a00000"));
    desk.write("mine.toml", "accent = 'reddish'\n\n");
    assert!(
        preview.state()["error"].as_str().unwrap().contains("mine.toml:1:10") && shows("#a00000")
    );
    desk.write("mine.toml", "accent = '#00a'");
    assert!(preview.state()["error"].is_null() && shows("#0000aa"));
}

#[test]
fn it_follows_a_page_file_and_the_pictures_that_it_names() {
    let desk = Desk::with_book("count = 1\nback_matter = 'more/also.md'");
    std::fs::create_dir(desk.path("more")).unwrap();
    desk.write("more/also.md", "# Also\n\n![](cover.png)");
    let preview = Preview::start(&desk);
    assert!(preview.state()["error"].as_str().unwrap().contains("also.md:3"));
    desk.copy("tests/images/classic.png", "more/cover.png");
    assert_eq!(preview.state()["view"]["pages"], 3);
    desk.write("more/also.md", "# Also\n\n---\n\nAnd more.");
    assert_eq!(preview.state()["view"]["pages"], 4);
}

#[test]
fn two_pages_on_two_books_do_not_make_each_other_s_afresh() {
    let desk = Desk::with_book("[[book]]\nname = 'c'");
    let preview = Preview::start(&desk);
    let both = || ["b", "c"].map(|book| preview.get(&format!("/state?book={book}")));
    assert!(both() == both());
}
