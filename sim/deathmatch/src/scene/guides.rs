//! What a person who is playing gets over the picture: their line of fire, and their orders.

use alloc::{string::ToString, vec::Vec};

use tickreel_core::{
    Angle, PX, Rect, Vec2, View,
    scene::{Scene, Shape},
};

use super::{
    art::Stamp,
    eye::Camera,
    frame::{Frame, Pose, TICK, fade},
    labels::haloed,
    overlays::{draw_way, place},
};
use crate::{
    Alias, Deathmatch, Event,
    order::{Intent, Task},
};

/// Each order comes with whether it has yet to be put in force. The look's mark lists the cogs
/// that the next one will go to.
pub(crate) fn draw_on_board(
    game: &Deathmatch,
    view: &View<Deathmatch>,
    orders: impl Iterator<Item = (Alias, Task, bool)>,
    scene: &mut Scene,
) {
    let frame = &Frame::new(game, view);
    // The fog that suits a spectator is too thick to find one's way in.
    let (map, colors) = (&game.config.map, &frame.colors);
    for (areas, color) in
        [(&map.walls, colors.wall), (&map.cover, colors.cover), (&map.glass, colors.glass)]
    {
        for rect in areas.iter().copied().map(Rect::px).filter(|rect| rect.touches(frame.look.area))
        {
            scene.block(rect, 0, color.alpha(80));
        }
    }
    for (alias, task, is_new) in orders {
        draw_order(frame, alias, task, if is_new { 255 } else { 130 }, scene);
    }
    for alias in Alias::ALL.into_iter().filter(|&alias| frame.is_friend(alias)) {
        if frame.look.mark.split(' ').any(|name| name == alias.to_string()) {
            let (pos, radius) = (frame.pose(alias).pos, frame.radius() * 9 / 5);
            scene.ring(pos, radius, frame.colors.flash, frame.dots(2));
        }
    }
    if let Some(alias) = frame.followed.and_then(|followed| followed.cog) {
        draw_own(frame, alias, scene);
    }
}

/// The cog turns at the rules' rate, so a mark shows where the mouse has got to.
pub(crate) fn draw_on_visor(
    game: &Deathmatch,
    view: &View<Deathmatch>,
    wish: Option<Angle>,
    scene: &mut Scene,
) -> Option<()> {
    let frame = &Frame::new(game, view);
    let alias = frame.followed?.cog.filter(|&alias| game.cog(alias).is_alive())?;
    let camera = Camera::new(frame, alias);
    let radius = 9 * PX + camera.screen.size().y / 50;
    draw_reload(frame, alias, camera.centre, radius, 3 * PX, scene);

    let most = camera.half_angle.signed() * 9 / 10;
    let turn = (wish? - camera.aim).signed().clamp(-most, most);
    let x = camera.project(camera.pos + (camera.aim + Angle(turn as u16)).times(400 * PX), 0).x;
    let alpha = (turn.abs() / 4 - 64).clamp(0, 200) as u8;
    scene.disc(Vec2::new(x, camera.centre.y), 3 * PX, frame.colors.text.alpha(alpha));
    Some(())
}

fn draw_own(frame: &Frame, alias: Alias, scene: &mut Scene) {
    let (Pose { pos, aim }, radius, colors) = (frame.pose(alias), frame.radius(), &frame.colors);
    let cog = frame.game.cog(alias);
    let latest = |is_it: &dyn Fn(&Event) -> bool| frame.events().filter(|(_, e)| is_it(e)).last();
    if let Some((age, _)) = latest(&|e| matches!(*e, Event::Hit { victim, .. } if victim == alias))
        && let Some(alpha) = fade(age, 10).filter(|_| !frame.look.calm)
    {
        let color = colors.team(alias.team().other()).alpha(alpha / 4);
        for width in [12, 28, 52] {
            scene.stroke(
                Shape::Rect { rect: frame.look.area, radius: 0 },
                color,
                frame.dots(width),
            );
        }
    }
    if !cog.is_alive() {
        return;
    }

    let end = frame.game.end_of_line(pos, aim);
    if !(end - pos).within(2 * radius) {
        let color = if cog.windup > 0 { colors.flash.alpha(220) } else { colors.text.alpha(90) };
        scene.line(pos + aim.times(2 * radius), end, color, frame.dots(1));
    }
    draw_reload(frame, alias, pos, radius * 8 / 5, frame.dots(3), scene);

    // Among eight cogs, a person must find theirs at once when it comes back somewhere else.
    let returned = latest(&|event| matches!(*event, Event::Respawn { cog, .. } if cog == alias));
    let age = returned.map_or(frame.game.tick().0.min(1000) as i32 * TICK, |(age, _)| age);
    if let Some(alpha) = fade(age, 36) {
        scene.ring(pos, radius * 3, colors.flash.alpha(alpha), frame.dots(2));
    }
}

/// An arc that closes as the gun cools.
fn draw_reload(
    frame: &Frame,
    alias: Alias,
    centre: Vec2,
    radius: i32,
    width: i32,
    scene: &mut Scene,
) {
    let (left, whole) = (frame.game.cog(alias).cooldown, frame.game.config.gun.cooldown_ticks);
    if left > 0 {
        let degrees = (360 * (whole - left) / whole) as i32;
        let point = |degrees| centre + Angle::degrees(90 - degrees).times(radius);
        let arc: Vec<Vec2> = (0..=degrees).step_by(15).map(point).collect();
        scene.stroke(Shape::Line(arc), frame.colors.flash, width);
    }
}

fn draw_order(frame: &Frame, alias: Alias, task: Task, alpha: u8, scene: &mut Scene) -> Option<()> {
    let from = frame.pose(alias).pos;
    let named = task.at.and_then(|target| place(frame, &target.to_string()));
    let to = match task.intent {
        Intent::Retreat => frame.game.board.pocket(alias.team()).centre(),
        Intent::Regroup => return None,
        Intent::Hold | Intent::MoveTo => named.or(task.to.map(Vec2::pixel_centre)).unwrap_or(from),
        Intent::Hunt | Intent::Flank => named.or(task.to.map(Vec2::pixel_centre))?,
    };
    let color = frame.colors.strong(frame.colors.team(alias.team())).alpha(alpha);
    draw_way(frame, from, to, color, scene);
    if let Some(face) = task.face.map(Vec2::pixel_centre) {
        let arrow = Stamp { origin: to, axis: Angle::of(face - to).times(frame.radius() * 2) };
        scene.fill(arrow.mirrored(&[[175, 0], [112, 38]]), color);
    }
    // Each has its own quarter of the ring, since several may be sent to one place.
    let corner = Angle::degrees(135 - 90 * alias.rank() as i32).times(frame.radius());
    haloed(frame, to + corner, frame.dots(12), alias.letter(), color, scene);
    Some(())
}
