//! Any reply at all becomes a valid order.

mod common;

use proptest::prelude::*;
use serde_json::{Value, json};
use tickreel_core::{Game, Input};
use tickreel_deathmatch::{Alias, Crew, Deathmatch, Draft, Map, Source};

/// The order in force, as JSON, after RED-alpha has held `E3` for a turn and then replied this.
fn order_after(reply: &str) -> Value {
    let game = Deathmatch::start(&common::setup(1, Map::arena())).unwrap();
    let (mut crew, you) = (Crew::new(&game, 1), Alias::ALL[0]);
    let [_, order] = [r#"{"intent": "hold", "at": "E3"}"#, reply].map(|reply| {
        let (seen, draft) = (crew.observe(&game, you), Draft::from_reply(reply, you));
        json!(crew.order(&game, &seen, draft, Source::Llm, &mut Input::default()))
    });
    order
}

#[track_caller]
fn check(reply: &str, expected: &Value) {
    let (order, kept) = (order_after(reply), json!({ "intent": "hold", "at": "E3" }));
    let expected = if expected == "keep" { &kept } else { expected };
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&order[key], value, "{key} of {reply}");
    }
}

/// `replies.jsonl` has kinds of reply that language models give. It is model-labelled.
#[test]
fn each_known_kind_of_reply_is_read_rightly() {
    let cases: Vec<Value> =
        include_str!("replies.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 19);
    cases.iter().for_each(|case| check(case["reply"].as_str().unwrap(), &case["expect"]));
}

#[test]
fn sloppy_orders_are_understood() {
    let flank = json!({ "intent": "flank", "at": "D1" });
    for reply in [
        "{intent: flank, at: d1}",
        "{“intent”: “flank”, “at”: “Zone D1”}",
        "{\"intent\": \"FLANK\" // go round\n \"at\": \"D1\" /* north */}",
        "{'intent': 'flank', 'notes': 'they're north', 'at': 'D1', 'to': None}",
        r#"{"intent": "flank", "to": "D1"}"#,
        r#"{"intent": "flank", "at": "D1", "notes": "I was cut o"#,
        r#"{"order": {"intent": "flank", "at": "D1"}, "why": "north is quiet"}"#,
        r#"{"cogs": [{"id": "RED-beta", "intent": "hold"}, {"id": "red alpha", "intent": "flank", "at": "D1"}]}"#,
        r#"Sets look like {1, 2}. So: [{"intent": "flank", "at": "D1", "notes": "} <think>"}] {"radio": "hi"}"#,
        r#"[THINK]{"intent": "hold"}[/THINK]{"intent": "flank", "at": "D1"}"#,
        r#"<|channel|>analysis<|message|>{"at": "A1"}<|channel|>final<|message|>{"intent": "flank", "at": "D1"}"#,
        r#"{"intent": "flank", "radio": "he said "go" now", "at": "D1"}"#,
        r#""{\"intent\": \"flank\", \"at\": \"D1\"}""#,
        r#"<tool_call>{"name": "order", "arguments": "{\"intent\": \"flank\", \"at\": \"D1\"}"}"#,
        r#"{"RED-beta": {"intent": "hold"}, "RED-alpha": {"intent": "flank", "at": "D1"}}"#,
        r#"{"intent"："flank"，"at"："D1"}"#,
        r#"{"intent": "flank", "at": "D1"} in the form {"intent": "<intent>", "at": "<zone>"}"#,
        "```thinking\n{at: A1}\n```\n```json\n{intent: flank, at: D1}\n```",
        r#"[Reasoning] North is quiet. [Order] {"intent": "flank", "at": "D1"}"#,
        r#"perhaps {"intent": "retreat"}</think>{"intent": "flank", "at": "D1"}"#,
    ] {
        check(reply, &flank);
    }
    for point in ["[300, 200.4]", "(299.5, 2e2)", "\"300, 200\"", "{\"X\": 300, \"y\": \"200\"}"] {
        check(&format!(r#"{{"intent": "hold", "to": {point}}}"#), &json!({ "to": [300, 200] }));
    }
}

#[test]
fn reasoning_and_echoes_are_never_an_order() {
    let game = Deathmatch::start(&common::setup(1, Map::arena())).unwrap();
    let (mut crew, you) = (Crew::new(&game, 1), Alias::ALL[0]);
    let first = Draft::from_reply(r#"{"intent": "retreat", "at": "A1", "radio": "x"}"#, you);
    for alias in [you, Alias::ALL[2]] {
        crew.order(
            &game,
            &crew.observe(&game, alias),
            first.clone(),
            Source::Llm,
            &mut Input::default(),
        );
    }
    let echo = json!(crew.observe(&game, you)).to_string();
    // The echo itself, and each way in which it could be cut short.
    for end in (0..=echo.len()).rev().step_by(7) {
        assert_eq!(Draft::from_reply(&echo[..end], you), Draft::default(), "{}", &echo[..end]);
    }
    for reply in [
        r#"<THINKING>{"intent": "retreat"}</THINKING>"#,
        r#"{"intent": "retreat"} is one idea</think> but no."#,
        r#"[THINK]{"intent": "retreat"}[/THINK]"#,
        r#"<|begin_of_thought|>{"intent": "retreat"}<|end_of_thought|>no"#,
        r#"<|START_THINKING|>{"intent": "retreat"}<|END_THINKING|>no"#,
        r#"<|channel>thought {"intent": "retreat"}<channel|>no"#,
        r#"<reflection>{"intent": "retreat"}</reflection>"#,
        "```thinking\n{intent: retreat}\n```",
        r#"◁think▷{"intent": "retreat"}◁/think▷ no"#,
        r#"<seed:think >{"intent": "retreat"}"#,
        r#"<|channel|>analysis<|message|>{"intent": "retreat"}<|end|>"#,
        r#"Last time: {"intent": "retreat", "at": null, "result": "moving"}"#,
    ] {
        check(reply, &json!("keep"));
    }
}

#[test]
fn a_reply_without_an_order_still_speaks() {
    let expected = json!({ "intent": "hold", "at": "E3", "say": "hi", "radio": "north", "repairs": ["no_order"] });
    check(r#"{"say": "hi", "radio": "north"}"#, &expected);
}

#[test]
fn texts_are_cut_between_characters_and_kept_to_one_line() {
    let reply = json!({ "intent": "hold", "say": "😀".repeat(11), "radio": "é".repeat(97), "notes": "n".repeat(161) });
    let expected =
        json!({ "say": "😀".repeat(10), "radio": "é".repeat(96), "notes": "n".repeat(160) });
    check(&reply.to_string(), &expected);
    check(r#"{"intent": "hold", "say": " a\n\u001b\ud83d\ude00 "}"#, &json!({ "say": "a  😀" }));
}

#[test]
fn each_repair_is_listed() {
    for (reply, repairs) in [
        (r#"{"intent": "Hold", "at": "RED-beta", "face": "C2", "say": null}"#, json!([])),
        (r#"{"cogs": [{"intent": "hold"}]}"#, json!([])),
        ("<think>Stay.</think>\n{\"intent\": \"hold\"}", json!([])),
        ("```\n{\"intent\": \"hold\",}\n```", json!(["extracted", "loose_json"])),
        (
            r#"{"at": "Z9", "to": [-1, 5]}"#,
            json!(["unknown_intent", "unknown_target", "point_clamped"]),
        ),
        (
            r#"{"intent": "hold", "to": [1], "say": "far too long a shout"}"#,
            json!(["wrong_type", "text_cut"]),
        ),
    ] {
        check(reply, &json!({ "repairs": repairs }));
    }
}

#[test]
fn a_huge_or_deeply_nested_reply_is_harmless() {
    for piece in [
        "{",
        "{\"a\":",
        "{a:[",
        "{a:\"",
        "<think>",
        "[THINK]",
        "{\\\"",
        "```think",
        "</",
        "{a:1e999999999,",
    ] {
        check(&piece.repeat(200_000), &json!("keep"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(256))]

    #[test]
    fn any_text_gives_an_order_within_the_limits(
        reply in r#"(\{|\}|\[|\]|"|'|:|,|\\u?|"(intent|at|to|face|say|cogs)":|-?[0-9]{1,22}(\.5|e9)?|C2|hunt|</?think>|\PC){0,40}"#,
    ) {
        let order = order_after(&reply);
        prop_assert!(order["say"].as_str().unwrap_or("").chars().count() <= 10);
        for point in [&order["to"], &order["face"]].into_iter().filter(|point| !point.is_null()) {
            prop_assert!(point[0].as_u64().unwrap() < 1235 && point[1].as_u64().unwrap() < 659);
        }
    }
}
