//! A Blizzard game in words.

use pegline_rules::blizzard::Change;
use pegline_rules::counted;

use super::storm::Storm;
use crate::viewer::palette;
use crate::viewer::stage::{Caption, Curve, Sight, Timeline, Told, Tone, TurnLine};

impl Told for Storm {
    fn caption(&self, sight: Sight) -> Caption {
        let step = sight.playhead.step();
        let headline = format!("Score {}", self.score_after(sight.playhead.finished()));
        let Some((phase, spell)) = self.phase(step).zip(self.spell(step)) else {
            let marbles = counted(self.game().start().marbles().len(), "marble");
            let detail = format!("{marbles} before the first spell");
            return Caption { headline, detail, tone: Tone::Running };
        };
        let event = match &phase.change {
            Change::Strike { struck, .. } => {
                format!("the strike takes {}", counted(struck.len(), "marble"))
            }
            Change::Slide { .. } => "the marbles close up".into(),
            Change::Explode { wave, .. } => format!("wave {wave} scores {}", phase.points()),
            Change::Regroup { pairs } => match pairs.iter().filter(|pair| pair.lost).count() {
                0 => "runs turn into pairs".into(),
                lost => format!("runs turn into pairs, and {} marbles fall off", 2 * lost),
            },
        };
        let detail = format!("Spell {}, {spell}: {event}", self.turns_begun(step));
        let is_over = sight.playhead.finished() == self.steps();
        Caption { headline, detail, tone: if is_over { Tone::Ended } else { Tone::Running } }
    }

    fn tooltip(&self, sight: Sight) -> Option<String> {
        let spell = self.aimed_spell(sight)?;
        let tally = self.resting_marbles(sight.playhead)?.preview(spell);
        let (marbles, waves) = (counted(tally.struck, "marble"), counted(tally.waves, "wave"));
        let points = counted(tally.points(), "point");
        Some(format!("Cast {spell}: strikes {marbles}\n{points} in {waves}"))
    }

    fn tally(&self) -> String {
        format!("{}, score {}", counted(self.turns(), "spell"), self.game().score())
    }

    fn turn_line(&self, number: usize) -> TurnLine {
        let tally = &self.game().tallies()[number - 1];
        let remark = match tally.waves {
            0 => ("0".to_owned(), palette::DIM_TEXT),
            waves => (format!("{}   +{}", counted(waves, "wave"), tally.points()), palette::ACCENT),
        };
        let text = self.game().spells()[number - 1].to_string();
        TurnLine { badge: None, text, remark: Some(remark), is_ignored: false }
    }

    fn curve(&self) -> Option<Curve> {
        let total = self.game().score();
        let level = |step| self.score_after(step) as f32 / total.max(1) as f32;
        Some(Curve {
            levels: (0..=self.steps()).map(level).collect(),
            baseline: 0.0,
            labels: [format!("Score {total}"), "0".into()],
            marked: Vec::new(),
        })
    }
}
