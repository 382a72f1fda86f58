//! The `squad` policy: each cog picks a post to fight from, and tells its team.
//!
//! The weights were tuned against `rusher` and `sentry` on seeds above 1,000. Seeds 1 to 200 are
//! kept for the tests.

mod cover;
mod field;
mod intel;
mod notes;
mod post;
mod radio;

use alloc::string::ToString;

use tickreel_core::Vec2;

pub(crate) use self::radio::in_zones;
use self::{
    field::Field,
    intel::Intel,
    radio::{Call, Errand, MOST_ENEMIES, Plan},
};
use crate::{
    observation::Observation,
    order::{Draft, Place},
};

/// After this many quiet turns a cog goes looking, or two patient teams would never meet.
const PATIENCE: i32 = 4;
/// A lead this many pixels from a post has half its say in where the cog faces.
const FACES_WITHIN: i32 = 340;
/// The next enemy comes from further back than the last was seen, by about this many pixels.
const UPSTREAM: i32 = 160;

pub(super) fn decide(seen: &Observation) -> Draft {
    let field = Field::of(seen);
    let mut intel = Intel::gather(seen, field);
    let (mut errand, mut goal) = post::choose(seen, field, &intel);
    if intel.notes.quiet >= PATIENCE && errand != Errand::Heal {
        let called = intel.called.iter().copied().min_by_key(|&at| (at - intel.me).length());
        (errand, goal) = (Errand::Search, called.unwrap_or(field.place(seen.map.their_spawn)));
    }

    let point = |place| Some(Place::Point(field.point(place).map(i64::from)));
    // Unlike `hold`, this keeps the aim on `face` along the way, which wins the first shot.
    let mut draft = Draft::new("move_to");
    draft.face = point(facing(goal, &intel));
    draft.to = point(goal);

    let plan = Plan { errand, zone: field.zone(goal), at: field.point(goal) };
    let enemies = intel.enemies.iter().take(MOST_ENEMIES).map(|&at| field.point(at)).collect();
    draft.radio = Some(Call { enemies, plan: Some(plan) }.to_string());
    intel.notes.post = Some(plan.at);
    draft.notes = Some(intel.notes.to_string());
    draft
}

/// Only an enemy that it knows of itself makes a cog turn its back on the enemy's side.
fn facing(post: Vec2, intel: &Intel) -> Vec2 {
    let focus = intel.focus(post, FACES_WITHIN);
    let x = if intel.enemies.is_empty() { focus.x.max(post.x) } else { focus.x };
    Vec2::new(x + UPSTREAM, focus.y)
}
