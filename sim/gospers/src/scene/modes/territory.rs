//! The land of a Battle or a realm, washed in the colours of the sides that claim it.

use tickreel_core::scene::Scene;

use crate::{
    contest::claims,
    scenario::Scenario,
    scene::{
        Frame,
        outline::Outline,
        palette::{INK, WHITE},
        window::part,
    },
};

pub(super) fn draw(frame: &Frame, scenario: &Scenario, scene: &mut Scene) {
    let (grid, claims) = (&frame.world.grid, claims(frame.world, scenario.battle.claim));
    let inner = frame.window.grown(Outline::REACH).within(grid);
    // An outline needs a rim that is nobody's.
    let window = inner.grown(1);
    let clip = frame.window.grown(1).rect();
    for number in (1..=scenario.sides.len() as u8).filter(|number| claims.contains(number)) {
        let is_claimed = |[x, y]: [i32; 2]| {
            inner.contains([x, y]) && claims[(y * grid.width + x) as usize] == number
        };
        let field = window.field(|at| u8::from(is_claimed(at)));
        let (shape, color) = (
            Outline::around(window, &field, 1).shape(0, clip),
            frame.world.color_of(number).opaque(),
        );
        scene.fill(shape.clone(), color.alpha(72));
        // In a realm, a colour alone does not tell a person's colony from its kin's.
        if frame.world.realm().is_some() && frame.look.pov == Some(usize::from(number) - 1) {
            scene.stroke(shape, WHITE, 3 * frame.pixel);
        } else {
            scene.stroke(shape, color.alpha(200), 2 * frame.pixel);
        }
    }
    // Raiders would be lost among the settlers.
    let world = frame.world;
    for slot in world.living().filter(|&slot| world.is_armed(slot)) {
        let (at, radius) = (frame.position(slot), part(62).max(5 * frame.pixel));
        scene.disc(at, radius + frame.pixel * 3 / 2, WHITE);
        scene.disc(at, radius, INK);
    }
}
