//! One person in a room.

use std::{collections::VecDeque, time::Instant};

use serde::{Deserialize, Serialize};
use tickreel_core::{Seat, Tick, Wire, internal::Dispatch};

use super::{
    post::{Link, Parcel},
    referee::Sitter,
};
use crate::online::{
    limits::{COMMANDS, COMMANDS_IN_A_TICK},
    throttle::Tally,
};

/// No browser guesses further ahead. A later tick is one of an earlier segment.
const MOST_AHEAD: u32 = 20;

/// What is stored of a member, so that they have their seat again after a restart.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::online) struct Card {
    pub(super) identity: String,
    pub(super) name: String,
    pub(super) seat: Option<Seat>,
}

pub(super) struct Member<C> {
    pub(super) card: Card,
    pub(super) account: u32,
    /// Or else when it was lost.
    pub(super) link: Result<Link, Instant>,
    pub(super) is_new: bool,
    pub(super) feed: Feed,
    /// Whether they are sent each match even with no seat.
    pub(super) follows: bool,
    pub(super) wishes: Tally,
    commands: Tally,
    queue: VecDeque<Dispatch<C>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feed {
    Off,
    /// A snapshot is due.
    Wanted,
    On,
}

impl<C: Wire> Member<C> {
    /// Not yet connected.
    pub(super) fn new(card: Card) -> Self {
        Self {
            card,
            account: 0,
            link: Err(Instant::now()),
            is_new: false,
            feed: Feed::Off,
            follows: false,
            wishes: Tally::new(),
            commands: Tally::new(),
            queue: VecDeque::new(),
        }
    }

    pub(super) fn is_here(&self) -> bool {
        self.link.is_ok()
    }

    /// It never waits: a socket that has fallen so far behind is let go.
    pub(super) fn send(&mut self, parcel: Parcel) {
        if self.link.as_ref().is_ok_and(|link| link.outbox.try_send(parcel).is_err()) {
            self.lose();
        }
    }

    pub(super) fn dismiss(&mut self, why: &str) {
        self.send(Parcel::Dismissal(why.into()));
        self.lose();
    }

    pub(super) fn lose(&mut self) {
        if self.is_here() {
            (self.link, self.feed) = (Err(Instant::now()), Feed::Off);
        }
    }

    pub(super) fn take_seat(&mut self, seat: Option<Seat>) {
        (self.card.seat, self.is_new) = (seat, true);
        self.restart_feed();
    }

    /// For a new match, seat or connection.
    pub(super) fn restart_feed(&mut self) {
        let is_wanted = self.is_here() && (self.follows || self.card.seat.is_some());
        self.feed = if is_wanted { Feed::Wanted } else { Feed::Off };
        self.queue.clear();
    }

    pub(super) fn sitter(&self) -> Sitter<'_> {
        let away = self.link.as_ref().err().map(Instant::elapsed);
        Sitter { name: &self.card.name, account: self.account, is_new: self.is_new, away }
    }

    /// Keeps commands until their tick. An error is a reason to dismiss the sender.
    pub(super) fn post(
        &mut self,
        bytes: &[u8],
        now: Tick,
        admits: fn(&C) -> bool,
    ) -> Result<(), String> {
        let mut dispatch =
            Dispatch::<C>::read_all(bytes).ok_or("That is no command of this game's.")?;
        let count = dispatch.commands.len();
        if count > COMMANDS_IN_A_TICK {
            return Err(format!("Too many commands: the limit is {COMMANDS_IN_A_TICK} in a tick."));
        }
        if self.commands.add(count.max(1) as u32, COMMANDS, Instant::now()).is_err() {
            return Err(format!("Too many commands: the limit is {COMMANDS}."));
        }
        if !dispatch.commands.iter().all(admits) {
            return Err("That command is not a player's to give.".into());
        }
        if dispatch.tick.since(now) > MOST_AHEAD {
            dispatch.tick = now;
        }
        // While the match stands still, they would pile up.
        if self.card.seat.is_some() && self.queue.len() < COMMANDS_IN_A_TICK {
            self.queue.push_back(dispatch);
        }
        Ok(())
    }

    /// The commands for the step that leads to `tick`, in the order that they were sent.
    pub(super) fn due(&mut self, tick: Tick) -> Vec<C> {
        let mut commands = Vec::new();
        while let Some(dispatch) = self.queue.pop_front_if(|next| {
            next.tick <= tick && commands.len() + next.commands.len() <= COMMANDS_IN_A_TICK
        }) {
            commands.extend(dispatch.commands);
        }
        commands
    }

    /// Ticks are counted from 0 again.
    pub(super) fn begin_segment(&mut self) {
        self.queue.iter_mut().for_each(|dispatch| dispatch.tick = Tick(0));
        if self.feed == Feed::On {
            self.feed = Feed::Wanted;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;
    use crate::online::limits::OUTBOX;

    #[test]
    fn a_full_outbox_loses_its_socket_with_no_gap_in_what_was_sent_and_keeps_the_seat() {
        let (outbox, mut parcels) = mpsc::channel(OUTBOX);
        let card = Card { identity: "a".into(), name: "Ada".into(), seat: Some(Seat(2)) };
        let mut member = Member::<u8>::new(card);
        (member.link, member.feed) = (Ok(Link { line: 0, outbox }), Feed::On);
        let step = |number: usize| Parcel::Text(number.to_string().into());
        (0..OUTBOX).for_each(|number| member.send(step(number)));
        assert!(member.is_here());

        member.send(step(OUTBOX));
        assert!(!member.is_here() && member.feed == Feed::Off && member.sitter().away.is_some());
        assert_eq!(member.card.seat, Some(Seat(2)));
        for number in 0..OUTBOX {
            assert!(
                matches!(parcels.try_recv(), Ok(Parcel::Text(text)) if text == number.to_string())
            );
            // There is room again, but a step has been missed.
            member.send(step(0));
        }
        assert!(matches!(parcels.try_recv(), Err(mpsc::error::TryRecvError::Disconnected)));
    }
}
