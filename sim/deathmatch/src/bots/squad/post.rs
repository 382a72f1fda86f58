//! Picks the place to fight from, by giving points to each place that might do.
//!
//! A walk costs 65 points for 100 px, which sets the scale of the rest.

use alloc::vec::Vec;

use tickreel_core::Vec2;

use super::{cover::Cover, field::Field, intel::Intel, radio::Errand};
use crate::{
    Terrain,
    observation::{Label, Observation},
    order::Target,
};

/// The places that are always weighed, in thousandths of the board from its centre.
const COLUMNS: [i32; 6] = [-172, -86, 0, 86, 172, 258];
const ROWS: [i32; 6] = [-472, -383, -191, 191, 383, 472];
/// No post is further back or further forward than these, so none is in a spawn's column.
const REAR: i32 = -200;
const FRONT: i32 = 260;

/// A lead this many pixels from the cog has half its say in the place to be fought over.
const FIGHTS_WITHIN: i32 = 740;
/// In pixels: the best distance from that place, and a turn's walk.
const RANGE: i32 = 430;
const STRIDE: i32 = 300;
/// Two places within this many pixels are the same post.
const SAME_POST: i32 = 40;

// Points for each 100 px.
const WALK: i32 = -65;
const WALK_PAST_STRIDE: i32 = -90;
const OFF_RANGE: i32 = -50;
const ELBOW_ROOM: i32 = 75;

// Points for staying or moving on.
const STAY: i32 = -115;
const STAY_AFTER_KILL: i32 = 105;
const STAY_TO_FINISH: i32 = 160;
const CARRY_ON: i32 = 85;
const STALE_PER_QUIET_TURN: i32 = -50;

// Points for a med kit.
const HEAL: i32 = 360;
const HEAL_BADLY_HURT: i32 = 600;
const KIT_IN_SIGHT: i32 = 110;

// Points for cover.
const CORNER: i32 = 50;
const SHELTER_FROM_SPAWN: i32 = 90;
const HIDDEN_WHEN_OUTGUNNED: i32 = 160;
const HIDDEN_OTHERWISE: i32 = -230;
const COVER_ZONE: i32 = 65;
const CORRIDOR_ZONE: i32 = -15;

// Points for crossfire.
const RIGHT_ANGLE: i32 = 45;
const BEHIND_ENEMY: i32 = 125;
const OWN_WING: i32 = 135;

/// A place that might do, and the points that it has for what it is.
struct Post {
    at: Vec2,
    errand: Errand,
    points: i32,
}

struct Judge<'a> {
    seen: &'a Observation,
    field: Field,
    intel: &'a Intel,
    cover: Cover,
    /// The place to be fought over.
    focus: Vec2,
    /// The hit points of the enemies in sight, together.
    threat: u32,
    /// The sign of `y` on the cog's own wing.
    wing: i32,
}

pub(super) fn choose(seen: &Observation, field: Field, intel: &Intel) -> (Errand, Vec2) {
    let enemies = seen.contacts.iter().filter(|contact| contact.label == Label::Enemy);
    let judge = Judge {
        seen,
        field,
        intel,
        cover: Cover::of(seen, field),
        focus: intel.focus(intel.me, FIGHTS_WITHIN),
        threat: enemies.filter_map(|enemy| enemy.hp).sum(),
        wing: if seen.you.rank().is_multiple_of(2) { -1 } else { 1 },
    };
    let best = judge.posts().into_iter().chain(judge.kits()).max_by_key(|post| {
        post.points + judge.distances(post.at) + judge.shelter(post.at) + judge.crossfire(post.at)
    });
    best.map_or((Errand::Hold, intel.me), |post| (post.errand, post.at))
}

impl Judge<'_> {
    fn is_outgunned(&self) -> bool {
        self.threat > self.seen.you_at.hp
    }

    fn posts(&self) -> Vec<Post> {
        let hold = |at, points| Post { at, errand: Errand::Hold, points };
        let cover = |at, points| Post { at, errand: Errand::Cover, points };
        let stay = STAY
            + STAY_AFTER_KILL * i32::from(self.intel.has_scored)
            + STAY_TO_FINISH * i32::from(self.threat > 0 && !self.is_outgunned());

        let mut posts = Vec::from([hold(self.intel.me, stay)]);
        for column in COLUMNS {
            posts.extend(ROWS.map(|row| hold(self.field.share(column, row * self.wing), 0)));
        }
        posts.extend(self.cover.corners.iter().map(|&at| cover(at, CORNER)));
        if self.is_outgunned() {
            let nooks = self.cover.nooks.iter().filter(|&&at| self.cover.shelters(at, self.focus));
            posts.extend(nooks.map(|&at| cover(at, 0)));
        }
        let [rear, front] = [REAR, FRONT].map(|share| self.field.share(share, 0).x);
        posts.retain(|post| (rear..=front).contains(&post.at.x));
        posts
    }

    fn kits(&self) -> impl Iterator<Item = Post> {
        let you = self.seen.you_at;
        let wounds = if you.alive { you.max_hp.saturating_sub(you.hp) } else { 0 };
        let need = if wounds > 1 { HEAL_BADLY_HURT } else { HEAL };
        let sites = self.seen.map.medkits.iter().enumerate();
        sites.filter(move |&(kit, _)| wounds > 0 && !self.intel.is_kit_gone(kit)).map(
            move |(kit, site)| {
                let in_sight = self.seen.contacts.iter().any(|c| c.id == Target::Medkit(kit));
                let points = need + KIT_IN_SIGHT * i32::from(in_sight);
                Post { at: self.field.place(site.at), errand: Errand::Heal, points }
            },
        )
    }

    /// A cog finishes a walk that it has begun, and tires of a post where nothing happens.
    fn distances(&self, at: Vec2) -> i32 {
        let notes = &self.intel.notes;
        let walk = (at - self.intel.me).length();
        let off_range = ((at - self.focus).length() - RANGE).abs();
        let is_last =
            notes.post.is_some_and(|last| (self.field.place(last) - at).within(SAME_POST));
        let habit = if walk > SAME_POST { CARRY_ON } else { STALE_PER_QUIET_TURN * notes.quiet };
        (WALK * walk + WALK_PAST_STRIDE * (walk - STRIDE).max(0) + OFF_RANGE * off_range) / 100
            + habit * i32::from(is_last)
    }

    /// The best wall keeps off the enemies that are still to come, and leaves the fight in view.
    fn shelter(&self, at: Vec2) -> i32 {
        let zone = self.field.zone(at);
        let terrain = match self.seen.map.zones.iter().find(|z| z.id == zone).map(|z| z.t) {
            Some(Terrain::Cover) => COVER_ZONE,
            Some(Terrain::Corridor) => CORRIDOR_ZONE,
            Some(Terrain::Open) | None => 0,
        };
        let hidden = if self.is_outgunned() { HIDDEN_WHEN_OUTGUNNED } else { HIDDEN_OTHERWISE };
        let their_spawn = self.field.place(self.seen.map.their_spawn);
        terrain
            + hidden * i32::from(self.cover.shelters(at, self.focus))
            + SHELTER_FROM_SPAWN * i32::from(self.cover.shelters(at, their_spawn))
    }

    /// A cog sees a quarter of a circle, so it cannot answer two that fire at a right angle.
    fn crossfire(&self, at: Vec2) -> i32 {
        let arm = at - self.focus;
        let range = arm.length().max(1);
        let angle = |&mate: &Vec2| {
            let other = mate - self.focus;
            // A teammate that is almost on the place has no angle on it to speak of.
            let lengths = i64::from(range) * i64::from(other.length().max(100));
            (i64::from(RIGHT_ANGLE) * arm.cross(other).abs() / lengths) as i32
        };
        let room = self.intel.mates.iter().map(|&mate| (mate - at).length()).fold(400, i32::min);
        self.intel.mates.iter().map(angle).sum::<i32>()
            + ELBOW_ROOM * room / 100
            + BEHIND_ENEMY * arm.x / range
            + OWN_WING * i32::from(at.y * self.wing > 0)
    }
}
