//! Gospers, eggs and corpses.

mod deed;
mod gosper;
mod pen;
mod pose;
mod remains;

use alloc::vec::Vec;

use tickreel_core::scene::{Color, Disc, Scene};

use self::pen::Pen;
pub(super) use self::pose::{Pose, position};
use super::{Detail, Frame, palette::PLAGUE, window::part};
use crate::being::Phase;

/// What those outside a marked lineage fade to.
const DIM: Color = Color::rgb(0x343c44);

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (world, mut pen) = (frame.world, Pen::new(frame, scene));
    let (dimmed, slots): (Vec<_>, Vec<_>) =
        occupants(frame).iter().partition(|&&it| frame.is_dimmed(it));
    for slot in dimmed {
        let being = &world.beings[slot];
        let (centre, color) = (position(frame, being), frame.color_of(slot).mixed(DIM, 88));
        pen.put(Disc { centre, radius: pose::radius(being) * 3 / 4, rim: 0, color });
    }
    if frame.detail == Detail::Dots {
        slots.iter().for_each(|&slot| dot(frame, slot, &mut pen));
        return pen.finish();
    }
    // The living walk over the dead, and those lower on the screen stand in front.
    let (living, still): (Vec<_>, Vec<_>) =
        slots.iter().partition(|&&it| world.beings[it].is_alive());
    for slot in still {
        let pose = Pose::of(frame, slot);
        match pose.being.phase {
            Phase::Egg => remains::egg(&pose, &mut pen),
            _ => remains::corpse(&pose, frame, &mut pen),
        }
    }
    living.iter().for_each(|&slot| gosper::draw(&Pose::of(frame, slot), &mut pen));
    pen.finish();
}

/// A gosper in full and with a crown, however small the rest are drawn.
pub(super) fn draw_crowned(frame: &Frame, pose: &Pose, scene: &mut Scene) {
    let mut pen = Pen::new(frame, scene);
    pen.is_fine = true;
    gosper::draw(pose, &mut pen);
    gosper::crown(&mut pen);
}

/// The slots of those who can show, row by row. The hero is drawn apart.
fn occupants(frame: &Frame) -> Vec<usize> {
    // One that is leaving the window, or reaching into it, has its tile outside.
    let (grid, hero) = (&frame.world.grid, frame.world.hero_slot);
    let window = frame.window.grown(2).within(grid);
    let mut slots = Vec::new();
    for y in window.top..window.top + window.height {
        for skipped in (0..window.width).step_by(32) {
            let Some(first) = grid.place([window.left + skipped, y]) else { continue };
            let mut taken =
                grid.taken.row(first) & u32::MAX >> (32 + skipped - window.width).max(0);
            while taken != 0 {
                let cell = grid.cell(grid.offset(first, [taken.trailing_zeros() as i32, 0]));
                slots.extend(cell.occupant().filter(|&slot| Some(slot) != hero));
                taken &= taken - 1;
            }
        }
    }
    slots
}

fn dot(frame: &Frame, slot: usize, pen: &mut Pen) {
    let (being, pixel) = (&frame.world.beings[slot], frame.pixel);
    let (centre, color) = (position(frame, being), frame.color_of(slot));
    // A rim would leave the smallest dots with no colour.
    let rim = if pixel < part(24) { pixel * 3 / 4 } else { 0 };
    let (radius, rim, color) = match being.phase {
        Phase::Gosper => (pose::radius(being).max(pixel) * 6 / 5 + rim / 2, rim, color),
        Phase::Egg => (part(24).max(pixel * 2 / 3), 0, color.mixed(remains::SHELL, 60)),
        _ => (part(24).max(pixel / 2), 0, color.mixed(Color::rgb(0x2c282c), 85)),
    };
    if being.sickness.is_some() && being.is_alive() {
        pen.put(Disc { centre, radius: radius + pixel, rim: 0, color: PLAGUE });
    }
    pen.put(Disc { centre, radius, rim, color });
}
