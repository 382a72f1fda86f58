//! Writes a seat's observation from what its cog knows.

use alloc::{string::String, vec::Vec};

use tickreel_core::{Angle, PX, Vec2, internal::Thousandths};

use super::{
    Atlas, Clock, Contact, Heard, Label, LastOrder, Line, Observation, RAYS, Score, Teammate, You,
};
use crate::{Alias, order::Target, senses::Senses};

/// What a seat has on paper, apart from what its cog senses.
pub(crate) struct Papers {
    pub(crate) atlas: Atlas,
    pub(crate) last_order: Option<LastOrder>,
    pub(crate) notes: Option<String>,
    /// What each member of its team sent last turn, from alpha to delta.
    pub(crate) radio: [Option<String>; 4],
}

pub(crate) fn observe(senses: Senses, papers: Papers) -> Observation {
    let clock = senses.config.clock;
    let seconds = |ticks| Thousandths(i64::from(ticks) * 1000 / i64::from(clock.ticks_per_second));
    Observation {
        you: senses.alias,
        team: senses.alias.team(),
        turn: clock.turn(senses.now),
        turns: clock.turns(),
        clock: Clock {
            played_s: seconds(senses.now.0),
            left_s: seconds(clock.ticks - senses.now.0),
        },
        map: papers.atlas,
        you_at: you(senses),
        rays: core::array::from_fn(|n| ray(senses, n as i32)),
        contacts: contacts(senses),
        team_net: team_net(senses, papers.radio),
        heard: heard(senses),
        score: score(senses),
        your_last_order: papers.last_order,
        your_notes: papers.notes,
    }
}

fn you(Senses { me, board, now, config, .. }: Senses) -> You {
    const COMPASS: [&str; 8] = ["E", "NE", "N", "NW", "W", "SW", "S", "SE"];
    You {
        pos: me.pos.pixel(),
        aim: me.aim,
        facing: COMPASS[usize::from(me.aim.turned(16).0 / 32)],
        zone: board.zone(me.pos),
        hp: me.hp,
        max_hp: config.health.hits,
        alive: me.is_alive(),
        respawn_in_ticks: me.respawn_at.since(now),
        fire_ready: me.is_ready_to_fire(),
        frags: me.tally.frags,
        deaths: me.tally.deaths,
        streak: me.tally.streak,
    }
}

/// Glass is reported only where it is nearer than the wall. A dead cog sees nothing.
fn ray(Senses { me, board, config, .. }: Senses, number: i32) -> [i32; 3] {
    let gaps = RAYS as i32 - 1;
    let bearing = config.sight.half_angle * (2 * number - gaps) / gaps;
    if !me.is_alive() {
        return [bearing, -1, -1];
    }
    let (unit, range) =
        ((me.aim.angle() - Angle::degrees(bearing)).unit(), config.sight.range * PX);
    let wall = board.opaque.cast(me.pos, unit, range);
    let glass = board.glass.cast(me.pos, unit, wall.unwrap_or(range));
    let pixels = |distance: Option<i32>| distance.map_or(-1, whole_pixels);
    [bearing, pixels(wall), pixels(glass)]
}

fn whole_pixels(distance: i32) -> i32 {
    (distance + PX / 2) / PX
}

/// Enemies, then allies, then med kits; each in the order of their names.
fn contacts(senses: Senses) -> Vec<Contact> {
    let contact = |label, id, at: Vec2, hp, ticks_ago| {
        let offset = at - senses.me.pos;
        Contact {
            label,
            id,
            bearing: (senses.me.aim.angle() - Angle::of(offset)).signed_degrees(),
            dist: whole_pixels(offset.length()),
            zone: senses.board.zone(at),
            hp,
            ticks_ago,
            at: at.pixel(),
        }
    };
    let enemies = senses.known_enemies().map(|(alias, seen)| {
        let hp = senses.enemies_in_sight().find(|enemy| enemy.alias == alias).map(|enemy| enemy.hp);
        contact(Label::Enemy, Target::Cog(alias), seen.at, hp, senses.now.since(seen.tick))
    });
    let allies = senses
        .living_teammates()
        .map(|mate| contact(Label::Ally, Target::Cog(mate.alias), mate.pos, Some(mate.hp), 0));
    let medkits = senses
        .medkits_in_sight()
        .map(|(kit, at)| contact(Label::Medkit, Target::Medkit(kit), at, None, 0));
    enemies.chain(allies).chain(medkits).collect()
}

fn team_net(senses: Senses, mut radio: [Option<String>; 4]) -> Vec<Teammate> {
    let teammate = |id: Alias| {
        let cog = senses.teammate(id)?;
        Some(Teammate {
            id,
            pos: cog.pos.pixel(),
            hp: cog.hp,
            alive: cog.is_alive(),
            zone: senses.board.zone(cog.pos),
            radio: radio[id.rank()].take(),
        })
    };
    senses.alias.teammates().filter_map(teammate).collect()
}

fn heard(senses: Senses) -> Vec<Heard> {
    let mut heard: Vec<Heard> = senses
        .shouts()
        .map(|(team, shout)| {
            let at = shout.rough_place(senses.config);
            Heard { team, text: shout.text.clone(), at, ticks_ago: senses.now.since(shout.tick) }
        })
        .collect();
    // Newest first. Seat order would give away who shouted.
    heard.sort_unstable_by_key(|h| (h.ticks_ago, h.at, h.team as u8, h.text.clone()));
    heard
}

fn score(senses: Senses) -> Score {
    let team = senses.alias.team();
    let (you, them) = (senses.net(team), senses.net(team.other()));
    let line = |id| {
        let tally = senses.teammate(id).map(|cog| cog.tally).unwrap_or_default();
        Line { id, f: tally.frags, d: tally.deaths }
    };
    Score { you, them, margin: you - them, your_team: team.members().map(line) }
}
