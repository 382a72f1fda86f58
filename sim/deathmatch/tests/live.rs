//! A person at the table: playing, giving orders, resuming and taking over.

mod common;

use common::setup;
use proptest::prelude::*;
use serde_json::{Value, json};
use tickreel_core::{
    Angle, Game, Input, PX, Reason, Recorder, Replay, Seat, Setup, Tick, Vec2, Verdict,
    live::{Aim, CannotPlay, Guest, Hands, Host, Live, Rehearsal},
    verify,
};
use tickreel_deathmatch::{Alias, Bots, Buttons, Command, Config, Deathmatch, Map, Policy, Table};

const ME: Alias = Alias::ALL[0];
const MATE: Alias = Alias::ALL[2];

fn start(answers: &[(&str, &str)], seed: u64) -> Live<Table> {
    let answers: Vec<_> = answers.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Live::start(&answers, seed, "Ada").unwrap()
}

fn run(live: &mut Live<Table>, hands: Hands, ticks: u32) {
    (0..ticks).for_each(|_| live.step(hands, &mut Vec::new()).unwrap());
}

fn opened(live: &mut Live<Table>) -> Replay {
    Replay::open(&live.replay(0)).unwrap()
}

fn rehearsed(mut rehearsal: Rehearsal<Table>) -> Result<Live<Table>, CannotPlay> {
    loop {
        if let Some(live) = rehearsal.advance(97)? {
            return Ok(live);
        }
    }
}

fn take_over(parent: &Replay, tick: u32, seat: u32) -> Result<Live<Table>, CannotPlay> {
    let guest = Guest::new(Seat(seat), "Ada", false);
    rehearsed(Rehearsal::take_over(parent.clone(), Tick(tick), &guest)?)
}

/// Squad against rushers, whatever the setup calls them. `meddle` may add to each step's input.
fn bot_match(setup: &Setup<Config>, meddle: impl Fn(Tick, &mut Input<Command>)) -> Vec<u8> {
    let mut recorder = Recorder::<Deathmatch>::start(setup).unwrap();
    let policies = std::array::from_fn(|seat| [Policy::Squad, Policy::Rusher][seat % 2]);
    let (mut bots, mut input) =
        (Bots::new(recorder.game(), setup.seed, policies), Input::default());
    while !recorder.game().is_over() {
        bots.play(recorder.game(), &mut input);
        meddle(recorder.tick(), &mut input);
        recorder.step(&mut input, &mut Vec::new()).unwrap();
    }
    recorder.finish(Reason::Complete).1
}

fn parent_setup() -> Setup<Config> {
    let mut setup = setup(11, Map::arena());
    setup.players.iter_mut().step_by(2).for_each(|player| player.policy = "squad".into());
    setup
}

fn parent() -> Replay {
    Replay::open(&bot_match(&parent_setup(), |_, _| {})).unwrap()
}

fn orders(replay: &Replay, seat: Alias) -> Vec<Value> {
    let notes = replay.notes().map(|note| serde_json::from_slice::<Value>(note).unwrap());
    notes.filter(|note| note["seat"] == seat.seat().0).collect()
}

fn panels(live: &Live<Table>) -> Value {
    serde_json::to_value(live.host().panels(live.game())).unwrap()
}

/// Wanders and fires, and tells a teammate something now and then: all by the tick alone.
fn wander(live: &mut Live<Table>, until: u32) {
    while live.tick().0 < until {
        let tick = live.tick().0;
        match tick % 500 {
            130 => live.tell(MATE.seat(), r#"{"intent": "flank", "at": "D1", "say": "go"}"#),
            400 => live.tell(MATE.seat(), ""),
            _ => {}
        }
        let (x, y) = [(1, -1), (1, 0), (1, 1), (0, -1), (-1, 1)][tick as usize / 70 % 5];
        let aim = Aim::At(Vec2::px(617, (tick % 600) as i32));
        run(live, Hands::new(Vec2::new(x, y) * 256, aim, 1), 1);
    }
}

#[test]
fn a_game_is_a_whole_replay_at_every_tick_and_asking_for_it_changes_nothing() {
    let (mut asked, mut left_alone) = (start(&[], 3), start(&[], 3));
    for tick in [0, 1, 511, 512, 513, 2000, 2592] {
        wander(&mut asked, tick);
        let replay = opened(&mut asked);
        assert_eq!(
            (replay.ticks().0, verify::<Deathmatch>(&replay)),
            (tick, Ok(Verdict::Verified))
        );
        let reason = if tick == 2592 { Reason::Complete } else { Reason::Stopped };
        assert_eq!(replay.reason(), Some(reason));
        let settled = asked.settled_bytes();
        assert_eq!(asked.replay(settled), asked.replay(0)[settled..]);
    }
    wander(&mut left_alone, 2592);
    assert_eq!(asked.replay(0), left_alone.replay(0));
}

#[test]
fn the_menu_seats_the_person_and_refuses_what_it_does_not_offer() {
    let mut live = start(&[("side", "blue"), ("difficulty", "hard"), ("map", "pool")], 9);
    let replay = opened(&mut live);
    let policies: Vec<_> = replay.players().iter().map(|player| player.policy.as_str()).collect();
    assert_eq!(policies[..4], ["squad", "human", "squad", "squad"]);
    assert_eq!(
        (replay.players()[1].name.as_str(), &live.game().config().map),
        ("Ada", &Map::pool(9))
    );
    let refusal = Live::<Table>::start(&[("map".into(), "moon".into())], 1, "").err().unwrap();
    assert_eq!(refusal.to_string(), "there is no map called \"moon\"");
}

#[test]
fn input_shows_on_the_very_next_tick() {
    let mut live = start(&[], 1);
    let before = live.game().cog(ME).clone();
    let aim = Aim::At(before.pos - Vec2::px(0, 100));
    run(&mut live, Hands::new(Vec2::new(256, 0), aim, 0), 1);
    let cog = live.game().cog(ME);
    assert_eq!((cog.pos.x > before.pos.x, cog.aim.0), (true, 5));
    run(&mut live, Hands::new(Vec2::ZERO, Aim::Rest, 1), 1);
    assert!(live.game().cog(ME).windup > 0);
}

#[test]
fn every_way_to_aim_is_held_to_the_rules_rate_and_ends_on_the_brad() {
    let north_by_west = Angle(67 << 8).times(300 * PX);
    let aims: [fn(Vec2, Vec2) -> Aim; 3] =
        [|pos, way| Aim::At(pos + way), |_, way| Aim::Toward(way), |_, _| Aim::By(i32::MAX)];
    for (aim, end) in aims.into_iter().zip([67, 67, 64]) {
        let mut live = start(&[], 1);
        let mut hands = Hands::new(Vec2::ZERO, aim(live.game().cog(ME).pos, north_by_west), 0);
        for tick in 1..=20 {
            run(&mut live, hands, 1);
            hands.aim = Aim::Rest;
            assert!(i32::from(live.game().cog(ME).aim.0) <= 5 * tick);
        }
        assert_eq!(live.game().cog(ME).aim.0, end);
    }
}

#[test]
fn a_slow_mouse_still_turns_the_cog() {
    let mut live = start(&[], 1);
    run(&mut live, Hands::new(Vec2::ZERO, Aim::By(64), 0).with_first_person(true), 40);
    assert_eq!(live.game().cog(ME).aim.0, 10);
}

#[test]
fn in_first_person_forward_is_along_the_aim_even_between_the_eight_directions() {
    let mut setup = parent_setup();
    setup.config.map = tickreel_deathmatch::internal::Layout::default().unfold().unwrap();
    setup.config.health.hits = 10;
    let parent = Replay::open(&bot_match(&setup, |_, _| {})).unwrap();
    for brads in [4u8, 11, 20, 27, 240] {
        let mut live = take_over(&parent, 0, 0).unwrap();
        let way = Angle(u16::from(brads) << 8);
        let mut hands = Hands::new(Vec2::ZERO, Aim::Toward(way.unit()), 0).with_first_person(true);
        run(&mut live, hands, 30);
        let from = live.game().cog(ME).pos;
        hands.walk = Vec2::new(0, -256);
        run(&mut live, hands, 50);
        let error = (Angle::of(live.game().cog(ME).pos - from) - way).signed_degrees();
        assert!(error.abs() <= 3, "{error} degrees off at {brads} brads");
    }
}

#[test]
fn a_pull_just_before_the_gun_is_ready_counts_and_an_early_one_does_not() {
    for (wait, shots) in [(13, 2), (6, 1)] {
        let (mut live, pull) = (start(&[], 1), Hands::new(Vec2::ZERO, Aim::Rest, 1));
        for (hands, ticks) in
            [(pull, 1), (Hands::default(), wait), (pull, 1), (Hands::default(), 30)]
        {
            run(&mut live, hands, ticks);
        }
        assert_eq!(live.game().cog(ME).tally.shots_fired, shots);
    }
}

#[test]
fn a_teammate_takes_an_order_at_once_and_keeps_it_until_it_is_released() {
    let mut live = start(&[], 1);
    run(&mut live, Hands::default(), 5);
    let radio = panels(&live)["cogs"][1]["radio"].to_string();
    assert!(radio.starts_with("\"I ") && !radio.contains(" at "), "{radio} is for a bot to read");
    live.tell(MATE.seat(), r#"{"intent": "hold", "to": [30, 630]}"#);
    live.tell(Seat(1), r#"{"intent": "retreat"}"#);
    run(&mut live, Hands::default(), 250);
    assert!((live.game().cog(MATE).pos - Vec2::px(30, 630)).within(8 * PX));
    live.tell(MATE.seat(), "");
    run(&mut live, Hands::default(), 1);

    let replay = opened(&mut live);
    let given = |alias| -> Vec<_> {
        orders(&replay, alias).iter().map(|note| json!([note["tick"], note["source"]])).collect()
    };
    let expected =
        json!([[0, "scripted"], [5, "human"], [108, "human"], [216, "human"], [255, "scripted"]]);
    assert_eq!(json!(given(MATE)), expected);
    assert!(given(Alias::ALL[1]).iter().all(|note| note[1] == "scripted"), "an enemy obeyed");
}

#[test]
fn a_commander_is_waited_for_each_turn_and_is_told_what_a_model_would_be() {
    let mut live = start(&[("mode", "commander"), ("side", "blue")], 2);
    run(&mut live, Hands::default(), 10);
    assert_eq!((live.tick(), live.is_waiting()), (Tick(0), true));
    let crew = tickreel_deathmatch::Crew::new(live.game(), 2);
    assert_eq!(panels(&live)["reports"][3], json!(crew.observe(live.game(), Alias::ALL[7])));

    live.tell(Seat(1), "Sure! {'intent': 'HOLD', 'at': 'e1', 'radio': 'mine'}");
    live.proceed();
    run(&mut live, Hands::default(), 50);
    live.tell(Seat(1), r#"{"intent": "retreat"}"#);
    assert_eq!(panels(&live)["reports"], json!([]));
    run(&mut live, Hands::default(), 500);
    assert_eq!((live.tick(), live.is_waiting()), (Tick(108), true));
    assert_eq!(panels(&live)["reports"][1]["team_net"][0]["radio"], "mine");
    live.proceed();
    run(&mut live, Hands::default(), 1);

    let given = orders(&opened(&mut live), Alias::ALL[1]);
    let given: Vec<_> = given.iter().map(|o| json!([o["intent"], o["at"], o["source"]])).collect();
    assert_eq!(given, [json!(["hold", "E1", "human"]), json!(["hold", "E1", "human"])]);
}

#[test]
fn a_resumed_game_goes_on_exactly_as_if_it_had_never_stopped() {
    let mut whole = start(&[("difficulty", "normal")], 5);
    wander(&mut whole, 2592);
    let mut live = start(&[("difficulty", "normal")], 5);
    for tick in [0, 1, 108, 131, 150, 777, 1296, 2000, 2591] {
        wander(&mut live, tick);
        live = rehearsed(Rehearsal::resume(opened(&mut live)).unwrap()).unwrap();
    }
    wander(&mut live, 2592);
    assert_eq!(live.replay(0), whole.replay(0));
}

#[test]
fn a_take_over_verifies_shares_its_parents_past_and_names_it() {
    let parent = parent();
    let mut live = take_over(&parent, 1000, 0).unwrap();
    wander(&mut live, 1500);
    let mut live = rehearsed(Rehearsal::resume(opened(&mut live)).unwrap()).unwrap();
    wander(&mut live, 2592);
    let child = opened(&mut live);
    assert_eq!(verify::<Deathmatch>(&child), Ok(Verdict::Verified));
    assert!((0..=1000).all(|tick| child.hash(Tick(tick)) == parent.hash(Tick(tick))));
    assert_ne!(child.hash(Tick(1001)), parent.hash(Tick(1001)));
    assert_eq!(orders(&child, ME)[..10], orders(&parent, ME)[..10]);
    assert_eq!(orders(&child, ME)[10]["source"], "human");

    let named = child.parent().unwrap();
    assert_eq!((named.id, named.tick, named.seat), (parent.id().to_string(), Tick(1000), Seat(0)));
    let outcome: Value = serde_json::from_str(named.outcome.unwrap().get()).unwrap();
    let ended = take_over(&parent, 2592, 0).unwrap();
    assert_eq!(outcome["standings"], json!(ended.game().scoreboard(parent.players(), None)));
    assert_eq!(outcome["graph"].as_array().unwrap().last().unwrap()[1], ended.game().margin());

    // What the cog did before the take-over is not the person's doing.
    let before = take_over(&parent, 1000, 0).unwrap().game().cog(ME).tally.deaths;
    let own = live.game().cog(ME).tally.deaths - before;
    assert!(before > 0 && live.host().record(live.game()).counts.contains(&("deaths", own)));
}

#[test]
fn at_a_take_over_the_other_seats_press_what_they_had_been_about_to() {
    let (parent, mut compared) = (parent(), 0);
    for tick in (1..2592).step_by(36).chain([108, 1080]) {
        let mut live = take_over(&parent, tick, 3).unwrap();
        run(&mut live, Hands::default(), 1);
        let [ours, theirs] = [&opened(&mut live), &parent].map(|replay| {
            let mut commands = Vec::new();
            replay.commands::<Deathmatch>(Tick(tick + 1), &mut commands).unwrap();
            commands.retain(|&(seat, _)| seat != Seat(3));
            commands
        });
        assert_eq!(ours, theirs, "at tick {tick}");
        compared += ours.len();
    }
    assert!(compared > 50);
}

#[test]
fn a_models_seat_becomes_rusher_and_says_so() {
    let mut setup = parent_setup();
    (setup.players[2].name, setup.players[2].policy) = ("é".repeat(64), "prompt:bold".into());
    setup.players[4].policy = "human".into();
    let parent = Replay::open(&bot_match(&setup, |_, _| {})).unwrap();
    let guest = Guest::new(Seat(6), "Ada", true);
    let mut live = rehearsed(Rehearsal::take_over(parent, Tick(100), &guest).unwrap()).unwrap();
    run(&mut live, Hands::default(), 9);

    let child = opened(&mut live);
    let policies: Vec<_> = child.players().iter().map(|player| player.policy.as_str()).collect();
    assert_eq!(policies[..4], ["squad", "rusher-casual", "rusher", "rusher-casual"]);
    assert_eq!((policies[4], policies[6]), ("rusher", "human"));
    assert!(child.players()[2].name.starts_with("rusher, was éé"));
    // Squad always leaves itself notes, and rusher never does.
    let notes: Vec<_> = orders(&child, MATE).iter().map(|order| order["notes"].is_null()).collect();
    assert_eq!(notes, [false, true]);
}

#[test]
fn a_take_over_is_refused_where_there_is_no_such_tick_or_seat_or_no_true_state() {
    let parent = parent();
    assert_eq!(take_over(&parent, 2593, 0).err(), Some(CannotPlay::NoSuchTick(Tick(2593))));
    assert_eq!(take_over(&parent, 0, 8).err(), Some(CannotPlay::NoSuchSeat(Seat(8))));

    // A recording that calls itself complete too soon is flawed at its last tick.
    let mut recorder = Recorder::<Deathmatch>::start(&parent_setup()).unwrap();
    (0..50).for_each(|_| recorder.step(&mut Input::default(), &mut Vec::new()).unwrap());
    let flawed = Replay::open(&recorder.finish(Reason::Complete).1).unwrap();
    assert!(matches!(take_over(&flawed, 50, 0), Err(CannotPlay::Flawed(_))));
    assert!(take_over(&flawed, 49, 0).unwrap().parent().unwrap().outcome.is_none());
}

#[test]
fn senseless_notes_do_not_stop_a_take_over() {
    let file = bot_match(&parent_setup(), |tick, input| {
        let (far, long) = ([i32::MAX, i32::MIN], "enemy at 99999999999,1 ".repeat(20));
        for body in [
            json!({"seat": 2, "source": "human", "intent": "hold", "to": far, "face": far}),
            json!({"seat": 4, "source": "x", "intent": "flank", "at": "medkit-9", "radio": long, "notes": long, "say": long}),
            json!({"seat": 99, "source": "llm", "intent": "hunt"}),
            json!({"seat": "two"}),
        ] {
            if tick.0 % 100 == 7 {
                input.note("order", if tick.0 == 7 { Tick(u32::MAX) } else { tick }, &body);
            }
        }
        input.commands.push((Seat(0), Command::Press(Buttons::NONE)));
    });
    let mut live = take_over(&Replay::open(&file).unwrap(), 1010, 0).unwrap();
    run(&mut live, Hands::default(), 400);
    let child = opened(&mut live);
    assert_eq!(verify::<Deathmatch>(&child), Ok(Verdict::Verified));
    assert_eq!(orders(&child, MATE).last().unwrap()["source"], "scripted");
    assert_eq!(orders(&child, Alias::ALL[1]).len(), 14);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_hands_do_the_game_verifies(
        seed: u64,
        moves in prop::collection::vec(any::<([i32; 4], u8, u32, bool, bool)>(), 40),
    ) {
        let mut live = start(&[("map", "pool")], seed);
        for ([x, y, a, b], kind, buttons, first_person, assisted) in moves {
            let at = Vec2::new(a, b);
            let aim = [Aim::Rest, Aim::At(at), Aim::Toward(at), Aim::By(a), Aim::Spin(a)][usize::from(kind % 5)];
            let hands = Hands::new(Vec2::new(x, y), aim, buttons);
            run(&mut live, hands.with_first_person(first_person).with_assistance(assisted), 20);
        }
        prop_assert_eq!(verify::<Deathmatch>(&opened(&mut live)), Ok(Verdict::Verified));
    }
}
