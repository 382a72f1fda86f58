//! What is gone in a moment: things changing hands, hatchings, pushes and deaths; and the victory.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, Vec2,
    scene::{Color, LIFT, Paint, Scene, Shape},
};

use super::{
    AFTERGLOW, Frame, SIDE, centre,
    figure::{Eyes, Figure},
    frame::{WHOLE, between, eased},
    goods::{self, Heap},
    palette::{GOLD, WHITE, faded},
    part,
    pen::{Pen, spokes},
    stance::heading,
};
use crate::{Event, Place, Resource, fingerprint};

const CARRY_TICKS: i32 = 10;
const POP_TICKS: i32 = 24;
/// Of each kind, on the screen at once.
const MOST: usize = 24;
const CONFETTI: u64 = 90;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let mut each = |ticks: i32, draw: fn(&Frame, i32, &Event, &mut Scene) -> Option<()>| {
        let drawn = frame.lately(ticks).filter_map(|(gone, event)| draw(frame, gone, event, scene));
        drawn.take(MOST).count();
    };
    if frame.zoom >= 15 {
        each(CARRY_TICKS, draw_carrying);
    }
    each(POP_TICKS, draw_pop);
    each(AFTERGLOW as i32 - 1, draw_ghost);
}

fn draw_carrying(frame: &Frame, gone: i32, event: &Event, scene: &mut Scene) -> Option<()> {
    let (seat, resource, at, up): (_, Resource, Place, _) = match *event {
        Event::Took { seat, resource, at, .. } => (seat, resource, at, gone),
        Event::Set { seat, resource, at, .. } => (seat, resource, at, WHOLE - gone),
        _ => return None,
    };
    frame.index(at)?;
    let (ground, body) = (goods::spot(at, resource), frame.player(seat)?.1.at);
    let hands = if (body - ground).within(2 * SIDE) { body } else { centre(at) };
    let lift = if frame.look.calm { 0 } else { 4 * gone * (WHOLE - gone) / WHOLE };
    let at = between(ground, hands, up) - Vec2::new(0, part(24) * lift / WHOLE);
    Heap::one(resource, at, part(10) + part(5) * lift / WHOLE, frame.pixel, scene);
    Some(())
}

fn draw_pop(frame: &Frame, gone: i32, event: &Event, scene: &mut Scene) -> Option<()> {
    let spread = if frame.look.calm { WHOLE / 2 } else { eased(gone) };
    let (alpha, width) = (2 * (WHOLE - gone), frame.at_least(part(6), 1));
    let mut sparks = |at: Vec2, reach: i32, team: u8| {
        let far = frame.at_least(reach, 5) * (WHOLE + spread) / (2 * WHOLE);
        let spark = |way: Angle| [at + way.times(far * 3 / 4), at + way.times(far), LIFT];
        let path = Shape::Line(spokes(8, Angle(4096)).flat_map(spark).collect());
        scene.stroke(path, faded(frame.line_color(team), alpha), width * 2 / 3);
    };
    match event {
        Event::Joined { egg, .. } => {
            frame.index(egg.at).map(|_| sparks(centre(egg.at), part(75), egg.team))
        }
        Event::Laid { egg } => {
            frame.index(egg.at).map(|_| sparks(goods::nest(egg.at), part(38), egg.team))
        }
        Event::Ejected { team, at, facing, eggs, .. } => {
            frame.index(*at)?;
            eggs.first().inspect(|egg| sparks(goods::nest(*at), part(38), egg.team));
            let front = centre(*at) + facing.step() * (part(30) + part(45) * spread / WHOLE);

            let (pen, mut path) = (Pen::facing(front, part(40), heading(*facing)), Vec::new());
            pen.trace(&[(-30, -100), (20, 0), (-30, 100)], &mut path);
            pen.trace(&[(-70, -70), (-35, 0), (-70, 70)], &mut path);
            scene.stroke(Shape::Line(path), faded(frame.line_color(*team), alpha), width);
            Some(())
        }
        _ => None,
    }
}

/// One who starves floats off as a ghost. One whose client leaves dwindles where it stood.
fn draw_ghost(frame: &Frame, gone: i32, event: &Event, scene: &mut Scene) -> Option<()> {
    let &Event::Gone { team, at, starved, .. } = event else { return None };
    frame.index(at)?;
    let (moved, radius) = (if frame.look.calm { 0 } else { gone }, frame.at_least(part(26), 4));
    let (rise, radius) = if starved {
        (part(60) * moved / WHOLE, radius)
    } else {
        (0, radius - radius * moved / 320)
    };
    let pale = frame.body_color(team).mixed(WHITE, 65);
    let ghost = Figure {
        color: faded(pale, (WHOLE - gone) * if starved { 3 } else { 1 } / 2),
        crest: frame.liveries[usize::from(team)].crest,
        eyes: if starved { Eyes::Crossed } else { Eyes::Shut },
        stride: 0,
    };
    let pen = Pen::facing(centre(at) - Vec2::new(0, rise), radius, Angle::degrees(90));
    ghost.draw(pen, radius / 11, scene);
    Some(())
}

/// A match has no tick after its victory, so this is a still: rays and confetti around the winners.
pub(super) fn draw_glory(frame: &Frame, scene: &mut Scene) {
    let Some(team) = frame.world.winner else { return };
    let winners = frame.world.players.iter().filter(|player| player.team == team);
    let Some(best) =
        winners.max_by_key(|it| (it.level, frame.world.heads[frame.world.torus.index(it.at)]))
    else {
        return;
    };
    let (reach, color) = (frame.at_least(5 * SIDE, 90), frame.body_color(team));
    for at in frame.copies(centre(best.at), reach) {
        let ray =
            |way: Angle| [at, at + way.times(reach), at + (way + Angle(2300)).times(reach), LIFT];
        let rays = Shape::Line(spokes(14, Angle(900)).flat_map(ray).collect());
        let (inner, outer) = (GOLD.alpha(190), GOLD.alpha(0));
        scene.paint(rays, Paint::Glow { centre: at, radius: reach, inner, outer });
        let colors: [Color; 3] = [color, GOLD, WHITE];
        let mut papers: [Vec<Vec2>; 3] = Default::default();
        for piece in 0..CONFETTI {
            let [way, far, turn, ..] = fingerprint::of_number(piece).to_be_bytes().map(u16::from);
            let place = at + Angle(way << 8).times(reach / 400 * (90 + i32::from(far)));
            let paper = [(-100, -45), (100, -45), (100, 45), (-100, 45)];
            Pen::facing(place, reach / 44, Angle(turn << 8))
                .trace(&paper, &mut papers[piece as usize % 3]);
        }
        papers.into_iter().zip(colors).for_each(|(it, color)| scene.fill(Shape::Line(it), color));
    }
}
