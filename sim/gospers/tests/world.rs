//! Whole worlds: the same everywhere, safe with any input, and whole when saved.

use proptest::prelude::*;
use tickreel_core::{
    Brads, Game, Input, Look, Player, Random, Reason, Recorder, Replay, Seat, Setup, Sink,
    Spectacle, StateHash, Theme, Tick, Timeline, Verdict, View, Wire, scene::Scene, verify,
};
use tickreel_gospers::{
    Gospers,
    internal::{
        Bot, Cast, Command, Config, Ground, Map, Mission, Mode, Power, Shape, Skill, Sky, Stat,
        Steering, Theme as Land, autopilot,
    },
};

fn config(width: u32, height: u32) -> Config {
    Config::new(Map::generate(Land::Meadows, Shape::Rectangle, width, height, 1).unwrap())
}

/// A mission has its own map, so its place among them is chosen by lot instead.
fn config_in(mode: Mode, width: u32, height: u32, random: &mut Random) -> Config {
    if mode == Mode::Mission {
        let names: Vec<_> = Mission::names().collect();
        return Mission::built_in(random.pick(&names).unwrap()).unwrap().config;
    }
    let mut config = config(width, height);
    config.set_mode(mode, 3);
    config
}

fn setup(config: Config, seed: u64) -> Setup<Config> {
    Setup::new::<Gospers>(seed, vec![Player::new("A", "test"); config.seats()], config)
}

fn start(config: Config) -> Gospers {
    Gospers::start(&setup(config, 1)).unwrap()
}

fn run(world: &mut Gospers, ticks: u32) -> Vec<StateHash> {
    (0..ticks).map(|_| (world.step(&[], &mut Vec::new()), StateHash::of(world)).1).collect()
}

/// What bots would send, which in a mode with no goal is nothing.
fn bots_commands(world: &Gospers) -> Vec<(Seat, Command)> {
    let bots = (0..world.config().seats() as u32).map(|seat| Bot::new(Seat(seat), Skill::Hard));
    let is_empty_realm = world.config().mode == Mode::Realm && world.colonies().is_empty();
    let entrants = (0..4).map(Seat).filter(|_| is_empty_realm);
    let entries = entrants.map(|seat| (seat, Command::Enter { owner: seat.0, name: "A".into() }));
    entries.chain(bots.filter_map(|bot| bot.command(world))).collect()
}

fn play(world: &mut Gospers, ticks: u32) {
    (0..ticks).for_each(|_| world.step(&bots_commands(world), &mut Vec::new()));
}

fn saved(world: &Gospers) -> Vec<u8> {
    let mut out = Sink::default();
    world.save(&mut out);
    out.bytes().to_vec()
}

/// Legal or not, and mostly on a map of 32 by 24.
fn any_command(random: &mut Random) -> Command {
    let [x, y] = [(); 2].map(|()| random.between(-4, 34) as i16);
    let [a, b, c, d] = random.bits().to_le_bytes();
    let (id, radius) = (random.below(300), if a < 8 { b } else { b % 3 });
    let level = |level: u8| (level < 128).then_some(level % 12);
    Command::Power(match random.below(21) {
        0 => Power::Create {
            x,
            y,
            radius,
            kind: ["plant", "hunter", "leech", ""][usize::from(c % 4)].into(),
        },
        1 => Power::Copy { id, x, y, radius },
        2 => Power::Remove { x, y, radius: radius % 3 },
        3 => Power::SetStat { id, stat: *random.pick(Stat::ALL).unwrap(), value: c },
        4 => Power::SetEnergy { id, percent: c % 4 * 40 },
        5 => Power::SetColor { id, color: [a, b, c] },
        6 => Power::Infect { x, y, radius },
        7 => Power::Cure { x, y, radius },
        8 => Power::SetSky { day_ticks: random.bits() >> (a % 32), clouds: b.into() },
        9 => {
            let ground = random.pick(Ground::ALL).copied().filter(|_| a < 128);
            let [light, difficulty, advantage] = [b, c, d].map(level);
            Power::SetTiles { x, y, radius: radius % 3, ground, light, difficulty, advantage }
        }
        10 => return Command::Hold,
        11..15 => return Command::Cast(Cast { power: c % 8, x, y }),
        15 => return Command::Enter { owner: id, name: "n".repeat(usize::from(c % 30)) },
        16 if a < 64 => return Command::Quit,
        16 | 17 => return Command::Dye(u16::from(c) * 3 / 2),
        _ => {
            let walk = [a, b].map(u8::cast_signed);
            return Command::Steer(Steering { walk, aim: Brads(c), buttons: 1 << (d % 8) });
        }
    })
}

/// Plays on with a twin that is restored from a save before every step, so that its slots, its
/// wheel and its hash are all made afresh.
fn check_against_a_twin(mut world: Gospers, ticks: u32, random: &mut Random) {
    let mut twin = world.clone();
    for _ in 0..ticks {
        assert!(twin.restore(&saved(&world)), "at {}", world.clock());
        assert_eq!(StateHash::of(&twin), StateHash::of(&world));
        let mut commands = bots_commands(&world);
        let seats = world.config().seats() as u32;
        commands.extend(random.coin().then(|| (Seat(random.below(seats)), any_command(random))));
        for (_, command) in &commands {
            let mut bytes = Sink::default();
            command.write(&mut bytes);
            assert_eq!(Command::read_all(bytes.bytes()).as_ref(), Some(command));
        }
        let [mut events, mut twins] = [Vec::new(), Vec::new()];
        world.step(&commands, &mut events);
        twin.step(&commands, &mut twins);
        assert!(events == twins && saved(&twin) == saved(&world), "at {}", world.clock());
        assert_eq!(world.ledger().balance(), world.stored_energy());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3))]

    #[test]
    fn a_restored_world_goes_on_the_same_under_any_commands(seed: u64) {
        let random = &mut Random::new(seed, 0);
        for &mode in Mode::ALL {
            let mut config = config_in(mode, 32, 24, random);
            config.disease.odds = 20;
            check_against_a_twin(Gospers::start(&setup(config, seed)).unwrap(), 500, random);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    /// A setting's range is learned from its refusal.
    #[test]
    fn no_config_within_the_ranges_breaks_a_rule(seed: u64) {
        let random = &mut Random::new(seed, 0);
        let mode = *random.pick(Mode::ALL).filter(|&&mode| mode != Mode::Mission).unwrap_or(&Mode::Voyage);
        let mut json = serde_json::to_value(config_in(mode, 20, 16, random)).unwrap();
        let keys_in = |path: &str| -> Vec<String> {
            let sections = json.pointer(path).and_then(|it| it.as_object()).into_iter().flatten();
            let sections = sections.filter(|(name, _)| !["map", "hero", "scenario"].contains(&name.as_str()));
            sections
                .flat_map(|(name, keys)| keys.as_object().into_iter().flatten().map(move |(key, _)| format!("{path}/{name}/{key}")))
                .collect()
        };
        let keys = [keys_in(""), keys_in("/scenario")].concat();
        // The first two must suit the kinds and the powers, and the last is no number.
        let fixed = ["/body/bank", "/scenario/mana/most", "/scenario/voyage/selection"];
        let start = |json: &serde_json::Value| Gospers::start(&setup(serde_json::from_value(json.clone()).unwrap(), seed));
        for key in keys.iter().filter(|key| !fixed.contains(&key.as_str())) {
            if random.below(3) > 0 {
                continue;
            }
            let set = |json: &mut serde_json::Value, [a, b]: [i64; 2]| {
                let slot = json.pointer_mut(key).unwrap();
                *slot = if slot.is_array() { [a, b].into() } else { a.into() };
            };
            set(&mut json, [i32::MAX.into(); 2]);
            let refusal = start(&json).err().unwrap().0;
            let (least, most) = refusal.rsplit_once("from ").unwrap().1.split_once(" to ").unwrap();
            set(&mut json, [(); 2].map(|()| if random.coin() { least } else { most }.parse().unwrap()));
        }
        check_against_a_twin(start(&json).unwrap(), 60, random);
    }

    #[test]
    fn a_damaged_state_is_refused_or_is_safe_to_go_on_from(seed: u64) {
        let random = &mut Random::new(seed, 0);
        let mode = *random.pick(Mode::ALL).unwrap();
        let mut world = start(config_in(mode, 20, 16, random));
        play(&mut world, 220);
        let (bytes, before) = (saved(&world), StateHash::of(&world));
        // The genomes at the end have few values that could be wrong.
        let body = bytes.len() as u32 - 146 * world.population();
        for _ in 0..20 {
            let (mut damaged, mut world) = (bytes.clone(), world.clone());
            // A mode's own state is near the front.
            let reach = if random.coin() { body } else { body.min(600) };
            damaged[random.below(reach) as usize] = *random.pick(&[0, 1, 0x7f, 0x80, 0xff]).unwrap();
            if world.restore(&damaged) {
                play(&mut world, 50);
                world.draw(&View::new(&Look::of(&world, Theme::Dark)), &mut Scene::default());
                serde_json::to_string(&world.describe()).unwrap();
            } else {
                prop_assert_eq!(StateHash::of(&world), before);
            }
        }
    }
}

#[test]
fn the_hash_covers_every_byte_of_the_state() {
    for mode in [Mode::Arcade, Mode::Zombie, Mode::Hunt, Mode::Battle, Mode::Voyage, Mode::Realm] {
        let mut config = config_in(mode, 16, 16, &mut Random::new(1, 0));
        config.disease.odds = 3;
        let mut world = start(config);
        play(&mut world, 150);
        let (bytes, hash, mut accepted) = (saved(&world), StateHash::of(&world), 0);
        for at in 0..bytes.len() {
            let mut other = bytes.clone();
            other[at] ^= 1;
            if world.restore(&other) {
                assert_ne!(StateHash::of(&world), hash, "byte {at} in {mode:?}");
                accepted += 1;
            }
        }
        assert!(accepted > bytes.len() * 3 / 4);
    }
}

#[test]
fn threads_give_the_same_hashes_as_one() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut world = start(config(240, 160));
        let hashes = pool.install(|| run(&mut world, 400));
        assert!(world.work_done().decisions > 400 * 200, "there is enough to share");
        hashes
    });
    assert_eq!(one, three);
}

#[test]
fn looking_and_asking_change_nothing() {
    let (mut watched, mut alone) = (start(config(48, 32)), start(config(48, 32)));
    let mut look = Look::of(&watched, Theme::Dark);
    for tick in 0..200 {
        look.mark = format!("gosper {tick}");
        watched.draw(&View::new(&look), &mut Scene::default());
        watched.answer(&look.mark);
        assert_eq!(run(&mut watched, 1), run(&mut alone, 1));
    }
}

#[test]
fn a_saved_world_goes_on_as_it_would_have_and_another_seed_gives_it_another_future() {
    let mut config = config(48, 32);
    config.sky.clouds = Sky::CLOUDS;
    let mut world = start(config);
    let random = &mut Random::new(1, 0);
    for _ in 0..600 {
        world.step(&[(Seat(0), any_command(random))], &mut Vec::new());
    }
    let file = format!("\u{feff}{}", world.world_file(None).replace('\n', "\r\n"));
    let [mut same, mut other] =
        [1, 2].map(|seed| Gospers::start(&setup(Config::from_file(&file).unwrap(), seed)).unwrap());
    assert_eq!(
        [same.answer("lineages"), same.answer("history")],
        [world.answer("lineages"), world.answer("history")]
    );
    let future = run(&mut world, 300);
    assert_eq!(run(&mut same, 300), future);
    assert_ne!(run(&mut other, 300).last(), future.last());
}

#[test]
fn a_gosper_of_a_saved_world_can_be_taken_over() {
    let mut world = start(config(48, 32));
    run(&mut world, 5);
    let hero_of = |id| {
        let mut config = Config::from_file(&world.world_file(Some(id))).unwrap();
        config.mode = Mode::Rogue;
        Gospers::start(&setup(config, 1))
            .map(|world| world.hero().unwrap().id)
            .map_err(|error| error.0)
    };
    assert_eq!(hero_of(7), Ok(7));
    assert_eq!(hero_of(9999), Err("hero.gosper is 9999, but no living gosper has that id".into()));
}

#[test]
fn a_typed_map_may_have_keys_in_any_case_and_no_break_spaces() {
    let file = start(config(20, 16)).map_file();
    let typed = file.replace("\"ground\"", "\"Ground\" ").replace("\"name\"", "\"NAME\"");
    assert_eq!(
        Config::from_file(&typed.replace(' ', "\u{a0}")),
        Ok(Config::from_file(&file).unwrap())
    );
}

#[test]
fn a_bad_world_is_refused_with_its_cause() {
    let file = start(config(20, 16)).world_file(None);
    let refusal = |text: &str| {
        let started = Config::from_file(text).and_then(|config| Gospers::start(&setup(config, 1)));
        started.err().expect("it was taken").0
    };
    for (text, cause) in [
        ("[]".into(), "neither a map nor a world"),
        ("TICKREEL\u{1}".into(), "this is a replay"),
        (" ".repeat(16 << 20), "over the limit of 15 MiB"),
        (file[..file.len() / 2].into(), "EOF while parsing"),
        (file.replace("\"rules\": 1", "\"rules\": 2"), "saved by a newer Tickreel"),
        (file.replace("\"gospers\"", "\"zappy\""), "not a world of Gospers"),
        (file.replace("\"life\": \"", "\"life\": \"AAAA"), "life is damaged"),
        (file.replace("\"upkeep\": 50", "\"upkeep\": -1"), "body.upkeep is -1"),
        (file.replace("\"attack.kin\"", "\"attack.cousin\""), "no weight called \"attack.cousin\""),
        (file.replace("\"bank\": 200", "\"bank\": 20"), "kind 1, \"plant\": its stats spend 125"),
    ] {
        assert!(refusal(&text).contains(cause), "{} lacks {cause}", refusal(&text));
    }
}

#[test]
fn a_seek_through_a_keyframe_lands_on_the_recorded_hash() {
    let mut recorder = Recorder::<Gospers>::start(&setup(config(32, 24), 1)).unwrap();
    let interval = recorder.game().keyframe_interval().unwrap();
    for _ in 0..interval + 100 {
        recorder.step(&mut Input::default(), &mut Vec::new()).unwrap();
    }
    let replay = Replay::open(&recorder.finish(Reason::Stopped).1).unwrap();
    assert_eq!(verify::<Gospers>(&replay), Ok(Verdict::Verified));
    let (target, mut timeline) =
        (Tick(interval + 90), Timeline::<Gospers>::new(replay.clone(), 0).unwrap());
    assert!(timeline.seek(target, 90));
    assert_eq!(Some(timeline.hash()), replay.hash(target));
}

#[test]
fn steering_well_outlasts_and_outscores_standing_still() {
    let life = |kind: &str, is_steered: bool| {
        let lives = (1..=3).map(|seed| {
            let mut config = config(64, 48);
            (config.mode, config.hero.kind) = (Mode::Arcade, kind.into());
            let mut world = Gospers::start(&setup(config, seed)).unwrap();
            while !world.is_over() {
                let steering = if is_steered { autopilot(&world) } else { Steering::default() };
                world.step(&[(Seat(0), Command::Steer(steering))], &mut Vec::new());
            }
            world.hero().unwrap()
        });
        lives.fold([0, 0], |[ticks, score], hero| [ticks + hero.ticks, score + hero.score])
    };
    for kind in ["hunter", "leech", "scavenger", "plant"] {
        let (steered, idle) = (life(kind, true), life(kind, false));
        assert!(
            steered[0] > idle[0] * 3 / 2 && steered[1] > idle[1] * 2,
            "{kind} {steered:?} {idle:?}"
        );
    }
}
