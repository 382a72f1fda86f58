//! Who is in a room, where they sit, and what they ask of it.

use std::time::Instant;

use tickreel_core::Seat;

use super::{
    Arrival, Card, Entry, Letter, Line, Parcel, Referee, Room, Wish,
    member::{Feed, Member},
};
use crate::{
    online::limits::{EMPTY_ROOM_KEPT, MEMBERS, NAME_CHARS, SEAT_KEPT, WISHES},
    terminal,
};

impl<R: Referee> Room<R> {
    pub(super) fn read(&mut self, letter: Letter) {
        let on = |line: Line| {
            self.members.iter().position(|it| it.link.as_ref().is_ok_and(|link| link.line == line))
        };
        match letter {
            Letter::Arrival(arrival) => self.admit(*arrival),
            Letter::Lost(line) => on(line).into_iter().for_each(|who| self.members[who].lose()),
            Letter::Wish(line, wish) => {
                let Some(who) = on(line) else { return };
                if let Err(why) = self.grant(who, wish) {
                    self.members[who].send(Parcel::refusal(&why));
                }
            }
            Letter::Commands(line, bytes) => {
                let (Some(who), Some(play)) = (on(line), &self.play) else { return };
                if let Err(why) = self.members[who].post(&bytes, play.tick(), R::admits) {
                    self.members[who].dismiss(&why);
                }
            }
        }
    }

    /// Whoever has been here longest, of those who are seated. They start the matches.
    pub(super) fn host(&self) -> Option<usize> {
        self.members.iter().position(|member| member.is_here() && member.card.seat.is_some())
    }

    pub(super) fn dismiss_the_absent(&mut self) {
        // A bot can stand in until the end, but a colony needs nobody.
        let is_held = R::ENTRY == Entry::Lobby && self.play.is_some();
        self.members.retain(|member| match &member.link {
            Ok(_) => true,
            Err(_) if member.card.seat.is_none() || R::ENTRY == Entry::Realm => false,
            Err(since) => is_held || since.elapsed() < SEAT_KEPT,
        });
        if !self.members.is_empty() {
            self.visited = Instant::now();
        }
    }

    pub(super) fn is_deserted(&self) -> bool {
        !self.charter.is_lasting && self.play.is_none() && self.visited.elapsed() > EMPTY_ROOM_KEPT
    }

    fn admit(&mut self, Arrival { link, identity, name, account, plays, follows }: Arrival) {
        let known = self.members.iter().position(|member| member.card.identity == identity);
        // Watchers cannot crowd players out.
        let watchers = self.members.iter().filter(|member| member.card.seat.is_none()).count();
        let has_room = watchers < MEMBERS || plays && !self.vacant().is_empty();
        if known.is_none() && !has_room {
            let why = format!("This room is full: it takes {MEMBERS} who are not playing.");
            let _ = link.outbox.try_send(Parcel::Dismissal(why));
            return;
        }
        let who = known.unwrap_or_else(|| {
            self.members.push(Member::new(Card { identity, name: String::new(), seat: None }));
            self.members.len() - 1
        });
        let member = &mut self.members[who];
        member.dismiss("You have entered this room in another window.");
        (member.link, member.account, member.follows) = (Ok(link), account, follows);
        member.card.name = tidy_name(&name);
        member.restart_feed();
        self.bulletin.forget_what_was_told();
        if plays && member.card.seat.is_none() {
            match self.sit(who, None) {
                Err(why) if watchers >= MEMBERS => self.members[who].dismiss(&why),
                Err(why) => self.members[who].send(Parcel::refusal(&why)),
                Ok(()) => {}
            }
        }
    }

    fn grant(&mut self, who: usize, wish: Wish) -> Result<(), String> {
        let (is_host, member) = (self.host() == Some(who), &mut self.members[who]);
        if member.wishes.add(1, WISHES, Instant::now()).is_err() {
            member.dismiss(&format!("Too many requests: the limit is {WISHES}."));
            return Ok(());
        }
        match wish {
            Wish::Sit { seat } => self.sit(who, seat)?,
            Wish::Rename { .. } if member.account != 0 => {
                return Err("An account keeps its name.".into());
            }
            Wish::Rename { name } => member.card.name = tidy_name(&name),
            Wish::Stand => member.take_seat(None),
            Wish::Leave => {
                member.card.seat = None;
                member.lose();
            }
            Wish::Resync if member.feed == Feed::On => member.restart_feed(),
            Wish::Resync => {}
            Wish::Advise { seat, text } => {
                if let (Some(by), Some(play)) = (member.card.seat, &self.play) {
                    self.referee.advise(play.game(), by, seat, &text);
                }
            }
            Wish::Start if R::ENTRY != Entry::Lobby || self.play.is_some() => {}
            Wish::Start if is_host => self.start()?,
            Wish::Start => return Err("Only the first of those who are seated can start.".into()),
        }
        Ok(())
    }

    fn sit(&mut self, who: usize, wanted: Option<Seat>) -> Result<(), String> {
        let (member, vacant) = (&self.members[who], self.vacant());
        if R::ENTRY == Entry::Realm && member.account == 0 {
            return Err("Sign in to play in a realm.".into());
        }
        if member.card.seat.is_some() && (self.play.is_some() || wanted.is_none()) {
            return Err("You have a seat already.".into());
        }
        let seat = match wanted.filter(|_| R::ENTRY == Entry::Lobby) {
            Some(seat) if vacant.contains(&seat) => seat,
            Some(_) => return Err("That seat is not free.".into()),
            None => {
                let game = self.play.as_ref().map(|play| play.game());
                let full = || format!("All {} seats are taken. You can watch.", self.places.len());
                self.referee.seat_for(game, member.account, &vacant).ok_or_else(full)?
            }
        };
        self.members[who].take_seat(Some(seat));
        Ok(())
    }

    fn vacant(&self) -> Vec<Seat> {
        let is_vacant = |&seat: &Seat| self.members.iter().all(|it| it.card.seat != Some(seat));
        (0..self.places.len() as u32).map(Seat).filter(is_vacant).collect()
    }
}

/// Others are shown it, so it has nothing that would disturb the text around it.
fn tidy_name(name: &str) -> String {
    let letters = name.trim().chars().filter(|&letter| !terminal::is_unsafe(letter));
    let name: String = letters.take(NAME_CHARS).collect();
    if name.is_empty() { "Guest".into() } else { name }
}
