//! The living players, in as much detail as their number and their size on the screen allow.

use alloc::{string::ToString, vec::Vec};

use tickreel_core::{
    Brads, UNIT, Vec2,
    scene::{Disc, Item, Scene},
};

use super::{
    Frame, SIDE,
    figure::{Eyes, Figure},
    frame::WHOLE,
    goods::{self, Heap},
    marks,
    palette::{ALARM, GOLD, INK, WHITE},
    part,
    pen::{Outline, Pen},
    stance::Stance,
};
use crate::{Resource::Food, protocol::Request, trantorian::Trantorian};

/// With more than so many on the screen, each kind of picture would take too long to paint.
const MOST_PORTRAITS: usize = 64;
const MOST_SKETCHES: usize = 240;
const CROWN: &Outline = &[
    (-46, -78),
    (-60, -146),
    (-28, -120),
    (0, -162),
    (28, -120),
    (60, -146),
    (46, -78),
    (-46, -78),
];

/// Those who are going over an edge, on both sides of the world.
pub(super) fn draw_crossing(frame: &Frame, scene: &mut Scene) {
    let mut shown = Vec::new();
    for (player, stance) in frame.players().filter(|(_, stance)| stance.is_crossing) {
        shown.extend(frame.copies(stance.at, 2 * stance.radius).map(|at| (player, stance, at)));
    }
    draw_all(frame, shown, scene);
}

/// All the others.
pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let shown = frame.players().filter(|(_, it)| !it.is_crossing && frame.sees(it.at, SIDE));
    draw_all(frame, shown.map(|(player, stance)| (player, stance, stance.at)).collect(), scene);
}

fn draw_all(frame: &Frame, mut shown: Vec<Shown>, scene: &mut Scene) {
    let count = frame.stances.iter().filter(|stance| frame.sees(stance.at, SIDE)).count();
    // The selected player is on top, and is always drawn in full.
    let marked = shown.iter().position(|it| Some(it.0.seat) == frame.marked_seat);
    let marked = marked.map(|index| shown.remove(index));
    if frame.zoom < 11 || count > MOST_SKETCHES {
        draw_dots(frame, &shown, scene);
    } else {
        let is_fine = frame.zoom >= 17 && count <= MOST_PORTRAITS;
        shown.iter().for_each(|&one| draw_one(frame, one, is_fine, scene));
    }
    if let Some((player, stance, at)) = marked {
        marks::draw_halo(frame, at, stance.radius, scene);
        draw_one(frame, (player, stance, at), true, scene);
    }
}

type Shown<'a> = (&'a Trantorian, &'a Stance, Vec2);

fn draw_dots(frame: &Frame, shown: &[Shown], scene: &mut Scene) {
    let mut discs = Vec::with_capacity(2 * shown.len());
    for &(player, stance, centre) in shown {
        let least = frame.pixel * (36 + 3 * i32::from(player.level)) / 10;
        let (radius, rim) = (stance.radius.max(least), frame.pixel);
        discs.push(Disc { centre, radius, rim, color: frame.body_color(player.team) });
        if frame.zoom >= 8 {
            let centre = centre + stance.heading.times(radius * 3 / 4);
            discs.push(Disc { centre, radius: radius / 2, rim: rim / 2, color: WHITE });
        }
    }
    if discs.len() > MOST_SKETCHES {
        scene.items.push(Item::Discs(discs));
    } else {
        scene.items.extend(discs.into_iter().flat_map(Disc::items));
    }
}

fn draw_one(frame: &Frame, (player, stance, at): Shown, is_fine: bool, scene: &mut Scene) {
    let world = frame.world;
    // Small figures are drawn larger than life, so that their levels can be read.
    let grown = (7 * frame.pixel).min(part(42)).max(part(26));
    let radius = frame.at_least(stance.radius * (grown / 64) / (part(26) / 64), 3);
    let (pen, ink) = (Pen::facing(at, radius, stance.heading), (radius / 11).max(frame.pixel));
    let doing = player.queue.first().filter(|_| stance.progress > 0);
    let is_hungry = world.is_hungry(player);
    let has_won = world.winner == Some(player.team);
    let gait = Brads(stance.progress as u8).unit().y * 46 / UNIT;
    let figure = Figure {
        color: frame.body_color(player.team),
        crest: frame.liveries[usize::from(player.team)].crest,
        eyes: match doing {
            _ if player.is_frozen && !world.is_over => Eyes::Shut,
            _ if stance.is_shoved => Eyes::Crossed,
            Some(Request::Look) => Eyes::Wide,
            Some(Request::Fork) => Eyes::Shut,
            _ => Eyes::Open,
        },
        stride: if doing == Some(&Request::Forward) && !frame.look.calm { gait } else { 0 },
    };
    if doing == Some(&Request::Fork) {
        let size = part(5) + part(9) * stance.progress / WHOLE;
        goods::draw_egg(frame, pen.point(-130, 70), size, player.team, scene);
    }
    let upright = Pen::upright(at, radius);
    if is_fine {
        upright.spot(10, 22, 118, INK.alpha(56), scene);
        figure.draw(pen, ink, scene);
    } else {
        figure.sketch(pen, ink, scene);
    }
    if radius >= 4 * frame.pixel {
        let back = pen.point(if is_fine { -22 } else { 0 }, 0) + Vec2::new(0, radius / 14);
        // Sizes are whole pixels, so that a browser has few fonts to keep.
        let size = pen.length(if is_fine { 128 } else { 160 }) / frame.pixel * frame.pixel;
        scene.text(back, size, &player.level.to_string(), INK);
    }
    if has_won {
        scene.stroke(upright.path(CROWN), INK, 2 * ink);
        scene.fill(upright.path(CROWN), GOLD);
    } else if is_hungry {
        let bubble = Pen::upright(upright.point(105, -115), radius * 6 / 10);
        bubble.spot(0, 0, 118, if player.inventory[Food] == 0 { ALARM } else { GOLD }, scene);
        bubble.spot(0, 0, 88, WHITE, scene);
        Heap::one(Food, bubble.origin, bubble.length(62), frame.pixel / 2, scene);
    }
}
