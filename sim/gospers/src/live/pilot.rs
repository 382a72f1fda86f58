//! Turns a person's hands into the hero's or the ship's steering, so every device obeys the same rules.

use tickreel_core::{
    Angle, Brads, PX, Vec2,
    live::{Aim, Hands},
};

use crate::{Gospers, Steering};

/// The buttons that are deeds, which are all but the one that waits.
const DEEDS: u8 = Steering::WAIT - 1;
/// A pointer this near to the hero shows no direction.
const TOO_NEAR: i32 = 2 * PX;
/// The aim is rounded to this many brads, so that a trembling hand does not fill the replay.
const GRAIN: u16 = 4;
/// With keys, a stick or a thumb, the ship aims at a gunner within so many brads of where it faces.
const ASSISTANCE: i32 = 22;

#[derive(Default)]
pub(super) struct Pilot {
    /// Where the person last faced. In Rogue, the rules learn of it only with the next step.
    aim: Option<Brads>,
    /// The buttons that were down at the last tick.
    down: u8,
    /// A deed that was asked for while the last one still ran.
    early: u8,
}

impl Pilot {
    pub(super) fn aim(&self, game: &Gospers) -> Brads {
        self.aim.unwrap_or(game.steering().aim)
    }

    /// With nothing to aim by, the hero faces the way that it walks.
    pub(super) fn face(&mut self, game: &Gospers, hands: Hands) {
        let toward = match hands.aim {
            Aim::At(point) => {
                game.helm().map(|helm| point - helm).filter(|way| way.extent() > TOO_NEAR)
            }
            Aim::Toward(way) => Some(way),
            _ => Some(hands.walk),
        };
        if let Some(way) = toward.filter(|&way| way != Vec2::ZERO) {
            // A bolt flies far, so the ship needs every brad.
            let grain = if game.voyage().is_some() { 1 } else { GRAIN };
            let grains = Angle::of(way).0.wrapping_add(grain << 7) / (grain << 8);
            self.aim = Some(Brads((grains * grain) as u8));
        }
    }

    fn assisted(&self, game: &Gospers) -> Option<Brads> {
        let (voyage, aim) = (game.voyage()?, self.aim(game).angle());
        let ways = voyage
            .gunners(game)
            .into_iter()
            .map(|(slot, _)| game.whereabouts(slot) - voyage.ship.at);
        let ahead = ways.filter(|&way| (Angle::of(way) - aim).signed_brads().abs() <= ASSISTANCE);
        let nearest = ahead.min_by_key(|way| way.length_squared())?;
        Some(Brads(Angle::of(nearest).signed_brads() as u8))
    }

    pub(super) fn steer(&mut self, game: &Gospers, hands: Hands) -> Steering {
        self.face(game, hands);
        // A tap must not be lost because the hero was busy, so it is held until its deed begins.
        let down = hands.buttons as u8 & (DEEDS | Steering::WAIT);
        let fresh = down & !core::mem::replace(&mut self.down, down) & DEEDS;
        if game.hero().is_none_or(|hero| matches!(hero.cooldown, 0 | 100)) {
            self.early = 0;
        }
        if fresh != 0 && game.is_hero_busy() {
            self.early = fresh;
        }
        let is_aided = !matches!(hands.aim, Aim::At(_));
        Steering {
            walk: [hands.walk.x, hands.walk.y]
                .map(|along| (along.clamp(-256, 256) * 127 / 256) as i8),
            aim: is_aided.then(|| self.assisted(game)).flatten().unwrap_or(self.aim(game)),
            buttons: down | self.early,
        }
    }
}
