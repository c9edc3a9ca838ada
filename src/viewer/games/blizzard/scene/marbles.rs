//! The marbles, part of the way through a phase.

use std::f32::consts::TAU;

use bevy::prelude::*;
use pegline_rules::blizzard::{Change, Marble, Pair, Run, Spell};

use super::track::{MARBLE, Track};
use crate::viewer::games::blizzard::storm::Storm;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::render::{Finish, Marking, Part, Pose};
use crate::viewer::stage::Playhead;

/// On screen, in points. Smaller marbles are told apart by their patterns alone.
const SMALLEST_NUMBERED: f32 = 20.0;
/// How many cells past the end of the track a lost marble is still drawn.
const FALL_LENGTH: f32 = 7.0;

/// How far `progress` has come between two shares of a phase, from 0 to 1, eased at both ends.
fn between(start: f32, end: f32, progress: f32) -> f32 {
    let share = ((progress - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(super) fn draw(storm: &Storm, playhead: Playhead, pose: &mut Pose) {
    let track = Track(storm.size());
    let Some(phase) = storm.phase(playhead.step()) else {
        let start = storm.game().start().marbles().iter();
        return at_rest(track, pose, start.map(|&marble| Some(marble)));
    };
    let progress = playhead.progress();
    let after = phase.after.iter().copied();
    match &phase.change {
        Change::Explode { runs, .. } => {
            at_rest(track, pose, after);
            runs.iter().for_each(|run| burst(track, pose, run, progress));
        }
        _ if playhead.is_settled() => at_rest(track, pose, after),
        Change::Strike { spell, struck } => {
            at_rest(track, pose, after);
            strike(
                track,
                pose,
                *spell,
                struck.iter().map(|&cell| (cell, phase.before[cell])),
                progress,
            );
        }
        Change::Slide { shifts } => {
            for (cell, by) in
                shifts.iter().flat_map(|shift| shift.cells.clone().map(|cell| (cell, shift.by)))
            {
                if let Some(marble) = phase.before[cell] {
                    place(
                        track,
                        pose,
                        marble,
                        cell as f32 - by as f32 * between(0.0, 1.0, progress),
                        1.0,
                    );
                }
            }
        }
        Change::Regroup { pairs } => {
            pairs.iter().for_each(|pair| regroup(track, pose, pair, progress))
        }
    }
}

fn at_rest(track: Track, pose: &mut Pose, cells: impl Iterator<Item = Option<Marble>>) {
    for (cell, marble) in cells.enumerate().filter_map(|(cell, marble)| Some((cell, marble?))) {
        place(track, pose, marble, cell as f32, 1.0);
    }
}

fn place(track: Track, pose: &mut Pose, marble: Marble, cell: f32, size: f32) {
    let (centre, diameter) = (track.point(cell) + Vec3::Y * MARBLE / 2.0, MARBLE * size);
    let numbered = MARBLE * pose.lens.points_per_unit() >= SMALLEST_NUMBERED;
    let finish = match marble {
        Marble::Two if !numbered => Finish::GLOSSY.marked(Marking::Band),
        Marble::Three if !numbered => Finish::GLOSSY.marked(Marking::Ring),
        _ => Finish::GLOSSY,
    };
    pose.ball(Part::solid("marble"), centre, diameter, ink(marble), finish);
    if numbered {
        pose.inscribe(marble.number(), centre, diameter, ink(marble));
    }
}

/// A beam runs out along the ray, and each marble melts as it passes.
fn strike(
    track: Track,
    pose: &mut Pose,
    spell: Spell,
    struck: impl Iterator<Item = (usize, Option<Marble>)>,
    progress: f32,
) {
    const ARRIVAL: f32 = 0.55;
    let reach = spell.reach() as f32;
    let source = Vec3::Y * MARBLE * 0.7;
    let tip = source + track.heading(spell) * (reach + 0.4) * (progress / ARRIVAL).min(1.0);
    let width = 0.3 * (1.0 - between(0.7, 1.0, progress));
    pose.rod(
        Part::MARK,
        [source, tip],
        width,
        palette::TEXT.mix(palette::POINTER, 0.5),
        Finish::FLAT,
    );
    pose.ball(Part::MARK, tip, width * 1.8, palette::TEXT, Finish::FLAT);
    for (cell, marble) in struck.filter_map(|(cell, marble)| Some((cell as f32, marble?))) {
        let hit = ARRIVAL * track.point(cell).length() / (reach + 0.4);
        place(track, pose, marble, cell, 1.0 - between(hit, hit + 0.35, progress));
    }
}

/// The run swells and flies apart. Its points stay up until the next phase.
fn burst(track: Track, pose: &mut Pose, run: &Run, progress: f32) {
    const POP: f32 = 0.4;
    const SHARDS: usize = 6;
    let flight = ((progress - POP) / (1.0 - POP)).max(0.0);
    for cell in run.cells.clone() {
        let floor = track.point(cell as f32);
        if progress < POP {
            place(track, pose, run.marble, cell as f32, 1.0 + 0.25 * between(0.0, POP, progress));
            ring(pose, floor, palette::ACCENT);
            continue;
        }
        for shard in 0..SHARDS {
            let away =
                Quat::from_rotation_y(cell as f32 + TAU * shard as f32 / SHARDS as f32) * Vec3::X;
            let at =
                floor + away * (0.2 + flight) + Vec3::Y * (0.5 + 3.0 * flight * (1.0 - flight));
            pose.ball(Part::MARK, at, 0.36 * (1.0 - flight), ink(run.marble), Finish::GLOSSY);
        }
    }
    let size = (36.0 / pose.lens.points_per_unit()).max(1.1) * between(0.0, 0.3, flight);
    let above = track.point(middle(run)) + Vec3::Y * (0.5 + 0.5 * flight);
    let (badge, points) = (pose.lens.forward(above, 1.0 + size), format!("+{}", run.points()));
    pose.ball(Part::MARK, badge, size, palette::ACCENT, Finish::FLAT);
    pose.inscribe(points, badge, size, palette::ACCENT);
}

/// The run draws together and turns into its pair, which rolls out to its new place.
fn regroup(track: Track, pose: &mut Pose, pair: &Pair, progress: f32) {
    let gathered = between(0.0, 0.3, progress);
    for cell in pair.run.cells.clone() {
        place(
            track,
            pose,
            pair.run.marble,
            (cell as f32).lerp(middle(&pair.run), gathered),
            1.0 - gathered,
        );
    }
    let end = track.0.cell_count() as f32;
    for ((marble, cell), side) in pair.marbles.into_iter().zip(pair.cells).zip([-0.25, 0.25]) {
        let goal = cell as f32 + if pair.lost { FALL_LENGTH } else { 0.0 };
        let rolled = between(0.4, 1.0, progress);
        let at = (middle(&pair.run) + side).max(0.0).lerp(goal, rolled);
        if at < end + FALL_LENGTH {
            let size = 0.6 * between(0.15, 0.35, progress) + 0.4 * rolled;
            place(
                track,
                pose,
                marble,
                at,
                size * (1.0 - between(end + 2.0, end + FALL_LENGTH, at)),
            );
        }
    }
}

fn middle(run: &Run) -> f32 {
    (run.cells.start + run.cells.end - 1) as f32 / 2.0
}

pub(super) fn ring(pose: &mut Pose, floor: Vec3, colour: Rgb) {
    pose.encircle(floor + Vec3::Y * MARBLE / 2.0, MARBLE * 1.08, colour);
}

/// Blue, orange and purple also differ in lightness, for eyes that cannot tell the hues apart.
fn ink(kind: Marble) -> Rgb {
    match kind {
        Marble::One => Rgb::hex(0x62c3f5),
        Marble::Two => Rgb::hex(0xee6c30),
        Marble::Three => Rgb::hex(0x5b3fc0),
    }
}
