//! Random actions against the whole viewer, with real engine, lab and file jobs running.
//! `PEGLINE_ENDURANCE=30` makes the run 30 times as long.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::random;
use super::rig::Rig;
use crate::viewer::render::probe::Probe;
use crate::viewer::shell::tests::window;

const SEEDS: u64 = 3;
const ACTIONS: usize = 1000;

#[test]
fn no_sequence_of_actions_panics_or_parts_the_scene_from_the_session() {
    let factor = std::env::var("PEGLINE_ENDURANCE").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..SEEDS * factor {
        let (mut rng, folder) = (ChaCha8Rng::seed_from_u64(seed), tempfile::tempdir().unwrap());
        let (mut window, mut probe) = (window(Rig::on_board(4, 4)), Probe::new());
        for _ in 0..ACTIONS {
            let rig = &mut window.state_mut().rig;
            let action = random::action(&mut rng, rig, folder.path());
            // Shown only if the test fails.
            println!("seed {seed}: {action:?}");
            rig.apply(action);
            rig.sync();
            rig.advance(rng.random_range(0.0..0.6));
            rig.draw(&mut probe);
            window.step();
        }
    }
}
