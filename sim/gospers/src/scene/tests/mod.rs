mod life;

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use proptest::prelude::*;
use tickreel_core::{
    Game, Player, Rect, Seat, Setup, Spectacle, Theme, Tick,
    scene::{Color, Disc, Item, LIFT, Paint, Shape},
};

use super::{outline::Outline, window::Window, *};
use crate::{
    Command, Config, Event, Mode, Power, Sky, autopilot,
    being::Action,
    grid::SIDE,
    map::{self, Ground, Map},
    senses::Sense,
};

/// A world, with the past that its pictures draw on.
#[derive(Clone)]
struct Show {
    world: Gospers,
    tick: Tick,
    recent: Vec<(Tick, Event)>,
    traces: Vec<Trace>,
}

impl Show {
    fn of(shape: map::Shape, [width, height]: [u32; 2], change: impl FnOnce(&mut Config)) -> Self {
        let mut config =
            Config::new(Map::generate(map::Theme::Meadows, shape, width, height, 1).unwrap());
        change(&mut config);
        let player = Player::new("A", "test");
        let world = Gospers::start(&Setup::new::<Gospers>(1, vec![player], config)).unwrap();
        let mut show =
            Self { traces: vec![trace(&world)], world, tick: Tick(0), recent: Vec::new() };
        for _ in 0..200 {
            let is_steered = show.world.hero.is_some();
            show.step(is_steered.then(|| Command::Steer(autopilot::autopilot(&show.world))));
        }
        show
    }

    fn plain() -> Self {
        Self::of(map::Shape::Rectangle, [90, 60], |_| {})
    }

    fn step(&mut self, commands: impl IntoIterator<Item = Command>) {
        let commands: Vec<_> = commands.into_iter().map(|command| (Seat(0), command)).collect();
        let mut events = Vec::new();
        self.world.step(&commands, &mut events);
        self.tick.0 += 1;
        self.recent.retain(|(then, _)| self.tick.since(*then) < AFTERGLOW);
        self.recent.extend(events.into_iter().map(|event| (self.tick, event)));
        self.traces.push(trace(&self.world));
    }

    /// Of so many tiles, at so many pixels to a tile.
    fn look(&self, [x, y, width, height]: [i32; 4], zoom: i32) -> Look {
        let mut look = Look::of(&self.world, Theme::Dark);
        (look.area, look.pixel) = (Window { left: x, top: y, width, height }.rect(), SIDE / zoom);
        look
    }

    fn whole(&self) -> Look {
        self.look([0, 0, self.world.grid.width, self.world.grid.height], 6)
    }

    fn scene(&self, look: &Look) -> Scene {
        let (mut scene, mut view) = (Scene::default(), View::new(look));
        (view.tick, view.recent, view.traces) = (self.tick, &self.recent, &self.traces);
        draw(&self.world, &view, &mut scene);
        scene
    }

    fn backdrop(&self, look: &Look) -> Scene {
        let mut scene = Scene::default();
        draw_backdrop(&self.world, look, &mut scene);
        scene
    }

    fn living(&self) -> impl Iterator<Item = usize> {
        self.world.beings.iter().filter(|(_, being)| being.is_alive()).map(|(slot, _)| slot)
    }
}

fn discs(scene: &Scene) -> Vec<Disc> {
    let crowd = |item: &Item| if let Item::Discs(discs) = item { discs.clone() } else { vec![] };
    scene.items.iter().flat_map(crowd).collect()
}

fn points(item: &Item) -> Vec<Vec2> {
    match item {
        Item::Shape(Shape::Line(points) | Shape::Polygon(points), _) => {
            points.iter().copied().filter(|&point| point != LIFT).collect()
        }
        Item::Shape(Shape::Circle { centre, .. } | Shape::Text { centre, .. }, _) => vec![*centre],
        Item::Shape(Shape::Rect { rect, .. }, _) | Item::Image { rect, .. } => {
            rect.corners().into()
        }
        Item::Discs(discs) => discs.iter().map(|disc| disc.centre).collect(),
        _ => panic!("the points of {item:?} are not known"),
    }
}

/// Whether a fill of these runs covers a point.
fn is_filled(runs: &[Vec2], point: Vec2) -> bool {
    let sides =
        runs.split(|&it| it == LIFT).flat_map(|run| run.iter().zip(run.iter().cycle().skip(1)));
    let crossing = |(&a, &b): (&Vec2, &Vec2)| match (a.y <= point.y, b.y <= point.y) {
        (true, false) => i32::from((b - a).cross(point - a) > 0),
        (false, true) => -i32::from((b - a).cross(point - a) < 0),
        _ => 0,
    };
    sides.map(crossing).sum::<i32>() != 0
}

#[test]
fn only_what_is_near_the_viewport_is_drawn() {
    let show = Show::of(map::Shape::Circle, [150, 120], |config| config.sky.clouds = 50);
    for zoom in [3, 10, 15, 20, 90] {
        let mut look = show.look([20, 20, 30, 20], zoom);
        look.overlays = 0b111;
        let items = [show.backdrop(&look).items, show.scene(&look).items].concat();
        let near = look.area.grown((4 * SIDE).max(150 * look.pixel));
        assert!(items.iter().flat_map(points).all(|point| near.contains(point)), "at {zoom}");
        assert!(items.len() > 10);
    }
    let look = show.look([-40, 0, 30, 20], 10);
    assert_eq!((show.backdrop(&look), show.scene(&look)), Default::default());
}

#[test]
fn an_edit_to_a_ground_or_a_level_changes_the_backdrop_and_its_key() {
    let mut show = Show::plain();
    let look = show.look([20, 20, 20, 20], 40);
    let edits = [
        (Some(Ground::Clay), [None; 3]),
        (None, [Some(1), None, None]),
        (None, [None, Some(9), None]),
        (None, [None, None, Some(9)]),
    ];
    for (ground, [light, difficulty, advantage]) in edits {
        let before = (show.world.backdrop_key(), show.backdrop(&look));
        show.step([]);
        assert!(before == (show.world.backdrop_key(), show.backdrop(&look)));
        let power =
            Power::SetTiles { x: 30, y: 30, radius: 3, ground, light, difficulty, advantage };
        show.step([Command::Power(power)]);
        assert!(before.0 != show.world.backdrop_key() && before.1 != show.backdrop(&look));
    }
}

#[test]
fn a_page_can_recolour_a_ground_but_the_theme_changes_nothing() {
    let (show, pink) = (Show::plain(), Color::rgb(0xff80c0));
    let mut look = show.whole();
    look.mark = format!("gosper {}", show.world.beings[show.living().next().unwrap()].id);
    let dark = (show.backdrop(&look), show.scene(&look));
    look.palette = Look::of(&show.world, Theme::Light).palette;
    assert!(dark == (show.backdrop(&look), show.scene(&look)));

    look.palette[PALETTE.iter().position(|swatch| swatch.name == "grass").unwrap()] = pink;
    let is_pink = |item: &Item| matches!(item, Item::Shape(_, Paint::Fill(it)) if *it == pink);
    assert!(show.backdrop(&look).items.iter().any(is_pink));
}

/// A world with a hero under a changing sky, and one where powers have just been used.
fn busy_shows() -> [Show; 2] {
    let hunt = Show::of(map::Shape::Circle, [40, 30], |config| {
        (config.mode, config.sky) = (Mode::Arcade, Sky { day_ticks: 500, clouds: 60 });
    });
    let mut creation = Show::of(map::Shape::Rectangle, [40, 30], |_| {});
    let id = creation.living().map(|slot| creation.world.beings[slot].id).next().unwrap();
    let powers = [
        Power::Infect { x: 20, y: 15, radius: 255 },
        Power::Remove { x: i16::MIN, y: i16::MAX, radius: 255 },
        Power::SetColor { id, color: [0; 3] },
    ];
    creation.step(powers.map(Command::Power));
    [hunt, creation]
}

#[test]
fn any_look_can_be_drawn() {
    let shows = busy_shows();
    let length = || prop_oneof![4 => -20 * SIDE..60 * SIDE, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    let pixel = prop_oneof![4 => 1..SIDE / 4, 1 => -9..9 * SIDE, 1 => any::<i32>()];
    let mark = "(gosper|lineage|tile) -?[0-9]{1,3}( -?[0-9]{1,11})?|.{0,8}";
    proptest!(|(
        [a, b, c, d] in [length(), length(), length(), length()], pixel in pixel,
        mark in mark.prop_map(String::from), overlays: u32, lag: u8, calm: bool, is_sorted: bool,
    )| {
        for show in &shows {
            let (mut look, min, max) = (show.whole(), Vec2::new(a, b), Vec2::new(c, d));
            look.area = if is_sorted { Rect::spanning(min, max) } else { Rect { min, max } };
            (look.pixel, look.overlays, look.lag, look.calm) = (pixel, overlays, lag, calm);
            look.mark.clone_from(&mark);
            for item in [show.backdrop(&look).items, show.scene(&look).items].concat() {
                // A canvas throws on a negative radius, and on an image with no pixels.
                let is_drawable = match item {
                    Item::Shape(Shape::Circle { radius, .. }, _) => radius >= 0,
                    Item::Image { width, pixels, .. } => {
                        !pixels.is_empty() && pixels.len().is_multiple_of(width as usize)
                    }
                    _ => true,
                };
                prop_assert!(is_drawable);
            }
        }
    });
}

proptest! {
    #[test]
    fn an_outline_holds_the_middles_of_its_own_tiles_and_no_others(bits: u64, splits in 0..3u32) {
        let (inner, window) = (Window { left: 0, top: 0, width: 8, height: 8 }, Window { left: -1, top: -1, width: 10, height: 10 });
        let mut field = vec![0; window.count()];
        inner.each(|at| field[window.index(at)] = (bits >> inner.index(at) & 1) as u8);
        let Shape::Line(runs) = Outline::around(window, &field, 1).shape(splits, window.rect()) else {
            unreachable!()
        };
        let filled = |at| u8::from(is_filled(&runs, crate::grid::centre(at)));
        prop_assert_eq!(window.field(filled), field);
    }
}
