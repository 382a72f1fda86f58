//! People at the seats of the modes with goals: the menu, powers, bots, progress and taking over.

use serde_json::{Value, json};
use tickreel_core::{
    Game, Input, Player, Replay, Seat, Setup, Tick, Vec2, Verdict,
    live::{Aim, Guest, Hands, Host, Live, Rehearsal},
    verify,
};
use tickreel_gospers::{
    Gospers, Keeper,
    internal::{Command, Ground, Map, Mission, Mode, Steering},
};

fn start(file: Option<&str>, answers: &[(&str, &str)]) -> Live<Keeper> {
    let answers: Vec<_> = answers.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Live::start_from(file, &answers, 7, "Ada").unwrap()
}

fn lawn() -> String {
    json!(Map::from_tiles("lawn", 30, vec![Ground::Grass.tile(); 900]).unwrap()).to_string()
}

fn run(live: &mut Live<Keeper>, hands: Hands, ticks: u32) {
    (0..ticks).for_each(|_| live.step(hands, &mut Vec::new()).unwrap());
}

fn cast(live: &mut Live<Keeper>, seat: u32, power: u8, [x, y]: [i32; 2]) {
    live.tell(Seat(seat), &json!({"cast": {"power": power, "x": x, "y": y}}).to_string());
}

fn panels(live: &Live<Keeper>) -> Value {
    serde_json::to_value(live.host().panels(live.game())).unwrap()
}

fn policies(live: &Live<Keeper>) -> Vec<&str> {
    live.players().iter().map(|player| player.policy.as_str()).collect()
}

#[test]
fn each_mode_asks_only_what_matters_to_it() {
    let asked = |answers: &[(&str, &str)]| start(None, answers).asked().join(" ");
    assert_eq!(asked(&[("mode", "mission")]), "mode level");
    assert_eq!(asked(&[("mode", "battle")]), "mode sides people bots terrain");
    assert_eq!(asked(&[("mode", "battle"), ("people", "2")]), "mode sides people terrain");
    for mode in ["zombie", "hunt", "voyage"] {
        assert_eq!(asked(&[("mode", mode)]), "mode terrain");
    }
    let levels = Keeper::menu().into_iter().find(|question| question.name == "level").unwrap();
    assert!(
        levels.choices.iter().all(|choice| !choice.title.is_empty() && !choice.hint.is_empty())
    );
}

#[test]
fn two_people_each_command_their_own_seat_and_nobody_a_bots() {
    let answers = [("mode", "battle"), ("sides", "3"), ("people", "2"), ("bots", "easy")];
    let mut live = start(Some(&lawn()), &answers);
    assert_eq!(policies(&live), ["human", "human", "easy"]);
    cast(&mut live, 1, 0, [3, 3]);
    cast(&mut live, 0, 1, [25, 25]);
    cast(&mut live, 2, 2, [3, 3]);
    run(&mut live, Hands::default(), 1);

    let now = panels(&live);
    let spent = [0, 1].map(|seat| now["contest"]["seats"][seat]["spent"].clone());
    assert_eq!(spent, [0, 30]);
    let why = "you can use Raiders only within 5 tiles of your own gospers";
    assert_eq!(now["people"], json!([{"seat": 0, "denial": why}, {"seat": 1, "denial": null}]));
    run(&mut live, Hands::default(), 250);
    assert!(live.feed().iter().all(|(_, line)| !line.to_string().contains("Lightning")));
    assert!(panels(&live)["contest"]["seats"][2]["gospers"].as_u64() > Some(0));
    assert_eq!(panels(&live)["people"][0]["denial"], Value::Null);
}

#[test]
fn any_seat_of_a_battle_can_be_taken_over_and_a_bot_stands_in_for_the_person() {
    let mut live = start(Some(&lawn()), &[("mode", "battle"), ("bots", "hard")]);
    run(&mut live, Hands::default(), 50);
    let (parent, guest) =
        (Replay::open(&live.replay(0)).unwrap(), Guest::new(Seat(1), "Bea", false));
    let mut rehearsal = Rehearsal::<Keeper>::take_over(parent, Tick(40), &guest).unwrap();
    let mut live = rehearsal.advance(u32::MAX).unwrap().unwrap();
    assert_eq!((policies(&live), live.host().viewpoint()), (vec!["normal", "human"], 1));
    run(&mut live, Hands::default(), 50);
    assert!(live.game().report().unwrap().seats[0].gospers > 0);
    assert_eq!(verify::<Gospers>(&Replay::open(&live.replay(0)).unwrap()), Ok(Verdict::Verified));
}

#[test]
fn a_power_works_while_time_is_stopped_in_zombie_defense_but_waits_in_a_hunt() {
    for (mode, ticks) in [("zombie", 1), ("hunt", 0)] {
        let mut live = start(Some(&lawn()), &[("mode", mode)]);
        cast(&mut live, 0, 0, [3, 3]);
        live.interject(&mut Vec::new()).unwrap();
        assert_eq!((live.tick(), live.game().clock()), (Tick(ticks), 0));
        run(&mut live, Hands::default(), 1);
        assert!(live.game().report().unwrap().seats[0].spent > 0);
    }
}

#[test]
fn a_won_mission_is_marked_as_done_but_a_copy_of_its_file_is_not() {
    let play = |file| {
        let mut live = start(file, &[("mode", "mission")]);
        assert_eq!(live.host().gains(live.game()), None);
        let goals = live.game().config().scenario.clone().unwrap().goals;
        for [x, y, width, height] in goals.iter().filter_map(|goal| goal.zone).cycle().take(30) {
            cast(&mut live, 0, 0, [x + width / 2, y + height / 2]);
            run(&mut live, Hands::default(), 170);
        }
        assert!(live.host().record(live.game()).score > 0);
        live.host().gains(live.game())
    };
    assert_eq!(play(Some(include_str!("../missions/first-garden.toml"))), None);

    let progress = Keeper::advanced("damaged", &play(None).unwrap());
    assert_eq!(progress, r#"{"version":1,"completed":["first-garden"]}"#);
    assert_eq!(Keeper::advanced(&progress, "first-garden"), progress);
    let done: Vec<_> = Keeper::stages(&progress).iter().map(|stage| stage.is_done).collect();
    assert_eq!((done[0], done[1], done.len()), (true, false, Mission::names().count()));
    for newer in [r#"{"version":2}"#, r#"{"version":2,"completed":{"wolves":3}}"#] {
        assert_eq!(Keeper::advanced(newer, "wolves"), newer);
    }
}

#[test]
fn a_voyage_imports_a_creative_world_with_its_life_and_flies_by_the_hands() {
    let mut creative = start(Some(&lawn()), &[]);
    run(&mut creative, Hands::default(), 200);
    let mut live = start(Some(&creative.game().world_file(None)), &[("mode", "voyage")]);
    let (game, before) = (live.game(), creative.game());
    assert_eq!(
        (game.config().mode, game.clock(), game.population()),
        (Mode::Voyage, 200, before.population())
    );

    let ship = |live: &Live<Keeper>| live.game().report().unwrap().ship.unwrap().at;
    let (from, buttons) = (ship(&live), Steering::FIRE.into());
    let hands = Hands::new(Vec2::new(0, -256), Aim::At(Vec2::ZERO), buttons);
    run(&mut live, hands, 40);
    assert!(ship(&live).y < from.y && ship(&live).x == from.x && !live.game().is_over());
    assert_eq!(live.game().report().unwrap().ticks, 40);
    assert!(live.host().record(live.game()).score > 0);
}

#[test]
fn players_with_names_enter_a_realm_by_themselves_and_a_servers_nameless_ones_do_not() {
    let mut live = start(Some(&lawn()), &[("mode", "realm")]);
    live.tell(Seat(0), r#"{"dye": 77}"#);
    run(&mut live, Hands::default(), 1);
    let colonies = live.game().colonies();
    assert_eq!((colonies.len(), colonies[0].name.as_str(), colonies[0].hue), (6, "Ada", 77));
    assert!(colonies[1..].iter().all(|colony| colony.owner == 0));

    let players = vec![Player::new("", "human"); 32];
    let setup = Setup::new::<Gospers>(1, players, live.game().config().clone());
    let (world, mut input) = (Gospers::start(&setup).unwrap(), Input::default());
    let mut keeper = Keeper::new(&world, &setup);
    keeper.tell(&world, Seat(31), r#"{"dye": 5}"#);
    keeper.play(&world, Hands::default(), &mut input);
    assert_eq!(input.commands, [(Seat(31), Command::Dye(5))]);
}
