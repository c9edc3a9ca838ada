//! Two seats, the phones that play for them, and their games.

use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::event::{Act, Deed, Moment, Phone, Refusal, Seat, Way};
use super::rota::pairing;
use super::round::{Ending, Round};
use super::tester::{Rating, Tester};

/// What the host has put on offer.
#[derive(Clone, Debug, Default)]
pub(super) struct Programme {
    pub(super) boards: Vec<Params>,
    pub(super) announces: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// From 0.
    pub(super) number: usize,
    pub(super) way: Way,
    pub(super) code: u16,
    /// By seat, as are the next two.
    pub(super) testers: [Option<Tester>; 2],
    pub(super) phones: [Option<Phone>; 2],
    pub(super) has_left: [bool; 2],
    pub(super) round: Round,
    /// Those that are over and rated, and not yet in the log.
    pub(super) closed: Vec<Round>,
    /// Counts the changes.
    pub(super) revision: u64,
}

impl Table {
    pub(super) fn new(
        number: usize,
        (phone, way, code): (&Phone, Way, u16),
        testers: &[Tester],
        programme: &Programme,
    ) -> Result<Self, Refusal> {
        let is_shared = matches!(way, Way::OnePhone | Way::Recording);
        Refusal::unless(testers.len() == 1 + usize::from(is_shared), "Each player needs a name.")?;
        if let Way::Computer(kind) = way {
            Refusal::unless(Kind::OPPONENTS.contains(&kind), "There is no such opponent.")?;
        }
        Ok(Self {
            number,
            way,
            code,
            testers: [
                Some(testers[0].checked()?),
                testers.get(1).map(Tester::checked).transpose()?,
            ],
            phones: [Some(phone.clone()), is_shared.then(|| phone.clone())],
            has_left: [false; 2],
            round: Round::new(0, pairing(&programme.boards, number, 0), programme.announces),
            closed: Vec::new(),
            revision: 1,
        })
    }

    pub(crate) fn number(&self) -> usize {
        self.number
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_held_by(&self, seat: Seat, phone: &Phone) -> bool {
        self.phones[seat as usize].as_ref() == Some(phone) && !self.has_left[seat as usize]
    }

    pub(super) fn phones_present(&self) -> impl Iterator<Item = &Phone> {
        self.phones
            .iter()
            .zip(self.has_left)
            .filter_map(|(phone, has_left)| phone.as_ref().filter(|_| !has_left))
    }

    pub(super) fn awaits_partner(&self) -> bool {
        self.way == Way::TwoPhones && self.testers[1].is_none() && !self.is_broken_up()
    }

    pub(super) fn is_broken_up(&self) -> bool {
        self.has_left.contains(&true)
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        match (&self.testers[seat as usize], self.way) {
            (Some(tester), _) => tester.nickname.clone(),
            (None, Way::Computer(kind)) => format!("{} (computer)", kind.label()),
            (None, _) => String::new(),
        }
    }

    pub(super) fn join(&mut self, phone: &Phone, tester: &Tester) -> Result<(), Refusal> {
        (self.testers[1], self.phones[1]) = (Some(tester.checked()?), Some(phone.clone()));
        Ok(())
    }

    /// After a refusal the table is not to be kept.
    pub(super) fn act(
        &mut self,
        act: &Act,
        programme: &Programme,
        now: Moment,
    ) -> Result<(), Refusal> {
        let &Act { seat, round, step, ref deed } = act;
        let is_of_position =
            matches!(deed, Deed::Drop { .. } | Deed::Undo | Deed::Swap | Deed::Draw | Deed::PlayOn);
        let is_timely = round == self.round.number && (step == self.round.step || !is_of_position);
        match deed {
            Deed::Leave => self.leave(seat, now),
            _ if !is_timely => return Err(Refusal::Stale),
            Deed::Rate { rating } => self.rate(seat, rating)?,
            Deed::Undo => {
                Refusal::unless(self.way == Way::Recording, "A ball cannot be taken back.")?;
                self.round.undo()?
            }
            _ if self.round.is_being_played() => self.play(act, now)?,
            _ if self.round.is_begun() || self.is_broken_up() => return Err(Refusal::Stale),
            _ => self.prepare(seat, deed, programme, now)?,
        }
        let is_rated = |seat: Seat| {
            let seat = seat as usize;
            self.round.ratings[seat].is_some()
                || self.has_left[seat]
                || self.testers[seat].is_none()
        };
        if self.round.ending.is_some() && Seat::BOTH.into_iter().all(is_rated) {
            self.start_next(programme);
        }
        Ok(())
    }

    pub(super) fn start_next(&mut self, programme: &Programme) {
        let number = self.round.number + 1;
        let pairing = match self.way {
            // Only the recorder knows when there is another prototype on the table.
            Way::Recording => (self.round.game.params(), self.round.first.other()),
            _ => pairing(&programme.boards, self.number, number),
        };
        let last =
            std::mem::replace(&mut self.round, Round::new(number, pairing, programme.announces));
        self.closed.extend((last.game.move_count() > 0 && !last.is_filed).then_some(last));
    }

    fn prepare(
        &mut self,
        seat: Seat,
        deed: &Deed,
        programme: &Programme,
        now: Moment,
    ) -> Result<(), Refusal> {
        match deed {
            Deed::Arrange { board, first } if self.way == Way::Recording => {
                let board = programme.boards.iter().find(|it| it.name() == *board);
                let &board = board.ok_or(Refusal::Wrong("That board is not on offer.".into()))?;
                self.round = Round::new(self.round.number, (board, *first), programme.announces);
            }
            Deed::Begin if !self.awaits_partner() && !self.round.is_ready[seat as usize] => {
                self.round.is_ready[seat as usize] = true;
                if self.way != Way::TwoPhones || self.round.is_ready == [true; 2] {
                    self.round.times.push(now);
                }
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn play(
        &mut self,
        &Act { seat, step, ref deed, .. }: &Act,
        now: Moment,
    ) -> Result<(), Refusal> {
        let (round, is_shared) = (&mut self.round, self.phones[0] == self.phones[1]);
        let ending = match *deed {
            // A recorder's taps may be ahead of what their phone knows of the turn.
            Deed::Drop { peg } if self.way == Way::Recording => {
                return round.drop_ball(round.seat_of(round.game.to_move()), peg, now);
            }
            Deed::Drop { peg } => return round.drop_ball(seat, peg, now),
            Deed::Swap => return round.swap(seat),
            Deed::Claim { ends } => {
                return round.claim((!is_shared).then(|| round.colour_of(seat)), ends, step, now);
            }
            Deed::Draw if is_shared || round.offer == Some(seat.other()) => Ending::Agreed,
            Deed::Draw | Deed::PlayOn => {
                let offer = matches!(deed, Deed::Draw).then_some(seat);
                let is_new = std::mem::replace(&mut round.offer, offer) != offer;
                return if is_new { Ok(()) } else { Err(Refusal::Stale) };
            }
            Deed::Resign => Ending::Resigned(round.colour_of(seat)),
            Deed::Abandon => Ending::Abandoned,
            _ => return Err(Refusal::Stale),
        };
        round.ending = Some((ending, now));
        Ok(())
    }

    fn rate(&mut self, seat: Seat, rating: &Rating) -> Result<(), Refusal> {
        let own = &mut self.round.ratings[seat as usize];
        if self.round.ending.is_none() || own.is_some() {
            return Err(Refusal::Stale);
        }
        *own = Some(rating.checked()?);
        Ok(())
    }

    /// A phone leaves with all its seats.
    fn leave(&mut self, seat: Seat, now: Moment) {
        let own = self.phones[seat as usize].clone();
        for (has_left, phone) in self.has_left.iter_mut().zip(&self.phones) {
            *has_left |= *phone == own;
        }
        if self.round.is_being_played() {
            self.round.ending = Some((Ending::Abandoned, now));
        }
    }
}
