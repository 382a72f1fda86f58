//! What is drawn over the board for the person alone: who they are, and where to go.

use alloc::format;

use tickreel_core::{
    Rect, Tick, Vec2, View,
    scene::{Color, Scene, Shape},
};

use super::{
    pilot::{self, Pilot},
    situation::Situation,
    task::{Kind, Task},
};
use crate::{
    Event, Outcome, Place,
    Resource::{self, Food},
    Zappy,
    scene::{ALARM, GOLD, Heap, INK, SIDE, WHITE, arc, centre, label, locate, part},
};

const FED: Color = Color::rgb(0x52d984);
/// For so long after it starts to play, the person's Trantorian is named.
const NAMED_TICKS: u32 = 70;
const LEAST_TILE_PIXELS: i32 = 12;
const PULSE_TICKS: i32 = 28;
const NEWS_TICKS: u32 = 28;
/// The longest route that is drawn, in tiles.
const MOST_DOTS: usize = 64;

struct Guides<'a> {
    now: &'a Situation<'a>,
    view: &'a View<'a, Zappy>,
    /// Where the person is drawn.
    body: Vec2,
    /// The width of a line, and the length by which what pulses has swollen.
    line: i32,
    swell: i32,
    scene: &'a mut Scene,
}

/// `since` is when the play became the person's.
pub(super) fn draw(
    now: &Situation,
    pilot: &Pilot,
    since: Tick,
    view: &View<Zappy>,
    scene: &mut Scene,
) {
    let Some(body) = locate(now.game, view, now.me.seat) else { return };
    let phase = (now.game.tick.0 % PULSE_TICKS as u32).cast_signed();
    let swell = if view.look.calm { 0 } else { part(5) * phase.min(PULSE_TICKS - phase) / 14 };
    let line = part(4).max(2 * view.look.pixel.clamp(1, SIDE));
    let mut guides = Guides { now, view, body, line, swell, scene };
    // The small map has room for no more than who and where.
    if view.look.pixel > SIDE / LEAST_TILE_PIXELS {
        if let Some(at) = Task::of(now, pilot).at {
            guides.frame(at, SIDE, GOLD);
        }
        return guides.outline(Shape::Circle { centre: body, radius: SIDE }, WHITE);
    }
    guides.prizes();
    if let Some(to) = pilot.destination() {
        guides.route(to);
    }
    guides.task(&Task::of(now, pilot));
    guides.person(pilot, now.game.tick.since(since) < NAMED_TICKS);
    guides.news();
}

impl Guides<'_> {
    /// With a dark edge, so that it shows on any ground.
    fn outline(&mut self, shape: Shape, color: Color) {
        self.scene.stroke(shape.clone(), INK.alpha(170), self.line * 7 / 4);
        self.scene.stroke(shape, color, self.line);
    }

    fn frame(&mut self, tile: Place, half: i32, color: Color) {
        let rect = Rect::around(centre(tile), Vec2::new(half, half));
        self.outline(Shape::Rect { rect, radius: part(14) }, color);
    }

    /// So far above a point, or below one that has no room above it.
    fn say(&mut self, at: Vec2, rise: i32, text: &str, color: Color) {
        let at = at + Vec2::new(0, if at.y < SIDE { rise } else { -rise });
        label(at, part(20).max(6 * self.line), text, color, self.scene);
    }

    /// The stones that are sought, and the rituals that could be wrecked.
    fn prizes(&mut self) {
        let (now, sought) = (self.now, self.now.sought());
        let sight = self.view.look.area.grown(SIDE);
        let shown = now.surroundings().filter(|&at| sight.contains(centre(at)));
        for at in shown.filter(|&at| now.is_free(at)) {
            let is_prize = |&it: &Resource| sought[it] > 0 && now.game.ground.at(at)[it] > 0;
            let Some(stone) = Resource::ALL.into_iter().rfind(is_prize) else { continue };
            let rect = Rect::around(centre(at), Vec2::new(part(46), part(46)));
            self.scene.block(rect, part(14), GOLD.alpha(56));
            for (color, width) in [(INK.alpha(110), self.line), (GOLD, self.line / 2)] {
                self.scene.stroke(Shape::Rect { rect, radius: part(14) }, color, width);
            }
            if now.game.heads[now.game.torus.index(at)] == 0 {
                Heap::one(stone, centre(at), part(22) + self.swell / 2, self.line / 2, self.scene);
            }
        }
        for ritual in now.rival_rituals() {
            self.frame(ritual.at, part(56), ALARM);
        }
    }

    fn route(&mut self, to: Place) {
        let (torus, me) = (self.now.game.torus, self.now.me);
        let (mut at, mut facing) = (me.at, me.facing);
        for _ in 0..MOST_DOTS {
            let Some(way) = pilot::way(facing, torus.offset(at, to)) else { break };
            (at, facing) = (torus.moved(at, way.step()), way);
            self.scene.disc(centre(at), self.line * 7 / 4, INK.alpha(170));
            self.scene.disc(centre(at), self.line * 5 / 4, WHITE);
        }
        self.frame(to, part(38), WHITE);
    }

    /// Its tile, and an arrow that points the shortest way there, even across an edge.
    fn task(&mut self, task: &Task) {
        let Some(at) = task.at.filter(|&at| at != self.now.me.at) else { return };
        let color = match task.kind {
            Kind::Raid => ALARM,
            Kind::Eat => FED,
            _ => GOLD,
        };
        let is_far = matches!(task.kind, Kind::Join | Kind::Raid);
        self.frame(at, part(if is_far { 56 } else { 44 }) + self.swell, color);
        if task.kind == Kind::Join {
            self.say(centre(at), part(84), "Meet here", color);
        }
        let offset = self.now.offset(at);
        if offset.extent() > 1 {
            let way = offset * SIDE;
            self.arrow(way.scaled(part(20), way.length()), part(72) + self.swell, color);
        }
    }

    /// `way` is as long as the arrow is to be.
    fn arrow(&mut self, way: Vec2, distance: i32, color: Color) {
        let base = self.body + way.scaled(distance, way.length());
        let points = [base + way * 3 / 2, base + way.left(), base + way / 3, base - way.left()];
        self.scene.stroke(Shape::Polygon(points.into()), INK, self.line);
        self.scene.fill(Shape::Polygon(points.into()), color);
    }

    /// A ring that empties with their food, and the way that they have asked to go.
    fn person(&mut self, pilot: &Pilot, is_named: bool) {
        let (now, radius) = (self.now, part(50));
        let full = (i32::from(now.food()) * 256 / i32::from(now.outlook.food.max(1))).min(256);
        let (color, radius) =
            if now.is_hungry() { (ALARM, radius + self.swell) } else { (FED, radius) };
        self.scene.ring(self.body, radius, INK, self.line * 3);
        self.scene.ring(self.body, radius, WHITE, self.line * 3 / 2);
        self.scene.stroke(arc(self.body, radius, full), color, self.line * 7 / 4);
        if let Some(way) = pilot.heading(now) {
            self.arrow(way.step() * part(11), radius, WHITE);
        }
        if is_named {
            self.say(self.body, part(80), "You", WHITE);
        }
    }

    /// What the person has just gained floats up from where they did.
    fn news(&mut self) {
        let (view, me) = (self.view, self.now.me.seat);
        let has_pushed = |tick, tile| {
            view.recent.iter().any(|(then, event)| match *event {
                Event::Ejected { seat, at, .. } => (*then, seat, at) == (tick, me, tile),
                _ => false,
            })
        };
        let latest = view.recent.iter().rev().find_map(|(then, event)| match event {
            Event::Took { seat, resource, at, .. } if *seat == me => {
                let color = if *resource == Food { FED } else { GOLD };
                Some((then, *at, format!("+1 {}", resource.name()), color))
            }
            Event::RitualEnded { outcome: Outcome::Ejected, at, .. } if has_pushed(*then, *at) => {
                Some((then, *at, "Wrecked!".into(), ALARM.mixed(WHITE, 50)))
            }
            _ => None,
        });
        let Some((then, at, text, color)) = latest else { return };
        let age = view.tick.since(*then);
        if age < NEWS_TICKS {
            let rise = part(75) + if view.look.calm { 0 } else { part(2) * age.cast_signed() };
            let alpha = ((NEWS_TICKS - age) * 30).min(255) as u8;
            self.say(centre(at), rise, &text, color.alpha(alpha));
        }
    }
}
