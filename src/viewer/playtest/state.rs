use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use pegline_lab::Estimate;
use pegline_playtest::{Glance, Host, Link, Plan, QrCode, journal_of, local_networks};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::actions::{EveningNews, Hosting, Simulation};
use super::jobs::Lookout;
use super::paper;
use crate::disk::Stamp;
use crate::viewer::action::Effects;
use crate::viewer::compare::{Comparison, Page};
use crate::viewer::desk::{Dialog, Notice};
use crate::viewer::files::{Filing, Naming, Recent, SaveAs};
use crate::viewer::jobs::Inquiry;
use crate::viewer::library::{Browsing, Library, Shelving, file_name};
use crate::viewer::mode::Mode;

pub(crate) struct Evening {
    pub(super) announces: bool,
    pub(super) running: Option<Running>,
    /// The log of the evening that ran last.
    pub(super) last_log: Option<PathBuf>,
    misses: Option<(Simulation, Vec<Option<Estimate>>)>,
}

pub(super) struct Running {
    pub(super) plan: Plan,
    pub(super) link: Link,
    pub(super) code: QrCode,
    /// The addresses that it could listen on.
    pub(super) networks: Vec<IpAddr>,
    pub(super) glance: Glance,
    lookout: Lookout,
}

impl Evening {
    /// It offers to go on with the latest of these files that an evening has added to.
    pub(crate) fn new(recent: &[Recent]) -> Self {
        let last_log = recent.iter().map(|it| it.path.clone()).find(|log| journal_of(log).exists());
        Self { announces: false, running: None, last_log, misses: None }
    }
}

/// What it shows.
impl Evening {
    /// Those of the running evening, or else the shortlist.
    pub(super) fn boards(&self, comparison: &Comparison) -> Vec<Params> {
        match &self.running {
            Some(running) => running.plan.boards.clone(),
            None => comparison.ranking().shortlist().iter().map(|it| it.board).collect(),
        }
    }

    /// The evening's boards, and then any other that the open logs have.
    pub(super) fn boards_with_evidence(&self, comparison: &Comparison) -> Vec<Params> {
        let own = self.boards(comparison);
        let tested = comparison.study().testers.boards().iter().map(|test| test.sample.board);
        own.iter().copied().chain(tested.filter(|board| !own.contains(board))).collect()
    }

    pub(super) fn simulated_misses(&self, board: Params) -> Option<Estimate> {
        let (simulation, misses) = self.misses.as_ref()?;
        misses[simulation.boards.iter().position(|&it| it == board)?]
    }

    pub(crate) fn lookout(&self) -> Option<Inquiry> {
        self.running.as_ref().map(|running| Inquiry::new(running.lookout.clone()))
    }

    pub(crate) fn inquiry(&self, mode: Mode, comparison: &Comparison) -> Option<Inquiry> {
        let study = (mode == Mode::Compare && comparison.page() == Page::PlayTest)
            .then(|| comparison.study())?;
        let boards = study.testers.boards().iter().map(|test| test.sample.board).collect();
        let wanted = Simulation { people: study.config().people.clone(), boards };
        self.misses.as_ref().is_none_or(|(known, _)| *known != wanted).then(|| Inquiry::new(wanted))
    }
}

/// How it changes.
impl Evening {
    pub(crate) fn update(
        &mut self,
        action: Hosting,
        comparison: &Comparison,
        library: &Library,
    ) -> Effects {
        let (boards, toy) = (self.boards(comparison), comparison.study().toy);
        match action {
            Hosting::Announce(announces) => {
                self.announces = announces;
                Effects::NONE
            }
            Hosting::AskWhere => ask_where().into(),
            Hosting::Start(_) if self.running.is_some() => Effects::NONE,
            Hosting::Start(log) => {
                self.start(Plan { toy, announces: self.announces, ..Plan::new(boards, log) })
            }
            Hosting::LetIn(false) => self.listen_on(Ipv4Addr::LOCALHOST.into()),
            Hosting::LetIn(true) => match local_networks().first() {
                Some(&address) => self.listen_on(address),
                None => Notice::refusal("This computer is on no private network. Join the testers' Wi-Fi or a phone's hotspot.").into(),
            },
            Hosting::ListenOn(address) => self.listen_on(address),
            Hosting::Watch(table) => self.watch(table, library).into(),
            Hosting::Stop => self.stop(),
            Hosting::AskWherePaper(paper) => paper::ask_where(paper).into(),
            Hosting::WritePaper(paper, path) => paper::write(paper, path, boards, toy),
        }
    }

    pub(crate) fn hear(&mut self, news: EveningNews) -> Option<Notice> {
        match news {
            EveningNews::Misses(simulation, misses) => {
                self.misses = Some((*simulation, misses));
                None
            }
            EveningNews::Glance(glance) => {
                let running = self.running.as_mut()?;
                let known = std::mem::replace(&mut running.glance, glance).trouble;
                let trouble = running.glance.trouble.as_ref().filter(|_| known.is_none());
                trouble.map(|cause| Notice::error(format!("The evening cannot be saved: {cause}.")))
            }
        }
    }

    fn start(&mut self, plan: Plan) -> Effects {
        let host = match Host::start(&plan) {
            Ok(host) => host,
            Err(error) => {
                return Notice::refusal(format!("The evening cannot start: {error}.")).into();
            }
        };
        let (link, glance, log) = (host.link().clone(), host.glance(), plan.log.clone());
        let (code, lookout) = (link.qr_code(), Lookout::new(host, log.clone()));
        self.running =
            Some(Running { plan, link, code, networks: local_networks(), glance, lookout });
        Filing::Remember(recent(log)).into()
    }

    /// An evening that starts again goes on where it was.
    fn listen_on(&mut self, address: IpAddr) -> Effects {
        let Some(Running { plan, lookout, .. }) = self.running.take() else { return Effects::NONE };
        drop(lookout.take_host());
        let effects = self.start(Plan { address, ..plan.clone() });
        if self.running.is_some() { effects } else { effects.and(self.start(plan)) }
    }

    fn watch(&self, table: usize, library: &Library) -> Option<Browsing> {
        let table = self.running.as_ref()?.glance.tables.iter().find(|it| it.number == table)?;
        let title = table.game.as_ref()?.title();
        let entry = library.entries().find(|it| it.is_live() && it.content.title() == title)?;
        Some(Browsing::Select(entry.id, Some(usize::MAX)))
    }

    fn stop(&mut self) -> Effects {
        let Some(Running { plan, lookout, .. }) = self.running.take() else { return Effects::NONE };
        let notice = match lookout.take_host().map_or(Ok(0), Host::stop) {
            Ok(games) => Notice::info(format!(
                "The evening has added {} to {}.",
                counted(games, "game"),
                file_name(&plan.log)
            )),
            Err(error) => Notice::error(format!(
                "Some games are not in the log yet: {error}. Go on with the evening to add them."
            )),
        };
        // From now on it is a log like any other.
        let (stamp, games) = (Stamp::of(&plan.log), lookout.logged_games());
        let watch = games.is_some().then(|| Filing::Watch(recent(plan.log.clone()), stamp));
        self.last_log = Some(plan.log);
        Effects::of(Shelving::Live(Vec::new(), games)).and(watch).and(notice)
    }
}

fn recent(path: PathBuf) -> Recent {
    Recent { path, options: Default::default() }
}

fn ask_where() -> Dialog {
    Dialog::new(SaveAs {
        title: "Start an evening",
        explanation: "The log for its games. One that exists is added to, and its evening goes on if that was in the last 12 hours.",
        naming: Naming::new("evening", "pegs").to("Start"),
        save: |path| Hosting::Start(path).into(),
    })
}
