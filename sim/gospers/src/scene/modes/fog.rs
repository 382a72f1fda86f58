//! Hunt's fog, what is heard through it, and the quarry.

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Item, LIFT, Scene, Shape},
};

use crate::{
    RATE,
    contest::{Hunt, Perception},
    grid::centre,
    scene::{
        Frame, marks,
        palette::{BLOOD, INK, Tone, WHITE},
        window::part,
    },
};

const NIGHT: Color = Color::rgb(0x0d_1220);
/// How long the place of the last sighting stays marked.
const MEMORY_TICKS: u32 = 15 * RATE;

pub(super) fn draw(frame: &Frame, hunt: &Hunt, scene: &mut Scene) {
    let world = frame.world;
    let own = frame.veil.is_none().then(|| Perception::of(world));
    let Some(perception) = frame.veil.as_ref().or(own.as_ref()) else { return };
    // A spectator who knows all still wants to see what the hunter does not.
    let [unseen, unknown] = if frame.veil.is_some() { [150, 255] } else { [80, 135] };
    let thickness = |at| match (perception.sees(at), hunt.has_explored(world, at)) {
        (true, _) => 0,
        (_, true) => unseen,
        _ => unknown,
    };
    let window = frame.window.grown(1).within(&world.grid);
    let mut fog = window.image(true, |at| NIGHT.alpha(thickness(at)));
    if let Item::Image { rect, .. } = &mut fog {
        // Or rounding would leave a hairline of land at the map's edges.
        *rect = rect.grown(frame.pixel);
    }
    scene.items.push(fog);

    let ring = part(30) + frame.pulse(RATE * 2 / 3) * part(70) / 256;
    let color = frame.tone(Tone::Hearing).alpha(255 - (frame.pulse(RATE * 2 / 3) * 3 / 4) as u8);
    for &sound in &perception.sounds {
        scene.ring(centre(sound), ring, color, 2 * frame.pixel);
        scene.disc(centre(sound), 2 * frame.pixel, frame.tone(Tone::Hearing));
    }

    match Hunt::quarry(world).filter(|&slot| frame.is_shown(slot)) {
        Some(slot) => {
            let (at, reach) = (frame.position(slot), part(90).max(13 * frame.pixel));
            marks::outlined(
                Shape::Circle { centre: at, radius: reach },
                BLOOD,
                2 * frame.pixel,
                frame.pixel,
                scene,
            );
            let percent = world.beings[slot].energy * 100 / world.body(slot).energy_cap();
            let bar = Rect::around(
                at - Vec2::new(0, reach + 7 * frame.pixel),
                Vec2::new(reach, 2 * frame.pixel),
            );
            scene.block(bar.grown(frame.pixel), 0, INK);
            let end = Vec2::new(bar.min.x + bar.size().x * percent / 100, bar.max.y);
            scene.block(Rect { max: end, ..bar }, 0, BLOOD);
        }
        None => draw_last_sighting(frame, hunt, scene),
    }
}

fn draw_last_sighting(frame: &Frame, hunt: &Hunt, scene: &mut Scene) {
    let Some(last) = hunt.last_seen.filter(|_| frame.veil.is_some()) else { return };
    let Some(left) = MEMORY_TICKS.checked_sub(frame.world.played().saturating_sub(last.ticks))
    else {
        return;
    };
    let (at, arm) = (frame.world.grid.centre(last.place), part(40).max(6 * frame.pixel));
    let cross = [Vec2::new(arm, arm), Vec2::new(arm, -arm)].map(|end| [at - end, at + end, LIFT]);
    let color = BLOOD.mixed(WHITE, 20).alpha((60 + left * 195 / MEMORY_TICKS) as u8);
    marks::outlined(Shape::Line(cross.concat()), color, 3 * frame.pixel, frame.pixel, scene);
}
