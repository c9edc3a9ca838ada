//! The stages, and all that they share.

use std::ptr;

use bevy::math::{URect, Vec2};
use pegline_toy::{Sides, Toy};

use super::actions::{Pointing, Staging, Viewing};
use super::aid::Overlay;
use super::caption::Caption;
use super::marks::Marks;
use super::sight::Sight;
use super::spot::Spot;
use super::stage::{Stage, Transport};
use super::view::{Steering, View};
use crate::look::{Backdrop, Orbit, Overlays, SPEEDS, Vantage};
use crate::viewer::action::Effects;
use crate::viewer::mode::Mode;
use crate::viewer::render::{Lens, Outline, Pose};

pub(crate) struct Theatre {
    /// Whether the line-up is drawn in place of the one stage.
    shows_lineup: bool,
    /// Whether a game is being played on that stage.
    is_live: bool,
    stage: Stage,
    /// The board that Play last had, empty. It outlasts a look at a log.
    candidate: Option<Stage>,
    lineup: Vec<Stage>,
    /// While that is a slide's, the user's own aids, and the stage that is pointed at.
    exhibit: Option<(Overlays, Option<usize>)>,
    view: View,
    pointer: Option<Spot>,
    awaits_computer: bool,
    speed: f32,
}

/// What it shows.
impl Theatre {
    pub(crate) fn new(stage: Stage, overlays: Overlays, speed: f32) -> Self {
        Self {
            shows_lineup: false,
            is_live: false,
            view: View::new(overlays, (stage.script().kind().home)()),
            stage,
            candidate: None,
            lineup: Vec::new(),
            exhibit: None,
            pointer: None,
            awaits_computer: false,
            speed: speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]),
        }
    }

    /// One stage for a picture, with its overlays at full strength.
    pub(crate) fn exhibiting(stage: Stage, overlays: Overlays, orbit: Option<Orbit>) -> Self {
        let mut theatre = Self::new(stage, overlays, 1.0);
        theatre.view = View::new(overlays, orbit.unwrap_or(theatre.view.orbit()));
        theatre.eased_in()
    }

    /// The same for a slide.
    pub(crate) fn standing_still(mut self, slide: Staging) -> Self {
        self.arrange_for(Mode::Compare);
        self.restage(slide);
        self.eased_in()
    }

    /// With `product`, in the product look on that backdrop.
    pub(crate) fn dressed(mut self, toy: Toy, product: Option<Backdrop>) -> Self {
        (self.view.toy, self.view.product) = (toy, product.or(self.view.product));
        self.eased_in()
    }

    fn eased_in(mut self) -> Self {
        let speed = std::mem::take(&mut self.speed);
        self.advance(0.0);
        self.advance(f32::MAX);
        Self { speed, ..self }
    }

    pub(crate) fn is_exhibiting(&self) -> bool {
        self.exhibit.is_some()
    }

    /// The stage that the pointer is about.
    pub(crate) fn attended(&self) -> Option<&Stage> {
        if self.shows_lineup { self.lineup.get(self.exhibit?.1?) } else { Some(&self.stage) }
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The stages that are drawn, from left to right.
    pub(crate) fn stages(&self) -> &[Stage] {
        if self.shows_lineup { &self.lineup } else { std::slice::from_ref(&self.stage) }
    }

    /// The stage that saving, exporting and pinning are about.
    pub(crate) fn foremost(&self) -> &Stage {
        self.stages().first().unwrap_or(&self.stage)
    }

    pub(crate) fn toy(&self) -> Toy {
        self.view.toy
    }

    pub(crate) fn sides(&self) -> Sides {
        self.view.toy.materials.sides()
    }

    pub(crate) fn speed(&self) -> f32 {
        self.speed
    }

    /// The overlays as the user set them, to be kept.
    pub(crate) fn own_overlays(&self) -> Overlays {
        self.exhibit.map_or(self.view.overlays, |(own, _)| own)
    }

    /// Whether the next frame will differ from this one.
    pub(crate) fn is_moving(&self) -> bool {
        self.view.is_moving() || self.stages().iter().any(Stage::is_moving)
    }

    /// That of the foremost stage.
    pub(crate) fn sight(&self) -> Sight<'_> {
        self.sight_of(self.foremost())
    }

    pub(super) fn sight_of<'a>(&'a self, stage: &'a Stage) -> Sight<'a> {
        let chosen = self.view.overlays;
        Sight {
            is_live: self.is_live,
            is_replay: !self.is_live && !self.shows_lineup,
            playhead: stage.playhead(),
            ending: stage.ending(),
            view: &self.view,
            overlays: Overlays { threats: chosen.threats || stage.marks_threats, ..chosen },
            is_whole: stage.is_whole(),
            takes_focus: stage.takes_focus(chosen.focus),
            focus: stage.focus(),
            marks_threats: stage.marks_threats,
            pointer: self.pointer.filter(|_| self.attended().is_some_and(|it| ptr::eq(it, stage))),
            marks: stage.marks(),
            awaits_computer: self.awaits_computer,
        }
    }

    pub(crate) fn caption(&self, stage: &Stage) -> Caption {
        stage.script().caption(self.sight_of(stage))
    }

    /// Boards side by side are framed as the largest is, so that all have one scale.
    pub(crate) fn lens(&self, stage: &Stage, picture: Vec2) -> Lens {
        let outline = |stage: &Stage| stage.script().outline(self.sight_of(stage));
        let shared = self.stages().iter().map(outline).fold(outline(stage), Outline::with);
        // A quarter turn lets an oblong board fit. A product may be on a turntable, and fits all round.
        let (home, steps) =
            ((stage.script().kind().home)().yaw, if self.view.is_product() { 12 } else { 2 });
        let yaws = Vec::from_iter((0..steps).map(|step| home + 180.0 * step as f32 / steps as f32));
        Lens::framing(shared, self.view.orbit(), &yaws, picture)
    }

    /// What lies at `point` of a picture of the attended stage.
    pub(crate) fn pick(&self, picture: Vec2, point: Vec2) -> Option<Spot> {
        let stage = self.attended()?;
        stage.script().pick(self.sight_of(stage), self.lens(stage, picture).ray(point))
    }

    /// The stages as they look now, for as many of them as there are rooms.
    pub(crate) fn poses(&self, rooms: impl IntoIterator<Item = URect>) -> Vec<(Pose, URect)> {
        let pose = |(stage, room): (&Stage, URect)| {
            let (footing, base) = stage.script().base(self.view.toy);
            let lens = self.lens(stage, room.size().as_vec2());
            let mut pose = Pose::new(lens, self.view.backdrop(), footing, base);
            stage.script().pose(self.sight_of(stage), &mut pose);
            (pose, room)
        };
        self.stages().iter().zip(rooms).map(pose).collect()
    }
}

/// How it changes.
impl Theatre {
    pub(crate) fn advance(&mut self, seconds: f32) {
        let (speed, focus, sizes) = (self.speed, self.view.overlays.focus, self.view.toy.sizes);
        for stage in self.stages_mut() {
            stage.advance(seconds, speed, sizes);
            stage.aim_focus(focus);
        }
        let layers = self.stages().iter().map(|stage| stage.script().layers()).max();
        self.view.advance(seconds, layers.unwrap_or(1));
    }

    /// Takes the toy of the open study, and whether it is being designed.
    pub(crate) fn furnish(&mut self, toy: Toy, is_on_the_bench: bool) {
        if self.view.is_on_the_bench && !is_on_the_bench {
            self.view.overlays.dimensions = false;
        }
        (self.view.toy, self.view.is_on_the_bench) = (toy, is_on_the_bench);
    }

    /// Takes what other features know of the position on show.
    pub(crate) fn annotate(&mut self, marks: Marks, awaits_computer: bool) {
        self.stage.mark(self.stage.playhead().step(), marks);
        self.awaits_computer = awaits_computer;
        self.advance(0.0);
    }

    /// Gives the mode that is needed to see it, if that is another.
    pub(crate) fn restage(&mut self, staging: Staging) -> Option<Mode> {
        match staging {
            Staging::Show(stage) => {
                self.replace_stage(stage);
                return self.shows_lineup.then_some(Mode::Replay);
            }
            Staging::Demonstrate(stage) => {
                self.view.overlays.heat = false;
                return self.restage(Staging::Show(stage));
            }
            Staging::Replace(stage) => self.replace_stage(stage),
            Staging::Continue(stage) => self.stage = stage.counted_as(self.stage.showing()),
            Staging::Lineup(stages) => {
                self.end_exhibit();
                self.lineup = stages;
            }
            Staging::Exhibit { stages, overlays, orbit, product } => {
                (self.exhibit, self.pointer) = (Some((self.own_overlays(), None)), None);
                (self.lineup, self.view.overlays, self.view.product) = (stages, overlays, product);
                self.view.jump_to(orbit);
            }
            Staging::Improvise(stage) => {
                let index = self.exhibit.and_then(|(_, attended)| attended);
                if let Some(attended) = index.and_then(|index| self.lineup.get_mut(index)) {
                    *attended = stage;
                }
            }
            Staging::Pause => self.stages_mut().iter_mut().for_each(Stage::pause),
        }
        None
    }

    /// After the mode has changed.
    pub(crate) fn arrange_for(&mut self, mode: Mode) {
        self.keep_candidate();
        self.is_live = mode == Mode::Play;
        self.pointer = None;
        self.end_exhibit();
        let kind = self.stage.script().kind();
        if self.shows_lineup != (mode == Mode::Compare) {
            self.shows_lineup ^= true;
            (self.view.overlays.top_layer, self.view.overlays.heat) = (None, false);
            let home = if mode == Mode::Compare { Vantage::Corner.into() } else { (kind.home)() };
            self.view.jump_to(home);
        }
        if mode == Mode::Play && kind.starts_blank && self.stage.own_entry().is_none() {
            let candidate = self.candidate.clone().filter(|_| self.stage.entry().is_some());
            self.replace_stage(candidate.unwrap_or_else(|| Stage::blank(self.stage.script())));
        }
    }

    /// Boards side by side play and pause together.
    pub(crate) fn control(&mut self, transport: Transport) {
        let any_plays = self.stages().iter().any(|stage| stage.playhead().is_playing());
        for stage in self.stages_mut() {
            match transport {
                Transport::PlayOrPause if any_plays => stage.pause(),
                _ => stage.control(transport),
            }
        }
    }

    pub(crate) fn steer(&mut self, steering: Steering) {
        self.view.steer(steering, (self.foremost().script().kind().home)());
    }

    pub(crate) fn change_overlay(&mut self, overlay: Overlay) {
        let mut view = self.view.clone();
        let focused = |focus| self.stages().iter().any(|stage| stage.takes_focus(focus));
        view.change_overlay(overlay, self.foremost().script().layers(), focused);
        // The threats that a demonstration marks by itself go off with the same switch.
        if view.overlays.threats != self.view.overlays.threats {
            view.overlays.threats = !self.sight().overlays.threats;
            self.stage.marks_threats = false;
        }
        self.view = view;
    }

    pub(crate) fn adjust(&mut self, viewing: Viewing) {
        let (now, mut speeds) = (self.speed, SPEEDS.into_iter());
        match viewing {
            Viewing::Speed(speed) => self.speed = speed,
            Viewing::Faster => self.speed = speeds.find(|&speed| speed > now).unwrap_or(now),
            Viewing::Slower => self.speed = speeds.rfind(|&speed| speed < now).unwrap_or(now),
            Viewing::Attend(index) => {
                self.pointer = None;
                self.exhibit = self.exhibit.map(|(own, _)| (own, Some(index)));
            }
        }
    }

    pub(crate) fn point(&mut self, pointing: Pointing) -> Effects {
        let Some(stage) = self.attended() else { return Effects::NONE };
        let script = stage.script();
        let can_point = |spot: &Spot| script.holds(*spot);
        self.pointer = match pointing {
            Pointing::At(spot) => spot.filter(can_point),
            Pointing::Move(change) => {
                script.spot_beside(self.pointer, change).filter(can_point).or(self.pointer)
            }
            Pointing::Click => return script.click(self.sight_of(stage)),
        };
        Effects::NONE
    }

    /// Says whether there was one, other than on a slide.
    pub(crate) fn drop_pointer(&mut self) -> bool {
        self.pointer.take().is_some() && !self.is_exhibiting()
    }

    fn end_exhibit(&mut self) {
        if let Some((own, _)) = self.exhibit.take() {
            (self.view.overlays, self.view.product, self.pointer) = (own, None, None);
            self.view.jump_to(Vantage::Corner.into());
        }
    }

    fn keep_candidate(&mut self) {
        let (script, is_logged) =
            (self.stage.script(), self.stage.entry().is_some_and(|it| !it.is_own));
        if self.is_live && script.kind().starts_blank && !is_logged {
            self.candidate = Some(Stage::blank(script));
        }
    }

    fn replace_stage(&mut self, stage: Stage) {
        self.keep_candidate();
        let (old, new) = (self.stage.script(), stage.script());
        if (new.kind().home)() != (old.kind().home)() {
            self.view.jump_to((new.kind().home)());
        }
        if new.layers() != old.layers() {
            self.view.overlays.top_layer = None;
        }
        (self.stage, self.pointer) = (stage.counted_as(self.stage.showing() + 1), None);
    }

    fn stages_mut(&mut self) -> &mut [Stage] {
        if self.shows_lineup { &mut self.lineup } else { std::slice::from_mut(&mut self.stage) }
    }
}
