//! The scripted policies. Like a model, each has only its observation to go on.

use alloc::{format, string::ToString};

use tickreel_core::{PX, Vec2};

use super::squad;
use crate::{
    Team, Zone,
    observation::{Contact, Label, Observation, Outcome, RAYS},
    order::{Draft, Place, Target},
};

/// How near, in pixels, a known enemy must be for each policy to go after it.
const RUSHER_HUNTS_WITHIN: i32 = 520;
const SENTRY_HUNTS_WITHIN: i32 = 260;
/// How far a rusher on its last hit point will go for a med kit.
const MEDKIT_WITHIN: i32 = 360;
/// A med kit this near would be a contact if it were there.
const MEDKIT_IN_PLAIN_VIEW: i32 = 30;

/// A built-in way to choose orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Goes to where the enemy is. It also stands in for a seat that has no order.
    Rusher,
    /// Guards a post in its own half.
    Sentry,
    /// Fights as a team, with cover, crossfire and the radio.
    Squad,
}

impl Policy {
    /// Every one of them.
    pub const ALL: &[Self] = &[Self::Rusher, Self::Sentry, Self::Squad];

    /// As the command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rusher => "rusher",
            Self::Sentry => "sentry",
            Self::Squad => "squad",
        }
    }

    /// Its answer to an observation.
    pub fn decide(self, seen: &Observation) -> Draft {
        match self {
            Self::Rusher => rusher(seen),
            Self::Sentry => hunt(seen, SENTRY_HUNTS_WITHIN).unwrap_or_else(|| guard(seen)),
            Self::Squad => squad::decide(seen),
        }
    }
}

fn rusher(seen: &Observation) -> Draft {
    if !seen.you_at.alive {
        return to_point("hold", seen.map.your_spawn);
    }
    hunt(seen, RUSHER_HUNTS_WITHIN).or_else(|| heal(seen)).unwrap_or_else(|| {
        to_target("move_to", Target::Zone(busiest_zone(seen).unwrap_or_else(|| search(seen))))
    })
}

fn enemies(seen: &Observation) -> impl Iterator<Item = &Contact> {
    seen.contacts.iter().filter(|contact| contact.label == Label::Enemy)
}

fn hunt(seen: &Observation, within: i32) -> Option<Draft> {
    let near = enemies(seen).filter(|enemy| seen.you_at.alive && enemy.dist <= within);
    let enemy = near.min_by_key(|enemy| enemy.dist)?;
    let mut draft = to_target("hunt", enemy.id);
    draft.radio = Some(format!("on {} in {}", enemy.id, enemy.zone));
    Some(draft)
}

fn heal(seen: &Observation) -> Option<Draft> {
    if seen.you_at.hp != 1 || seen.you_at.max_hp == 1 {
        return None;
    }
    let me = Vec2::pixel_centre(seen.you_at.pos);
    let kits =
        seen.map.medkits.iter().enumerate().map(|(kit, site)| {
            ((Vec2::pixel_centre(site.at) - me).length() / PX, Target::Medkit(kit))
        });
    let may_be_there = |&(dist, kit): &(i32, Target)| {
        dist > MEDKIT_IN_PLAIN_VIEW || seen.contacts.iter().any(|contact| contact.id == kit)
    };
    let (_, kit) = kits
        .filter(|&(dist, _)| dist <= MEDKIT_WITHIN)
        .filter(may_be_there)
        .min_by_key(|&(dist, _)| dist)?;
    let mut draft = to_target("move_to", kit);
    draft.say = Some("cover me".into());
    Some(draft)
}

/// The zone with the most known enemies; between equals, the one with the newest and nearest.
fn busiest_zone(seen: &Observation) -> Option<Zone> {
    let crowd = |zone: Zone| enemies(seen).filter(|enemy| enemy.zone == zone).count() as i32;
    let best = enemies(seen).min_by_key(|enemy| (-crowd(enemy.zone), enemy.ticks_ago, enemy.dist));
    best.map(|enemy| enemy.zone)
}

/// Where to go with no enemy known: the centre. One that finds nobody there makes a round of the
/// next column, or two teams could wait out the match on the two sides of a wall.
fn search(seen: &Observation) -> Zone {
    let column = if seen.team == Team::Red { 3 } else { 1 };
    let wing = if seen.you.rank() < 2 { 0 } else { 2 };
    let round = [Zone::CENTRE, Zone::new(column, wing), Zone::new(column, 1)];
    let stop = seen.your_last_order.and_then(|last| {
        let stop = round.iter().position(|&zone| last.at == Some(Target::Zone(zone)))?;
        match last.result {
            Outcome::Moving => Some(stop),
            Outcome::Arrived | Outcome::NoRoute => Some(stop + 1),
            _ => None,
        }
    });
    round[stop.unwrap_or(0) % round.len()]
}

/// Holds a post on an arc around the centre. A sentry is not told where the walls are, so when it
/// finds one in its face it tries a post further forward, and keeps count in its notes.
fn guard(seen: &Observation) -> Draft {
    const LAST_POST: i32 = 4;
    let noted =
        seen.your_notes.as_ref().and_then(|notes| notes.strip_prefix("post ")?.parse().ok());
    let number =
        (noted.unwrap_or(1).clamp(1, LAST_POST) + i32::from(lacks_a_view(seen))).min(LAST_POST);

    // In thousandths of the board, from its centre.
    let (back, down) = [(130, -250), (190, -90), (190, 90), (130, 250)][seen.you.rank()];
    let back = if seen.team == Team::Red { -back } else { back };
    let along = |side: i32, share: i32| side / 2 + side * share * (6 - number) / 5000;
    let mut draft = to_point("hold", [along(seen.map.w, back), along(seen.map.h, down)]);
    draft.notes = Some(format!("post {number}"));
    draft
}

/// Whether it stands at its post, facing the centre, and could not shoot most of the way there.
fn lacks_a_view(seen: &Observation) -> bool {
    let centre = Vec2::px(seen.map.w, seen.map.h) / 2;
    let needed = (centre - Vec2::pixel_centre(seen.you_at.pos)).length() / PX * 3 / 4;
    let is_short =
        |&[_, wall, glass]: &[i32; 3]| [wall, glass].iter().any(|d| (0..needed).contains(d));
    seen.your_last_order.is_some_and(|last| last.result == Outcome::Holding)
        && seen.rays[RAYS / 2 - 1..=RAYS / 2].iter().any(is_short)
}

fn to_target(intent: &str, target: Target) -> Draft {
    let mut draft = Draft::new(intent);
    draft.at = Some(Place::Name(target.to_string()));
    draft
}

fn to_point(intent: &str, point: [i32; 2]) -> Draft {
    let mut draft = Draft::new(intent);
    draft.to = Some(Place::Point(point.map(i64::from)));
    draft
}
