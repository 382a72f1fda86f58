//! What a league says of its results, and what it exports.

use serde_json::json;

use super::{
    leagues::{SCRIPTS, replays},
    provider::{Provider, error},
    *,
};

#[test]
fn equals_cannot_be_told_apart_and_an_unbeaten_policy_has_no_upper_bound() {
    let desk = Desk::new();
    let policies = "one = 'rusher-novice'\ntwo = 'rusher-novice'\nsquad = 'squad'";
    desk.write("league.toml", format!("game = 'deathmatch'\nseeds = 4\n[policies]\n{policies}"));
    let Ran { status, out: said, err } = desk.run("league league.toml --out out");
    assert!(status == 0 && err.contains("raise \"seeds\" and run again"), "{err}");
    for claim in ["squad is better than one", "one and two cannot be told apart", " or more "] {
        assert!(said.contains(claim), "{said}");
    }
    let standings: Value = desk.text("out/standings.json").parse().unwrap();
    let column = |key: &str| json!([0, 1, 2].map(|place| &standings[place][key]));
    assert_eq!(column("level_with"), json!([[], ["two"], ["one"]]));
    assert_eq!(column("won_all"), json!([true, false, false]));
    assert!(standings[0]["high"].is_f64());
}

#[test]
fn a_name_stays_text_in_the_page_the_sheets_the_terminal_and_the_file_names() {
    let desk = Desk::new();
    let names = ["=1+1", " @SUM(A1)", "-2,\"x\";=3", "<img src=x>{{plot}}", "../\u{1b}[2J", "日本"];
    let policies: Value = names.iter().map(|name| (*name, "rusher")).collect();
    let league = json!({ "game": "deathmatch", "title": "<b>", "seeds": 1, "ticks": 24, "policies": policies });
    desk.write("league.json", league.to_string());
    assert!(!desk.ok("league league.json --out out").contains('\u{1b}'));
    assert_eq!((replays(&desk, "out").len(), desk.files().len()), (30, 2));

    let page = desk.text("out/index.html");
    assert!(
        page.contains("&lt;img src=x&gt;{{plot}}")
            && !page.contains("<img")
            && page.contains("<title>&lt;b&gt;")
    );
    let standings = desk.sheet("out/standings.csv");
    let mut listed: Vec<_> = standings.iter().map(|row| row["name"].as_str().unwrap()).collect();
    listed.sort();
    assert_eq!(listed, ["' @SUM(A1)", "'-2,\"x\";=3", "'=1+1", names[4], names[3], names[5]]);
    for row in standings.iter().chain(&desk.sheet("out/matches.csv")) {
        for cell in row.as_object().unwrap().values().filter_map(Value::as_str) {
            assert!(
                cell.parse::<f64>().is_ok() || !cell.trim().starts_with(['=', '+', '-', '@']),
                "{cell}"
            );
        }
    }
}

#[test]
fn pairs_have_each_order_that_a_policy_gave_with_what_it_had_been_shown() {
    let provider = Provider::start(|request| match request.observation()["turn"].as_u64() {
        Some(2) => error(400, "", "no"),
        Some(3) => request.says("Hmm."),
        _ => request.says("Go: {\"intent\": \"hunt\", \"at\": \"d1\"}"),
    });
    let desk = provider.desk();
    let league =
        "game = 'deathmatch'\nseeds = 1\nticks = 540\n[policies]\nanvil = 'anvil'\nsquad = 'squad'";
    desk.write("league.toml", league);
    assert!(desk.ok("league league.toml --out out --pairs pairs.jsonl").contains("(64 lines)"));
    let pairs: Vec<Value> =
        desk.text("pairs.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let shown: Vec<_> = provider.take().iter().map(|request| request.observation()).collect();
    let margins = desk.sheet("out/matches.csv");
    assert_eq!(pairs.iter().filter(|pair| pair["name"] == "anvil").count(), 24);
    for pair in &pairs {
        assert_eq!(pair["observation"]["turn"], pair["turn"]);
        if pair["source"] == "llm" {
            assert!(shown.contains(&pair["observation"]));
            assert_eq!(
                json!([pair["order"], pair["repairs"]]),
                json!([{ "intent": "hunt", "at": "D1" }, ["extracted"]])
            );
        }
        let row = margins.iter().find(|row| {
            row["replay"] == format!("replays/{}.replay", pair["match"].as_str().unwrap())
        });
        let margin: i64 = row.unwrap()["margin"].as_str().unwrap().parse().unwrap();
        assert_eq!(
            pair["margin"],
            if pair["observation"]["team"] == "RED" { margin } else { -margin }
        );
    }
}

#[test]
fn a_script_s_observations_are_brought_back_exactly() {
    use tickreel_core::{Game, Input, Player, Setup};
    use tickreel_deathmatch::{Alias, Bot, Config, Crew, Deathmatch, Source};

    let desk = Desk::new();
    desk.ok("match deathmatch --red squad --blue sentry-casual --seed 5 --out m.replay");
    let mut pairs = desk.json_lines("inspect m.replay --pairs").into_iter();

    let bots =
        Alias::ALL.map(|alias| Bot::named(["squad", "sentry-casual"][alias.index() % 2]).unwrap());
    let players = bots.map(|bot| Player::new(&bot.to_string(), &bot.to_string()));
    let mut game =
        Deathmatch::start(&Setup::new::<Deathmatch>(5, players.into(), Config::default())).unwrap();
    let mut crew = Crew::with_reflexes(&game, 5, bots.map(|bot| bot.reflexes));
    while !game.is_over() {
        let mut input = Input::default();
        for seen in Crew::is_turn_start(&game)
            .then(|| Alias::ALL.map(|a| crew.observe(&game, a)))
            .into_iter()
            .flatten()
        {
            assert_eq!(pairs.next().unwrap()["observation"], json!(seen));
            crew.order(
                &game,
                &seen,
                bots[seen.you.index()].policy.decide(&seen),
                Source::Scripted,
                &mut input,
            );
        }
        crew.drive(&game, &mut input);
        game.step(&input.commands, &mut Vec::new());
    }
    assert_eq!(pairs.next(), None);
}

#[test]
fn a_policy_that_has_not_played_has_no_rating_and_moves_no_other() {
    let desk = Desk::new();
    desk.write("league.toml", SCRIPTS);
    let ran = desk.run("league league.toml --out out --no-play --json");
    assert!(ran.status == 0 && ran.err.contains("has played no match yet"), "{}", ran.err);
    assert_eq!(ran.out.parse::<Value>().unwrap()[0]["rating"], Value::Null);
    assert!(!desk.text("out/index.html").contains("NaN"));

    desk.ok("league league.toml --out out");
    let rated = desk.text("out/standings.csv");
    desk.write("league.toml", format!("{SCRIPTS}a_newcomer = 'rusher'"));
    assert!(!desk.ok("league league.toml --out out --no-play").contains("a_newcomer cannot"));
    let with_newcomer = desk.text("out/standings.csv");
    assert!(with_newcomer.strip_prefix(&rated).unwrap().starts_with(r#""a_newcomer","","","",0"#));
}
