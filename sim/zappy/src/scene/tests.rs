use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use tickreel_core::{
    Look, PX, Rect, Seat, Spectacle, Theme, Tick, Vec2, View,
    scene::{Item, Paint, Scene, Shape},
};

use super::{AFTERGLOW, Livery, SIDE, centre, locate};
use crate::{
    Client, Config, Event,
    Facing::{East, North, West},
    Place, Zappy,
    tests::Stage,
};

const CONES: u32 = 1;
const RIPPLES: u32 = 2;

/// A stage that keeps its recent events, as a timeline does.
struct Set {
    stage: Stage,
    recent: Vec<(Tick, Event)>,
    look: Look,
}

impl Set {
    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let stage = Stage::with(change);
        Self { look: Look::of(&stage.game, Theme::Dark), stage, recent: Vec::new() }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.stage.events.clear();
            self.stage.run(1);
            let now = self.stage.game.tick;
            self.recent.retain(|(then, _)| now.since(*then) < AFTERGLOW);
            self.recent.extend(self.stage.events.drain(..).map(|event| (now, event)));
        }
    }

    fn view(&self) -> View<'_, Zappy> {
        let mut view = View::new(&self.look);
        (view.tick, view.recent) = (self.stage.game.tick, &self.recent);
        view
    }

    fn scene(&self) -> Vec<Item> {
        let mut scene = Scene::default();
        self.stage.game.draw(&self.view(), &mut scene);
        scene.items
    }

    fn locate(&self, seat: Seat) -> Vec2 {
        locate(&self.stage.game, &self.view(), seat).unwrap()
    }

    fn texts(&self) -> Vec<(String, Vec2)> {
        let text = |item| match item {
            Item::Shape(Shape::Text { text, centre, .. }, Paint::Fill(_)) => Some((text, centre)),
            _ => None,
        };
        self.scene().into_iter().filter_map(text).collect()
    }

    fn says(&self, wanted: &str) -> usize {
        self.texts().iter().filter(|(text, _)| text == wanted).count()
    }
}

fn middle(x: u8, y: u8) -> Vec2 {
    centre(Place { x, y })
}

#[test]
fn a_step_over_an_edge_glides_shows_on_both_sides_and_arrives_with_the_rules() {
    let mut set = Set::with(|_| {});
    let seat = set.stage.join(0, [0, 5], West);
    set.stage.send(seat, "Forward");
    let (mut last, mut was_split) = (middle(0, 5), false);
    for _ in 0..6 {
        set.run(1);
        for lag in [192, 128, 64, 0] {
            set.look.lag = lag;
            let at = set.locate(seat);
            let step = (last.x - at.x).rem_euclid(10 * SIDE);
            assert!(step > 0 && step < SIDE / 20 && at.y == last.y, "{last:?} to {at:?}");
            (last, was_split) = (at, was_split || set.says("1") == 2);
        }
    }
    assert!(was_split);
    set.run(1);
    assert_eq!((set.locate(seat), set.says("1")), (middle(9, 5), 1));
}

#[test]
fn those_who_share_a_tile_stand_apart_on_it_and_make_room_smoothly() {
    for count in [2, 6, 9, 40] {
        let mut set = Set::with(|config| config.eggs.starting = 41);
        let seats: Vec<_> = (0..count).map(|_| set.stage.join(0, [5, 5], North)).collect();
        let points: Vec<_> = seats.iter().map(|&seat| set.locate(seat)).collect();
        for (nth, &point) in points.iter().enumerate() {
            assert!((point - middle(5, 5)).extent() < SIDE / 2);
            assert!(points[..nth].iter().all(|&other| !(point - other).within(SIDE / 10)));
        }
    }
    let mut set = Set::with(|_| {});
    let (host, guest) = (set.stage.join(0, [5, 5], North), set.stage.join(0, [4, 5], East));
    set.stage.send(guest, "Forward");
    for _ in 0..7 {
        let before = set.locate(host);
        set.run(1);
        assert!((set.locate(host) - before).within(SIDE / 10));
    }
    assert!(!(set.locate(host) - set.locate(guest)).within(SIDE / 3));
}

#[test]
fn one_who_is_pushed_slides_from_its_old_tile() {
    let mut set = Set::with(|_| {});
    let (pusher, victim) = (set.stage.join(0, [5, 5], East), set.stage.join(1, [5, 5], North));
    set.stage.send(pusher, "Eject");
    set.run(9);
    assert!((middle(5, 5).x + SIDE / 4..middle(6, 5).x).contains(&set.locate(victim).x));
    set.run(5);
    assert_eq!(set.locate(victim), middle(6, 5));
}

#[test]
fn a_cone_tints_and_numbers_the_tiles_that_look_lists() {
    let mut set = Set::with(|_| {});
    set.stage.join(0, [0, 0], North);
    set.look.overlays = CONES;
    let Item::Image { pixels, .. } = &set.scene()[0] else { panic!("the cones come first") };
    let tinted: Vec<_> = (0..100).filter(|&index| pixels[index].0 & 0xff > 0).collect();
    assert_eq!(tinted, [0, 90, 91, 99]);

    (set.look.overlays, set.look.mark) = (0, "player 0".into());
    let tiles = set
        .texts()
        .into_iter()
        .take(4)
        .map(|(n, at)| format!("{n}@{},{}", at.x / SIDE, at.y / SIDE));
    assert_eq!(tiles.collect::<Vec<_>>(), ["0@0,0", "1@9,9", "2@0,9", "3@1,9"]);
    assert!(set.scene().iter().all(|item| !matches!(item, Item::Image { .. })));
}

#[test]
fn the_selected_player_shows_its_k_pointing_at_the_sound_even_after_it_turns() {
    let mut set = Set::with(|_| {});
    let (listener, caller) = (set.stage.join(0, [1, 5], North), set.stage.join(1, [8, 5], North));
    set.stage.send(caller, "Broadcast here");
    set.run(7);
    assert_eq!(set.says("K3"), 0);
    set.look.mark = "player 0".into();
    set.stage.send(listener, "Right");
    set.run(10);
    let (_, at) = set.texts().into_iter().find(|(text, _)| text == "K3").unwrap();
    assert!(at.x < middle(1, 5).x - SIDE / 2 && at.y == middle(1, 5).y, "{at:?}");
}

#[test]
fn a_ritual_shows_its_levels_and_then_how_it_ended() {
    let mut set = Set::with(|_| {});
    let seat = set.stage.join(0, [5, 5], North);
    set.stage.put([5, 5], [65_535, 1, 0, 0, 0, 0, 0]);
    set.stage.send(seat, "Incantation");
    set.run(150);
    assert_eq!([set.says("1 → 2"), set.says("Level 2"), set.says("65k")], [1, 0, 1]);

    // With less motion asked for, only the progress ring moves.
    let mut changes = |calm| {
        set.look.calm = calm;
        let before = set.scene();
        set.run(9);
        before.iter().zip(set.scene()).filter(|(a, b)| **a != *b).count()
    };
    assert!(changes(true) < changes(false));
    set.run(140);
    assert_eq!([set.says("1 → 2"), set.says("Level 2")], [0, 1]);
}

#[test]
fn teams_get_the_colours_of_their_names_and_never_look_alike() {
    let names = ["a", "BLUE", "red team", "blue2", "gray"].map(String::from);
    let tones: Vec<_> = Livery::of_all(&names).into_iter().map(Livery::tone).collect();
    assert_eq!(tones, ["green", "blue", "red", "yellow", "grey"]);
    let many: Vec<_> = names.into_iter().chain((5..32).map(|n| format!("t{n}"))).collect();
    let looks: BTreeSet<_> = Livery::of_all(&many).iter().map(|it| (it.tone(), it.crest)).collect();
    assert_eq!(looks.len(), 32);
}

/// As many as a world holds, of whom the first 500 keep broadcasting.
fn din(side: u32) -> Set {
    let mut set = Set::with(|config| {
        (config.world.width, config.world.height) = (side, side);
        (config.eggs.starting, config.respawn.ticks) = (1000, 1);
    });
    for team in (0..2000).map(|nth| u8::from(nth % 2 == 1)) {
        set.stage.game.admit_client(team, Client::Remote, &mut set.stage.commands);
    }
    set.run(1);
    for seat in (0..2000).map(Seat) {
        set.stage.player(seat).level = 8;
        set.stage.send(seat, if seat.0 < 500 { "Broadcast hi;Look" } else { "Look;Forward" });
    }
    set.run(10);
    set
}

#[test]
fn a_picture_is_bounded_at_any_size_and_zoom_and_survives_any_look() {
    for side in [1, 20, 256] {
        let mut set = din(side);
        (set.look.overlays, set.look.mark) = (!0, "player 700".into());
        for zoom in [2, 9, 16, 30, 64, 256] {
            set.look.pixel = SIDE / zoom;
            set.look.area = Rect { min: Vec2::ZERO, max: Vec2::new(1280, 720) * set.look.pixel };
            let shapes = set.scene().len();
            assert!((10..2400).contains(&shapes), "{shapes} at {zoom} px on {side} tiles");
        }
        let all = Rect { min: Vec2::new(i32::MIN, i32::MIN), max: Vec2::new(i32::MAX, i32::MAX) };
        (set.look.area, set.look.lag) = (all, 255);
        set.look.palette.clear();
        for pixel in [i32::MIN, i32::MAX] {
            set.look.pixel = pixel;
            assert!(!set.scene().is_empty());
        }
        set.look.area = Rect::px([-900, -900, 100, 100]);
        assert_eq!(set.scene(), []);
    }
}

#[test]
fn five_hundred_callers_make_few_ripples() {
    let mut set = din(20);
    set.look.pixel = 2 * PX;
    let mut shapes = |overlays| {
        set.look.overlays = overlays;
        set.scene().len()
    };
    assert!((10..=40).contains(&(shapes(RIPPLES) - shapes(0))));
}
