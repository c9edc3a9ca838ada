//! A hundred tables at a move a second, each with a second phone that waits for the moves.

#[path = "../tests/it/phone.rs"]
mod phone;

use std::thread;
use std::time::{Duration, Instant};

use pegline_playtest::{Host, Plan};
use serde_json::Value;

use self::phone::Phone;

const TABLES: u32 = 100;
const SECONDS: u32 = 60;
/// On 4, 4. Black's row is seen one move late.
const GAME: &str = "a1 a2 b1 b2 c1 c2 a3 b3 a3 b3 c4 c3 a4 a4 d1 b4";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Beside the build, since a temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let host = Host::start(&Plan::new(vec!["4,4".parse()?], folder.path().join("log.pegs")))?;
    let link = host.link();
    let tables = Vec::from_iter((0..TABLES).map(|table| {
        let mut phone = Phone::shared(link, "one-phone");
        let mut watcher = phone.clone();
        thread::spawn(move || {
            while !watcher.table.is_null() {
                watcher.call(&format!("table/{}", watcher.table["revision"]), Value::Null);
            }
        });
        thread::spawn(move || play(&mut phone, Duration::from_secs(1) * table / TABLES))
    }));
    let mut times = Vec::from_iter(tables.into_iter().flat_map(|table| table.join().unwrap()));
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{} calls: median {:.1?}, 95% {:.1?}, 99% {:.1?}, slowest {:.1?}",
        times.len(),
        at(50),
        at(95),
        at(99),
        at(100)
    );
    Ok(())
}

/// How long each call took.
fn play(phone: &mut Phone, delay: Duration) -> Vec<Duration> {
    let (start, mut times) = (Instant::now() + delay, Vec::new());
    for (second, peg) in (0..SECONDS).zip(GAME.split(' ').cycle()) {
        thread::sleep(start + Duration::from_secs(second.into()) - Instant::now());
        let mut timed = |call: &dyn Fn(&mut Phone)| {
            let sent = Instant::now();
            call(phone);
            times.push(sent.elapsed());
        };
        timed(&|phone| phone.drop_on(peg));
        if GAME.ends_with(peg) {
            timed(&|phone| assert_eq!(phone.claim("a1", "d1"), 200));
            for seat in ["near", "far"] {
                timed(&|phone| assert_eq!(phone.rate(seat, 75, "Good"), 200));
            }
            timed(&|phone| assert_eq!(phone.act(serde_json::json!({"deed": "begin"})), 200));
        }
    }
    phone.act(serde_json::json!({"deed": "leave"}));
    times
}
