//! The land of a Battle or a realm, washed in the colours of the sides that claim it.

use alloc::{vec, vec::Vec};

use tickreel_core::scene::Scene;

use crate::{
    contest::claims,
    scenario::Scenario,
    scene::{
        Frame,
        outline::Outline,
        palette::{INK, WHITE},
        window::{Window, part},
    },
};

/// With more sides in view they have no borders, which take most of a frame to stroke with no GPU.
const MOST_BORDERED: usize = 10;

pub(super) fn draw(frame: &Frame, scenario: &Scenario, scene: &mut Scene) {
    let (grid, claims) = (&frame.world.grid, claims(frame.world, scenario.battle.claim));
    let inner = frame.window.grown(Outline::REACH).within(grid);
    let clip = frame.window.grown(1).rect();
    // Each side is traced only where it is, or 32 of them would take most of a frame.
    let mut extents: Vec<Option<[i32; 4]>> = vec![None; scenario.sides.len() + 1];
    inner.each(|[x, y]| {
        let extent = &mut extents[usize::from(claims[(y * grid.width + x) as usize])];
        let [left, top, right, _] = extent.unwrap_or([x, y, x, y]);
        *extent = Some([left.min(x), top, right.max(x), y]);
    });
    let has_borders = extents[1..].iter().flatten().count() <= MOST_BORDERED;
    for (number, &extent) in (1..).zip(&extents[1..]) {
        let Some([left, top, right, bottom]) = extent else { continue };
        // An outline needs a rim that is nobody's.
        let window =
            Window { left, top, width: right - left + 1, height: bottom - top + 1 }.grown(1);
        let is_claimed = |[x, y]: [i32; 2]| {
            inner.contains([x, y]) && claims[(y * grid.width + x) as usize] == number
        };
        let field = window.field(|at| u8::from(is_claimed(at)));
        let (shape, color) = (
            Outline::around(window, &field, 1).shape(0, clip),
            frame.world.color_of(number).opaque(),
        );
        scene.fill(shape.clone(), color.alpha(if has_borders { 72 } else { 100 }));
        // In a realm, a colour alone does not tell a person's colony from its kin's.
        if frame.world.realm().is_some() && frame.look.pov == Some(usize::from(number) - 1) {
            scene.stroke(shape, WHITE, 3 * frame.pixel);
        } else if has_borders {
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
