//! The Arcade's host, played through what a page has: hands, presses on the board and the panels.

use serde_json::{Value, json};
use tickreel_core::{
    Game, Input, Random, Reason, Recorder, Replay, Seat, Setup, Tick, Vec2,
    live::{Aim, CannotPlay, Guest, Hands, Host, Live, Rehearsal},
};
use tickreel_zappy::{
    Camp, Zappy,
    internal::{Client, Command, Config, Crew, Request},
};

type Match = Live<Camp>;

const TILE: i64 = 64;
const RITUAL: u32 = 2;
const PUSH: u32 = 4;
/// A scripted person looks at the panels this often: every 0.4 s.
const GLANCE: u32 = 14;
const LAST_TICK: u32 = 20_000;

fn start(difficulty: &str, map: &str, seed: u64) -> Match {
    let answers = [("difficulty", difficulty), ("map", map)].map(|(a, b)| (a.into(), b.into()));
    let mut live = Live::start(&answers, seed, "Ada").unwrap();
    while panels(&live).is_null() {
        hold(&mut live, [0, 0], 0, 1);
    }
    live
}

fn panels(live: &Match) -> Value {
    serde_json::to_value(live.host().panels(live.game())).unwrap()
}

fn hold(live: &mut Match, [x, y]: [i32; 2], buttons: u32, ticks: u32) -> Vec<&'static str> {
    let (hands, mut cues) = (Hands::new(Vec2::new(x, y) * 256, Aim::Rest, buttons), Vec::new());
    (0..ticks).for_each(|_| live.step(hands, &mut cues).unwrap());
    cues.iter().map(|cue| cue.name).collect()
}

fn press_tile(live: &mut Match, [x, y]: [i64; 2]) {
    let seat = Seat(panels(live)["seat"].as_u64().unwrap() as u32);
    live.tell(seat, &json!([x * TILE + TILE / 2, y * TILE + TILE / 2]).to_string());
}

fn tile(place: &Value) -> [i64; 2] {
    [0, 1].map(|axis| place[axis].as_i64().unwrap())
}

/// Does as the task says, but for the kinds that are `ignored`, until the end or `stop`.
fn follow_hints(live: &mut Match, ignored: &[&str], stop: impl Fn(&Value) -> bool) {
    while !live.game().is_over() && !stop(&panels(live)) {
        assert!(live.tick().0 < LAST_TICK, "it goes on for ever");
        let task = &panels(live)["task"];
        let kind = task["kind"].as_str().filter(|kind| !ignored.contains(kind));
        if kind.is_some() && !task["at"].is_null() {
            press_tile(live, tile(&task["at"]));
        }
        let buttons = [(Some("offer"), RITUAL), (Some("push"), PUSH)];
        hold(live, [0, 0], buttons.iter().find(|it| it.0 == kind).map_or(0, |it| it.1), 1);
        hold(live, [0, 0], 0, GLANCE - 1);
    }
}

fn count(live: &Match, name: &str) -> u32 {
    live.host().record(live.game()).counts.iter().find(|it| it.0 == name).unwrap().1
}

fn summary(live: &Match) -> String {
    live.host().record(live.game()).summary
}

fn wins(difficulty: &str, ignored: &[&str]) -> u32 {
    let game = |seed| {
        let mut live = start(difficulty, "meadow", seed);
        follow_hints(&mut live, ignored, |_| false);
        count(&live, "wins")
    };
    (1..=40).map(game).sum()
}

fn ready(mut rehearsal: Rehearsal<Camp>) -> Result<Match, CannotPlay> {
    loop {
        if let Some(live) = rehearsal.advance(500)? {
            return Ok(live);
        }
    }
}

fn take_over(bytes: &[u8], tick: u32, seat: u32, gentle: bool) -> Result<Match, CannotPlay> {
    let guest = Guest::new(Seat(seat), "Bo", gentle);
    ready(Rehearsal::take_over(Replay::open(bytes).unwrap(), Tick(tick), &guest)?)
}

fn commands(replay: &Replay, tick: u32) -> Vec<(Seat, Command)> {
    let mut commands = Vec::new();
    replay.commands::<Zappy>(Tick(tick), &mut commands).unwrap();
    commands
}

fn players(game: &Zappy) -> Vec<Value> {
    serde_json::to_value(game.describe()).unwrap()["players"].as_array().unwrap().clone()
}

fn record(
    ticks: u32,
    mut play: impl FnMut(&Zappy, &[tickreel_zappy::internal::Event], &mut Vec<(Seat, Command)>),
) -> Vec<u8> {
    let setup = Setup::new::<Zappy>(3, Vec::new(), Config::default());
    let mut recorder = Recorder::<Zappy>::start(&setup).unwrap();
    let (mut input, mut events) = (Input::default(), Vec::new());
    for _ in 0..ticks {
        play(recorder.game(), &events, &mut input.commands);
        events.clear();
        recorder.step(&mut input, &mut events).unwrap();
    }
    recorder.finish(Reason::Stopped).1
}

#[test]
fn a_person_who_follows_the_hints_wins_on_every_map() {
    for map in ["meadow", "islet", "barrens"] {
        let mut live = start("easy", map, 1);
        follow_hints(&mut live, &[], |_| false);
        assert!(summary(&live).starts_with("Your team won"), "{map}: {}", summary(&live));
        assert_eq!(count(&live, "levels gained"), 7);
        assert!(live.host().record(live.game()).score > 2000);
    }
}

#[test]
fn an_idle_person_is_warned_and_starves() {
    let mut live = start("easy", "meadow", 1);
    let cues = hold(&mut live, [0, 0], 0, 3000);
    assert!(live.game().is_over() && live.game().scoreboard().winner.is_none());
    assert!(summary(&live).starts_with("Starved at level 1"), "{}", summary(&live));
    assert!(cues.contains(&"heartbeat") && cues.last() == Some(&"defeat"));
}

#[test]
fn a_person_who_never_answers_the_call_is_beaten() {
    let mut live = start("normal", "meadow", 1);
    follow_hints(&mut live, &["join", "raid", "push"], |_| false);
    assert!(summary(&live).starts_with("Beaten by blue"), "{}", summary(&live));
}

#[test]
fn each_difficulty_is_harder_than_the_last_and_wrecking_helps() {
    let [wrecking, peaceful] = [&[][..], &["raid", "push"]]
        .map(|ignored| ["easy", "normal", "hard"].map(|it| wins(it, ignored)));
    println!("Wins of 40, from easy to hard: {wrecking:?} with wrecking, {peaceful:?} without");
    assert!(peaceful.is_sorted_by(|easier, harder| easier > harder));
    assert!(wrecking[1] > peaceful[1] && wrecking[2] > peaceful[2]);
}

#[test]
fn a_push_wrecks_a_rival_ritual_and_scores() {
    let mut live = start("hard", "islet", 1);
    follow_hints(&mut live, &[], |now| now["task"]["kind"] == "push");
    let before = live.host().record(live.game()).score;
    assert!(hold(&mut live, [0, 0], PUSH, 15).contains(&"wreck"));
    assert_eq!(count(&live, "rituals wrecked"), 1);
    assert!(live.host().record(live.game()).score >= before + 150);
}

#[test]
fn a_ritual_that_would_win_for_the_rivals_comes_before_the_teams_call() {
    let mut live = start("normal", "meadow", 1);
    let is_urgent = |now: &Value| now["task"]["text"].as_str().unwrap().contains("about to win");
    follow_hints(&mut live, &["join", "raid", "push"], is_urgent);
    follow_hints(&mut live, &[], |now| now["task"]["kind"] == "join");
    assert!(!live.game().is_over(), "{}", summary(&live));
    assert!(count(&live, "rituals wrecked") > 0);
}

#[test]
fn the_stone_of_anothers_first_ritual_is_neither_taken_nor_counted_on() {
    let mut live = start("easy", "barrens", 1);
    let rituals =
        |live: &Match| serde_json::to_value(live.game().describe()).unwrap()["rituals"].take();
    while rituals(&live)[0].is_null() {
        hold(&mut live, [0, 0], 0, 1);
    }
    let at = tile(&rituals(&live)[0]["at"]);
    press_tile(&mut live, at);
    while tile(&panels(&live)["at"]) != at {
        hold(&mut live, [0, 0], 0, 1);
    }
    hold(&mut live, [0, 0], 0, 20);
    assert_eq!(tile(&rituals(&live)[0]["at"]), at);
    assert_eq!(hold(&mut live, [0, 0], RITUAL, 1), ["refused"], "{}", panels(&live));
    assert_eq!(panels(&live)["task"]["kind"], "gather");
}

#[test]
fn a_person_is_told_why_their_ritual_failed() {
    let is_spoiled = |seed| {
        let mut live = start("hard", "islet", seed);
        follow_hints(&mut live, &[], |now| now["task"]["kind"] == "rise");
        follow_hints(&mut live, &[], |now| now["task"]["kind"] != "rise");
        let now = panels(&live);
        let is_told = now["refusal"].as_str().is_some_and(|it| it.contains("ritual failed"));
        assert_eq!(is_told, now["level"] == 1, "seed {seed}: {now}");
        is_told
    };
    assert!((1..=200).any(is_spoiled));
}

#[test]
fn a_tap_is_one_step_that_way_and_a_press_walks_the_short_way_round() {
    let mut live = start("easy", "barrens", 2);
    for way in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
        let from = tile(&panels(&live)["at"]);
        hold(&mut live, way, 0, 1);
        hold(&mut live, [0, 0], 0, 70);
        let to = [0, 1].map(|axis| (from[axis] + i64::from(way[axis])).rem_euclid([24, 14][axis]));
        assert_eq!(tile(&panels(&live)["at"]), to, "{}", panels(&live)["task"]);
    }
    let [x, y] = tile(&panels(&live)["at"]);
    press_tile(&mut live, [x + 22, y - 1]);
    let steps = hold(&mut live, [0, 0], 0, 200).into_iter().filter(|&cue| cue == "step").count();
    assert_eq!((steps, tile(&panels(&live)["at"])), (3, [(x + 22) % 24, (y + 13) % 14]));
}

#[test]
fn a_button_that_can_do_nothing_says_why() {
    let mut live = start("easy", "meadow", 1);
    for (button, why) in [(PUSH, "no rival"), (RITUAL, "Find the stone")] {
        assert_eq!(hold(&mut live, [0, 0], button, 1), ["refused"]);
        assert!(panels(&live)["refusal"].as_str().unwrap().contains(why));
    }
}

#[test]
fn a_held_key_stops_at_the_meeting_and_time_hurries_only_while_waiting() {
    let mut live = start("easy", "meadow", 1);
    follow_hints(&mut live, &["raid"], |now| now["task"]["kind"] == "join");
    let (usual, [x, y]) = (panels(&live)["pace"].as_u64(), tile(&panels(&live)["task"]["at"]));
    press_tile(&mut live, [x - 1, y]);
    while tile(&panels(&live)["at"]) != [(x + 17) % 18, y] {
        hold(&mut live, [0, 0], 0, 1);
    }
    hold(&mut live, [1, 0], 0, 60);
    assert_eq!((tile(&panels(&live)["at"]), panels(&live)["pace"].as_u64()), ([x, y], usual));
    follow_hints(&mut live, &[], |now| now["task"]["kind"] == "rise");
    assert!(panels(&live)["pace"].as_u64() > usual);
}

#[test]
fn a_resumed_game_is_exactly_the_same_game() {
    // Each is a moment at which the person has asked for nothing that is yet to be done.
    for (level, difficulty) in [(2, "easy"), (4, "hard")] {
        let mut live = start(difficulty, "meadow", 4);
        follow_hints(&mut live, &[], |now| now["level"] == level);
        hold(&mut live, [1, 0], 0, 1);
        hold(&mut live, [0, 0], 0, 150);
        let replay = Replay::open(&live.replay(0)).unwrap();
        let mut resumed = ready(Rehearsal::resume(replay).unwrap()).unwrap();
        for part in ["task", "stones", "score", "race"] {
            assert_eq!(panels(&resumed)[part], panels(&live)[part]);
        }
        for game in [&mut live, &mut resumed] {
            follow_hints(game, &[], |_| false);
        }
        assert!(resumed.replay(0) == live.replay(0));
        assert_eq!(summary(&resumed), summary(&live));
    }
}

#[test]
fn after_a_take_over_the_others_do_as_they_would_have_and_the_caller_can_win() {
    let mut crew = None;
    let bytes = record(2000, |game, events, commands| {
        let crew = crew.get_or_insert_with(|| Crew::new(game, 0..2));
        crew.hear(events);
        crew.play(game, commands);
    });
    let of_others = |replay: &Replay, tick| {
        let mut commands = commands(replay, tick);
        commands.retain(|(seat, _)| *seat != Seat(0));
        commands
    };
    for tick in [1, 700, 1500] {
        // The lowest id is the one that calls the team.
        let mut live = take_over(&bytes, tick, 0, false).unwrap();
        assert_eq!(count(&live, "food found"), 0);
        hold(&mut live, [0, 0], 0, 7);
        let [parent, child] = [&bytes, &live.replay(0)].map(|it| Replay::open(it).unwrap());
        let [before, after] = [parent, child]
            .map(|replay| (1..=tick + 7).map(|it| of_others(&replay, it)).collect::<Vec<_>>());
        assert!(before == after, "from tick {tick}");

        let mut live = take_over(&bytes, tick, 0, true).unwrap();
        follow_hints(&mut live, &[], |_| false);
        assert_eq!(count(&live, "wins"), 1, "from tick {tick}: {}", summary(&live));
        let replay = Replay::open(&live.replay(0)).unwrap();
        assert_eq!(summary(&ready(Rehearsal::resume(replay).unwrap()).unwrap()), summary(&live));
    }
    let vacant = take_over(&bytes, 700, 40, false).err().unwrap();
    assert_eq!(vacant.to_string(), "has nobody in seat 40 at tick 700");
}

#[test]
fn the_ai_plays_on_for_foreign_clients_whatever_they_had_sent() {
    const LINES: [&str; 16] = [
        "Forward",
        "Left",
        "Look",
        "Inventory",
        "Connect_nbr",
        "Eject",
        "Incantation",
        "Incantation",
        "Take food",
        "Take food",
        "Take linemate",
        "Set linemate",
        "Broadcast hi",
        "Fork",
        "Take",
        "?",
    ];
    let mut random = Random::new(1, 0);
    let bytes = record(900, |game, _, commands| {
        if game.tick().0 < 8 {
            game.admit_client(u8::from(game.tick().0 > 4), Client::Remote, commands);
        }
        let line = LINES[random.below(16) as usize].as_bytes();
        commands.push((Seat(random.below(8)), Command::Send(Request::parse(line))));
    });
    for tick in (100..=900).step_by(100) {
        let mut live = take_over(&bytes, tick, 2, false).unwrap();
        hold(&mut live, [0, 0], 0, 600);
        let replay = Replay::open(&live.replay(0)).unwrap();
        // Nobody is silent for longer than a ritual lasts.
        let senders: Vec<_> = (replay.ticks().0 - 320..=replay.ticks().0)
            .flat_map(|tick| commands(&replay, tick))
            .map(|(seat, _)| seat.0)
            .collect();
        for player in players(live.game()).iter().filter(|it| it["seat"] != 2) {
            let is_playing = senders.iter().any(|&seat| player["seat"] == seat);
            assert!(is_playing, "from tick {tick}: {player}");
        }
    }
    let mut live = take_over(&bytes, 500, 2, true).unwrap();
    follow_hints(&mut live, &[], |_| false);
    assert_eq!(count(&live, "wins"), 1, "{}", summary(&live));
}
