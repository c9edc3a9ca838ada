//! The marbles, part of the way through a phase.

use std::f32::consts::TAU;

use bevy::prelude::*;
use pegline_rules::blizzard::{Change, Marble, Pair, Run, Spell};

use super::Tableau;
use crate::viewer::palette;
use crate::viewer::scene::pose::{Finish, Part, Pose};

pub(super) const MARBLE: f32 = 0.8;
/// On screen, in points. Smaller marbles are told apart by their patterns alone.
const SMALLEST_NUMBERED: f32 = 20.0;
/// How many cells past the end of the track a lost marble is still drawn.
const FALL_LENGTH: f32 = 7.0;

/// How far `progress` has come between two shares of a phase, from 0 to 1, eased at both ends.
fn between(start: f32, end: f32, progress: f32) -> f32 {
    let share = ((progress - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Tableau<'_> {
    pub(super) fn marbles(&self, pose: &mut Pose) {
        let playhead = self.stage.playhead();
        let Some(phase) = self.storm.phase(playhead.step()) else {
            let start = self.storm.game().start().marbles().iter();
            return self.at_rest(pose, start.map(|&marble| Some(marble)));
        };
        let progress = playhead.progress();
        let after = phase.after.iter().copied();
        match &phase.change {
            Change::Explode { runs, .. } => {
                self.at_rest(pose, after);
                runs.iter().for_each(|run| self.burst(pose, run, progress));
            }
            _ if playhead.is_settled() => self.at_rest(pose, after),
            Change::Strike { spell, struck } => {
                self.at_rest(pose, after);
                self.strike(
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
                        self.marble(
                            pose,
                            marble,
                            cell as f32 - by as f32 * between(0.0, 1.0, progress),
                            1.0,
                        );
                    }
                }
            }
            Change::Regroup { pairs } => {
                pairs.iter().for_each(|pair| self.regroup(pose, pair, progress))
            }
        }
    }

    fn at_rest(&self, pose: &mut Pose, cells: impl Iterator<Item = Option<Marble>>) {
        for (cell, marble) in cells.enumerate().filter_map(|(cell, marble)| Some((cell, marble?))) {
            self.marble(pose, marble, cell as f32, 1.0);
        }
    }

    fn marble(&self, pose: &mut Pose, marble: Marble, cell: f32, size: f32) {
        let (centre, diameter) = (self.track.point(cell) + Vec3::Y * MARBLE / 2.0, MARBLE * size);
        let numbered = MARBLE * pose.lens.points_per_unit() >= SMALLEST_NUMBERED;
        let finish = match marble {
            Marble::Two if !numbered => Finish::Banded,
            Marble::Three if !numbered => Finish::Ringed,
            _ => Finish::Glossy,
        };
        pose.ball(Part::Marble, centre, diameter, palette::marble(marble), finish);
        if numbered {
            pose.inscribe(marble.number(), centre, diameter, palette::marble(marble));
        }
    }

    /// A beam runs out along the ray, and each marble melts as it passes.
    fn strike(
        &self,
        pose: &mut Pose,
        spell: Spell,
        struck: impl Iterator<Item = (usize, Option<Marble>)>,
        progress: f32,
    ) {
        const ARRIVAL: f32 = 0.55;
        let reach = spell.reach() as f32;
        let source = Vec3::Y * MARBLE * 0.7;
        let tip =
            source + self.track.heading(spell) * (reach + 0.4) * (progress / ARRIVAL).min(1.0);
        let width = 0.3 * (1.0 - between(0.7, 1.0, progress));
        pose.rod(
            Part::Mark,
            [source, tip],
            width,
            palette::TEXT.mix(palette::POINTER, 0.5),
            Finish::Flat,
        );
        pose.ball(Part::Mark, tip, width * 1.8, palette::TEXT, Finish::Flat);
        for (cell, marble) in struck.filter_map(|(cell, marble)| Some((cell as f32, marble?))) {
            let hit = ARRIVAL * self.track.point(cell).length() / (reach + 0.4);
            self.marble(pose, marble, cell, 1.0 - between(hit, hit + 0.35, progress));
        }
    }

    /// The run swells and flies apart. Its points stay up until the next phase.
    fn burst(&self, pose: &mut Pose, run: &Run, progress: f32) {
        const POP: f32 = 0.4;
        const SHARDS: usize = 6;
        let flight = ((progress - POP) / (1.0 - POP)).max(0.0);
        for cell in run.cells.clone() {
            let floor = self.track.point(cell as f32);
            if progress < POP {
                self.marble(
                    pose,
                    run.marble,
                    cell as f32,
                    1.0 + 0.25 * between(0.0, POP, progress),
                );
                self.ring(pose, floor, palette::ACCENT);
                continue;
            }
            for shard in 0..SHARDS {
                let away = Quat::from_rotation_y(cell as f32 + TAU * shard as f32 / SHARDS as f32)
                    * Vec3::X;
                let at =
                    floor + away * (0.2 + flight) + Vec3::Y * (0.5 + 3.0 * flight * (1.0 - flight));
                pose.ball(
                    Part::Mark,
                    at,
                    0.36 * (1.0 - flight),
                    palette::marble(run.marble),
                    Finish::Glossy,
                );
            }
        }
        let size = (36.0 / pose.lens.points_per_unit()).max(1.1) * between(0.0, 0.3, flight);
        let above = self.track.point(middle(run)) + Vec3::Y * (0.5 + 0.5 * flight);
        let (badge, points) = (pose.lens.forward(above, 1.0 + size), format!("+{}", run.points()));
        pose.ball(Part::Mark, badge, size, palette::ACCENT, Finish::Flat);
        pose.inscribe(points, badge, size, palette::ACCENT);
    }

    /// The run draws together and turns into its pair, which rolls out to its new place.
    fn regroup(&self, pose: &mut Pose, pair: &Pair, progress: f32) {
        let gathered = between(0.0, 0.3, progress);
        for cell in pair.run.cells.clone() {
            self.marble(
                pose,
                pair.run.marble,
                (cell as f32).lerp(middle(&pair.run), gathered),
                1.0 - gathered,
            );
        }
        let end = self.track.0.cell_count() as f32;
        for ((marble, cell), side) in pair.marbles.into_iter().zip(pair.cells).zip([-0.25, 0.25]) {
            let goal = cell as f32 + if pair.lost { FALL_LENGTH } else { 0.0 };
            let rolled = between(0.4, 1.0, progress);
            let at = (middle(&pair.run) + side).max(0.0).lerp(goal, rolled);
            if at < end + FALL_LENGTH {
                self.marble(pose, marble, at, 0.6 * between(0.15, 0.35, progress) + 0.4 * rolled);
            }
        }
    }
}

fn middle(run: &Run) -> f32 {
    (run.cells.start + run.cells.end - 1) as f32 / 2.0
}
