//! Broadcasts: ripples around whoever speaks, and where the selected player heard them from.

use alloc::{format, vec::Vec};

use tickreel_core::{Angle, Seat, scene::Scene};

use super::{
    Frame, Layer, SIDE, centre,
    frame::{WHOLE, eased},
    palette::{INK, faded},
    part,
    pen::Pen,
    stance::heading,
};
use crate::{Event, Facing};

/// Three rings are in the air around a caller, who speaks every 14 ticks.
const RIPPLE_TICKS: i32 = 42;
const RINGS_EACH: usize = 3;
const MOST_SPEAKERS: usize = 10;
const BEARING_TICKS: i32 = 48;

pub(super) fn draw_ripples(frame: &Frame, scene: &mut Scene) {
    if !frame.shows(Layer::Ripples) || frame.world.is_over {
        return;
    }
    let reach = frame.at_least(2 * SIDE, 14);
    let calls = || {
        frame.lately(RIPPLE_TICKS).filter_map(|(gone, event)| match *event {
            Event::Broadcast { seat, team, at, .. } => Some((gone, seat, team, centre(at))),
            _ => None,
        })
    };
    // In a din the lowest ids are shown, and not the latest, whose ripples would never get to spread.
    let mut speakers: Vec<u32> =
        calls().filter(|it| frame.sees(it.3, reach)).map(|it| it.1.0).collect();
    speakers.sort_unstable();
    speakers.dedup();
    speakers.truncate(MOST_SPEAKERS);
    for speaker in speakers.into_iter().map(Seat) {
        let mut last = -WHOLE;
        let rings = calls().filter(|it| it.1 == speaker).filter(|&(gone, ..)| {
            let is_apart = gone - last > WHOLE / 4;
            last = if is_apart { gone } else { last };
            is_apart
        });
        for (gone, _, team, at) in rings.take(if frame.look.calm { 1 } else { RINGS_EACH }) {
            let spread = if frame.look.calm { WHOLE / 4 } else { (gone + eased(gone)) / 2 };
            let radius = part(36) + (reach - part(36)).saturating_mul(spread) / WHOLE;
            let color = faded(frame.line_color(team), (WHOLE - spread) * 5 / 8);
            for at in frame.copies(at, radius) {
                scene.ring(at, radius, color, frame.at_least(part(4), 1));
            }
        }
    }
}

/// An arrow for each K that the selected player has lately been given, as it then faced.
pub(super) fn draw_bearings(frame: &Frame, scene: &mut Scene) {
    let Some((player, stance)) = frame.marked() else { return };
    let (torus, mut stood, mut drawn) = (frame.world.torus, player.at, 0_u16);
    for (gone, event) in frame.lately(BEARING_TICKS) {
        let (team, source, heard) = match event {
            &Event::Moved { seat, from, .. } if seat == player.seat => {
                stood = from;
                continue;
            }
            Event::Broadcast { team, at, heard, .. } => (*team, *at, heard),
            _ => continue,
        };
        let Ok(place) = heard.binary_search_by_key(&player.seat, |it| it.0) else { continue };
        let (bearing, offset) = (heard[place].1, torus.offset(stood, source));
        // No event says how it faced, but only one facing gives that bearing.
        let faced = Facing::ALL.into_iter().find(|facing| facing.bearing(offset) == bearing);
        let way = heading(faced.unwrap_or_default()) + Angle::degrees(45 * i32::from(bearing) - 45);
        let slot = if bearing == 0 { 8 } else { way.0.wrapping_add(0x1000) >> 13 };
        if drawn >> slot & 1 != 0 {
            continue;
        }
        drawn |= 1 << slot;
        let (alpha, radius) = (3 * (WHOLE - gone), frame.at_least(part(13), 9));
        let (way, far) = match bearing {
            0 => (Angle::degrees(-90), stance.radius + radius * 3 / 2),
            _ => (way, stance.radius * 3 / 2 + 3 * radius),
        };
        let pen = Pen::facing(stance.at + way.times(far), radius, way);
        let (color, ink) = (faded(frame.body_color(team), alpha), faded(INK, alpha));
        if bearing > 0 {
            let point = pen.path(&[(50, -88), (220, 0), (50, 88), (50, -88)]);
            scene.stroke(point.clone(), ink, pen.length(30));
            scene.fill(point, color);
        }
        pen.spot(0, 0, 115, ink, scene);
        pen.spot(0, 0, 100, color, scene);
        scene.text(pen.origin, pen.length(112), &format!("K{bearing}"), ink);
    }
}
