//! A room: some people, and one match at a time. Each has a thread, which waits for no socket and
//! no database.

mod bulletin;
mod clock;
mod company;
mod member;
mod play;
mod post;
mod referee;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use tickreel_core::Game;

pub(crate) use self::referee::{Entry, Place, Referee, Sitter};
pub(super) use self::{
    bulletin::Notice,
    member::Card,
    post::{Arrival, Letter, Line, Link, Parcel, Wish},
};
use self::{
    member::Member,
    play::{Ended, Play},
    referee::Command,
};
use super::{
    archive::{Archive, Label, Shelf},
    database::Database,
};
use crate::terminal;

/// How often a room with no match looks at its letters.
const IDLE_RATE: u32 = 24;
/// A room that has fallen further behind does not race to catch up.
const MOST_LATE: Duration = Duration::from_millis(500);

/// The server's hold on a room.
#[derive(Clone)]
pub(super) struct Handle {
    pub(super) entry: Entry,
    letters: mpsc::Sender<Letter>,
    notice: Arc<Mutex<Notice>>,
}

impl Handle {
    /// If the room has closed, the letter's link is dropped, and so its socket.
    pub(super) fn send(&self, letter: Letter) {
        let _ = self.letters.send(letter);
    }

    pub(super) fn notice(&self) -> Notice {
        self.notice.lock().expect("nothing panics with it").clone()
    }
}

/// What a room is opened with.
pub(super) struct Charter {
    pub(super) id: String,
    pub(super) database: Database,
    pub(super) archive: Archive,
    pub(super) segment_seconds: u32,
    /// Whether it stays open with nobody in it.
    pub(super) is_lasting: bool,
    /// Who was in it when the server stopped, and what they were playing.
    pub(super) cards: Vec<Card>,
    pub(super) unfinished: Option<Label>,
    pub(super) on_close: Box<dyn FnOnce() + Send>,
}

struct Room<R: Referee> {
    charter: Charter,
    referee: R,
    places: Vec<Place>,
    /// In order of arrival.
    members: Vec<Member<Command<R>>>,
    play: Option<Play<R::Game>>,
    /// The match stands still until then, while browsers get ready.
    starts: Instant,
    last: Option<Ended>,
    /// Why the match cannot go on for now, or nothing.
    trouble: String,
    /// When anyone was last here.
    visited: Instant,
    bulletin: bulletin::Bulletin,
}

pub(super) fn open<R: Referee>(referee: R, mut charter: Charter) -> Result<Handle> {
    let (letters, inbox) = mpsc::channel();
    let (unfinished, now) = (charter.unfinished.take(), Instant::now());
    let places = referee.places();
    // A level may have had more seats in the version that stored them.
    charter.cards.retain(|card| card.seat.is_none_or(|seat| (seat.0 as usize) < places.len()));
    let mut room = Room {
        members: charter.cards.drain(..).map(Member::new).collect(),
        places,
        bulletin: bulletin::Bulletin::new(),
        play: None,
        starts: now,
        last: None,
        trouble: String::new(),
        visited: now,
        charter,
        referee,
    };
    if let Some(label) = unfinished
        && let Err(error) = room.resume(label.clone())
    {
        // A world may be months old, so only the operator may give it up.
        ensure!(
            R::ENTRY != Entry::Realm,
            "{error:#}\nMove that file away to begin the realm anew."
        );
        terminal::report("warning", &format!("{error:#}\nIts match is given up."));
        room.charter.archive.set_stream(&label.room, None);
        let _ = room.charter.archive.keep(&label, None);
    }
    // A realm is listed with its world from the first, whether or not it can go on.
    room.publish();
    room.advance();
    room.publish();
    let handle = Handle { entry: R::ENTRY, letters, notice: room.bulletin.notice() };
    thread::Builder::new().name(room.charter.id.clone()).spawn(move || room.run(&inbox))?;
    Ok(handle)
}

impl<R: Referee> Room<R> {
    const SHELF: Shelf =
        if matches!(R::ENTRY, Entry::Realm) { Shelf::Realms } else { Shelf::Rooms };

    /// A bug in one match closes its room, and no other.
    fn run(mut self, inbox: &mpsc::Receiver<Letter>) {
        let _ = panic::catch_unwind(AssertUnwindSafe(|| self.keep_time(inbox)));
        self.charter.archive.set_stream(&self.charter.id, None);
        (self.charter.on_close)();
    }

    fn keep_time(&mut self, inbox: &mpsc::Receiver<Letter>) {
        let mut due = Instant::now();
        while !self.is_deserted() {
            let rate = self.play.as_ref().map_or(IDLE_RATE, |play| play.game().ticks_per_second());
            due += Duration::from_secs(1) / rate;
            if due.elapsed() > MOST_LATE {
                due = Instant::now();
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));
            inbox.try_iter().for_each(|letter| self.read(letter));
            self.dismiss_the_absent();
            self.advance();
            self.publish();
        }
    }
}
