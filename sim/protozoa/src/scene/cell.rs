//! Cells: a soft wall that wobbles and gives way, a nucleus for each member, and a health bar.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, PX, Rect, Vec2,
    internal::{
        noise::scatter,
        plane::{limited, sized},
    },
    scene::{Color, Disc, Item, Paint, Scene, Shape},
};

use super::{
    BARS, Frame, PUSHES,
    frame::{Strokes, polar, wave},
    palette::Ink,
    shown_at,
};
use crate::{
    Fate, Push, Temper,
    cell::{Cell, WHOLE},
    commentary::seat_name,
    pond::TILE,
    world::Stage,
};

/// With more cells than this in the picture, the wild ones lose their finer parts.
const MOST_DETAILED: usize = 48;
/// A wild cell's bar fades in as a person comes this near.
const NEAR: i32 = 4 * TILE;

pub(super) fn draw_all(frame: &Frame, scene: &mut Scene) {
    let world = frame.world;
    let shown = world.cells.iter().filter(|cell| frame.shows(cell.at, 3 * cell.radius + TILE));
    let (wild, steered): (Vec<&Cell>, Vec<&Cell>) = shown.partition(|cell| cell.is_wild());
    let wild = if frame.is_thumbnail() { Vec::new() } else { wild };
    let is_crowded = wild.len() > MOST_DETAILED;
    let figures: Vec<Figure> =
        wild.iter().chain(&steered).map(|cell| Figure::new(frame, cell)).collect();
    let is_speck =
        |it: &&Figure| is_crowded && it.cell.is_wild() && !frame.is_at_least(it.radius, 8);
    add_discs(figures.iter().filter(is_speck).flat_map(Figure::discs), scene);
    draw_offers(frame, scene);
    for figure in figures.iter().filter(|figure| !is_speck(figure)) {
        figure.draw(!is_crowded || !figure.cell.is_wild(), scene);
    }
    for figure in figures.iter().filter(|_| frame.is_at_least(TILE, 14)) {
        let gap = |other: &&Cell| (other.at - figure.at).length() - other.radius - figure.radius;
        let nearness = (NEAR - steered.iter().map(gap).min().unwrap_or(NEAR)) * 100 / TILE;
        let is_wanted = frame.look.shows(BARS) || figure.cell.sting > 0;
        figure.draw_bar(if is_wanted { 100 } else { nearness.min(100) }, scene);
    }
}

/// A painter pays for each crowd of discs, so they join the food's if that came last.
fn add_discs(discs: impl Iterator<Item = Disc>, scene: &mut Scene) {
    let discs: Vec<Disc> = discs.collect();
    match scene.items.last_mut() {
        Some(Item::Discs(crowd)) => crowd.extend(discs),
        _ if discs.is_empty() => {}
        _ => scene.items.push(Item::Discs(discs)),
    }
}

/// A thread between two cells that have an offer open.
fn draw_offers(frame: &Frame, scene: &mut Scene) {
    let world = frame.world;
    for meeting in world.meetings.iter().filter(|meeting| meeting.stage != Stage::Refused) {
        let [Some(a), Some(b)] = meeting.cells.map(|id| world.place_by_id(id)) else { continue };
        let [a, b] = [a, b].map(|place| &world.cells[place]);
        let (from, offset) =
            (shown_at(a, frame.look), shown_at(b, frame.look) - shown_at(a, frame.look));
        let mut threads = Strokes::default();
        for side in [-1, 1] {
            let bow =
                |n: i32| side * wave(Angle((n * 4096) as u16) + frame.phase(70), n * (16 - n) * 20);
            threads
                .add((0..=16).map(|n| from + offset.scaled(n, 16) + sized(offset.left(), bow(n))));
        }
        let color = frame.hue(a.hue).mixed(frame.light(), 50);
        threads.draw(&[(color.alpha(20), 8 * PX), (color.alpha(130), frame.width(12))], scene);
    }
}

struct Figure<'a> {
    frame: &'a Frame<'a>,
    cell: &'a Cell,
    at: Vec2,
    radius: i32,
    color: Color,
    /// Makes each cell's wobble its own.
    luck: Angle,
}

impl<'a> Figure<'a> {
    fn new(frame: &'a Frame<'a>, cell: &'a Cell) -> Self {
        let (at, luck) =
            (shown_at(cell, frame.look), Angle(scatter(cell.id.cast_signed(), 0, 0) as u16));
        let radius = cell.radius.max(frame.look.pixel * if cell.is_wild() { 2 } else { 3 });
        let color = frame.hue(cell.hue).mixed(frame.light(), i32::from(cell.sting) * 3);
        Self { frame, cell, at, radius, color, luck }
    }

    /// An angle that goes round once in so many ticks, from this cell's own start.
    fn beat(&self, period: i32) -> Angle {
        self.frame.phase(period) + self.luck
    }

    /// Its wall, from its middle.
    fn wall(&self, points: i32) -> Vec<Vec2> {
        let Self { frame, cell, at, radius, .. } = *self;
        let rock = &frame.world.pond.rock;
        let (heading, stretch) =
            (Angle::of(cell.speed), radius * cell.speed.length().min(1500) / 11_000);
        let is_asleep = cell.temper() == Some(Temper::Sleeper);
        let wobble = radius / if is_asleep { 36 } else { 19 };
        let beats = [self.beat(97), self.beat(-71), self.beat(59), self.beat(7)];
        let is_by_rock = rock.clearance(at) < radius * 3 / 2;
        let point = |n: i32| {
            let angle = Angle((n * 65_536 / points) as u16);
            let times = |turns: u16| Angle(angle.0.wrapping_mul(turns));
            let reach = radius * 21 / 20
                + wave(times(2) + beats[0], wobble)
                + wave(times(3) + beats[1], wobble)
                + wave(times(5) + beats[2], wobble / 2)
                + wave(times(7) + beats[3], radius * i32::from(cell.sting) / 260)
                + wave(times(2) - heading - heading, stretch);
            let offset = polar(angle, reach);
            let pressed = if is_by_rock { -rock.clearance(at + offset) } else { 0 };
            offset - offset.scaled(pressed.clamp(0, reach / 3), reach)
        };
        (0..points).map(point).collect()
    }

    /// Its wall and its inside, for when it is too small for a wobble to show.
    fn discs(&self) -> [Disc; 2] {
        let Self { frame, at: centre, radius, color, .. } = *self;
        let wall = frame.width(13);
        let inside = frame.ink(Ink::Water).mixed(color, 45);
        [(radius + wall / 2, color), (radius - wall, inside)].map(|(radius, color)| Disc {
            centre,
            radius,
            rim: 0,
            color,
        })
    }

    fn draw(&self, is_detailed: bool, scene: &mut Scene) {
        let Self { frame, cell, at, radius, color, .. } = *self;
        let is_detailed = is_detailed && frame.is_at_least(radius, 6);
        let wall = self.wall((radius * 2 / frame.look.pixel.max(1)).clamp(10, 56));
        let outline = || Shape::Polygon(wall.iter().map(|&offset| at + offset).collect());
        let vigour = (i64::from(cell.health) * 100 / i64::from(cell.size)) as u8;
        if !is_detailed {
            scene.fill(outline(), color.alpha(30 + vigour / 2));
            scene.stroke(outline(), color.alpha(110 + vigour), frame.width(13));
            let heart = if cell.is_wild() { color.alpha(190) } else { frame.light() };
            return scene.disc(at, radius / if cell.is_wild() { 4 } else { 2 }, heart);
        }
        let halo = if cell.is_wild() { 30 } else { 58 };
        scene.glow(at, radius * 3 / 2 + 26 * PX, color.alpha(halo));
        self.draw_limbs(&wall, scene);
        let (inner, outer) = (color.alpha(6 + vigour / 8), color.alpha(34 + vigour * 2 / 3));
        scene.paint(outline(), Paint::Glow { centre: at, radius: radius * 11 / 10, inner, outer });
        scene.stroke(
            outline(),
            color.mixed(frame.light(), 18).alpha(110 + vigour),
            frame.width(14),
        );
        self.draw_insides(scene);
        if !cell.is_wild() && frame.look.shows(PUSHES) {
            self.draw_pushes(scene);
        }
    }

    /// Each temper has its own, so that none is told by colour alone.
    fn draw_limbs(&self, wall: &[Vec2], scene: &mut Scene) {
        let Self { frame, cell, at, radius, color, .. } = *self;
        let mut limbs = Strokes::default();
        let root = |n: usize, count: usize| {
            let (place, part) = (n * wall.len() / count, n * wall.len() % count);
            let (from, to) = (wall[place], wall[(place + 1) % wall.len()]);
            (n, from + (to - from).scaled(part as i32, count as i32))
        };
        let spaced = |count: usize| (0..count).map(move |n| root(n, count));
        match cell.temper() {
            None | Some(Temper::Friend) => {
                for (n, root) in spaced(10 + (radius / PX) as usize * 2 / 3) {
                    let flick = wave(self.beat(40) + Angle((n * 6000) as u16), 2 * PX);
                    let out = sized(root, 5 * PX) + sized(root.left(), flick);
                    limbs.add([at + root, at + root + limited(out - cell.speed / 2, 6 * PX)]);
                }
            }
            Some(Temper::Hunter) => {
                for (_, root) in spaced(7) {
                    let (tip, base) =
                        (root + sized(root, radius / 3 + 2 * PX), sized(root.left(), radius / 7));
                    limbs.add([root + base, tip, root - base].map(|point| at + point));
                }
            }
            Some(Temper::Grazer) => {
                let back = -sized(cell.speed + polar(self.luck, 60), PX);
                let point = |n: i32| {
                    let lash = wave(self.beat(-30) + Angle((n * 7000) as u16), n * radius / 40);
                    at + back.scaled(radius + n * radius / 7, PX) + back.left().scaled(lash, PX)
                };
                limbs.add((0..=10).map(point));
            }
            Some(Temper::Sleeper) => {
                let rise = frame.drift(40, 26 * PX);
                let z = at + Vec2::new(radius * 3 / 4 + rise / 4, -radius - rise / 2);
                let half = 2 * PX + (rise.min(26 * PX - rise)) / 8;
                limbs.add(
                    [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| z + Vec2::new(x, y) * half),
                );
            }
        }
        limbs.draw(&[(color.alpha(110), frame.width(11))], scene);
    }

    /// A person's nucleus is pale, and the voice has one of the cell's colour for each that it stands for.
    fn draw_insides(&self, scene: &mut Scene) {
        let Self { frame, cell, radius, color, .. } = *self;
        let middle = self.at - limited(cell.speed, radius / 5);
        let mut grains = Strokes::default();
        for n in 0..2 + radius / (5 * PX) {
            let luck = scatter(n, cell.id.cast_signed(), 1);
            let turn = self.beat(if n % 2 == 0 { 380 } else { -520 }) + Angle(luck as u16);
            grains.dot(middle + polar(turn, radius * (48 + (luck >> 27).cast_signed()) / 110));
        }
        grains.draw(&[(color.alpha(96), radius / 12 + PX)], scene);

        let (members, people) = (cell.members(), cell.members() - cell.voices());
        let (orbit, size) =
            if members == 1 { (radius / 12, radius * 3 / 10) } else { (radius / 3, radius / 5) };
        for n in 0..members {
            let at = middle + polar(self.beat(460) + Angle((n * 65_536 / members) as u16), orbit);
            let own = if n < people { frame.light() } else { color };
            scene.disc(at, size, own.alpha(if n < people { 110 } else { 80 }));
            scene.disc(at, size * 3 / 5, own.alpha(if n < people { 240 } else { 170 }));
        }
    }

    /// Fading dots, as far as each person's push is strong.
    fn draw_pushes(&self, scene: &mut Scene) {
        let Self { frame, cell, at, radius, .. } = *self;
        for swimmer in cell.seats.iter().filter_map(|seat| frame.world.swimmer(seat)) {
            let push = swimmer.push.vector();
            for n in 1..=(push.length() + 10) * 5 / Push::FULL {
                let dot = at + sized(push * PX, radius + (8 + 9 * n) * PX);
                scene.disc(dot, frame.width(22 - 2 * n), frame.light().alpha((150 - 20 * n) as u8));
            }
        }
    }

    /// The outline's length is the size, and the green's the health.
    fn draw_bar(&self, percent: i32, scene: &mut Scene) {
        let Self { frame, cell, at, radius, .. } = *self;
        if percent <= 0 {
            return;
        }
        let strength = if cell.is_wild() { percent * 2 / 3 } else { percent };
        let faded = |color: Color, alpha: i32| color.alpha((alpha * strength / 100) as u8);
        let length = (10 * PX + cell.size / WHOLE * PX / 6).min(180 * PX);
        let middle = at + Vec2::new(0, radius * 9 / 8 + 13 * PX);
        let inside = Rect::around(middle, Vec2::new(length / 2, 3 * PX / 2));
        let outline = Shape::Rect { rect: inside.grown(PX * 3 / 2), radius: 3 * PX };
        scene.fill(outline.clone(), faded(Color::rgb(0), 210));
        scene.stroke(outline, faded(frame.ink(Ink::Shell), 150), frame.width(9));
        let green = Vec2::new(length, 0).scaled(cell.health, cell.size) + Vec2::new(0, 3 * PX);
        scene.block(
            Rect { min: inside.min, max: inside.min + green },
            PX * 3 / 2,
            faded(frame.ink(Ink::Health), 235),
        );
        let is_shared = frame
            .world
            .swimmers
            .iter()
            .skip(1)
            .any(|it| matches!(it.fate, Fate::Swimming | Fate::Died));
        if !cell.is_wild() && is_shared {
            let names = cell.seats.iter().map(seat_name).collect::<Vec<_>>().join("+");
            let size = (11 * PX).max(10 * frame.look.pixel);
            scene.text(middle + Vec2::new(0, size + PX), size, &names, frame.light().alpha(190));
        }
    }
}
