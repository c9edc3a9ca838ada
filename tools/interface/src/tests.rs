//! A small crate, changed in one way at a time.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const RELEASED: &str = "
    mod inner {
        #[derive(Clone, Copy)]
        pub struct Board { side: u8 }
        impl Board {
            pub const fn side(&self) -> u8 { 0 }
            pub fn pegs(&self, from: u8) -> impl Iterator<Item = u8> + Clone { from..9 }
        }
    }
    pub use inner::Board;
    pub enum Colour { Black, White }
    #[non_exhaustive] pub enum Fault { Full { peg: u8 } }
    pub struct Share { pub count: u64 }
    #[non_exhaustive] pub struct Choice { pub depth: u8 }
    pub trait Player { fn choose(&self); }
";

fn promises(source: &str) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.rs"), source).unwrap();
    let args = "game.rs --crate-type lib --edition 2024 -Zunstable-options --output-format json";
    let mut rustdoc = Command::new("rustdoc");
    rustdoc.args(args.split(' ')).env("RUSTC_BOOTSTRAP", "1").current_dir(&folder);
    assert!(rustdoc.status().unwrap().success(), "{source}");
    crate::promises::of(&[crate::read(folder.path().join("doc/game.json")).unwrap()])
}

#[test]
fn each_kind_of_break_takes_a_promise_away() {
    let released = promises(RELEASED);
    for (old, new, lost) in [
        ("pub use", "use", "game::Board is a struct"),
        ("from: u8", "from: u16", "game::Board::pegs is fn(&Self, u8)"),
        (" + Clone", "", "game::Board::pegs is fn"),
        ("const fn", "fn", "game::Board::side is const"),
        (", Copy", "", "game::Board has impl Copy"),
        ("side: u8", "side: *const u8", "game::Board has impl Send"),
        ("White", "White, Red", "game::Colour has exactly"),
        ("pub enum Colour", "#[non_exhaustive] pub enum Colour", "game::Colour has exactly"),
        ("peg: u8", "peg: u8, height: u8", "game::Fault::Full has exactly"),
        ("count: u64", "count: u32", "game::Share::count is a field: u64"),
        ("count: u64", "count: u64, pub of: u64", "game::Share has exactly"),
        ("count: u64", "count: u64, of: u64", "game::Share has exactly"),
        ("pub struct Share", "#[non_exhaustive] pub struct Share", "game::Share has exactly"),
        ("choose(&self);", "choose(&self); fn resign(&self);", "game::Player is a trait"),
        ("choose(&self);", "choose(&self); fn any<T>(&self) {}", "game::Player can be dyn"),
    ] {
        let changed = promises(&RELEASED.replace(old, new));
        let broken: Vec<_> = released.difference(&changed).collect();
        assert!(broken.iter().any(|promise| promise.starts_with(lost)), "{new}: {broken:?}");
    }
}

#[test]
fn additions_and_private_changes_keep_every_promise() {
    let changes = [
        ("inner", "moved"),
        ("from", "start"),
        ("side: u8", "side: u8, height: u8"),
        ("Copy", "Copy, Debug"),
        ("pub fn pegs", "pub fn new() {} pub const fn pegs"),
        ("peg: u8 }", "peg: u8 }, Removed"),
        ("depth: u8", "depth: u8, pub nodes: u64"),
        ("choose(&self);", "choose(&self); fn resign(&self) {}"),
    ];
    let source =
        changes.iter().fold(RELEASED.to_owned(), |text, (old, new)| text.replace(old, new));
    let (released, changed) = (promises(RELEASED), promises(&source));
    assert_eq!(released.difference(&changed).next(), None);
    assert!(changed.len() > released.len());
}
