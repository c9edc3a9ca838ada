//! Evenings as phones meet them, over the loopback address.

mod disk;
mod guards;
mod paper;
mod phone;
mod play;

use std::fs;

use pegline_playtest::{Host, Plan};
use pegline_records::pegs::{Options, Reader, Record};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::phone::Phone;

struct Evening {
    host: Option<Host>,
    plan: Plan,
    _folder: TempDir,
}

impl Evening {
    fn planned(boards: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let boards = boards.split(' ').map(|board| board.parse().unwrap()).collect();
        Self {
            host: None,
            plan: Plan::new(boards, folder.path().join("log.pegs")),
            _folder: folder,
        }
    }

    fn on(boards: &str) -> Self {
        let mut evening = Self::planned(boards);
        evening.start();
        evening
    }

    fn start(&mut self) {
        self.host = Some(Host::start(&self.plan).unwrap());
    }

    fn stop(&mut self) -> usize {
        self.host.take().unwrap().stop().unwrap()
    }

    fn link(&self) -> String {
        self.host.as_ref().unwrap().link().to_string()
    }

    /// Near, who begins, and far, with their first game begun.
    fn two_phones(&self, [near_name, far_name]: [&str; 2]) -> [Phone; 2] {
        let [mut near, mut far] = [(); 2].map(|()| Phone::at(self.link()));
        assert_eq!(
            near.call("sit", json!({"way": "two-phones", "testers": [{"nickname": near_name}]})),
            200
        );
        let joining =
            json!({"code": near.table["code"], "tester": {"nickname": far_name, "age": "65+"}});
        assert_eq!(far.call("join", joining), 200);
        assert_eq!([&mut near, &mut far].map(|it| it.act(json!({"deed": "begin"}))), [200; 2]);
        [near, far]
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.plan.log).unwrap()
    }

    /// Each is sound, and the reader has no doubt of it.
    fn games(&self) -> Vec<Record> {
        let text = self.text();
        let mut reader = Reader::new(text.as_bytes(), Options::default());
        let games = Vec::from_iter(reader.by_ref().map(Result::unwrap));
        assert!(games.iter().all(|it| it.is_sound() && it.warning().is_none()), "{text}");
        assert_eq!(reader.remarks(), [""; 0], "{text}");
        games
    }
}

fn tag<'a>(record: &'a Record, name: &str) -> &'a str {
    record.tags().find(|tag| tag.0 == name).map_or("", |tag| tag.1)
}

impl Phone {
    fn look(&mut self) -> &Value {
        assert_eq!(self.call("table/0", Value::Null), 200);
        &self.table
    }

    fn say(&mut self, deed: &str) -> u16 {
        self.act(json!({"deed": deed}))
    }

    /// Black wins a game of three in a row, and both rate it.
    fn play_a_whole_game(&mut self) {
        self.drop_on("a1 a2 b1 b2 c1");
        assert_eq!(
            [self.claim("a1", "c1"), self.rate("near", 75, ""), self.rate("far", 25, "")],
            [200; 3]
        );
    }
}
