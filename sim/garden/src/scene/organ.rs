//! The picture of each kind of gene. A head is drawn about its middle, and faces right.

use tickreel_core::{PX, Vec2, scene::Color};

use super::{
    figure::Part,
    pen::{INK, Pen, WHITE, shade},
};
use crate::{
    Elements,
    genome::{Kind, Label},
};

pub(super) const FROST: Color = Color::rgb(0x8fdcff);
pub(super) const EMBER: Color = Color::rgb(0xff6a26);
pub(super) const VENOM: Color = Color::rgb(0xb44fe0);
/// A gourd and a puff are the colour of what they send.
pub(super) const RIND: u32 = 0xf2a230;
pub(super) const SPORE: u32 = 0xcdb1e0;
const WOOD: Color = Color::rgb(0x96643a);
const CREAM: Color = Color::rgb(0xfff3cf);
pub(super) const GOLD: Color = Color::rgb(0xffd033);
const WILTED: Color = Color::rgb(0x9c9484);

/// The colour of something with these elements.
pub(super) fn charged(color: Color, elements: Elements) -> Color {
    let first = [(elements.frost, FROST), (elements.ember, EMBER)].into_iter().find(|it| it.0);
    let color = first.map_or(color, |(_, hue)| color.mixed(hue, 82));
    if elements.venom { color.mixed(VENOM, if first.is_some() { 35 } else { 72 }) } else { color }
}

pub(super) fn draw_stem(pen: Pen, part: &Part, green: Color) {
    let (from, tip, girth) =
        (part.from, part.tip, i32::from(part.organ.is_giant) + i32::from(part.organ.is_twin));
    let along = |percent, bow| {
        from + (tip - from).scaled(percent, 100) + (tip - from).left().scaled(bow, 100)
    };
    // It sags outward, as if under its load.
    let sag = if part.heading > 90 { 8 } else { -8 };
    let is_leafy = !matches!(part.organ.kind.label(), Label::Modifier | Label::Leaf)
        || part.organ.kind == Kind::Bloom;
    if is_leafy && !part.organ.is_buried() && !(tip - from).within(26 * PX) {
        let side = if part.heading == 90 {
            1 - 2 * (part.organ.place.depth() as i32 % 2)
        } else {
            sag / 8
        };
        let leaflet = [(0, 0), (0, 0), (8, -7), (17, 0), (17, 0), (8, 6)];
        pen.at_fine(along(58, sag)).turned(part.heading + 58 * side).blob(&leaflet, green);
    }
    match part.organ.kind {
        Kind::Trunk => pen.stem(&[from, along(50, sag / 2), tip], 13 + 2 * girth, WOOD),
        Kind::Vine => {
            let wave = [
                from,
                along(15, 14),
                along(32, 14),
                along(50, 0),
                along(68, -14),
                along(85, -14),
                tip,
            ];
            pen.stem(&wave, 5, green.mixed(Color::rgb(0xd8e860), 45));
        }
        Kind::Stalk => pen.stem(&[from, along(33, sag), along(66, sag), tip], 7 + girth, green),
        kind if kind.label() == Label::Modifier => pen.stem(&[from, tip], 3, green),
        _ => pen.stem(&[from, along(50, sag), tip], 5, green),
    }
}

/// `rest` is the ticks since it attacked, and `is_bare` whether nothing grows on it.
pub(super) fn draw_head(
    pen: Pen,
    part: &Part,
    [green, petals]: [Color; 2],
    rest: i32,
    is_bare: bool,
) {
    let organ = &part.organ;
    let pen = pen.at_fine(part.tip).scaled(part.size);
    let pen = pen.tinted(WILTED, if organ.idle.is_some() { 55 } else { 0 });
    if organ.kind.label() == Label::Stem {
        return bud(pen.turned(part.heading), organ.kind, green, is_bare);
    }
    let paint = |rgb| {
        if organ.kind.hurts() { charged(Color::rgb(rgb), organ.elements) } else { Color::rgb(rgb) }
    };
    let twins: &[Vec2] =
        if organ.is_twin { &[Vec2::px(-6, -7), Vec2::px(3, 3)] } else { &[Vec2::ZERO] };
    for &offset in twins {
        let pen = pen.at_fine(offset).scaled(if organ.is_twin { 88 } else { 100 });
        let (outward, aimed) =
            (pen.turned(part.heading), pen.flipped(organ.lean < 0).turned(-16 * organ.lane));
        // A weapon starts back as it attacks.
        let aimed = aimed.at(-(5 - rest).max(0), 0);
        match organ.kind {
            Kind::Pod => pod(aimed, paint(0x86d64a)),
            Kind::Needle => needle(aimed, paint(0x3cbfa0)),
            Kind::Gourd => gourd(aimed, green, paint(RIND), rest),
            Kind::Jaw => jaw(aimed, paint(0xd6456b), rest),
            Kind::Puff => puff(aimed.scaled(100 + 3 * (6 - rest).max(0)), paint(SPORE)),
            Kind::Leaf => leaf(outward, green.mixed(GOLD, 14)),
            Kind::Fern => fern(outward, shade(green, 18)),
            Kind::Aloe => aloe(outward),
            Kind::Bloom => bloom(pen, petals),
            Kind::Mooncap => mooncap(pen.turned((part.heading - 90) / 3)),
            Kind::Bark => bark(pen.turned(part.heading.clamp(-90, 180) / 2 % 90 / 3)),
            Kind::Shell => shell(pen.turned((part.heading - 90) / 2)),
            Kind::Thorn => thorn(outward.scaled(100 + 4 * (5 - rest).max(0)), paint(0xb8483a)),
            Kind::Taproot => taproot(outward),
            Kind::Tuber => tuber(pen),
            Kind::Bramble => bramble(pen.scaled(100 + 4 * (5 - rest).max(0)), paint(0x8f2f4e)),
            kind => charm(pen, kind),
        }
    }
}

/// A stem that carries nothing ends in a bud, a tuft or a curl.
fn bud(pen: Pen, kind: Kind, green: Color, is_bare: bool) {
    match kind {
        Kind::Vine => pen.line(
            &[(0, 0), (6, 3), (11, 0), (11, -5), (7, -7), (5, -3), (7, -2)],
            2,
            shade(green, 30),
        ),
        Kind::Trunk if is_bare => pen.at(7, 0).star(7, [18, 12], true, green),
        Kind::Stalk if is_bare => {
            pen.blob(&[(-3, 0), (3, -7), (14, 0), (14, 0), (3, 7)], green.mixed(CREAM, 30));
        }
        _ => {}
    }
}

fn pod(pen: Pen, color: Color) {
    pen.blob(
        &[(-14, -13), (5, -14), (11, -6), (22, -10), (22, 10), (11, 6), (4, 13), (-14, 12)],
        color,
    );
    pen.spot(18, 0, 3, 5, shade(color, 80));
    pen.eye(-1, -4, 4);
}

fn needle(pen: Pen, color: Color) {
    pen.lines(
        &[[(-15, -8), (-8, -3)], [(-6, -15), (-3, -7)], [(-15, 7), (-8, 3)], [(4, -14), (3, -7)]],
        2,
        CREAM,
    );
    pen.blob(&[(-14, -10), (7, -12), (27, 0), (27, 0), (7, 11), (-14, 11)], color);
    pen.patch(&[(17, -3), (32, 0), (17, 3)], CREAM);
    pen.eye(1, -2, 4);
}

fn gourd(pen: Pen, green: Color, color: Color, rest: i32) {
    let pen = pen.turned(-5 * (8 - rest).max(0));
    // The next fruit swells once the last is thrown.
    fruit(pen.at(0, -3).scaled((4 * rest.min(30) - 20).max(0)), color);
    pen.blob(&[(-17, -2), (-17, -2), (0, 6), (17, -2), (17, -2), (10, 14), (-10, 14)], green);
}

pub(super) fn fruit(pen: Pen, color: Color) {
    pen.oval(0, 0, 13, 11, color);
    pen.lines(
        &[[(-4, -9), (-7, 0), (-4, 9)], [(4, -9), (7, 0), (4, 9)], [(0, -9), (1, -13), (4, -15)]],
        2,
        shade(color, 35),
    );
}

fn jaw(pen: Pen, color: Color, rest: i32) {
    let (pen, gape) =
        (pen.at(-10 + 3 * (7 - rest).max(0), 0), (3 * rest.min(20) - 12).clamp(0, 22));
    for side in [1, -1] {
        let half = pen.turned(-gape * side).stretched(100, 100 * side);
        half.patch(&[(8, 2), (12, -5), (15, 1), (19, -5), (22, 1), (26, -5), (28, 2)], WHITE);
        half.blob(&[(-6, -1), (-6, -1), (30, 0), (30, 0), (22, 14), (-4, 13)], color);
    }
    pen.eye(6, -10, 3);
}

fn puff(pen: Pen, color: Color) {
    pen.shard(&[(8, -4), (20, -8), (20, 8), (8, 4)], shade(color, 25));
    pen.star(9, [15, 12], true, color);
    pen.lines(&[[(-7, -5); 2], [(-5, 6); 2], [(4, 7); 2]], 4, color.mixed(WHITE, 65));
    pen.eye(3, -3, 4);
}

fn leaf(pen: Pen, color: Color) {
    pen.blob(&[(-10, 0), (-10, 0), (0, -13), (20, 0), (20, 0), (0, 13)], color);
    pen.line(&[(-8, 0), (13, 0)], 1, shade(color, 45));
}

fn fern(pen: Pen, color: Color) {
    let frond = [(-11, 0), (-5, -12), (-3, -3), (3, -11), (4, -2), (10, -8), (11, -2), (21, 0)];
    let whole: alloc::vec::Vec<_> =
        frond.into_iter().chain(frond.into_iter().rev().skip(1).map(|(x, y)| (x, -y))).collect();
    pen.shard(&whole, color);
}

fn aloe(pen: Pen) {
    let blades = [(-9, 0), (-6, -7), (11, -15), (3, -4), (21, 0), (3, 4), (11, 15), (-6, 7)];
    pen.shard(&blades, Color::rgb(0x9adbc0));
    pen.lines(&[[(-4, 0), (4, 0)], [(0, -4), (0, 4)]], 2, Color::rgb(0xe8476a));
}

fn bloom(pen: Pen, color: Color) {
    let petals =
        [[(0, -15), (0, 15)], [(-15, 0), (15, 0)], [(-11, -11), (11, 11)], [(11, -11), (-11, 11)]];
    pen.lines(&petals, 11, shade(color, 62));
    pen.lines(&petals, 8, color);
    pen.ball(0, 0, 8, Color::rgb(0xe08a1e));
    pen.dot(-2, -2, 3, GOLD);
}

fn mooncap(pen: Pen) {
    pen.shard(&[(-4, 0), (4, 0), (5, 12), (-5, 12)], CREAM);
    pen.blob(&[(-20, 5), (-20, 5), (-12, -17), (12, -17), (20, 5), (20, 5)], Color::rgb(0x7f8cf0));
    pen.lines(&[[(-8, -3); 2], [(1, -9); 2], [(9, -2); 2]], 5, Color::rgb(0xfdf6b8));
}

fn bark(pen: Pen) {
    let slab = [
        (-12, -19),
        (-4, -16),
        (2, -21),
        (12, -18),
        (14, 0),
        (12, 18),
        (0, 20),
        (-12, 18),
        (-14, 0),
    ];
    pen.blob(&slab, Color::rgb(0xa8703c));
    let grain =
        [[(-6, -12), (-8, 0), (-6, 13)], [(1, -14), (0, -6), (2, -1)], [(7, -8), (8, 4), (5, 13)]];
    pen.lines(&grain, 2, Color::rgb(0x70441f));
}

fn shell(pen: Pen) {
    let color = Color::rgb(0xb9bfc4);
    pen.blob(&[(-19, 12), (-19, 12), (-16, -17), (16, -17), (19, 12), (19, 12)], color);
    let seams = [
        [(-15, 1), (-6, -2), (-4, -14)],
        [(15, 1), (6, -2), (4, -14)],
        [(-7, 11), (-6, -2), (6, -2)],
        [(7, 11), (6, -2), (6, -2)],
    ];
    pen.lines(&seams, 2, shade(color, 40));
}

fn thorn(pen: Pen, color: Color) {
    pen.shard(&[(-7, 0), (-4, -6), (4, -16), (3, -4), (19, 0), (3, 4), (4, 16), (-4, 6)], color);
}

fn taproot(pen: Pen) {
    let color = Color::rgb(0xf08a3c);
    pen.blob(&[(-9, -13), (22, 0), (22, 0), (-9, 13)], color);
    pen.lines(&[[(-2, -6), (-2, 0)], [(5, 0), (5, 4)]], 1, shade(color, 45));
}

fn tuber(pen: Pen) {
    pen.blob(&[(-17, -7), (0, -12), (17, -8), (16, 10), (-15, 12)], Color::rgb(0xf0d070));
    pen.lines(&[[(-7, 1); 2], [(2, -4); 2], [(7, 4); 2]], 3, Color::rgb(0xb08a3a));
}

fn bramble(pen: Pen, color: Color) {
    pen.stretched(190, 100).star(8, [15, 6], false, color);
}

/// A modifier hangs from its host like a fruit.
fn charm(pen: Pen, kind: Kind) {
    match kind {
        Kind::Frost => pen.star(6, [11, 4], false, FROST.mixed(WHITE, 45)),
        Kind::Ember => {
            pen.blob(&[(1, -15), (1, -15), (10, 0), (5, 9), (-6, 9), (-9, -2), (-3, -3)], EMBER);
            pen.spot(0, 3, 3, 4, GOLD);
        }
        Kind::Venom => {
            pen.blob(&[(0, -11), (0, -11), (10, 3), (0, 11), (-10, 3)], VENOM);
            pen.dot(-2, 2, 2, WHITE);
        }
        Kind::Twin => {
            pen.ball(-4, 0, 4, Color::rgb(0xff7fae));
            pen.ball(4, 0, 4, Color::rgb(0xff7fae));
        }
        _ => {
            pen.ball(0, 0, 7, Color::rgb(0xe5342e));
            pen.dot(-2, -2, 2, WHITE.mixed(INK, 5));
        }
    }
}
