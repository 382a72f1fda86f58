//! Lays a genome out as a plant. Every gene is one part of it, in the place that the tree gives.

use alloc::vec::Vec;

use tickreel_core::{Angle, PX, Rect, Vec2, internal::noise::scatter, scene::Color};

use super::{
    organ,
    pen::{INK, Pen, shade},
};
use crate::{
    genome::{Genome, Kind, Label, Slot},
    organs::{Organ, organs},
};

/// A plant is scaled to reach no further than this to each side and up, or down for its roots.
const ROOM: Vec2 = Vec2::px(56, 104);
const ROOT_ROOM: i32 = 30 * PX;
const LARGEST: i32 = 128;
const SEED: Vec2 = Vec2::px(0, -10);
const GREENS: [u32; 6] = [0x4fae38, 0x74bd32, 0x35a35c, 0x92bf3a, 0x2f9f7c, 0x5fb74a];
const HUSKS: [u32; 5] = [0xe2b871, 0xd9c47e, 0xdba46a, 0xc9cf7a, 0xe3a98a];
const PETALS: [u32; 4] = [0xffd83a, 0xfffaf0, 0xffb6d0, 0xffb347];
const SOIL: Color = Color::rgb(0x6b4a2c);

pub(super) struct Part {
    pub(crate) organ: Organ,
    pub(crate) from: Vec2,
    pub(crate) tip: Vec2,
    /// In degrees: 90 is up, and 0 toward the zombies.
    pub(crate) heading: i32,
    /// Of its head, in percent.
    pub(crate) size: i32,
}

pub(super) struct Figure {
    parts: Vec<Part>,
    /// In percent: of what is above the ground, and of the roots.
    scale: i32,
    root_scale: i32,
    green: Color,
    husk: Color,
    petals: Color,
}

/// How a plant is moving.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose<'a> {
    /// In 256ths of its height.
    pub(crate) sway: i32,
    /// A gene's place in the genome, and the ticks since it last attacked.
    pub(crate) rests: &'a [(u8, u16)],
    pub(crate) is_blinking: bool,
    pub(crate) is_ailing: bool,
}

/// How far a gene's tip is from what it grows on, and how much room its head takes there.
const fn build(kind: Kind) -> (i32, i32) {
    match kind {
        Kind::Stalk => (22, 3),
        Kind::Trunk => (21, 7),
        Kind::Vine => (24, 4),
        Kind::Leaf | Kind::Fern | Kind::Aloe => (16, 12),
        Kind::Bloom => (17, 18),
        Kind::Bark | Kind::Shell => (12, 16),
        Kind::Thorn => (12, 10),
        Kind::Taproot | Kind::Tuber | Kind::Bramble => (10, 9),
        Kind::Frost | Kind::Ember | Kind::Venom | Kind::Twin | Kind::Giant => (7, 7),
        Kind::Jaw => (17, 18),
        _ => (19, 14),
    }
}

impl Part {
    pub(super) fn radius(&self) -> i32 {
        build(self.organ.kind).1 * self.size / 100
    }
}

impl Figure {
    pub(super) fn new(genome: &Genome) -> Self {
        // A plant that sprawls grows more upright, rather than shrink to fit its tile.
        let wide = Self::grown(genome, 100);
        let upright =
            [70, 45].into_iter().filter(|_| wide.scale < 90).map(|it| Self::grown(genome, it));
        let better = upright.filter(|figure| figure.scale > wide.scale + 5);
        better.max_by_key(|figure| figure.scale).unwrap_or(wide)
    }

    /// `spread` is the percentage of their full angle at which shoots branch.
    fn grown(genome: &Genome, spread: i32) -> Self {
        // The more genes, the smaller each is, which leaves room between them to see the stems.
        let size = 100 - (genome.genes().len() as i32 - 4).max(0);
        let mut parts: Vec<Part> = Vec::new();
        for organ in organs(genome) {
            let parent = genome.index_of(organ.place.parent()).map(|index| &parts[index]);
            parts.push(grow(organ, parent, &parts, [size, spread]));
        }
        let extent = |is_buried| {
            let own = parts.iter().filter(|part| part.organ.is_buried() == is_buried);
            own.fold(Rect::spanning(-Vec2::px(1, 1), Vec2::px(1, 1)), |all, part| {
                let head = Vec2::px(part.radius() + 5, part.radius() + 3);
                let (low, high) = (part.tip - head, part.tip + head);
                let min = Vec2::new(all.min.x.min(low.x), all.min.y.min(low.y));
                Rect { min, max: Vec2::new(all.max.x.max(high.x), all.max.y.max(high.y)) }
            })
        };
        let fit = |extent: Rect, reach: i32, room: i32| {
            (100 * ROOM.x / extent.max.x.max(-extent.min.x)).min(100 * room / reach).min(LARGEST)
        };
        let (above, below) = (extent(false), extent(true));
        // Any change of gene may change the colours, as it does in a real cross.
        let luck =
            genome.genes().iter().fold(0, |luck, gene| scatter(gene.kind as i32, 0, luck)) as usize;
        Self {
            scale: fit(above, -above.min.y, ROOM.y),
            root_scale: fit(below, below.max.y, ROOT_ROOM).min(100),
            green: Color::rgb(GREENS[luck % GREENS.len()]),
            husk: Color::rgb(HUSKS[luck / 8 % HUSKS.len()]),
            petals: Color::rgb(PETALS[luck / 64 % PETALS.len()]),
            parts,
        }
    }

    /// Where a gene's head is, from the foot of the plant.
    pub(super) fn head(&self, gene: u8) -> Vec2 {
        self.parts[usize::from(gene)].tip.scaled(self.scale, 100)
    }

    /// With its foot at the pen's origin.
    pub(super) fn draw(&self, pen: Pen, pose: Pose) {
        let has_roots = self.parts.iter().any(|part| part.organ.is_buried());
        pen.spot(
            0,
            if has_roots { 6 } else { 1 },
            if has_roots { 40 } else { 27 },
            if has_roots { 15 } else { 8 },
            SOIL,
        );
        self.draw_parts(pen.at(0, 1).scaled(self.root_scale).stretched(100, 66), true, pose);
        let pen = pen.scaled(self.scale);
        self.draw_parts(pen.leaning(pose.sway), false, pose);
        self.draw_seed(pen.scaled(80.max(6400 / self.scale)), pose);
    }

    /// Every stem goes behind every head.
    fn draw_parts(&self, pen: Pen, is_buried: bool, pose: Pose) {
        let parts =
            || (0..).zip(&self.parts).filter(|(_, part)| part.organ.is_buried() == is_buried);
        let green = if is_buried { Color::rgb(0xd9c49a) } else { self.green };
        parts().for_each(|(_, part)| organ::draw_stem(pen, part, green));
        let layer = |part: &Part| match part.organ.kind.label() {
            Label::Stem | Label::Root => 0,
            Label::Leaf | Label::Armour => 1,
            Label::Weapon => 2,
            Label::Modifier => 3,
        };
        for wanted in 0..4 {
            for (gene, part) in parts().filter(|(_, part)| layer(part) == wanted) {
                let rest = pose.rests.iter().find(|it| it.0 == gene).map_or(u16::MAX, |it| it.1);
                let is_bare =
                    !self.parts.iter().any(|other| other.organ.place.parent() == part.organ.place);
                organ::draw_head(pen, part, [green, self.petals], rest.into(), is_bare);
            }
        }
    }

    fn draw_seed(&self, pen: Pen, pose: Pose) {
        pen.blob(&[(0, -31), (0, -31), (18, -18), (17, 3), (-17, 3), (-18, -18)], self.husk);
        if pose.is_blinking {
            pen.lines(&[[(-6, -12), (-2, -12)], [(5, -12), (9, -12)]], 2, INK);
        } else {
            pen.lines(&[[(-4, -14), (-4, -11)], [(7, -14), (7, -11)]], 3, INK);
        }
        let corners = if pose.is_ailing { -4 } else { -7 };
        pen.line(
            &[(-1, corners), (1, -11 - corners), (3, -11 - corners), (5, corners)],
            1,
            shade(self.husk, 80),
        );
    }
}

/// Shoots bend back toward the light as they branch, and roots toward the deep. Each then turns and
/// stretches a little, if that keeps its head clear of those that have grown already.
fn grow(organ: Organ, parent: Option<&Part>, others: &[Part], [size, spread]: [i32; 2]) -> Part {
    let side = match organ.place.slot() {
        Slot::Front => -1,
        Slot::Back => 1,
        Slot::Top | Slot::Under => 0,
    };
    let (from, heading, clearance) = match parent {
        None if organ.is_buried() => (Vec2::ZERO, -90, 2),
        None => (SEED, 90 + side * spread / 2, 14),
        Some(parent) if organ.is_buried() => {
            (parent.tip, -90 + (parent.heading + 90) * 3 / 4 - 70 * side, parent.radius())
        }
        // Modifiers that grow on each other curl round their host, as a cluster.
        Some(parent)
            if [organ.kind, parent.organ.kind].map(Kind::label) == [Label::Modifier; 2] =>
        {
            let curl = if parent.heading > 90 { -62 } else { 62 };
            (parent.tip, parent.heading + curl + 60 * side, 5)
        }
        Some(parent) => {
            (parent.tip, 90 + (parent.heading - 90) / 3 + 56 * side * spread / 100, parent.radius())
        }
    };
    let label = organ.kind.label();
    let vigour = match label {
        _ if organ.idle.is_some() => 58,
        Label::Stem | Label::Modifier => 100,
        _ => 100 - 10 * organ.chokes.min(3) as i32,
    };
    let size = size * vigour / 100 * if organ.is_giant { 124 } else { 100 } / 100;
    let length =
        clearance + build(organ.kind).0 * if label == Label::Stem { size } else { 100 } / 100;
    let tried = |(turn, stretch): (i32, i32)| {
        let heading = heading + turn;
        let tip = from + Angle::degrees(heading).times((length + stretch) * PX);
        let part = Part { organ, from, tip, heading, size };
        let overlap = |other: &Part| {
            (part.radius() + other.radius() - (tip - other.tip).length() / PX).max(0)
        };
        (6 * others.iter().map(overlap).sum::<i32>() + turn.abs() / 2 + stretch, part)
    };
    let is_free = label != Label::Modifier && !organ.is_buried();
    let ways = [0, 16, -16].into_iter().flat_map(|turn| [0, 9, 18].map(|stretch| (turn, stretch)));
    let best = ways.take(if is_free { 9 } else { 1 }).map(tried).min_by_key(|&(strain, _)| strain);
    best.expect("there is always the first way").1
}
