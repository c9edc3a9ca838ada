//! Changes to the talk, and undoing them.

use pegline_lab::{Content, Stretch, Study, TalkSlide, TalkStyle};

use super::{Presenter, Version};
use crate::viewer::action::Effects;
use crate::viewer::compare::Comparing;
use crate::viewer::desk::Notice;
use crate::viewer::history::Undoing;
use crate::viewer::present::actions::Presenting;
use crate::viewer::present::pictures;

impl Version {
    fn of(study: &Study, selected: usize) -> Self {
        Self { talk: study.talk.clone(), style: study.talk_style.clone(), selected }
    }
}

impl Presenter {
    pub(super) fn edit(&mut self, edit: Presenting, study: &Study) -> Effects {
        let (mut talk, mut index, mut field) = (study.talk.clone(), self.index, None);
        let (has_slide, after) = (index < talk.len(), talk.len().min(index + 1));
        match edit {
            Presenting::Draft => (talk, index) = (study.draft_talk(), 0),
            Presenting::Add(content) => {
                talk.insert(after, TalkSlide::new(content));
                index = after;
            }
            Presenting::Duplicate if has_slide => {
                talk.insert(after, talk[index].clone());
                index = after;
            }
            Presenting::Delete if has_slide => drop(talk.remove(index)),
            Presenting::Move { from, to } if from.max(to) < talk.len() => {
                let slide = talk.remove(from);
                talk.insert(to, slide);
                index = to;
            }
            Presenting::Change(slide, name) if has_slide => {
                (talk[index], field) = (*slide, Some(name))
            }
            _ => return Effects::NONE,
        }
        self.replace(talk, index, field, study)
    }

    pub(super) fn pin(
        &mut self,
        stretch: Option<Stretch>,
        caption: String,
        study: &Study,
    ) -> Effects {
        let Some(stretch) = stretch else {
            return Notice::info("Only a position of the peg game can be pinned.").into();
        };
        let mut slide = TalkSlide::new(Content::Game(stretch.into()));
        slide.caption = Some(caption).filter(|caption| !caption.trim().is_empty());
        self.append(slide, study)
    }

    /// Evidence goes before the conclusion, if the talk has one.
    pub(super) fn append(&mut self, slide: TalkSlide, study: &Study) -> Effects {
        let mut talk = study.talk.clone();
        let concludes =
            |it: &TalkSlide| matches!(it.content, Content::Ranking | Content::Recommendation);
        let place = talk.iter().position(concludes).unwrap_or(talk.len());
        talk.insert(place, slide);
        let index = if self.is_presenting() {
            self.index + usize::from(place <= self.index)
        } else {
            place
        };
        self.replace(talk, index, None, study)
            .and(Notice::info(format!("It is slide {} of the talk, under Compare.", place + 1)))
    }

    pub(super) fn restyle(&mut self, style: TalkStyle, study: &Study) -> Effects {
        if style != study.talk_style {
            self.history.record(Version::of(study, self.index));
            self.typing = None;
        }
        Comparing::Style(style).into()
    }

    fn replace(
        &mut self,
        talk: Vec<TalkSlide>,
        index: usize,
        field: Option<&'static str>,
        study: &Study,
    ) -> Effects {
        if let Some(refusal) = pictures::overload(&study.talk, &talk) {
            return refusal.into();
        }
        let typing = field.map(|field| (index, field));
        if typing.is_none() || typing != self.typing {
            self.history.record(Version::of(study, self.index));
        }
        (self.index, self.typing) = (index.min(talk.len().saturating_sub(1)), typing);
        Comparing::Talk(talk).into()
    }

    pub(crate) fn undo(&mut self, way: Undoing, study: &Study) -> Effects {
        let mut effects = Effects::NONE;
        self.history.go(way, |Version { talk, style, selected }| {
            effects = Effects::of(Comparing::Talk(talk)).and(Comparing::Style(style));
            self.typing = None;
            Some(Version::of(study, std::mem::replace(&mut self.index, selected)))
        });
        effects
    }
}
