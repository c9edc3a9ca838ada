//! A tester's phone, as little of one as will do. The benchmark and the window's tests use it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Phone {
    link: String,
    name: String,
    /// As it was last told.
    pub(crate) table: Value,
}

impl Phone {
    pub(crate) fn at(link: impl ToString) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let name = format!("{:032x}", MADE.fetch_add(1, Ordering::Relaxed));
        Self { link: link.to_string(), name, table: Value::Null }
    }

    /// Ann and Bo, with their first game begun.
    pub(crate) fn shared(link: impl ToString, way: &str) -> Self {
        let mut phone = Self::at(link);
        let testers = json!([{"nickname": "Ann", "age": "8-10"}, {"nickname": "Bo"}]);
        assert_eq!(phone.call("sit", json!({"way": way, "testers": testers})), 200);
        assert_eq!(phone.act(json!({"deed": "begin"})), 200);
        phone
    }

    /// The status and the body. `path` follows the link, unless it starts with a slash. A null is a GET.
    pub(crate) fn request(&self, path: &str, body: &Value) -> (u16, String) {
        let (address, secret) = self.link.trim_start_matches("http://").split_once('/').unwrap();
        let path = if path.starts_with('/') { path.to_owned() } else { format!("/{secret}{path}") };
        let (method, body) =
            if body.is_null() { ("GET", String::new()) } else { ("POST", body.to_string()) };
        let (name, length) = (&self.name, body.len());
        let head = format!(
            "host: {address}\r\nx-phone: {name}\r\ncontent-type: application/json\r\ncontent-length: {length}"
        );
        exchange(address, &format!("{method} {path} HTTP/1.1\r\n{head}\r\n\r\n{body}"))
            .unwrap_or_default()
    }

    pub(crate) fn call(&mut self, path: &str, body: Value) -> u16 {
        let (status, text) = self.request(path, &body);
        if let Ok(mut answer) = serde_json::from_str::<Value>(&text) {
            self.table = answer["table"].take();
        }
        status
    }

    /// For the position that it knows, and unless `deed` says otherwise for the seat to move or its own.
    pub(crate) fn act(&mut self, mut deed: Value) -> u16 {
        let own = self.table["players"].as_array().unwrap().iter().filter(|it| it["isOwn"] == true);
        let seat = own.max_by_key(|it| it["seat"] == self.table["turn"]).unwrap()["seat"].clone();
        for (key, value) in [
            ("seat", seat),
            ("table", self.table["number"].clone()),
            ("round", self.table["round"].clone()),
            ("step", self.table["step"].clone()),
        ] {
            deed.as_object_mut().unwrap().entry(key).or_insert(value);
        }
        self.call("act", deed)
    }

    /// Such as `a1 b2`.
    pub(crate) fn drop_on(&mut self, pegs: &str) {
        for peg in pegs.split(' ') {
            assert_eq!(self.act(json!({"deed": "drop", "peg": place(peg)})), 200, "{peg}");
        }
    }

    pub(crate) fn claim(&mut self, from: &str, to: &str) -> u16 {
        self.act(json!({"deed": "claim", "ends": [place(from), place(to)]}))
    }

    pub(crate) fn rate(&mut self, seat: &str, fun: u8, remark: &str) -> u16 {
        self.act(json!({"deed": "rate", "seat": seat, "rating": {"fun": fun, "remark": remark}}))
    }
}

/// Nothing, if the host has gone.
fn exchange(address: &str, request: &str) -> Option<(u16, String)> {
    let mut stream = TcpStream::connect(address).ok()?;
    stream.write_all(request.as_bytes()).ok()?;
    let mut answer = BufReader::new(stream);
    let head = Vec::from_iter(
        answer.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty()),
    );
    let length = head.iter().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    let body = std::io::read_to_string(answer.take(length.unwrap_or(0))).ok()?;
    Some((head.first()?[9..12].parse().ok()?, body))
}

pub(crate) fn place(peg: &str) -> [u8; 2] {
    [peg.as_bytes()[0] - b'`', peg.as_bytes()[1] - b'0']
}
