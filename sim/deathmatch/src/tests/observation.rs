use alloc::string::{String, ToString};

use proptest::prelude::*;
use serde_json::{Value, json};
use tickreel_core::Random;

use super::*;
use crate::{
    Terrain,
    bots::{Bots, Policy},
    map::Map,
};

fn as_json(stage: &Stage, alias: Alias) -> Value {
    serde_json::to_value(stage.observe(alias)).unwrap()
}

#[test]
fn an_observation_has_the_published_fields() {
    let mut stage = Stage::with(&[[700, 280, 20, 40]], &[[450, 200, 4, 200]]);
    stage.place(RED, [300, 300], EAST).hp = 2;
    stage.place(RED_2, [300, 400], EAST);
    stage.place(BLUE, [400, 200], EAST).hp = 1;
    stage.place(BLUE_2, [500, 400], EAST);
    stage.game.cog_mut(RED_2).tally.frags = 2;
    stage.game.cog_mut(BLUE).tally.deaths = 2;
    stage.run(100);
    stage.place(BLUE_2, [100, 600], EAST);
    stage.step(&[(BLUE, Command::Shout("here".into()))]);
    stage.run(7);
    stage.order(RED_2, r#"{"intent": "hold", "radio": "two east"}"#);
    stage.order(RED, r#"{"intent": "hunt", "at": "BLUE-alpha", "notes": "patience"}"#);

    let mut seen = as_json(&stage, RED);
    let zones = seen["map"]["zones"].take();
    assert_eq!(zones[7], json!({ "id": "C2", "c": [617, 329], "t": "open" }));
    assert_eq!(zones.as_array().unwrap().len(), 15);
    let rays = seen["rays"].take();
    let bearings: Vec<i64> = (0..16).map(|n| rays[n][0].as_i64().unwrap()).collect();
    assert_eq!(bearings, (-45..=45).step_by(6).collect::<Vec<_>>());
    assert_eq!(
        [&rays[0], &rays[7], &rays[15]],
        [&json!([-45, 424, -1]), &json!([-3, 936, 150]), &json!([45, 508, -1])]
    );
    let team_net = seen["team_net"].take();
    assert_eq!(
        team_net[0],
        json!({ "id": "RED-beta", "pos": [300, 400], "hp": 3, "alive": true, "zone": "B2", "radio": "two east" })
    );
    assert_eq!((team_net[2]["alive"].clone(), team_net[3].clone()), (json!(false), Value::Null));

    let contact = |label, id, bearing, dist, zone, hp: Option<u32>, ticks_ago| {
        json!({
            "label": label, "id": id, "bearing": bearing, "dist": dist, "zone": zone, "hp": hp,
            "ticks_ago": ticks_ago,
        })
    };
    let line = |id, f| json!({ "id": id, "f": f, "d": 0 });
    let expected = json!({
        "you": "RED-alpha", "team": "RED", "turn": 2, "turns": 24,
        "clock": { "played_s": 4.5, "left_s": 103.5 },
        "map": {
            "w": 1235, "h": 659, "zones": null, "your_spawn": [56, 329], "their_spawn": [1178, 329],
            "medkits": [{ "at": [600, 600], "zone": "C3" }],
        },
        "you_at": {
            "pos": [300, 300], "aim": 0, "facing": "E", "zone": "B2", "hp": 2, "max_hp": 3,
            "alive": true,
            "respawn_in_ticks": 0, "fire_ready": true, "frags": 0, "deaths": 0, "streak": 0,
        },
        "rays": null,
        "contacts": [
            contact("enemy", "BLUE-alpha", -45, 141, "B1", Some(1), 0),
            contact("enemy", "BLUE-beta", 27, 224, "C2", None, 8),
            contact("ally", "RED-beta", 90, 100, "B2", Some(3), 0),
            contact("medkit", "medkit-1", 45, 425, "C3", None, 0),
        ],
        "team_net": null,
        "heard": [{ "team": "BLUE", "text": "here", "at": [425, 225], "ticks_ago": 7 }],
        "score": {
            "you": 2, "them": -2, "margin": 4,
            "your_team": [line("RED-alpha", 0), line("RED-beta", 2), line("RED-gamma", 0), line("RED-delta", 0)],
        },
        "your_last_order": { "intent": "hunt", "at": "BLUE-alpha", "result": "chasing" },
        "your_notes": "patience",
    });
    assert_eq!(seen, expected);
}

#[test]
fn a_ray_reports_nothing_beyond_the_range_of_sight() {
    let mut stage = Stage::empty();
    stage.game.config.sight.range = 400;
    stage.place(RED, [300, 100], NORTH - 32);
    let seen = stage.observe(RED);
    assert_eq!(
        (seen.rays[0], seen.rays[15], seen.you_at.facing),
        ([-45, 100, -1], [45, -1, -1], "NE")
    );
}

#[test]
fn terrain_goes_by_the_share_of_wall() {
    // A zone is 247 x 219.67, so 8% is 4,341 px² and 22% is 11,937.
    let terrain = |walls: &[Area]| Stage::with(walls, &[]).observe(RED).map.zones[1].t;
    assert_eq!(terrain(&[[300, 50, 100, 43]]), Terrain::Open);
    assert_eq!(terrain(&[[300, 50, 100, 44]]), Terrain::Cover);
    assert_eq!(terrain(&[[300, 50, 100, 119], [300, 60, 100, 50]]), Terrain::Cover);
    assert_eq!(terrain(&[[300, 50, 100, 120]]), Terrain::Corridor);
}

#[test]
fn radio_reaches_only_teammates_and_lasts_one_turn_while_notes_stay() {
    let mut stage = Stage::empty();
    for (n, alias) in (0..).zip([RED, RED_2, BLUE]) {
        stage.place(alias, [100 + 400 * n, 100], NORTH);
    }
    stage.order(RED, r#"{"intent": "hold", "radio": "on air", "notes": "to self"}"#);
    let mentions = |stage: &Stage, text| {
        [RED, RED_2, BLUE].map(|cog| as_json(stage, cog).to_string().contains(text))
    };
    assert_eq!(mentions(&stage, "on air"), [false, true, false]);
    stage.order(RED, r#"{"intent": "hold"}"#);
    assert_eq!(mentions(&stage, "on air"), [false; 3]);
    assert_eq!(mentions(&stage, "to self"), [true, false, false]);
    assert_eq!(mentions(&stage, "Ada"), [false; 3]);
}

#[test]
fn what_a_seat_says_is_in_the_next_observation_of_those_near() {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 100], NORTH);
    stage.place(RED_2, [400, 100], NORTH);
    stage.order(RED, r#"{"intent": "hold", "say": "ready"}"#);
    stage.run(108);
    let heard: Vec<String> =
        stage.observe(RED_2).heard.into_iter().map(|heard| heard.text).collect();
    assert_eq!(heard, ["ready"]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    /// Two matches that differ only in what a cog cannot see must look the same to it, and to
    /// its driver.
    #[test]
    fn an_observation_never_leaks_an_unseen_enemy(seed: u64, ticks in 0..1500u32, seat in 0..8usize) {
        let players = vec![Player::new("a", "b"); 8];
        let config = Config { map: Map::pool(seed), ..Config::default() };
        let mut game = Deathmatch::start(&Setup::new::<Deathmatch>(seed, players, config)).unwrap();
        let mut bots = Bots::new(&game, seed, [Policy::Rusher; 8]);
        for _ in 0..ticks {
            let mut input = Input::default();
            bots.play(&game, &mut input);
            game.step(&input.commands, &mut Vec::new());
        }

        let (viewer, mut random) = (Alias::ALL[seat], Random::new(seed, 99));
        let mut other = game.clone();
        for enemy in viewer.enemies() {
            let (me, cog) = (game.cog(viewer), other.cog_mut(enemy));
            if cog.is_alive() && game.sees(me, cog.pos) {
                continue;
            }
            cog.pos = core::iter::repeat_with(|| Vec2::px(random.between(6, 1229), random.between(6, 653)))
                .find(|&at| !game.sees(me, at))
                .unwrap();
            (cog.aim, cog.velocity) = (Brads(random.bits() as u8), Vec2::new(300, -300));
            // One that has only just fallen may have been seen to fall.
            cog.hp = if cog.is_alive() { 1 + random.below(3) } else { 0 };
            (cog.tally.frags, cog.tally.deaths) = (cog.tally.frags + 3, cog.tally.deaths + 3);
        }
        other.look();

        let view = |game: &Deathmatch| {
            let (mut crew, mut input) = (Crew::new(game, 0), Input::default());
            let seen = crew.observe(game, viewer);
            crew.order(game, &seen, Policy::Rusher.decide(&seen), Source::Scripted, &mut input);
            crew.drive(game, &mut input);
            input.commands.retain(|(seat, _)| *seat == viewer.seat());
            (seen, input.commands)
        };
        prop_assert_eq!(view(&game), view(&other));
    }
}
