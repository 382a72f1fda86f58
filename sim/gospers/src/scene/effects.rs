//! Brief signs of what a seat or a scenario has just done, and of what has befallen a hero or a ship.

use alloc::format;

use tickreel_core::{
    Brads, UNIT, Vec2, View,
    internal::noise::scatter,
    scene::{Color, LIFT, Scene, Shape},
};

use super::{
    AFTERGLOW, Frame, marks,
    palette::{BLOOD, GOLD, INK, Tone, WHITE},
    window::part,
};
use crate::{
    Event, Gospers, MAX_RADIUS, Power,
    being::Action,
    grid::{SIDE, centre},
    scenario::{Act, Does},
};

/// A brush that is dragged makes far more than anyone could tell apart.
const MOST_EFFECTS: usize = 24;

pub(super) fn draw(frame: &Frame, view: &View<Gospers>, scene: &mut Scene) {
    let shows = |(_, event): &&(_, Event)| !matches!(event, Event::Bolt | Event::Volley { .. });
    let skipped = view.recent.iter().filter(shows).count().saturating_sub(MOST_EFFECTS);
    for (tick, event) in view.recent.iter().filter(shows).skip(skipped) {
        let age = 256 * view.tick.since(*tick) as i32 + 255 - i32::from(frame.look.lag);
        let mut effect = Effect { frame, scene, age: (age / AFTERGLOW as i32).min(255) };
        match *event {
            Event::Power { ref power, .. } => {
                if let Some((at, reach, color)) = brush(frame, power) {
                    effect.ripple(at, reach, color);
                }
            }
            Event::Deed { action, at, energy, killed } => {
                let (sign, color) = match action {
                    Action::Eat | Action::Leech => ("+", frame.tone(Tone::Life)),
                    Action::Attack => ("-", WHITE),
                    _ => ("", GOLD),
                };
                if killed || sign.is_empty() {
                    effect.ripple(at, part(70), color);
                }
                if !sign.is_empty() {
                    effect.amount(at, sign, energy, color);
                }
            }
            Event::Hurt { energy, .. } => {
                frame
                    .hero_at
                    .inspect(|&at| effect.amount(at, "-", energy, frame.tone(Tone::Death)));
            }
            Event::HeroDied { .. } => {
                frame.hero_at.inspect(|&at| effect.ripple(at, SIDE, BLOOD));
            }
            Event::Cast { cast, .. } => {
                frame.world.spell(cast.power).inspect(|it| effect.act(&it.act, cast.tile()));
            }
            Event::Happened { event } => {
                let scenario = frame.world.config.scenario.as_ref();
                scenario
                    .and_then(|it| it.events.get(event))
                    .inspect(|it| effect.act(&it.act, it.at));
            }
            Event::Risen { at } | Event::Sighted { at } => effect.ripple(at, SIDE, BLOOD),
            Event::Breach { at } => effect.ripple(at, part(60), WHITE),
            Event::Wounded { at, energy, .. } => effect.amount(at, "-", energy, WHITE),
            Event::Downed { at, points, is_gunner: true } => {
                effect.ripple(at, SIDE, GOLD);
                effect.amount(at, "+", points.cast_signed().saturating_mul(1000), GOLD);
            }
            Event::Downed { at, .. } => effect.puff(at),
            Event::ShipHit { at, .. } => effect.ripple(at, 2 * SIDE, BLOOD),
            Event::Repaired { at, .. } => effect.ripple(at, SIDE, frame.tone(Tone::Life)),
            _ => {}
        }
    }
}

/// Where a power worked, how far it reached, and its colour.
fn brush(frame: &Frame, power: &Power) -> Option<(Vec2, i32, Color)> {
    let (x, y, radius, color) = match *power {
        Power::Create { x, y, radius, .. } | Power::Copy { x, y, radius, .. } => {
            (x, y, radius, frame.tone(Tone::Life))
        }
        Power::Remove { x, y, radius } => (x, y, radius, frame.tone(Tone::Death)),
        Power::Infect { x, y, radius } => (x, y, radius, frame.tone(Tone::Plague)),
        Power::Cure { x, y, radius } => (x, y, radius, WHITE),
        Power::SetTiles { x, y, radius, .. } => (x, y, radius, frame.tone(Tone::Power).alpha(110)),
        Power::SetStat { id, .. } | Power::SetEnergy { id, .. } | Power::SetColor { id, .. } => {
            let slot = frame.world.beings.find(id)?;
            return Some((frame.position(slot), part(70), frame.tone(Tone::Power)));
        }
        Power::SetSky { .. } => return None,
    };
    Some((centre([x.into(), y.into()]), i32::from(radius.min(MAX_RADIUS)) * SIDE + part(60), color))
}

struct Effect<'a> {
    frame: &'a Frame<'a>,
    scene: &'a mut Scene,
    /// From 0 when it begins to 255 when it has faded.
    age: i32,
}

impl Effect<'_> {
    /// From 0 to 255, quickly at first. In a calm picture nothing moves, and effects only fade.
    fn spread(&self) -> i32 {
        if self.frame.look.calm { 128 } else { 255 - (255 - self.age).pow(2) / 255 }
    }

    fn faded(&self, color: Color) -> Color {
        color.alpha(((color.0 & 255) as i32 * (510 - 2 * self.age).min(255) / 255) as u8)
    }

    fn act(&mut self, act: &Act, tile: [i32; 2]) {
        let (at, reach) = (centre(tile), i32::from(act.radius) * SIDE + part(60));
        let color = match act.does {
            Does::Nothing | Does::Call => return,
            Does::Smite => return self.lightning(at, reach),
            Does::Create | Does::Copy => self.frame.tone(Tone::Life),
            Does::Infect => self.frame.tone(Tone::Plague),
            Does::Feed | Does::Cure => WHITE,
            Does::Light => GOLD,
            Does::Ground => self.frame.tone(Tone::Power).alpha(110),
        };
        self.ripple(at, reach, color);
    }

    fn lightning(&mut self, at: Vec2, reach: i32) {
        self.ripple(at, reach, GOLD);
        let (pixel, luck) = (self.frame.pixel, scatter(at.x, at.y, 2));
        if self.frame.look.calm || self.age > 127 {
            return;
        }
        let glare = 255 - 2 * self.age as u8;
        self.scene.disc(at, reach, WHITE.alpha(glare / 2));
        let kink = |nth: i32| {
            let aside =
                (20 + (luck >> (3 * nth) & 7) as i32 * 12) * (nth % 2 * 2 - 1) * nth.signum();
            at + Vec2::new(part(aside + 25 * nth), -nth * part(130))
        };
        let bolt = Shape::Line((0..7).map(kink).collect());
        self.scene.stroke(bolt.clone(), GOLD.alpha(glare), 7 * pixel);
        self.scene.stroke(bolt, WHITE.alpha(glare), 3 * pixel);
    }

    fn puff(&mut self, at: Vec2) {
        let radius = part(30) + part(40) * self.spread() / 255;
        self.scene.disc(at, radius, WHITE.alpha((160 - self.age).max(0) as u8));
    }

    /// A ring that throws off sparks.
    fn ripple(&mut self, at: Vec2, reach: i32, color: Color) {
        let (pixel, spread) = (self.frame.pixel, self.spread());
        let reach = reach.max(8 * pixel);
        if !self.frame.window.rect().grown(2 * reach).contains(at) {
            return;
        }
        let (radius, color) = (reach / 2 + reach / 400 * spread, self.faded(color));
        marks::outlined(Shape::Circle { centre: at, radius }, color, 2 * pixel, pixel, self.scene);
        if !self.frame.look.calm {
            let spark = |turn: u8| {
                let out = |more: i32| {
                    at + Brads(turn * 32 + 16).unit().scaled(radius + more * pixel, UNIT)
                };
                [out(4 + spread / 24), out(14), LIFT]
            };
            self.scene.stroke(Shape::Line((0..8).flat_map(spark).collect()), color, 2 * pixel);
        }
    }

    /// Energy that was gained or lost, as a number that floats up.
    fn amount(&mut self, at: Vec2, sign: &str, energy: i32, color: Color) {
        let (size, units) =
            (part(42).max(12 * self.frame.pixel), energy.saturating_add(500) / 1000);
        // From far away, as on the small map, a number would cover a whole region.
        if units > 0 && self.frame.zoom() >= 8 && self.frame.window.grown(2).rect().contains(at) {
            // It drifts aside, away from the hero, so as not to hide it.
            let aside = self.frame.hero_at.map_or(0, |hero| (at.x - hero.x) | 1).signum();
            let centre = at + Vec2::new(aside * size * 2, -size * (128 + self.spread()) / 200);
            let text = Shape::Text { centre, size, text: format!("{sign}{units}") };
            self.scene.stroke(text.clone(), self.faded(INK), size / 5);
            self.scene.fill(text, self.faded(color));
        }
    }
}
