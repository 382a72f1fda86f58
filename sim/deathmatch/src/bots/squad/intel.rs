//! What a cog makes of its own eyes, its notes and its team's calls.

use alloc::vec::Vec;
use core::cmp::Reverse;

use tickreel_core::Vec2;

use super::{
    field::Field,
    notes::{KIT_TURNS, MOST_KITS, MOST_SIGHTINGS, Notes, QUIET_TURNS},
    radio::{Call, Errand},
};
use crate::{
    observation::{Contact, Label, Observation},
    order::Target,
};

/// The weights of the leads. A call is a turn old when it is heard, so it counts for little.
const IN_SIGHT: i32 = 730;
const REMEMBERED: i32 = 380;
const CALLED: i32 = 30;
const GUESSED: i32 = 100;
/// That of the newest sighting in the notes. Each older one has two thirds of the one before.
const NOTED: i32 = 60;
/// Where the enemy is guessed to be: thousandths of the board's width past the centre.
const GUESS: i32 = 210;
/// A med kit within this many pixels would most likely be a contact if it were there.
const KIT_IN_PLAIN_VIEW: i32 = 55;

pub(super) struct Intel {
    /// Where the cog is, or where it will come back.
    pub(super) me: Vec2,
    /// The enemies that it knows of itself, newest first, and those that its team has called.
    pub(super) enemies: Vec<Vec2>,
    pub(super) called: Vec<Vec2>,
    /// Where each teammate said that it would be, or else where it is.
    pub(super) mates: Vec<Vec2>,
    /// Whether it has made a kill since its last order.
    pub(super) has_scored: bool,
    /// Up to date, but for the post.
    pub(super) notes: Notes,
    /// Places where the enemy may be, each with its weight.
    leads: Vec<(Vec2, i32)>,
}

impl Intel {
    pub(super) fn gather(seen: &Observation, field: Field) -> Self {
        let you = seen.you_at;
        let notes = Notes::parse(seen.your_notes.as_deref().unwrap_or_default());
        let mut intel = Self {
            me: field.place(if you.alive { you.pos } else { seen.map.your_spawn }),
            enemies: Vec::new(),
            called: Vec::new(),
            mates: Vec::new(),
            has_scored: you.frags > notes.frags,
            notes,
            leads: Vec::from([(field.share(GUESS, 0), GUESSED)]),
        };
        intel.look(seen, field);
        let claimed_kits = intel.listen(seen, field);
        intel.recall(field);
        intel.track_kits(seen, field, &claimed_kits);

        let is_quiet = you.alive && !intel.has_scored && intel.enemies.is_empty();
        // The count starts again in the end, so that a search that finds nobody is given up.
        intel.notes.quiet = if is_quiet { (intel.notes.quiet + 1) % QUIET_TURNS } else { 0 };
        intel.notes.frags = you.frags;
        intel
    }

    /// Where a cog at `from` should expect the enemy: the weighted middle of the leads, in which
    /// one that is `near` pixels away has half its weight.
    pub(super) fn focus(&self, from: Vec2, near: i32) -> Vec2 {
        let near = i64::from(near).pow(2);
        let (mut x, mut y, mut total) = (0, 0, 0);
        for &(at, weight) in &self.leads {
            let share = 1 + 1024 * i64::from(weight) * near / (near + (at - from).length_squared());
            x += share * i64::from(at.x);
            y += share * i64::from(at.y);
            total += share;
        }
        Vec2::new((x / total) as i32, (y / total) as i32)
    }

    pub(super) fn is_kit_gone(&self, kit: usize) -> bool {
        self.notes.kits.iter().any(|&[gone, _]| gone as usize == kit)
    }

    fn look(&mut self, seen: &Observation, field: Field) {
        let mut enemies: Vec<&Contact> =
            seen.contacts.iter().filter(|contact| contact.label == Label::Enemy).collect();
        enemies.sort_unstable_by_key(|enemy| (enemy.ticks_ago, enemy.dist));
        for enemy in enemies {
            let at = field.sighted(seen, enemy.bearing, enemy.dist);
            self.enemies.push(at);
            self.leads.push((at, if enemy.ticks_ago == 0 { IN_SIGHT } else { REMEMBERED }));
        }
    }

    /// Returns the places where teammates went to heal.
    fn listen(&mut self, seen: &Observation, field: Field) -> Vec<Vec2> {
        let mut claimed_kits = Vec::new();
        for mate in &seen.team_net {
            let call = Call::parse(mate.radio.as_deref().unwrap_or_default());
            self.called.extend(call.enemies.iter().map(|&at| field.place(at)));
            let post = call.plan.map(|plan| plan.at).or(mate.alive.then_some(mate.pos));
            self.mates.extend(post.map(|at| field.place(at)));
            let heals = call.plan.filter(|plan| plan.errand == Errand::Heal && mate.alive);
            claimed_kits.extend(heals.map(|plan| field.place(plan.at)));
        }
        self.leads.extend(self.called.iter().map(|&at| (at, CALLED)));
        claimed_kits
    }

    /// Old sightings are leads too, since an enemy tends to come the same way again.
    fn recall(&mut self, field: Field) {
        let old: Vec<Vec2> = self.notes.seen.iter().map(|&at| field.place(at)).collect();
        let weights = core::iter::successors(Some(NOTED), |weight| Some(weight * 2 / 3));
        self.leads.extend(old.iter().copied().zip(weights));
        let all = self.enemies.iter().chain(&self.called).chain(&old);
        self.notes.seen = all.take(MOST_SIGHTINGS).map(|&at| field.point(at)).collect();
    }

    fn track_kits(&mut self, seen: &Observation, field: Field, claimed: &[Vec2]) {
        let mut gone = Vec::new();
        for (kit, site) in (0..).zip(&seen.map.medkits) {
            if seen.contacts.iter().any(|contact| contact.id == Target::Medkit(kit as usize)) {
                continue;
            }
            let at = field.place(site.at);
            let is_taken = (at - self.me).within(KIT_IN_PLAIN_VIEW) || claimed.contains(&at);
            match self.notes.kits.iter().find(|&&[noted, turns]| noted == kit && turns > 1) {
                Some(&[_, turns]) => gone.push([kit, turns.min(KIT_TURNS) - 1]),
                None if is_taken => gone.push([kit, KIT_TURNS]),
                None => {}
            }
        }
        gone.sort_unstable_by_key(|&[kit, turns]| (Reverse(turns), kit));
        gone.truncate(MOST_KITS);
        self.notes.kits = gone;
    }
}
