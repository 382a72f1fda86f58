//! A living gosper, whose body shows how its points are spent.

use tickreel_core::{Vec2, scene::Color};

use super::{Pose, deed, pen::Pen};
use crate::{
    Stat,
    being::Action,
    scene::palette::{BLOOD, GOLD, INK, PLAGUE, WHITE},
};

const LEAF: Color = Color::rgb(0x9be564);
const IVORY: Color = Color::rgb(0xfff4d6);
const ARMOUR: Color = Color::rgb(0xc9d3dc);

/// With fewer points than this, a stat does not show.
const NOTABLE: i32 = 12;

const fn at(x: i32, y: i32) -> Vec2 {
    Vec2::new(x, y)
}

pub(super) fn draw(pose: &Pose, pen: &mut Pen) {
    let shudder = at(pose.sway(3, pose.radius * pose.pain / 500), 0);
    pen.stand(pose.at + deed::lean(pose) + shudder, pose.radius);
    deed::draw_behind(pose, pen);

    let points = |stat: Stat| i32::from(pose.stats[stat]);
    let skin = pose.color.mixed(BLOOD, if pose.is_flushed() { 85 } else { 0 });
    let dark = skin.mixed(INK, 35);
    if points(Stat::MoveSpeed) >= NOTABLE && pen.is_close() {
        let stride = if pose.action == Action::Move { pose.sway(7, 22) } else { 0 };
        for side in [-1, 1] {
            let foot = at(side * 52, 84) + pose.ahead * (side * stride) / 100;
            pen.ball(foot, 20 + points(Stat::MoveSpeed) / 6, dark);
        }
    }
    leaves(points(Stat::Photosynthesis), pose, pen);
    if points(Stat::Attack) >= 3 * NOTABLE {
        let length = 135 + points(Stat::Attack) * 2 / 3;
        let horn = |side: i32| [at(side * 46, -46), at(side * 68, -84) * length / 100];
        pen.blades(&[-1, 1].map(horn), 24, 30, IVORY);
    }
    if points(Stat::Hearing) >= NOTABLE && pen.is_close() {
        for side in [-1, 1] {
            pen.ball(at(side * 92, -36), 20 + points(Stat::Hearing) / 3, dark);
        }
    }
    if points(Stat::Defence) >= 2 * NOTABLE {
        shell(points(Stat::Defence), skin, pose, pen);
    }
    pen.ball(Vec2::ZERO, 100, skin);
    if pen.is_close() {
        pen.patch(&SHEEN, WHITE.alpha(80));
    }
    if pose.being.sickness.is_some() {
        pox(pose, pen);
    }
    face(pose, pen);
    deed::draw_in_front(pose, pen);
}

/// Goes on the gosper that was drawn last.
pub(super) fn crown(pen: &mut Pen) {
    let points =
        [at(-40, 0), at(-52, -56), at(-22, -32), at(0, -70), at(22, -32), at(52, -56), at(40, 0)];
    pen.patch(&points.map(|it| it * 5 / 4 + at(0, -74)), INK);
    pen.patch(&points.map(|it| it + at(0, -82)), GOLD);
}

const SHEEN: [Vec2; 7] = [
    at(-78, -22),
    at(-68, -50),
    at(-46, -72),
    at(-16, -82),
    at(-12, -70),
    at(-40, -56),
    at(-62, -26),
];

fn leaves(points: i32, pose: &Pose, pen: &mut Pen) {
    let tips: &[Vec2] = match points {
        ..NOTABLE => return,
        NOTABLE..35 => &[at(30, -95)],
        70.. if pen.is_fine() => &[at(-84, -56), at(84, -56), at(0, -100)],
        _ => &[at(-66, -75), at(66, -75)],
    };
    // They stir only now and then: a field that never kept still would tire the eye.
    let gust = if pose.cycle(8 * 24) < 32 { pose.sway(24, 20) } else { 0 };
    let (root, breeze) = (at(0, -84), at(gust, 0));
    let mut leaves = [[root; 2]; 3];
    for (leaf, &tip) in leaves.iter_mut().zip(tips) {
        leaf[1] += tip * (80 + points / 2) / 100 + breeze;
    }
    pen.blades(&leaves[..tips.len()], 24 + points / 10, 55, LEAF.mixed(pose.color, 30));
}

/// Plates around its back, which are larger the more it has spent on them.
fn shell(points: i32, skin: Color, pose: &Pose, pen: &mut Pen) {
    let (back, radius) = (-pose.ahead * 14 / 100, 112 + points / 3);
    if !pen.is_close() {
        return pen.spot(back, radius, ARMOUR.mixed(skin, 22));
    }
    pen.ball(back, radius, ARMOUR.mixed(skin, 22));
    let spokes = [at(92, 38), at(38, 92), at(-38, 92), at(-92, 38)];
    let seams = spokes.map(|spoke| [-1, 1].map(|end| back + spoke * (end * (radius - 4)) / 100));
    pen.lines(&seams, 8, INK.alpha(130));
}

fn pox(pose: &Pose, pen: &mut Pen) {
    for (spot, radius) in [(at(-52, 44), 24), (at(58, 38), 19), (at(22, -62), 21)] {
        pen.spot(spot, radius, PLAGUE);
    }
    if !pen.is_close() {
        return;
    }
    let rise = i32::from(pose.cycle(30));
    pen.ball(at(96 + pose.sway(20, 8), -84 - rise / 4), 28 - rise / 16, PLAGUE);
}

/// The face slides toward where it looks, and its pupils slide further.
fn face(pose: &Pose, pen: &mut Pen) {
    let middle = at(pose.ahead.x * 30, pose.ahead.y * 24) / 100;
    let (sight, attack) = (i32::from(pose.stats[Stat::Sight]), i32::from(pose.stats[Stat::Attack]));
    let (eyes, size) = ([-1, 1].map(|side| middle + at(side * 37, -10)), 26 + sight.min(60) / 4);
    if pen.is_fine() && (pose.pain > 0 || pose.cycle(110) > 247) {
        let squint = |eye: Vec2, side: i32| {
            [at(14, -pose.pain / 7), at(-14, 0), at(14, pose.pain / 7)]
                .map(|it| eye + at(side * it.x, it.y))
        };
        pen.lines(&[squint(eyes[0], -1), squint(eyes[1], 1)], 12, INK);
    } else {
        for eye in eyes {
            if sight >= NOTABLE {
                pen.spot(eye, size, WHITE);
                pen.spot(eye + pose.ahead * size / 280, size * 3 / 5, INK);
            } else {
                pen.spot(eye, 15 + sight / 2, INK);
            }
        }
    }
    if pen.is_fine() {
        mouth(middle + at(0, 40), pose, pen);
    }
    if pose.action.is_fight() || attack >= 3 * NOTABLE {
        let brow = |eye: Vec2, side: i32| {
            [eye + at(side * 26, -size - 8), eye + at(-side * 24, 12 - size)]
        };
        pen.lines(&[brow(eyes[0], -1), brow(eyes[1], 1)], 14, INK);
    }
}

fn mouth(mouth: Vec2, pose: &Pose, pen: &mut Pen) {
    let attack = i32::from(pose.stats[Stat::Attack]);
    let gape = match pose.action {
        Action::Eat => 22 + pose.sway(6, 14),
        Action::Attack => 8 + pose.progress / 4,
        _ => 0,
    };
    if attack >= NOTABLE || gape > 0 {
        let (wide, deep) = (30 + attack / 6, 16 + gape);
        let lips = [
            at(-wide, -8),
            at(0, -3),
            at(wide, -8),
            at(wide * 2 / 3, deep - 5),
            at(0, deep),
            at(-wide * 2 / 3, deep - 5),
        ];
        pen.patch(&lips.map(|it| mouth + it), INK);
    } else if pen.is_close() {
        pen.lines(&[[at(-15, -6), at(-6, 1), at(6, 1), at(15, -6)].map(|it| mouth + it)], 9, INK);
    }
    if attack >= NOTABLE {
        let long = 16 + attack / 3;
        let fangs = [at(-30, -7), at(-19, long), at(-7, -4), at(7, -4), at(19, long), at(30, -7)];
        pen.patch(&fangs.map(|it| mouth + it), WHITE);
    }
}
