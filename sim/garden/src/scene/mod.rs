//! Garden's picture.

mod bench;
mod effects;
mod field;
mod figure;
pub(crate) mod graph;
mod ground;
mod organ;
mod outline;
mod pen;
mod zombie;

use alloc::vec::Vec;

use tickreel_core::{
    Look, Overlay, Rect, Swatch, Vec2, View,
    internal::colors::swatch,
    scene::{Color, Scene},
};

use self::{
    field::Field,
    figure::{Figure, Pose},
    pen::{INK, WHITE, with_pen},
    zombie::Gait,
};
use crate::{Event, Foe, Garden, Named, Tile, genome::Genome, world::Phase};

/// These are in pixels: the board, where the lawn begins on it, and the height of a lane.
const SIZE: (i32, i32) = (1120, 664);
pub(crate) const LEFT: i32 = 110;
pub(crate) const TOP: i32 = 100;
pub(crate) const LANE: i32 = 108;
/// A sketch fills a square of this side.
const SKETCH: i32 = 140;

pub(crate) const BOUNDS: Rect = Rect::px([0, 0, SIZE.0, SIZE.1]);
pub(crate) const AFTERGLOW: u32 = 80;
pub(crate) const OVERLAYS: &[Overlay] = &[Overlay::new("health", "Health bars", true)];
pub(crate) const PALETTE: &[Swatch] = &[
    swatch("plant", 0x27761c, 0x8fdc6a),
    swatch("zombie", 0x7445a8, 0xc9a6f0),
    swatch("sun", 0x946200, 0xffd033),
];

/// The time of a picture, which may lie between two ticks.
#[derive(Clone, Copy)]
struct Moment {
    ticks: u32,
    /// In 256ths of a tick.
    lag: i32,
    is_moving: bool,
    is_calm: bool,
}

impl Moment {
    /// Where something was, if it has come so far in the last tick.
    fn back(self, at: i32, moved: i32) -> i32 {
        at - (i64::from(moved) * i64::from(self.lag) / 256) as i32
    }

    /// A phase for motion that is only for show, which goes on by `pace` in each tick.
    fn sway(self, pace: i32) -> i32 {
        if self.is_calm { 10 } else { self.back((self.ticks % 0x10000) as i32 * pace, pace) }
    }
}

/// On the board, for a place on the lawn.
fn ground_at(x: i32, lane: u8) -> Vec2 {
    Vec2::px(LEFT, TOP + LANE * i32::from(lane) + 88) + Vec2::new(x, 0)
}

fn foot(tile: Tile) -> Vec2 {
    ground_at(tile.x(), tile.lane)
}

fn figures(garden: &Garden) -> Vec<Figure> {
    garden.packets.iter().map(|packet| Figure::new(&packet.genome)).collect()
}

pub(crate) fn draw_backdrop(garden: &Garden, look: &Look, scene: &mut Scene) {
    with_pen(scene, |pen| ground::draw(pen, &garden.config.level, look.area));
}

pub(crate) fn draw(garden: &Garden, view: &View<Garden>, scene: &mut Scene) {
    let (look, level, figures) = (view.look, &garden.config.level, figures(garden));
    // The last trace but one differs if the lawn moved in the last tick.
    let is_moving = matches!(view.traces, [.., before, now] if before != now);
    let ticks = garden.lawn().map_or(view.tick.0, |lawn| lawn.ticks);
    let now = Moment {
        ticks,
        lag: if is_moving { look.lag.into() } else { 0 },
        is_moving,
        is_calm: look.calm,
    };
    // What happened before the lawn was laid has no place on it.
    let start =
        view.recent.iter().rposition(|(_, it)| matches!(it, Event::Begun | Event::Tried { .. }));
    let recent = view.recent[start.unwrap_or(0)..].iter();
    let aged = recent.map(|(tick, event)| {
        (event, (256 * view.tick.since(*tick) as i32 - i32::from(look.lag)).max(0))
    });

    with_pen(scene, |pen| {
        let Some(lawn) = garden.lawn() else {
            return match aged
                .rev()
                .find(|(event, _)| matches!(event, Event::Deed(_) | Event::Packed))
            {
                Some((Event::Deed(deed), age)) => {
                    bench::draw_deed(pen, garden, deed, if look.calm { 99 } else { age / 256 });
                }
                _ => bench::draw_muster(pen, garden, &figures, now.sway(3)),
            };
        };
        let pen = pen.hasty(look.pixel);
        let barrows = garden.battle().map_or(&[][..], |battle| &battle.barrows);
        aged.clone().for_each(|(event, age)| effects::draw_low(pen, event, age));
        Field {
            pen,
            setting: garden.setting(),
            figures: &figures,
            now,
            shows_health: look.shows(0),
        }
        .draw(lawn, barrows);
        if let Phase::Battle { battle } = &garden.phase {
            effects::draw_gauges(pen, battle, level);
        }
        let is_shown = |(event, _): &(&Event, i32)| {
            garden.battle().is_some() || !matches!(event, Event::Sun { .. })
        };
        aged.filter(is_shown).for_each(|(event, age)| effects::draw_high(pen, event, age, level));
    });
}

/// Marks a tile, with a ghost of the packet's plant if one is given.
pub(crate) fn draw_cursor(
    garden: &Garden,
    tile: Tile,
    packet: Option<u8>,
    is_allowed: bool,
    scene: &mut Scene,
) {
    with_pen(scene, |pen| {
        let (x, y) = (LEFT + 100 * i32::from(tile.column), TOP + LANE * i32::from(tile.lane));
        let corners = [
            (x + 3, y + 3),
            (x + 97, y + 3),
            (x + 97, y + LANE - 3),
            (x + 3, y + LANE - 3),
            (x + 3, y + 3),
        ];
        pen.line(&corners, 6, INK.alpha(110));
        pen.line(&corners, 3, if is_allowed { WHITE } else { Color::rgb(0xff6a5a) });
        if let Some(packet) = packet.and_then(|packet| garden.packets.get(usize::from(packet))) {
            Figure::new(&packet.genome).draw(pen.at_fine(foot(tile)).faded(55), Pose::default());
        }
    });
}

/// `plant RECIPE`, `graph RECIPE` or `zombie NAME`.
pub(crate) fn sketch(subject: &str, scene: &mut Scene) {
    let (kind, name) = subject.split_once(' ').unwrap_or_default();
    with_pen(scene, |pen| match (kind, name.parse::<Genome>(), Foe::named(name)) {
        ("plant", Ok(genome), _) => {
            Figure::new(&genome).draw(pen.at(SKETCH / 2, SKETCH - 23), Pose::default());
        }
        ("graph", Ok(genome), _) => {
            graph::draw(
                pen.at(SKETCH / 2, SKETCH / 2),
                &genome,
                (SKETCH - 4, SKETCH - 4),
                None,
                Color::rgb(0x8a8f80),
            );
        }
        ("zombie", _, Some(foe)) => {
            let scale = if matches!(foe, Foe::Ogre | Foe::Balloonist) { 88 } else { 108 };
            zombie::draw(
                pen.at(SKETCH / 2 + 8, SKETCH - 9).scaled(scale).flipped(true),
                foe,
                Gait::STANDING,
            );
        }
        _ => {}
    });
}
