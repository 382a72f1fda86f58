//! Who is in each team, and who was.

use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::Serialize;
use tickreel_core::Seat;

use crate::{Zappy, trantorian::Trantorian};

/// A list names at most so many of the living, and half as many of the departed.
const MOST_LISTED: usize = 24;

/// A player in a list.
#[derive(Serialize)]
pub(super) struct Entry {
    seat: Seat,
    team: u8,
    level: u8,
    state: &'static str,
}

#[derive(Serialize)]
pub(super) struct Roster {
    /// The highest in level, by seat.
    living: Vec<Entry>,
    /// The latest.
    departed: Vec<Entry>,
}

impl Zappy {
    pub(super) fn rosters(&self) -> Vec<Roster> {
        let roster = |team: u8| {
            let departed = self.race.departed().iter().rev().filter(|it| it.team == team);
            let departed = departed.take(MOST_LISTED / 2).map(|it| {
                let state = if it.starved { "starved" } else { "left" };
                Entry { seat: it.seat, team, level: it.level, state }
            });
            Roster { living: self.entries(|it| it.team == team), departed: departed.collect() }
        };
        self.teams().map(roster).collect()
    }

    pub(super) fn entries(&self, is_wanted: impl Fn(&Trantorian) -> bool) -> Vec<Entry> {
        let mut players: Vec<_> = self.players.iter().filter(|it| is_wanted(it)).collect();
        if players.len() > MOST_LISTED {
            let rank = |player: &Trantorian| (Reverse(player.level), player.seat);
            let mut ranks: Vec<_> = players.iter().map(|player| rank(player)).collect();
            let (_, &mut first_left_out, _) = ranks.select_nth_unstable(MOST_LISTED);
            players.retain(|player| rank(player) < first_left_out);
        }
        let entry = |player: &Trantorian| {
            let state = match player {
                _ if self.is_hungry(player) => "hungry",
                Trantorian { is_frozen: true, .. } => "ritual",
                _ => "well",
            };
            Entry { seat: player.seat, team: player.team, level: player.level, state }
        };
        players.into_iter().map(entry).collect()
    }
}
