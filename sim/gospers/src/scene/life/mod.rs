//! Gospers, eggs and corpses.

mod deed;
mod gosper;
mod pen;
mod pose;
mod remains;

use alloc::{vec, vec::Vec};

use tickreel_core::scene::{Color, Disc, Item, Scene};

use self::pen::Pen;
pub(super) use self::pose::{Pose, position};
use super::{Detail, Frame, palette::PLAGUE, window::part};
use crate::being::Phase;

/// What those outside a marked lineage fade to.
const DIM: Color = Color::rgb(0x343c44);

/// With more tiles than this on the screen, a gosper is only the colour of its tile.
const MOST_DOTTED: usize = 55_000;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    if frame.window.count() > MOST_DOTTED || frame.pixel > part(75) {
        return scene.items.push(specks(frame));
    }
    let (world, mut pen) = (frame.world, Pen::new(frame, scene));
    let mut slots = occupants(frame);
    slots.retain(|&slot| {
        let is_dimmed = frame.is_dimmed(slot);
        if is_dimmed && world.beings[slot].is_alive() {
            let (centre, color) = (frame.position(slot), frame.color_of(slot).mixed(DIM, 88));
            pen.put(Disc { centre, radius: pose::radius(&world.beings[slot]), rim: 0, color });
        }
        !is_dimmed
    });
    if frame.detail == Detail::Dots {
        slots.iter().for_each(|&slot| dot(frame, slot, &mut pen));
        return pen.finish();
    }
    // The living walk over the rest, and those lower on the screen stand in front.
    for &slot in &slots {
        match world.beings[slot].phase {
            Phase::Egg => remains::egg(&Pose::of(frame, slot), &mut pen),
            Phase::Corpse => remains::corpse(&Pose::of(frame, slot), world.rot(slot), &mut pen),
            _ => {}
        }
    }
    for &slot in slots.iter().filter(|&&slot| world.beings[slot].is_alive()) {
        gosper::draw(&Pose::of(frame, slot), &mut pen);
    }
    pen.finish();
}

/// A gosper in full and with a crown, however small the rest are drawn.
pub(super) fn draw_crowned(frame: &Frame, pose: &Pose, scene: &mut Scene) {
    let mut pen = Pen::new(frame, scene);
    pen.detail = Detail::CloseUps;
    gosper::draw(pose, &mut pen);
    gosper::crown(&mut pen);
}

/// The slots of those who can show, row by row. The hero is drawn apart.
fn occupants(frame: &Frame) -> Vec<usize> {
    // One that is leaving the window, or reaching into it, has its tile outside.
    let (grid, hero) = (&frame.world.grid, frame.world.hero_slot);
    // From far away, eggs and corpses would only be dust among the living.
    let shown = if frame.zoom() < 8 { &grid.living } else { &grid.taken };
    let window = frame.window.grown(2).within(grid);
    let mut slots = Vec::new();
    for y in window.top..window.top + window.height {
        for skipped in (0..window.width).step_by(32) {
            let Some(first) = grid.place([window.left + skipped, y]) else { continue };
            let mut taken = shown.row(first) & u32::MAX >> (32 + skipped - window.width).max(0);
            while taken != 0 {
                let cell = grid.cell(grid.offset(first, [taken.trailing_zeros() as i32, 0]));
                slots.extend(
                    cell.occupant().filter(|&slot| Some(slot) != hero && frame.is_shown(slot)),
                );
                taken &= taken - 1;
            }
        }
    }
    slots
}

fn specks(frame: &Frame) -> Item {
    let (world, window) = (frame.world, frame.window.grown(2).within(&frame.world.grid));
    let mut pixels = vec![Color(0); window.count()];
    for slot in occupants(frame).into_iter().filter(|&slot| world.beings[slot].is_alive()) {
        let (being, color) = (&world.beings[slot], frame.color_of(slot));
        pixels[window.index(world.grid.xy(being.place))] = match being.sickness {
            _ if frame.is_dimmed(slot) => DIM,
            Some(_) => color.mixed(PLAGUE, 55),
            None => color,
        };
    }
    Item::Image { rect: window.rect(), width: window.width as u32, pixels, smooth: false }
}

fn dot(frame: &Frame, slot: usize, pen: &mut Pen) {
    let (being, pixel) = (&frame.world.beings[slot], frame.pixel);
    let (centre, color) = (position(frame, being), frame.color_of(slot));
    let mut put = |radius, rim, color| pen.put(Disc { centre, radius, rim, color });
    match being.phase {
        Phase::Gosper => {
            let radius = (pose::radius(being) + pixel * 2 / 3).max(pixel * 9 / 8);
            // A rim would leave the smallest dots with no colour.
            let rim = ((radius - pixel * 7 / 4) / 2).clamp(0, pixel);
            put(radius + rim / 2, rim, color);
            if being.sickness.is_some() {
                put(radius / 2, 0, PLAGUE);
            }
        }
        Phase::Egg => put(part(20), 0, color.mixed(remains::SHELL, 75)),
        _ => put(part(16), 0, color.mixed(remains::ROT, 90)),
    }
}
