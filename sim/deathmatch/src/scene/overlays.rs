//! What a spectator can ask to have drawn on the floor.

use alloc::{string::ToString, vec, vec::Vec};

use tickreel_core::{
    Overlay, PX, Vec2,
    scene::{Color, Scene, Shape},
};

use super::{cog::ghost, frame::Frame};
use crate::{Alias, Zone, order::Target};

pub(super) const ALL: [Overlay; 3] = [
    Overlay::new("zones", "Zone grid", true),
    Overlay::new("trails", "Trails", false),
    Overlay::new("deaths", "Death heat map", false),
];
/// Their places in that list. The zones never change, so they are part of the backdrop.
pub(super) const ZONES: u32 = 0;
const TRAILS: u32 = 1;
const DEATHS: u32 = 2;

/// The side of the squares that deaths are counted in.
const CELL: i32 = 40 * PX;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    if frame.look.shows(DEATHS) {
        draw_heat(frame, scene);
    }
    if frame.look.shows(TRAILS) {
        for alias in Alias::ALL.into_iter().filter(|&alias| frame.is_friend(alias)) {
            draw_trail(frame, alias, scene);
        }
    }
    draw_mark(frame, scene);
}

/// Counting by squares keeps the work the same however long the match.
fn draw_heat(frame: &Frame, scene: &mut Scene) {
    let cells = frame.game.board.size / CELL + Vec2::new(1, 1);
    let mut counts = vec![(0, Vec2::ZERO); (cells.x * cells.y) as usize];
    for (_, line) in frame.view.feed {
        if let Some((at, _)) = line.place.filter(|(_, unaware)| !unaware.includes(frame.look.pov)) {
            let (count, middle) = &mut counts[(at.y / CELL * cells.x + at.x / CELL) as usize];
            *count += 1;
            *middle += (at - *middle) / *count;
        }
    }
    let most = counts.iter().fold(2, |most, &(count, _)| most.max(count));
    for (count, middle) in counts.into_iter().filter(|&(count, _)| count > 0) {
        let heat = frame.colors.heat.alpha((45 + 135 * count / most) as u8);
        scene.glow(middle, CELL + CELL * count / most, heat);
        scene.disc(middle, frame.dots(2), frame.colors.strong(frame.colors.heat));
    }
}

/// Back from the cog in pieces that grow fainter, as far as its last respawn.
fn draw_trail(frame: &Frame, alias: Alias, scene: &mut Scene) {
    let mut end = frame.pose(alias).pos;
    let past = frame.view.traces.split_last().map_or(&[][..], |(_, past)| past);
    for (n, piece) in (0..).zip(past.rchunks(12)) {
        let mut points = Vec::from([end]);
        points.extend(piece.iter().rev().map_while(|trace| Some(trace.0[alias.index()]?.pos)));
        let is_broken = points.len() <= piece.len();
        end = points[points.len() - 1];
        let color = frame.colors.team(alias.team()).alpha(230u8.saturating_sub(22 * n));
        scene.stroke(Shape::Line(points), color, frame.radius() / 4);
        if is_broken {
            break;
        }
    }
}

/// The way from the cog that is followed to the target of its order.
fn draw_mark(frame: &Frame, scene: &mut Scene) -> Option<()> {
    let alias = frame.followed?.cog.filter(|&alias| frame.game.cog(alias).is_alive())?;
    let (from, to) = (frame.pose(alias).pos, place(frame, &frame.look.mark)?);
    draw_way(frame, from, to, frame.colors.text.alpha(170), scene);
    Some(())
}

/// Dots that lead to a ring.
pub(super) fn draw_way(frame: &Frame, from: Vec2, to: Vec2, color: Color, scene: &mut Scene) {
    let (length, radius) = ((to - from).length(), frame.radius() * 2);
    for along in (radius..length - radius).step_by(frame.radius() as usize) {
        scene.disc(from + (to - from).scaled(along, length), radius / 16, color);
    }
    scene.ring(to, radius, color, radius / 16);
}

/// Where a mark is: `X,Y`, or a name as an order gives it.
pub(super) fn place(frame: &Frame, mark: &str) -> Option<Vec2> {
    let board = &frame.game.board;
    if let Some((x, y)) = mark.split_once(',') {
        let [x, y] = [x, y].map(|number| number.parse::<i16>().ok());
        return Some(Vec2::px(x?.into(), y?.into()));
    }
    if let Some(alias) = Alias::ALL.into_iter().find(|alias| alias.to_string() == mark) {
        let is_there = frame.game.cog(alias).is_alive() && frame.shows(alias);
        return if is_there { Some(frame.pose(alias).pos) } else { Some(ghost(frame, alias)?.0) };
    }
    let kit = (0..board.medkits.len()).find(|&kit| Target::Medkit(kit).to_string() == mark);
    kit.map(|kit| board.medkits[kit]).or(Zone::parse(mark).map(|zone| board.zone_centre(zone)))
}
