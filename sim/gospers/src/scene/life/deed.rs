//! What shows that a gosper is busy with a neighbouring tile.

use tickreel_core::{Vec2, scene::Color};

use super::{Pose, pen::Pen, remains};
use crate::{
    being::Action,
    scene::palette::{BLOOD, GOLD, WHITE},
};

/// How far its body is from where it stands.
pub(super) fn lean(pose: &Pose) -> Vec2 {
    let percent = match (pose.action, pose.progress) {
        (Action::Move, _) => return Vec2::new(0, -pose.sway(14, pose.radius / 6).abs()),
        // It draws back, and springs as the blow lands.
        (Action::Attack, ..55) => -pose.progress / 4,
        (Action::Attack, _) => (pose.progress - 55) * 4 / 3 - 14,
        (Action::Eat, _) => 30 + pose.sway(6, 5),
        (Action::Leech | Action::Give, _) => 8,
        _ => 0,
    };
    pose.target * percent / 100
}

pub(super) fn draw_behind(pose: &Pose, pen: &mut Pen) {
    let toward = |percent: i32| pose.target * percent / pose.radius;
    match pose.action {
        Action::Bud => {
            let child = toward(35 + pose.progress * 50 / 100);
            pen.ball(child * 3 / 5, 30, pose.color);
            pen.ball(child, 28 + pose.progress * 2 / 5, pose.color.mixed(WHITE, 25));
        }
        Action::Lay => {
            remains::shell(toward(40 + pose.progress / 2), 30 + pose.progress / 3, pose.color, pen);
        }
        _ => {}
    }
}

pub(super) fn draw_in_front(pose: &Pose, pen: &mut Pen) {
    let toward = |percent: i32| pose.target * percent / pose.radius;
    let stream = |from: i32, to: i32, color: Color, pen: &mut Pen| {
        for bead in 0..3 {
            let along = (i32::from(pose.cycle(14)) + bead * 85) % 256;
            pen.ball(toward(from + (to - from) * along / 256), 20, color);
        }
    };
    match pose.action {
        Action::Leech => {
            pen.lines(&[[toward(22), toward(78)]], 18, BLOOD.mixed(Color::rgb(0), 50));
            stream(78, 22, BLOOD, pen);
        }
        Action::Give => stream(25, 80, GOLD, pen),
        Action::Attack if pose.progress > 60 => {
            let (middle, slash) = (toward(62), pose.ahead.left() * 2 / 3 + pose.ahead / 4);
            let claw = |nth: i32| [-slash, slash].map(|end| middle + pose.ahead * nth / 3 + end);
            pen.blades(&[-1, 0, 1].map(claw), 11, 50, WHITE);
        }
        _ => {}
    }
}
