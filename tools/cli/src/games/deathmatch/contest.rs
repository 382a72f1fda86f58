//! Deathmatch in a league: one policy plays RED's four seats, and another BLUE's.

use std::path::Path;

use anyhow::Result;
use tickreel_core::{Player, Reason, Seat};
use tickreel_deathmatch::{Alias, Deathmatch, SeatStanding, Team};

use super::{Plan, briefing};
use crate::{
    agents::Roster,
    games::{Common, Contested, Entrant, Hosted, Score},
};

type Count = fn(&SeatStanding) -> u32;

const COUNTERS: [(&str, Count); 6] = [
    ("frags", |seat| seat.tally.frags),
    ("deaths", |seat| seat.tally.deaths),
    ("team_frags", |seat| seat.tally.team_frags),
    ("shots_fired", |seat| seat.tally.shots_fired),
    ("shots_hit", |seat| seat.tally.shots_hit),
    ("medkits", |seat| seat.tally.medkits),
];

impl Contested for Deathmatch {
    const ROSTER: Roster = briefing::ROSTER;
    const SIDES: [&'static str; 2] = ["RED", "BLUE"];

    fn venue(map: Option<&str>, common: &Common, folder: &Path) -> Result<Plan> {
        Plan::without_seats(map, common, folder)
    }

    fn venue_name(venue: &Plan) -> String {
        if venue.uses_pool { "pool".into() } else { venue.config.map.name.clone() }
    }

    fn seated(venue: &Plan, sides: [&Entrant; 2]) -> Plan {
        Plan {
            seats: Alias::ALL.map(|alias| sides[alias.team() as usize].clone()),
            ..venue.clone()
        }
    }

    fn side(seat: Seat) -> usize {
        Alias::of(seat).map_or(0, |alias| alias.team() as usize)
    }

    fn orders_for_a_side(venue: &Plan) -> u64 {
        u64::from(Self::turns(venue)) * Team::Red.members().len() as u64
    }

    fn score(&self, players: &[Player], reason: Reason) -> Score {
        let standings = self.scoreboard(players, Some(reason));
        let counters = Team::BOTH.map(|team| {
            let seats = || standings.seats.iter().filter(|seat| seat.team == team);
            let total = |count: Count| seats().map(count).map(u64::from).sum();
            COUNTERS.iter().map(|&(name, count)| (name.to_owned(), total(count))).collect()
        });
        Score { map: standings.map, margin: standings.margin, counters }
    }
}
