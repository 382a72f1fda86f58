//! What has just happened, as slow ripples. Nothing flashes or shakes.

use tickreel_core::{
    Angle, PX, Vec2, View,
    internal::noise::scatter,
    scene::{Color, Scene},
};

use super::{
    AFTERGLOW, Frame,
    frame::{Strokes, polar},
    palette::Ink,
};
use crate::{Event, Protozoa, Who, hue, pond::TILE};

/// An effect's age runs from 0 to this.
const LIFE: i32 = 1000;

struct Effect<'a> {
    frame: &'a Frame<'a>,
    age: i32,
}

pub(super) fn draw(frame: &Frame, view: &View<Protozoa>, scene: &mut Scene) {
    let (light, ember) = (frame.light(), frame.ink(Ink::Ember));
    let color = |who: &Who| frame.hue(hue::fine(who.color));
    for (tick, event) in view.recent {
        let elapsed = view.tick.since(*tick).cast_signed() * 256 + 256 - i32::from(frame.look.lag);
        let effect =
            Effect { frame, age: (elapsed * LIFE / (AFTERGLOW.cast_signed() * 256)).min(LIFE) };
        match event {
            Event::Merger { whole, .. } => effect.ripples(whole.at, 90, color(whole), scene),
            Event::Split { rest, .. } => effect.ripples(rest.at, 60, color(rest), scene),
            Event::Death { cell, .. } => {
                effect.ripples(cell.at, 60, color(cell), scene);
                effect.spray(cell.at, 70, color(cell), scene);
            }
            Event::Joined { at, .. } | Event::Gone { at, .. } | Event::Pressed { at } => {
                effect.ripples(*at, 80, light, scene);
            }
            Event::Reached { at, .. } => {
                effect.ripples(*at, 260, light, scene);
                effect.spray(*at, 190, light, scene);
            }
            Event::Blast { at } => {
                let reach = frame.world.config.bomb.blast;
                effect.bloom(*at, reach, ember, scene);
                effect.ripples(*at, reach, ember, scene);
            }
            Event::Crumbled { at } => effect.spray(*at, 110, ember, scene),
            Event::Splash { at, speed } => {
                effect.spray(*at, 16 + speed / 4, frame.ink(Ink::Shell), scene);
            }
            _ => {}
        }
    }
}

impl Effect<'_> {
    /// How far it has spread, slowing as it goes, of `reach` pixels.
    fn spread(&self, reach: i32) -> i32 {
        let left = if self.frame.look.calm { LIFE / 3 } else { LIFE - self.age };
        reach * PX * (LIFE - left * left / LIFE * left / LIFE) / LIFE
    }

    fn faded(&self, color: Color, alpha: i32) -> Color {
        color.alpha((alpha * (LIFE - self.age) / LIFE * (LIFE - self.age) / LIFE) as u8)
    }

    fn shows(&self, at: Vec2, reach: i32) -> bool {
        self.frame.shows(at, reach * PX + TILE)
    }

    fn ripples(&self, at: Vec2, reach: i32, color: Color, scene: &mut Scene) {
        for (share, alpha) in [(100, 150), (66, 80)].into_iter().filter(|_| self.shows(at, reach)) {
            let radius = self.spread(reach) * share / 100 + PX;
            scene.ring(at, radius, self.faded(color, alpha), self.frame.width(15));
        }
    }

    fn bloom(&self, at: Vec2, reach: i32, color: Color, scene: &mut Scene) {
        if self.shows(at, reach) && !self.frame.look.calm {
            scene.glow(at, self.spread(reach) + TILE, self.faded(color, 150));
        }
    }

    fn spray(&self, at: Vec2, reach: i32, color: Color, scene: &mut Scene) {
        let mut drops = Strokes::default();
        for n in (0..14).filter(|_| self.shows(at, reach)) {
            let luck = scatter(n, at.x, 15);
            let share = 40 + (luck >> 26).cast_signed();
            drops.dot(at + polar(Angle(luck as u16), self.spread(reach) * share / 100));
        }
        drops.draw(&[(self.faded(color, 200), self.frame.width(26))], scene);
    }
}
