//! The whole game under any commands, saves and looks.

mod common;

use common::{play, start};
use tickreel_core::{
    Game, Look, PX, Random, Rect, Seat, Sink, Spectacle, StateHash, Theme, Tick, Vec2, View, Wire,
    scene::Scene,
};
use tickreel_protozoa::{
    Protozoa,
    internal::{Command, Config, Event, Level, Push},
};

/// Everything at once, in little room, so that all of it meets.
const CROWDED: &str = r#"
seats = 6
largest = 1000
scattered_cells = 10
scattered_food = 40
map = '''
~~~~~~~~~~~~~~~~~~~~
....f....V....%..*..
..@..b...V..hb%.....
.s....x..V....%..1..
..P..##.DDD#...:::..
>...f.b.......^:::.x
'''
[key]
f = { kind = "cell", colour = 60, temper = "friend" }
s = { kind = "cell", colour = 55, temper = "sleeper", size = 900 }
h = { kind = "cell", colour = 0, temper = "hunter", size = 10000 }
V = { kind = "veil", colour = 50 }
D = { kind = "door" }
P = { kind = "plate", opens = "D", stays = false }
"#;

fn crowded() -> Config {
    let mut config = Config::new(Level::from_file(CROWDED).unwrap());
    config.goal.persists = true;
    config
}

fn mash(random: &mut Random, commands: &mut Vec<(Seat, Command)>) {
    for _ in 0..random.below(3) {
        let command = match random.below(40) {
            0 => Command::Leave,
            1 => Command::Travel,
            2..=3 => Command::Split,
            4..=7 => Command::Join { size: random.bits() >> random.below(32) },
            8..=9 => Command::Color(random.bits() as u8),
            10..=22 => Command::Answer(!random.one_in(6)),
            _ => Command::Push(Push(random.bits() as i16, random.bits() as i16)),
        };
        commands.push((Seat(random.below(7)), command));
    }
}

fn saved(world: &Protozoa) -> Vec<u8> {
    let mut out = Sink::default();
    world.save(&mut out);
    out.bytes().into()
}

fn draw(world: &Protozoa, look: &Look, recent: &[(Tick, Event)]) -> Scene {
    let (mut scene, mut view) = (Scene::default(), View::new(look));
    view.recent = recent;
    world.draw_backdrop(look, &mut scene);
    world.draw(&view, &mut scene);
    scene
}

#[test]
fn a_twin_that_is_restored_before_every_step_plays_the_same() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let (mut world, mut random) = (start(crowded(), seed), Random::new(seed, 9));
        let mut twin = world.clone();
        for _ in 0..3000 {
            assert!(twin.restore(&saved(&world)), "seed {seed}");
            let mut commands = Vec::new();
            mash(&mut random, &mut commands);
            let [events, twins] =
                [&mut world, &mut twin].map(|it| play(it, 1, |_, all| all.clone_from(&commands)));
            assert_eq!((StateHash::of(&twin), &twins), (StateHash::of(&world), &events));
            kinds.extend(
                events.iter().map(|it| serde_json::to_value(it).unwrap()["kind"].to_string()),
            );
        }
    }
    assert_eq!(kinds.len(), 15, "every kind of event but the end: {kinds:?}");
}

#[test]
fn a_changed_save_is_refused_or_has_another_hash_and_is_safe_to_play_on_and_to_draw() {
    let (mut world, mut random) = (start(crowded(), 1), Random::new(1, 9));
    play(&mut world, 700, |_, commands| mash(&mut random, commands));
    let (bytes, look, mut accepted) = (saved(&world), Look::of(&world, Theme::Dark), 0);
    for place in 0..bytes.len() {
        for flip in [0x01, 0x80, 0xff] {
            let (mut changed, mut twin) = (bytes.clone(), world.clone());
            changed[place] ^= flip;
            let is_accepted = twin.restore(&changed);
            assert_eq!(StateHash::of(&twin) != StateHash::of(&world), is_accepted, "byte {place}");
            if is_accepted {
                twin.draw(&View::new(&look), &mut Scene::default());
                play(&mut twin, 8, |_, commands| mash(&mut random, commands));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 500 && accepted < 3 * bytes.len());
}

/// Each setting at one end of its range, as an error states it, or left alone.
fn extreme(random: &mut Random) -> Config {
    let mut json = serde_json::to_value(crowded()).unwrap();
    let sections = ["water", "cell", "color", "food", "contact", "wild", "hazards", "bomb", "goal"];
    for section in sections {
        for key in json[section].as_object().unwrap().keys().cloned().collect::<Vec<_>>() {
            let mut tried = json.clone();
            tried[section][&key] = 1_000_000.into();
            let Ok(config) = serde_json::from_value(tried) else { continue };
            let error = Protozoa::start(&tickreel_core::Setup::new::<Protozoa>(0, vec![], config))
                .err()
                .unwrap()
                .0;
            assert!(error.starts_with(&format!("{section}.{key} is 1000000")), "{error}");
            let ends: Vec<i64> =
                error.split(' ').rev().filter_map(|word| word.parse().ok()).collect();
            if random.coin() {
                json[section][&key] = ends[random.below(2) as usize].into();
            }
        }
    }
    let mut config: Config = serde_json::from_value(json).unwrap();
    config.cell.most_size = config.cell.most_size.max(config.cell.base_size);
    config.cell.most_radius = config.cell.most_radius.max(config.cell.base_radius);
    config
}

#[test]
fn the_ends_of_every_settings_range_are_safe_to_play_and_to_draw() {
    for seed in 0..60 {
        let mut random = Random::new(seed, 9);
        let mut world = start(extreme(&mut random), seed);
        let events = play(&mut world, 500, |world, commands| {
            assert!(world.clone().restore(&saved(world)), "seed {seed}");
            tickreel_protozoa::internal::solve(world, Seat(0), commands);
            mash(&mut random, commands);
        });
        let recent: Vec<_> = events.into_iter().map(|event| (Tick(0), event)).collect();
        assert!(!draw(&world, &Look::of(&world, Theme::Dark), &recent).items.is_empty());
    }
}

#[test]
fn any_look_can_be_drawn() {
    let (mut world, mut random) = (start(crowded(), 2), Random::new(2, 9));
    play(&mut world, 300, |_, commands| mash(&mut random, commands));
    for (pixel, half) in [(0, 0), (1, 4), (60, 200), (PX, 640), (30 * PX, 9000), (900 * PX, 90_000)]
    {
        let mut look = Look::of(&world, Theme::Light);
        look.area = Rect::around(look.area.centre(), Vec2::px(half, half));
        (look.pixel, look.lag, look.overlays) = (pixel, 200, 3);
        assert!(draw(&world, &look, &[]).items.len() < 3000, "at {pixel}");
    }
}

#[test]
fn a_still_cell_wobbles_and_motes_drift_unless_less_motion_is_asked_for() {
    let mut config =
        Config::new(Level::from_file("map = '''\n.........\n...@....*\n.........'''").unwrap());
    config.water.gravity = 0;
    let mut world = start(config, 1);
    let pictures = |world: &Protozoa| {
        [false, true].map(|calm| {
            let mut look = Look::of(world, Theme::Dark);
            look.calm = calm;
            draw(world, &look, &[])
        })
    };
    let [lively, calm] = pictures(&world);
    play(&mut world, 20, |_, _| {});
    let [later, still] = pictures(&world);
    assert!(lively.items.iter().zip(&later.items).filter(|(a, b)| a != b).count() > 8);
    assert_eq!(calm, still);
}

#[test]
fn every_command_has_one_encoding() {
    let (mut random, mut commands) = (Random::new(3, 9), Vec::new());
    (0..500).for_each(|_| mash(&mut random, &mut commands));
    for (_, command) in commands {
        let mut out = Sink::default();
        command.write(&mut out);
        assert_eq!(Command::read_all(out.bytes()), Some(command));
    }
    assert_eq!([&[7][..], &[4, 2], &[2, 0]].map(Command::read_all), [None; 3]);
}
