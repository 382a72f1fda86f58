//! What each player would see, on exactly the tiles that `Look` lists.

use alloc::{string::ToString, vec, vec::Vec};

use tickreel_core::{
    Vec2,
    scene::{Color, LIFT, Scene, Shape},
};

use super::{Frame, Layer, SIDE, centre, frame::WHOLE, ground::NAMED_ZOOM, palette::faded, part};
use crate::{Event, Facing, Place, protocol::Request, trantorian::Trantorian};

const PULSE_TICKS: i32 = 18;
/// More outlines than this would be a tangle.
const MOST_PULSES: usize = 8;
/// The opacity of one cone at its tip, and of any number together.
const TINT: i32 = 44;
const DEEPEST: i32 = 58;

#[derive(Clone, Copy)]
struct Cone {
    at: Place,
    facing: Facing,
    level: u8,
}

impl Cone {
    fn of(&Trantorian { at, facing, level, .. }: &Trantorian) -> Self {
        Self { at, facing, level }
    }

    /// Each tile, with its offset from the viewer.
    fn tiles(self, frame: &Frame) -> impl Iterator<Item = (Place, Vec2)> + use<> {
        let torus = frame.world.torus;
        self.facing.cone(self.level).map(move |offset| (torus.moved(self.at, offset), offset))
    }

    /// Each edge is drawn on its own tile, so the outline wraps as the cone does.
    fn outline(self, frame: &Frame) -> Shape {
        let mut path = Vec::new();
        for (tile, offset) in self.tiles(frame).filter(|it| frame.index(it.0).is_some()) {
            for way in Facing::ALL.map(Facing::step) {
                let (row, side) = self.facing.relative(offset + way);
                if row > self.level.into() || side.abs() > row {
                    let (middle, half) = (centre(tile) + way * (SIDE / 2), way.left() * (SIDE / 2));
                    path.extend([middle - half, middle + half, LIFT]);
                }
            }
        }
        Shape::Line(path)
    }
}

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let marked = frame.marked().map(|(player, _)| player);
    if frame.shows(Layer::Cones) && !frame.world.is_over {
        draw_tints(frame, scene);
        draw_pulses(frame, scene);
    }
    let Some(player) = marked else { return };
    let (cone, color) = (Cone::of(player), frame.line_color(player.team));
    scene.stroke(cone.outline(frame), color, frame.at_least(part(3), 2));
    // The numbers are the places in a reply to `Look`. In a small world a tile may have two.
    if frame.zoom >= 36 {
        let (mut numbered, size) = (Vec::new(), frame.at_least(part(13), 10));
        let below = Vec2::new(0, if frame.zoom >= NAMED_ZOOM { part(19) } else { 0 });
        for (number, (tile, _)) in cone.tiles(frame).enumerate() {
            if frame.index(tile).is_some() && !numbered.contains(&tile) {
                numbered.push(tile);
                scene.text(centre(tile) + below, size, &number.to_string(), color);
            }
        }
    }
}

/// One image holds them all, so a crowd costs no more to paint than one player.
fn draw_tints(frame: &Frame, scene: &mut Scene) {
    let mut pixels = vec![Color(0); frame.tile_count()];
    let marked = frame.marked().map(|(player, _)| player.seat);
    let mut shine = |cone: Cone, color: Color, share: i32| {
        for (tile, offset) in cone.tiles(frame) {
            let Some(pixel) = frame.index(tile).map(|index| &mut pixels[index]) else { continue };
            let reach = 2 * i32::from(cone.level) + 2;
            let own = TINT * share / WHOLE * (reach - offset.extent()) / reach;
            let before = i32::from(pixel.0 as u8);
            let hue = pixel.mixed(color, 100 * own / (before + own).max(1));
            *pixel = faded(hue, (before.max(own) + before.min(own) / 4).min(DEEPEST));
        }
    };
    for (player, stance) in frame.players() {
        let now = Cone::of(player);
        if frame.copies(stance.at, (i32::from(now.level) + 2) * SIDE).next().is_none() {
            continue;
        }
        // A cone fades from its tiles to those that it is about to have.
        let next = match player.queue.first().filter(|_| stance.progress > 0) {
            Some(Request::Forward) => {
                Some(Cone { at: frame.world.torus.moved(now.at, now.facing.step()), ..now })
            }
            Some(Request::Left) => Some(Cone { facing: now.facing.left(), ..now }),
            Some(Request::Right) => Some(Cone { facing: now.facing.right(), ..now }),
            _ => None,
        };
        let color = frame.body_color(player.team);
        let share = if marked.is_some_and(|seat| seat != player.seat) { 3 } else { 1 };
        shine(now, color, (WHOLE - next.map_or(0, |_| stance.progress)) / share);
        next.inspect(|&next| shine(next, color, stance.progress / share));
    }
    scene.items.push(frame.mosaic(pixels, false));
}

fn draw_pulses(frame: &Frame, scene: &mut Scene) {
    // No other outline may be taken for the selected player's.
    if frame.look.calm || frame.zoom < 9 || frame.marked().is_some() {
        return;
    }
    let looks = frame.lately(PULSE_TICKS).filter_map(|(gone, event)| {
        let &Event::Looked { seat, at, facing, level } = event else { return None };
        frame.index(at)?;
        Some((gone, frame.world.player(seat)?.team, Cone { at, facing, level }))
    });
    for (gone, team, cone) in looks.take(MOST_PULSES) {
        // A large cone has far more outline, so it is fainter.
        let alpha = (WHOLE - gone).pow(2) / (220 + 110 * i32::from(cone.level));
        let color = faded(frame.line_color(team), alpha);
        scene.stroke(cone.outline(frame), color, frame.at_least(part(3), 1));
    }
}
