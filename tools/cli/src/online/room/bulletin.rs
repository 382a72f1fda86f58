//! Says how a room stands: to its members, to the list of rooms, and to the database.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tickreel_core::{Game, Seat};

use super::{Entry, Parcel, Referee, Room, member::Feed};
use crate::json::joined;

/// What the list of rooms shows.
#[derive(Clone, Default)]
pub(in crate::online) struct Notice {
    pub(in crate::online) title: String,
    pub(in crate::online) seats: usize,
    pub(in crate::online) playing: usize,
    /// It is stored, so it never goes back.
    pub(in crate::online) tick: u32,
    pub(in crate::online) trouble: String,
    pub(in crate::online) news: Value,
}

pub(super) struct Bulletin {
    notice: Arc<Mutex<Notice>>,
    /// A hash of what the members were last told.
    told: Option<u64>,
    /// The members as the database has them.
    stored: String,
    members: Rest,
    news: Rest,
    /// Those that are asked for in the middle of a match.
    snapshots: Rest,
}

/// Keeps something from being done too often.
struct Rest {
    length: Duration,
    until: Instant,
}

impl Rest {
    fn of(length: Duration) -> Self {
        Self { length, until: Instant::now() }
    }

    /// Whether it may be done now. If so, the next rest begins.
    fn allows(&mut self) -> bool {
        let now = Instant::now();
        let is_over = now >= self.until;
        if is_over {
            self.until = now + self.length;
        }
        is_over
    }
}

impl Bulletin {
    pub(super) fn new() -> Self {
        Self {
            notice: Arc::default(),
            told: None,
            stored: "[]".into(),
            members: Rest::of(Duration::from_secs(1)),
            news: Rest::of(Duration::from_secs(1)),
            snapshots: Rest::of(Duration::from_millis(200)),
        }
    }

    pub(super) fn notice(&self) -> Arc<Mutex<Notice>> {
        self.notice.clone()
    }

    pub(super) fn forget_what_was_told(&mut self) {
        self.told = None;
    }
}

impl<R: Referee> Room<R> {
    pub(super) fn publish(&mut self) {
        self.tell_members();
        self.send_snapshots();
        self.post_notice();
        if R::ENTRY != Entry::Realm && self.bulletin.members.allows() {
            self.store_members();
        }
    }

    fn tell_members(&mut self) {
        let mut state = DefaultHasher::new();
        (self.play.as_ref().map(|play| play.label().time), &self.trouble).hash(&mut state);
        for member in &self.members {
            (&member.card.name, member.card.seat.map(|it| it.0), member.is_here()).hash(&mut state);
        }
        if self.bulletin.told.replace(state.finish()) == self.bulletin.told {
            return;
        }
        let common = self.status();
        for member in &mut self.members {
            let status = joined([common.clone(), json!({ "seat": member.card.seat })]);
            member.send(Parcel::Text(status.to_string().into()));
        }
    }

    fn status(&self) -> Value {
        let seats = (0..).map(Seat).zip(&self.places).map(|(seat, place)| {
            let member = self.members.iter().find(|member| member.card.seat == Some(seat));
            let (person, is_away) =
                (member.map(|it| &it.card.name), member.is_some_and(|it| !it.is_here()));
            json!({ "name": place.name, "team": place.team, "person": person, "is_away": is_away })
        });
        let watchers = self.members.iter().filter(|member| member.card.seat.is_none());
        json!({
            "type": "room",
            "game": R::Game::NAME,
            "title": self.referee.title(),
            "entry": R::ENTRY,
            "seats": seats.collect::<Vec<_>>(),
            "watchers": watchers.count(),
            "host": self.host().and_then(|who| self.members[who].card.seat),
            "match": self.play.as_ref().map(|play| play.number),
            "segment": self.play.as_ref().map(|play| play.label().address()),
            "last": self.last,
            "trouble": self.trouble,
        })
    }

    fn send_snapshots(&mut self) {
        let Some(play) = self.play.as_ref().filter(|play| play.is_stored()) else { return };
        // One who has just sat down must find themselves in it.
        let is_counting_down = Instant::now() < self.starts && R::ENTRY == Entry::Lobby;
        let due = self.members.iter_mut().filter(|member| {
            let has_just_sat = member.card.seat.is_some() && member.is_new;
            member.feed == Feed::Wanted && (!has_just_sat || is_counting_down)
        });
        let due: Vec<_> = due.collect();
        if due.is_empty() || play.tick().0 > 0 && !self.bulletin.snapshots.allows() {
            return;
        }
        let snapshot = play.snapshot();
        for member in due {
            member.feed = Feed::On;
            member.send(Parcel::Replay(snapshot.clone()));
        }
    }

    fn post_notice(&mut self) {
        let play = self.play.as_ref().filter(|play| play.is_stored());
        let news =
            play.filter(|_| self.bulletin.news.allows()).map(|it| self.referee.news(it.game()));
        let mut notice = self.bulletin.notice.lock().expect("nothing panics with it");
        if notice.title.is_empty() {
            (notice.title, notice.seats) = (self.referee.title(), self.places.len());
        }
        notice.playing = self.members.iter().filter(|member| member.card.seat.is_some()).count();
        notice.tick = play.map_or(notice.tick, |play| R::age(play.game()));
        notice.trouble.clone_from(&self.trouble);
        if let Some(news) = news {
            notice.news = news;
        }
    }

    fn store_members(&mut self) {
        let cards = self.members.iter().map(|member| &member.card);
        let cards = json!(cards.filter(|card| card.seat.is_some()).collect::<Vec<_>>()).to_string();
        if cards == self.bulletin.stored {
            return;
        }
        let id = self.charter.id.clone();
        self.bulletin.stored.clone_from(&cards);
        // If this is lost, people are given seats anew after a restart.
        drop(self.charter.database.run(move |rooms| {
            let upsert = "INSERT INTO rooms (id, members) VALUES (?1, ?2)
                          ON CONFLICT DO UPDATE SET members = ?2";
            Ok(rooms.execute(upsert, (id, cards))?)
        }));
    }
}
