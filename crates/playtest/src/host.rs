//! Starts an evening's server and its computer player, and stops them.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use pegline_engine::Cancel;
use tokio::runtime::Runtime;

use crate::evening::{Event, Games};
use crate::link::chance;
use crate::room::Room;
use crate::{Error, Glance, Link, Plan, limits, server};

/// An evening that is running. Dropping it stops it.
pub struct Host {
    room: Arc<Room>,
    link: Link,
    running: Option<(Runtime, JoinHandle<()>)>,
    cancel: Cancel,
}

impl Host {
    /// Goes on with the evening that last added to this log, or starts one.
    pub fn start(plan: &Plan) -> Result<Self, Error> {
        let mut boards = Vec::new();
        for board in &plan.boards {
            boards.extend((!boards.contains(board)).then_some(*board));
        }
        if !(1..=limits::BOARDS).contains(&boards.len()) {
            return Err(Error::Boards);
        }
        let (room, secret) = Room::open(plan)?;
        let (room, cancel) = (Arc::new(room), Cancel::new());
        let wanted = SocketAddr::new(plan.address, plan.port.unwrap_or(0));
        let last_port = room.evening().port().filter(|_| wanted.port() == 0);
        let ports = last_port.into_iter().chain([wanted.port()]);
        let choices = Vec::from_iter(ports.map(|port| SocketAddr::new(plan.address, port)));
        // From here on a failure drops the host, which puts paused games back in the log.
        let mut host = Self { room, link: Link::new(wanted, &secret), running: None, cancel };
        let cannot_listen = |cause| Error::Listen(wanted, cause);
        let listener = TcpListener::bind(&choices[..]).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        host.link = Link::new(address, &secret);
        let opened = Event::Opened {
            boards: boards.clone(),
            announces: plan.announces,
            port: address.port(),
        };
        host.room.record(&opened)?;
        let server = server::start(listener, &secret, host.room.clone(), &boards, plan.toy);
        let (server, room, cancel) =
            (server.map_err(cannot_listen)?, host.room.clone(), host.cancel.clone());
        host.running = Some((server, thread::spawn(move || play_for_computer(&room, &cancel))));
        Ok(host)
    }

    /// What testers open.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// How it stands.
    pub fn glance(&self) -> Glance {
        self.room.glance()
    }

    /// Adds the unfinished games to the log as they stand, and says how many it has of this evening.
    /// If the evening is started again, those games leave the log and go on.
    pub fn stop(mut self) -> Result<usize, Error> {
        self.pause()
    }

    fn pause(&mut self) -> Result<usize, Error> {
        self.cancel.cancel();
        if let Some((server, computer)) = self.running.take() {
            drop(server);
            _ = computer.join();
        }
        self.room.file_games(Games::Closed)?;
        self.room.file_games(Games::Open)?;
        Ok(self.room.evening().games_filed())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.pause();
    }
}

fn play_for_computer(room: &Room, cancel: &Cancel) {
    while !cancel.is_cancelled() {
        let questions = room.questions();
        for question in &questions {
            let act = question.answer(chance(), limits::THINKING / questions.len() as u32, cancel);
            let event = act
                .filter(|_| !cancel.is_cancelled())
                .map(|act| Event::Acted { table: question.table, act });
            // The tester may have resigned meanwhile, or the disk be full.
            if event.is_none_or(|event| room.apply(&mut room.evening(), &event).is_err()) {
                thread::sleep(limits::THINKING / 20);
            }
        }
    }
}
