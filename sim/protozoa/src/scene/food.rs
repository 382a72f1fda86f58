//! Food, as glowing beads whose area is what is left of them.

use alloc::vec::Vec;

use tickreel_core::{
    PX, Vec2,
    scene::{Disc, Item, Scene},
};

use super::{Frame, palette::Ink};

/// With more bits than this in the picture, they are plain discs.
const MOST_GLOWING: usize = 160;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (world, look) = (frame.world, frame.look);
    let (plankton, water) = (frame.ink(Ink::Plankton), frame.ink(Ink::Water));
    let shown = world.food.iter().filter(|food| food.amount > 0 && frame.shows(food.at, 40 * PX));
    let beads: Vec<Disc> = shown
        .map(|food| {
            let moved = Vec2::new(food.moved[0].into(), food.moved[1].into());
            let centre = food.at - moved.scaled(look.lag.into(), 256);
            let radius = food.radius().max(look.pixel * 2 / 3);
            Disc { centre, radius, rim: 0, color: plankton.mixed(water, 34) }
        })
        .collect();
    if beads.len() > MOST_GLOWING {
        let smaller = |bead: Disc| Disc { radius: bead.radius * 3 / 4, ..bead };
        return scene.items.push(Item::Discs(beads.into_iter().map(smaller).collect()));
    }
    for Disc { centre, radius, .. } in beads {
        if frame.is_at_least(radius, 2) {
            scene.glow(centre, radius * 3, plankton.alpha(44));
            scene.disc(centre, radius, plankton.alpha(84));
        }
        scene.disc(centre, (radius * 5 / 9).max(look.pixel * 2 / 3), plankton.alpha(200));
    }
}
