//! A person in the world: the menu, powers, steering, files, resuming and taking over.

use serde_json::{Value, json};
use tickreel_core::{
    Flaw, Game, Reason, Replay, Seat, Spectacle, StateHash, Tick, Vec2, Verdict,
    live::{Aim, CannotPlay, Guest, Hands, Host, Live, Rehearsal},
    verify,
};
use tickreel_gospers::{
    Gospers, Keeper,
    internal::{Ground, MAX_COMMANDS, Map, Mode, Sky, Steering},
};

const REST: Hands = Hands::new(Vec2::ZERO, Aim::Rest, 0);
const EAST: Hands = Hands::new(Vec2::new(256, 0), Aim::Rest, 0);

fn pressing(button: u8) -> Hands {
    Hands::new(Vec2::ZERO, Aim::Rest, button.into())
}

fn start(file: Option<&str>, answers: &[(&str, &str)]) -> Live<Keeper> {
    let answers: Vec<_> = answers.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Live::start_from(file, &answers, 7, "Ada").unwrap()
}

/// On grass from edge to edge, and small enough to be quick.
fn on_a_lawn(mode: &str) -> Live<Keeper> {
    let lawn = Map::from_tiles("lawn", 20, vec![Ground::Grass.tile(); 400]).unwrap();
    start(Some(&json!(lawn).to_string()), &[("mode", mode)])
}

/// Gives the names of the sounds.
fn run(live: &mut Live<Keeper>, hands: Hands, ticks: u32) -> Vec<&'static str> {
    let mut cues = Vec::new();
    (0..ticks).for_each(|_| live.step(hands, &mut cues).unwrap());
    cues.iter().map(|cue| cue.name).collect()
}

fn wield(live: &mut Live<Keeper>, power: &Value) {
    live.tell(Seat(0), &json!({ "power": power }).to_string());
}

fn ask(live: &Live<Keeper>, question: &str) -> Value {
    serde_json::from_str(&live.game().answer(question)).unwrap()
}

fn opened(live: &mut Live<Keeper>) -> Replay {
    Replay::open(&live.replay(0)).unwrap()
}

fn assert_verifies(live: &mut Live<Keeper>) {
    assert_eq!(verify::<Gospers>(&opened(live)), Ok(Verdict::Verified));
}

/// Also gives how many portions of work it took.
fn rehearsed(mut rehearsal: Rehearsal<Keeper>) -> Result<(Live<Keeper>, u32), CannotPlay> {
    for work in 1.. {
        if let Some(live) = rehearsal.advance(1)? {
            return Ok((live, work));
        }
    }
    unreachable!()
}

fn take_over(parent: &Replay, tick: u32) -> Result<(Live<Keeper>, u32), CannotPlay> {
    let guest = Guest::new(Seat(0), "Bea", false);
    rehearsed(Rehearsal::take_over(parent.clone(), Tick(tick), &guest)?)
}

/// A little past its second keyframe, with powers on both sides of each. Gives their interval.
fn long_game() -> (Live<Keeper>, u32) {
    let mut live = on_a_lawn("creative");
    let interval = live.game().keyframe_interval().unwrap();
    while live.tick().0 < 2 * interval + 20 {
        wield(&mut live, &json!({"create": {"x": 9, "y": 9, "radius": 3, "kind": "hunter"}}));
        run(&mut live, REST, (2 * interval + 20) / 5);
    }
    (live, interval)
}

#[test]
fn the_menu_makes_the_world_and_asks_only_what_matters() {
    let small = [("size", "small"), ("shape", "circle"), ("sky", "nights")];
    let creative = start(None, &small);
    let config = creative.game().config();
    assert_eq!((config.mode, config.map.width()), (Mode::Creative, 90));
    assert_eq!((config.sky.day_ticks, config.sky.clouds), (Sky::DAY_TICKS, 0));
    assert_eq!(config.map.tiles()[0].ground, Ground::Void);
    assert_eq!(creative.asked(), ["mode", "terrain", "shape", "size", "sky"]);
    assert_eq!(start(None, &[]).game().config().map.width(), 180);
    assert_eq!(on_a_lawn("rogue").asked(), ["mode", "hero", "sky"]);

    let heroes = Keeper::menu().into_iter().find(|question| question.name == "hero").unwrap();
    assert_eq!(heroes.choices.len(), config.kinds.len());
    for choice in heroes.choices {
        let live = start(None, &[("size", "small"), ("mode", "arcade"), ("hero", choice.value)]);
        assert_eq!(live.game().config().hero.kind, choice.value);
    }
}

#[test]
fn powers_work_while_time_stands_still_and_none_is_lost_in_a_flood() {
    let mut live = on_a_lawn("creative");
    live.interject(&mut Vec::new()).unwrap();
    assert_eq!(live.tick(), Tick(0), "with nothing to do, nothing is recorded");

    let tiles = (0..2 * MAX_COMMANDS).map(|n| (n % 20, n / 20));
    for (x, y) in tiles.clone() {
        wield(&mut live, &json!({"set_tiles": {"x": x, "y": y, "radius": 0, "ground": "rock"}}));
    }
    (0..9).for_each(|_| live.interject(&mut Vec::new()).unwrap());
    assert_eq!((live.tick(), live.game().clock()), (Tick(3), 0));
    for (x, y) in tiles {
        assert_eq!(ask(&live, &format!("tile {x} {y}"))["ground"], "rock");
    }
    assert_verifies(&mut live);
}

#[test]
fn nonsense_and_a_heros_powers_do_nothing() {
    let wipe = json!({"power": {"remove": {"x": 9, "y": 9, "radius": 30}}}).to_string();
    for (mode, seat, text) in [
        ("creative", 0, "{\"power\": {\"smite\": {}}}"),
        ("creative", 0, "\u{0}"),
        ("creative", 1, &wipe),
        ("arcade", 0, &wipe),
    ] {
        let [mut told, mut untold] = [mode; 2].map(on_a_lawn);
        told.tell(Seat(seat), text);
        for live in [&mut told, &mut untold] {
            live.interject(&mut Vec::new()).unwrap();
            run(live, REST, 2);
        }
        assert_eq!(told.replay(0), untold.replay(0), "{mode}: {text}");
    }
}

#[test]
fn the_hero_faces_the_pointer_or_else_the_way_that_it_walks() {
    let mut live = on_a_lawn("arcade");
    let from = live.game().hero().unwrap().at;
    run(&mut live, Hands::new(Vec2::new(0, 256), Aim::Rest, 0), 1);
    assert_eq!((live.game().steering().walk, live.game().steering().aim.0), ([0, 127], 192));
    run(&mut live, Hands::new(EAST.walk, Aim::At(from - Vec2::px(5000, 0)), 0), 1);
    assert_eq!((live.game().steering().walk, live.game().steering().aim.0), ([127, 0], 128));
    run(&mut live, REST, 1);
    assert_eq!((live.game().steering().walk, live.game().steering().aim.0), ([0, 0], 128));
}

#[test]
fn rogue_moves_only_while_the_person_acts() {
    let mut live = on_a_lawn("rogue");
    run(&mut live, Hands::new(Vec2::ZERO, Aim::Toward(Vec2::new(0, -256)), 0), 50);
    assert_eq!(live.tick(), Tick(0), "turning is free");
    run(&mut live, EAST, 3);
    run(&mut live, REST, 50);
    assert_eq!(live.tick(), Tick(3));

    assert!(run(&mut live, pressing(Steering::LAY), 1).contains(&"birth"));
    run(&mut live, REST, 200);
    let done = live.tick();
    assert!(done > Tick(5) && done < Tick(50) && !live.game().is_hero_busy(), "{done}");
    run(&mut live, pressing(Steering::WAIT), 10);
    assert_eq!(live.tick().since(done), 10);
    assert_verifies(&mut live);
}

#[test]
fn a_tap_during_a_deed_follows_it_once() {
    let mut live = on_a_lawn("arcade");
    run(&mut live, pressing(Steering::LAY), 1);
    run(&mut live, REST, 1);
    assert!(live.game().is_hero_busy());
    run(&mut live, pressing(Steering::LAY), 1);
    run(&mut live, REST, 80);
    assert_eq!(live.game().hero().unwrap().children, 2);
}

#[test]
fn a_spent_hero_is_warned_and_then_dies_with_a_score() {
    let mut live = on_a_lawn("rogue");
    run(&mut live, pressing(Steering::LAY), 100);
    let sounds = run(&mut live, pressing(Steering::WAIT), 20_000);
    assert!(sounds.contains(&"heartbeat") && sounds.ends_with(&["death"]), "{sounds:?}");
    let record = live.host().record(live.game());
    assert_eq!(record.score.cast_unsigned(), live.tick().0 / 24);
    assert!(record.summary.starts_with("Survived "), "{}", record.summary);
    assert_eq!(opened(&mut live).reason(), Some(Reason::Complete));
}

#[test]
fn a_saved_world_keeps_its_sky_and_may_name_the_hero() {
    let mut live = on_a_lawn("creative");
    wield(&mut live, &json!({"set_sky": {"day_ticks": 480, "clouds": 10}}));
    wield(&mut live, &json!({"remove": {"x": 9, "y": 9, "radius": 0}}));
    wield(&mut live, &json!({"create": {"x": 9, "y": 9, "radius": 0, "kind": "leech"}}));
    live.interject(&mut Vec::new()).unwrap();
    let id = &ask(&live, "tile 9 9")["occupant"];
    let world = live.game().answer(&format!("world {id}"));
    let played = start(Some(&world), &[("mode", "arcade"), ("sky", "both")]);
    assert_eq!(played.asked(), ["mode"]);
    assert_eq!(json!(played.game().hero().unwrap().id), *id);
    assert_eq!(ask(&played, "status")["sky"], json!({"day_ticks": 480, "clouds": 10}));
}

#[test]
fn a_long_game_resumes_from_its_last_keyframe_as_the_very_same_file() {
    let (mut live, _) = long_game();
    let (mut resumed, work) = rehearsed(Rehearsal::resume(opened(&mut live)).unwrap()).unwrap();
    assert!(work < 30, "it took {work} steps");
    for live in [&mut live, &mut resumed] {
        run(live, REST, 600);
    }
    assert!(resumed.replay(0) == live.replay(0));
    let skip = live.settled_bytes() / 2;
    assert!(resumed.replay(skip) == live.replay(0)[skip..]);
}

#[test]
fn a_take_over_at_any_tick_has_its_parents_state_and_verifies() {
    let (mut live, interval) = long_game();
    let parent = opened(&mut live);
    for tick in [0, 5, interval, interval + 7, parent.ticks().0] {
        let (mut child, work) = take_over(&parent, tick).unwrap();
        assert!(work < 30, "tick {tick} took {work} steps");
        assert_eq!(Some(StateHash::of(child.game())), parent.hash(Tick(tick)));
        assert_eq!((child.parent().unwrap().tick.0, &*child.players()[0].name), (tick, "Bea"));
        assert_eq!(child.host().record(child.game()).counts, [("gospers born", 0)]);
        run(&mut child, REST, 3);
        assert_verifies(&mut child);
    }
}

#[test]
fn a_record_that_its_keyframe_or_the_rules_contradict_is_not_played_on() {
    /// The start of one file, and the rest of another from the same chunk on.
    fn spliced(ours: &[u8], theirs: &[u8], kind: &[u8]) -> Replay {
        let at = |file: &[u8]| file.windows(4).rposition(|word| word == kind).unwrap();
        Replay::open(&[&ours[..at(ours)], &theirs[at(theirs)..]].concat()).unwrap()
    }

    let ((mut live, interval), mut other) = (long_game(), on_a_lawn("creative"));
    run(&mut other, REST, live.tick().0);
    let (ours, theirs, end) = (live.replay(0), other.replay(0), live.tick().0);
    let refusal = |kind| take_over(&spliced(&ours, &theirs, kind), end).err();
    assert_eq!(refusal(b"keyf"), Some(CannotPlay::Flawed(Flaw::Keyframe(Tick(2 * interval)))));
    let Some(CannotPlay::Flawed(flaw)) = refusal(b"HASH") else { panic!("it was played on") };
    assert_eq!(flaw.tick(), Tick(2 * interval + 1));
}
