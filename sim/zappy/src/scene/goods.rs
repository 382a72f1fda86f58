//! Food, stones and eggs. Each has a shape, a colour and a spot on the tile of its own.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{
    Vec2,
    scene::{Color, Disc, Item, Scene, Shape},
};

use super::{
    Frame, SIDE, centre,
    palette::{INK, Tone, WHITE},
    part,
    pen::{Outline, Pen},
};
use crate::{Place, Resource};

/// With more things than this on the screen, each kind of picture would take too long to paint.
const MOST_CUT: usize = 2600;
const MOST_DOTS: usize = 14_000;
const MOST_COUNTS: usize = 480;
const MOST_HALOED: usize = 160;
const MOST_EGG_TILES: usize = 160;

struct Cut {
    color: u32,
    /// In hundredths of a tile from its middle.
    spot: (i32, i32),
    outline: &'static Outline,
    /// A facet that catches the light, or food's leaf.
    facet: &'static Outline,
}

/// They go clockwise around a tile in the protocol's order, and eggs have the last spot.
#[rustfmt::skip]
const CUTS: [Cut; 7] = [
    Cut {
        color: 0xe8834a,
        spot: (-32, -32),
        outline: &[(0, -58), (46, -74), (86, -42), (94, 14), (68, 70), (24, 96), (-24, 96),
                   (-68, 70), (-94, 14), (-86, -42), (-46, -74)],
        facet: &[(-8, -40), (-4, -96), (36, -128), (84, -124), (62, -76)],
    },
    Cut {
        color: 0xa9b4c8,
        spot: (0, -36),
        outline: &[(-74, -74), (74, -74), (74, 74), (-74, 74)],
        facet: &[(-74, -74), (74, -74), (-74, 74)],
    },
    Cut {
        color: 0x2fb872,
        spot: (33, -32),
        outline: &[(0, -104), (104, 78), (-104, 78)],
        facet: &[(0, -104), (0, 22), (-104, 78)],
    },
    Cut {
        color: 0xe6b422,
        spot: (36, 0),
        outline: &[(0, -122), (76, 0), (0, 122), (-76, 0)],
        facet: &[(0, -122), (0, 122), (-76, 0)],
    },
    Cut {
        color: 0x2aa9e0,
        spot: (33, 33),
        outline: &[(-52, -88), (52, -88), (102, 0), (52, 88), (-52, 88), (-102, 0)],
        facet: &[(-52, -88), (52, -88), (0, 0), (-52, 88), (-102, 0)],
    },
    Cut {
        color: 0xe8508c,
        spot: (0, 36),
        outline: &[(-34, -98), (34, -98), (34, -34), (98, -34), (98, 34), (34, 34), (34, 98),
                   (-34, 98), (-34, 34), (-98, 34), (-98, -34), (-34, -34)],
        facet: &[(-34, -98), (34, -98), (34, -34), (-34, 34), (-98, 34), (-98, -34), (-34, -34)],
    },
    Cut {
        color: 0xa96bff,
        spot: (-32, 33),
        outline: &[(0, -124), (36, -44), (122, -34), (58, 24), (76, 110), (0, 66), (-76, 110),
                   (-58, 24), (-122, -34), (-36, -44)],
        facet: &[(0, -124), (0, 4), (-76, 110), (-58, 24), (-122, -34), (-36, -44)],
    },
];
const LEAF: Color = Color::rgb(0x7ed957);
const EGG_SPOT: (i32, i32) = (-33, 0);
#[rustfmt::skip]
const SHELL: &Outline = &[
    (0, -112), (36, -96), (66, -50), (82, 10), (72, 62), (40, 94), (0, 104),
    (-40, 94), (-72, 62), (-82, 10), (-66, -50), (-36, -96), (0, -112),
];
#[rustfmt::skip]
const BAND: &Outline = &[
    (-78, -6), (-40, -30), (0, -2), (40, -30), (78, -6), (82, 10), (72, 62), (40, 94), (0, 104),
    (-40, 94), (-72, 62), (-82, 10),
];

pub(crate) fn color(resource: Resource) -> Color {
    Color::rgb(CUTS[resource as usize].color)
}

/// Where a resource lies on a tile.
pub(super) fn spot(place: Place, resource: Resource) -> Vec2 {
    beside(place, CUTS[resource as usize].spot)
}

pub(super) fn nest(place: Place) -> Vec2 {
    beside(place, EGG_SPOT)
}

fn beside(place: Place, (x, y): (i32, i32)) -> Vec2 {
    centre(place) + Vec2::new(part(x), part(y))
}

/// Any number of one resource, drawn as three shapes.
#[derive(Default)]
pub(crate) struct Heap {
    /// The outlines, the bodies and the facets.
    paths: [Vec<Vec2>; 3],
}

impl Heap {
    pub(crate) fn one(resource: Resource, at: Vec2, radius: i32, ink: i32, scene: &mut Scene) {
        let mut heap = Self::default();
        heap.add(resource, at, radius, ink);
        heap.draw(resource, scene);
    }

    /// With no `ink` it is flat.
    fn add(&mut self, resource: Resource, at: Vec2, radius: i32, ink: i32) {
        let (cut, pen) = (&CUTS[resource as usize], Pen::upright(at, radius));
        pen.trace(cut.outline, &mut self.paths[1]);
        if ink > 0 {
            // A larger copy behind it is several times as quick to paint as a stroke.
            Pen::upright(at, radius + ink * 3 / 2).trace(cut.outline, &mut self.paths[0]);
            pen.trace(cut.facet, &mut self.paths[2]);
        }
    }

    fn draw(self, resource: Resource, scene: &mut Scene) {
        let own = color(resource);
        let facet = if resource == Resource::Food { LEAF } else { own.mixed(WHITE, 42) };
        for (path, color) in self.paths.into_iter().zip([own.mixed(INK, 72), own, facet]) {
            if !path.is_empty() {
                scene.fill(Shape::Line(path), color);
            }
        }
    }
}

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let mut piles = Vec::new();
    if frame.zoom >= 9 {
        for place in frame.tiles() {
            let counts = frame.world.ground.at(place).counts().filter(|it| it.1 > 0);
            piles.extend(counts.map(|(resource, count)| (spot(place, resource), resource, count)));
        }
    }
    let mut counts = Vec::new();
    if frame.zoom < 9 || piles.len() > MOST_DOTS {
        draw_tints(frame, scene);
    } else if frame.zoom < 15 || piles.len() > MOST_CUT {
        let (radius, ground) = (frame.at_least(part(10), 1), frame.tone(Tone::Ground));
        let colors = Resource::ALL.map(|it| color(it).mixed(ground, 25));
        let dot = |(centre, it, _): (_, Resource, _)| Disc {
            centre,
            radius,
            rim: 0,
            color: colors[it as usize],
        };
        scene.items.push(Item::Discs(piles.into_iter().map(dot).collect()));
    } else {
        let ink = if frame.zoom >= 26 { frame.pixel.max(part(1)) } else { 0 };
        let mut heaps: [Heap; 7] = Default::default();
        for (at, resource, count) in piles {
            // Where there is no room for a number, more than one shows as a larger one.
            let radius =
                frame.at_least(part(10), 3).min(part(13)) * if count > 1 { 6 } else { 5 } / 5;
            heaps[resource as usize].add(resource, at, radius, ink);
            counts.extend((count > 1).then_some((at, count)));
        }
        heaps.into_iter().zip(Resource::ALL).for_each(|(heap, it)| heap.draw(it, scene));
    }
    draw_eggs(frame, &mut counts, scene);
    if frame.zoom >= 38 && counts.len() <= MOST_COUNTS {
        draw_counts(frame, &counts, scene);
    }
}

/// From afar, a tile is tinted by the rarest thing on it.
fn draw_tints(frame: &Frame, scene: &mut Scene) {
    let tints = Resource::ALL.map(|it| color(it).alpha(if it == Resource::Food { 10 } else { 26 }));
    let mut pixels = Vec::with_capacity(frame.tile_count());
    frame.tiles().for_each(|place| {
        let rarest = frame.world.ground.at(place).0.iter().rposition(|&count| count > 0);
        pixels.push(rarest.map_or(Color(0), |index| tints[index]));
    });
    scene.items.push(frame.mosaic(pixels, false));
}

/// Each is set toward the middle of the tile from its heap. Halos cost more than the digits do.
fn draw_counts(frame: &Frame, counts: &[(Vec2, u16)], scene: &mut Scene) {
    let size = frame.at_least(part(13), 9);
    for &(at, count) in counts {
        let middle = centre(Place { x: (at.x / SIDE) as u8, y: (at.y / SIDE) as u8 });
        let inward = middle - at;
        let at = at + inward.scaled(part(9) + size / 2, inward.length());
        let text = Shape::Text { centre: at, size, text: brief(count) };
        if counts.len() <= MOST_HALOED {
            scene.stroke(text.clone(), frame.tone(Tone::Ground), size / 4);
        }
        scene.fill(text, frame.tone(Tone::Etching));
    }
}

/// In three characters at most.
pub(super) fn brief(count: u16) -> String {
    if count < 1000 { format!("{count}") } else { format!("{}k", count / 1000) }
}

/// A tile shows an egg for each of its first three teams, and how many there are in all.
fn draw_eggs(frame: &Frame, counts: &mut Vec<(Vec2, u16)>, scene: &mut Scene) {
    let eggs = &frame.world.eggs;
    if eggs.all().is_empty() {
        return;
    }
    let (mut teams, mut nests) = (vec![0_u32; frame.tile_count()], Vec::new());
    for egg in eggs.all() {
        if let Some(index) = frame.index(egg.at) {
            nests.extend((teams[index] == 0).then_some((egg.at, index)));
            teams[index] |= 1 << egg.team;
        }
    }
    if frame.zoom < 15 || nests.len() > MOST_EGG_TILES {
        let radius = part(14).max(frame.pixel * 3 / 2);
        let dot = |&(place, index): &(Place, usize)| {
            let color = frame.body_color(teams[index].trailing_zeros() as u8).mixed(WHITE, 45);
            Disc { centre: nest(place), radius, rim: radius / 3, color }
        };
        let step = nests.len().div_ceil(MOST_DOTS).max(1);
        return scene.items.push(Item::Discs(nests.iter().step_by(step).map(dot).collect()));
    }
    for (place, index) in nests {
        let owners = frame.world.teams().filter(|&team| teams[index] >> team & 1 != 0);
        for (nth, team) in (0..3).zip(owners) {
            let at = nest(place) + Vec2::new(part(11), part(3)) * nth;
            draw_egg(frame, at, part(15), team, scene);
        }
        counts.extend((eggs.on(place) > 1).then(|| (nest(place), eggs.on(place))));
    }
}

pub(super) fn draw_egg(frame: &Frame, at: Vec2, radius: i32, team: u8, scene: &mut Scene) {
    paint_egg(at, radius, frame.pixel.max(part(1)), frame.body_color(team), scene);
}

pub(super) fn paint_egg(at: Vec2, radius: i32, ink: i32, color: Color, scene: &mut Scene) {
    let pen = Pen::upright(at, radius);
    scene.fill(Pen::upright(at, radius + ink * 3 / 2).path(SHELL), INK);
    scene.fill(pen.path(SHELL), Color::rgb(0xfff6e6));
    scene.fill(pen.path(BAND), color);
}
