//! The picture of each kind of zombie. One stands on the pen's origin, and faces right.

use tickreel_core::scene::Color;

use super::pen::{INK, Pen, WHITE, shade, swing};
use crate::Foe;

const SKIN: Color = Color::rgb(0xb2c4ae);
const STEEL: Color = Color::rgb(0xaab4c0);
const LINEN: Color = Color::rgb(0xeee3c4);
const CLAY: Color = Color::rgb(0xd4703c);
const TIMBER: Color = Color::rgb(0x8a5a34);
/// How far a balloonist's feet are off the ground.
pub(super) const ALOFT: i32 = 30;

#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// Both go round once in 256. The second is for one that is eating.
    pub(crate) stride: i32,
    pub(crate) bite: Option<i32>,
    /// In percent.
    pub(crate) health: i32,
    pub(crate) has_door: bool,
}

impl Gait {
    pub(super) const STANDING: Self = Self { stride: 20, bite: None, health: 100, has_door: true };
}

/// In percent.
pub(super) const fn size(foe: Foe) -> i32 {
    match foe {
        Foe::Imp => 56,
        Foe::Ogre => 142,
        Foe::Balloonist => 78,
        Foe::Mole => 88,
        _ => 100,
    }
}

/// Its coat and its trousers.
const fn clothes(foe: Foe) -> [Color; 2] {
    let [coat, trousers] = match foe {
        Foe::Shambler | Foe::Potter => [0x7a5f8f, 0x45506b],
        Foe::Sprinter => [0xe0403c, 0xf2f2f2],
        Foe::Balloonist => [0x3f7fc4, 0x5b4a3a],
        Foe::Knight => [0xaab4c0, 0x7c8694],
        Foe::Mole => [0x4a3f4d, 0xd9822b],
        Foe::Doorman => [0x9c2440, 0x2b2f44],
        Foe::Mummy => [0xeee3c4, 0xd9cca8],
        Foe::Imp => [0xf0a63a, 0x8c3a3a],
        Foe::Ogre => [0x6f7d3c, 0x5a4030],
    };
    [Color::rgb(coat), Color::rgb(trousers)]
}

pub(super) fn draw(pen: Pen, foe: Foe, gait: Gait) {
    let [coat, trousers] = clothes(foe);
    let skin = if foe == Foe::Mummy { LINEN } else { SKIN };
    let mut pen = pen.scaled(size(foe));
    pen.spot(2, 0, 22, 6, INK.alpha(60));
    if foe == Foe::Balloonist {
        pen = pen.at(0, (swing(gait.stride / 2, 4) - ALOFT) * 100 / size(foe));
        pen.line(&[(-8, -52), (-22, -84)], 1, INK);
        pen.oval(-27, -104, 21, 24, Color::rgb(0xf0483e));
        pen.spot(-34, -113, 5, 7, WHITE.alpha(150));
    }
    let reach = if foe == Foe::Sprinter { 17 } else { 10 };
    let step =
        if gait.bite.is_some() || foe == Foe::Balloonist { 4 } else { swing(gait.stride, reach) };
    for (step, dim) in [(-step, 22), (step, 0)] {
        pen.limb(
            [(0, -32), (3 + step / 2, -17), (step - 2, -4), (step + 6, -3)],
            10,
            shade(trousers, dim),
        );
    }

    let lunge = gait.bite.map_or(0, |bite| swing(bite, 5).abs());
    let stoop = if foe == Foe::Sprinter { 18 } else { 6 };
    let body = pen.at(0, -30).turned(-stoop - lunge - swing(gait.stride * 2, 2));
    let bulk = if foe == Foe::Ogre { 7 } else { 0 };
    body.limb([(2, -28), (16, -29), (29, -31 + step / 3)], 7, shade(skin, 18));
    body.blob(
        &[
            (-13 - bulk, -37),
            (12 + bulk, -37),
            (14 + bulk, 4),
            (14 + bulk, 4),
            (-14 - bulk, 6),
            (-14 - bulk, 6),
        ],
        coat,
    );
    match foe {
        Foe::Mummy => body.lines(
            &[[(-12, -24), (12, -29)], [(-13, -12), (13, -18)], [(-13, -1), (13, -6)]],
            1,
            shade(LINEN, 45),
        ),
        Foe::Knight => {
            body.lines(&[[(-12, -14), (12, -14)], [(-13, -5), (13, -5)]], 2, shade(STEEL, 40));
        }
        Foe::Sprinter => body.block([-7, -18, 13, 11], 2, WHITE),
        _ => body.line(&[(7, -32), (8, -6)], 2, coat.mixed(WHITE, 40)),
    }
    head(
        body.at(5 + lunge, -46).scaled(if foe == Foe::Imp { 140 } else { 100 - 3 * bulk }),
        foe,
        skin,
        gait,
        lunge,
    );
    arm(body, foe, [coat, skin], gait, step);
}

fn head(pen: Pen, foe: Foe, skin: Color, gait: Gait, gape: i32) {
    pen.blob(&[(-16, -17), (16, -19), (18, 6), (14, 16 + gape / 2), (-11, 14)], skin);
    pen.eye(2, -4, 5);
    pen.eye(12, -3, 4);
    pen.line(&[(3, 8), (12, 9)], 3 + gape / 2, Color::rgb(0x4a2430));
    match foe {
        // The pot cracks, and then is gone.
        Foe::Potter if gait.health > 36 => {
            pen.shard(&[(-16, -13), (-11, -36), (11, -37), (16, -14)], CLAY);
            pen.limb([(-17, -13), (17, -14)], 8, CLAY.mixed(WHITE, 12));
            if gait.health < 70 {
                pen.line(&[(2, -36), (-3, -28), (3, -24), (-1, -18)], 2, shade(CLAY, 70));
            }
        }
        Foe::Sprinter => pen.limb([(-24, -5), (-14, -10), (15, -13)], 6, Color::rgb(0xffd033)),
        Foe::Knight => {
            pen.blob(
                &[(-4, -20), (-16, -34), (-26, -20), (-24, -10), (-14, -20)],
                Color::rgb(0xd93a4a),
            );
            pen.blob(&[(-18, -21), (19, -22), (20, 16), (20, 16), (-16, 16), (-16, 16)], STEEL);
            pen.lines(&[[(0, -4), (16, -4)], [(7, 4), (7, 10)], [(13, 4), (13, 10)]], 3, INK);
        }
        Foe::Mole => {
            pen.blob(
                &[(-18, -8), (-18, -8), (-13, -27), (14, -28), (21, -9), (21, -9)],
                Color::rgb(0xf5c52e),
            );
            pen.ball(14, -18, 5, Color::rgb(0xfffbd8));
        }
        Foe::Doorman => {
            pen.shard(&[(-14, -12), (-16, -27), (14, -28), (14, -16), (24, -12)], clothes(foe)[0]);
        }
        Foe::Mummy => pen.lines(
            &[[(-14, -8), (14, -13)], [(-13, 5), (16, 2)], [(-13, -1), (-24, 8)]],
            2,
            shade(LINEN, 35),
        ),
        Foe::Imp => pen.shard(
            &[(-10, -13), (-13, -26), (-3, -16), (5, -16), (13, -27), (12, -13)],
            Color::rgb(0xb83a3a),
        ),
        Foe::Ogre => pen.lines(&[[(4, 8), (3, 2)], [(13, 9), (15, 3)]], 3, WHITE),
        _ => pen.lines(
            &[[(-6, -16), (-10, -23)], [(0, -17), (0, -24)], [(-11, -13), (-18, -16)]],
            2,
            shade(SKIN, 70),
        ),
    }
}

/// The near one, with whatever it holds.
fn arm(pen: Pen, foe: Foe, [coat, skin]: [Color; 2], gait: Gait, step: i32) {
    if foe == Foe::Ogre {
        // The club rises slowly, and falls at once.
        let raised = gait.bite.map_or(50, |bite| if bite < 30 { -25 } else { bite / 2 - 15 });
        let arm = pen.at(-2, -27).turned(raised - 50);
        arm.blob(&[(16, 4), (22, 6), (56, -22), (44, -38)], TIMBER);
        return arm.limb([(0, 0), (10, 9), (22, 2)], 11, skin);
    }
    // One that is half gone has lost an arm.
    if gait.health > 50 || foe == Foe::Potter && gait.health > 20 {
        pen.limb([(12, -21), (27, -22 - step / 3), (30, -18 - step / 3)], 7, skin);
    }
    pen.limb([(-2, -27), (11, -21)], 10, shade(coat, 10));
    if foe == Foe::Doorman && gait.has_door {
        let door = Color::rgb(0x3f8f8a);
        pen.shard(&[(22, -52), (42, -47), (46, 30), (26, 32)], door);
        pen.lines(
            &[
                [(27, -43), (38, -41), (39, -18), (28, -19), (27, -43)],
                [(29, 0), (40, 0), (41, 22), (30, 23), (29, 0)],
            ],
            1,
            shade(door, 50),
        );
        pen.dot(40, -9, 3, Color::rgb(0xffd033));
    }
}

/// A mole under the ground.
pub(super) fn draw_molehill(pen: Pen, stride: i32) {
    let earth = Color::rgb(0x7d5733);
    pen.blob(
        &[(-44, 3), (-44, 3), (-14, -10), (4, -26 + swing(stride * 2, 3)), (26, 3), (26, 3)],
        earth,
    );
    let clods = [0, 85, 170]
        .map(|phase| [(phase / 6 - 14, -22 - swing((stride * 2 + phase) % 128, 12).abs()); 2]);
    pen.lines(&clods, 5, shade(earth, 20));
}
