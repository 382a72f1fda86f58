//! Seats that a model plays, against a server that answers.

use std::sync::Barrier;

use serde_json::json;

use super::{
    provider::{HOLD, KEY, MODELS, Provider},
    *,
};

const STRATEGY: &str =
    "Keep to the northern corridor and let nobody past the second crate, whatever it costs.";

#[test]
fn each_api_gets_a_plain_request_with_the_rules_the_strategy_and_the_observation() {
    let provider = Provider::sound();
    let desk = provider.desk();
    desk.write("north.md", format!("\u{feff}{STRATEGY}\r\nNever shout.\r\n"));
    desk.write("rules.toml", "health.hits = 7");
    for model in MODELS {
        desk.turns(1, &format!("--seat 3=prompt:north.md --model {model} --config rules.toml"));
        let [request] = &provider.take()[..] else { panic!("one seat makes one request") };
        let mut keys: Vec<_> = request.body.as_object().unwrap().keys().collect();
        keys.sort();
        if request.is_anthropic() {
            assert_eq!(keys, ["max_tokens", "messages", "model", "system"]);
            assert_eq!(request.headers["x-api-key"], KEY);
            assert_eq!(request.headers["anthropic-version"], "2026-10-21");
        } else {
            assert_eq!(keys, ["max_tokens", "messages", "model"]);
            assert_eq!(request.path, "/v1/chat/completions");
            assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
        }
        assert_eq!(request.is_anthropic(), model.starts_with("anthropic"));
        assert_eq!(request.observation()["you"], "BLUE-beta");

        let told = desk.json("inspect m.replay --briefing");
        let [rules, cue] = ["rules", "cue"].map(|key| told[key].as_str().unwrap());
        assert!(rules.contains("Hits to kill: 7.") && !rules.contains("{{"), "{rules}");
        assert_eq!(request.system(), format!("{rules}\n{STRATEGY}\nNever shout."));
        let user =
            json!({ "role": "user", "content": format!("{}\n\n{cue}", request.observation()) });
        assert_eq!(request.body["messages"].as_array().unwrap().last(), Some(&user));
    }
}

#[test]
fn a_parameter_is_sent_only_when_asked_for() {
    let provider = Provider::sound();
    let options = r#"--param temperature=0.2 --param reasoning_effort=low --param stop=["}"] --max-tokens 50"#;
    provider.desk().turns(1, &format!("--seat 0=anvil@openai:m {options}"));
    let body = &provider.take()[0].body;
    let sent = ["temperature", "reasoning_effort", "stop", "max_tokens"].map(|key| &body[key]);
    assert_eq!(json!(sent), json!([0.2, "low", ["}"], 50]));
    provider.desk().fails("match deathmatch --param stream=true", 2, "cannot be set");
}

#[test]
fn all_seats_of_a_turn_are_asked_before_any_has_answered() {
    let all_here = Barrier::new(8);
    let provider = Provider::start(move |request| {
        all_here.wait();
        request.says(HOLD)
    });
    let desk = provider.desk();
    let (result, _) = desk.turns(3, "--red anvil@openai:one --blue wolfpack@anthropic:two");
    for seat in result["seats"].as_array().unwrap() {
        assert_eq!(json!([seat["fallbacks"], seat["calls"]]), json!([0, 3]));
    }
    assert_eq!(result["seats"][1]["policy"], "wolfpack@anthropic:two");
    for request in provider.take() {
        let is_red = request.observation()["team"] == "RED";
        let (model, idea) = if is_red { ("one", "Never chase") } else { ("two", "one pack") };
        assert!(request.body["model"] == model && request.system().contains(idea));
    }
    desk.ok("verify m.replay");
}

#[test]
fn every_kind_of_reply_is_mended_and_counted() {
    let cases = fs::read_to_string(in_project("sim/deathmatch/tests/replies.jsonl")).unwrap();
    let cases: Vec<Value> = cases.lines().map(|line| line.parse().unwrap()).collect();
    let replies = cases.clone();
    // Each case follows a known order, which "keep" must leave in force.
    let provider = Provider::start(move |request| match request.number % 2 {
        0 => request.says(r#"{"intent": "hold", "at": "E3"}"#),
        _ => request.says(replies[request.number / 2]["reply"].as_str().unwrap()),
    });
    let desk = provider.desk();
    for model in MODELS {
        let (result, _) = desk.turns(2 * cases.len(), &format!("--seat 0=anvil@{model}"));
        let orders = desk.orders(0);
        for (case, order) in cases.iter().zip(orders.iter().skip(1).step_by(2)) {
            let kept = json!({ "intent": "hold", "at": "E3" });
            for (key, value) in case["expect"].as_object().or(kept.as_object()).unwrap() {
                assert_eq!(&order[key], value, "{key} of {case}");
            }
            assert_eq!(order["source"], "llm");
        }
        let repairs: usize =
            orders.iter().map(|order| order["repairs"].as_array().unwrap().len()).sum();
        let seat = &result["seats"][0];
        assert_eq!(json!([seat["repairs"], seat["repair_kinds"]["no_order"]]), json!([repairs, 5]));
        assert_eq!(desk.json("inspect m.replay --json")["seats"], result["seats"]);
        provider.take();
    }
}

#[test]
fn text_blocks_are_joined_and_reasoning_is_kept_but_never_obeyed() {
    let draft = r#"perhaps {"intent": "retreat"}"#;
    let provider = Provider::start(move |request| {
        let [start, end] =
            [&HOLD[..12], &HOLD[12..]].map(|text| json!({ "type": "text", "text": text }));
        let thinking = json!({ "type": "thinking", "thinking": draft, "signature": "x" });
        let other = json!({ "type": "tool_use", "text": draft, "input": { "intent": "retreat" } });
        let message = match request.number {
            0 => json!({ "content": HOLD, "reasoning_content": draft }),
            1 => json!({ "content": HOLD, "reasoning_content": null, "reasoning": draft }),
            _ => json!({ "content": [start, end, other], "reasoning": draft }),
        };
        request.answers(json!([start, thinking, end, other]), message, false)
    });
    let desk = provider.desk();
    for model in MODELS {
        let (result, _) = desk.turns(3, &format!("--seat 0=anvil@{model}"));
        for order in desk.orders(0) {
            assert_eq!(
                json!([order["intent"], order["at"], order["repairs"]]),
                json!(["hold", "B1", []])
            );
        }
        let calls = desk.json_lines("inspect m.replay --calls");
        assert_eq!(calls.len(), 3);
        for (call, request) in calls.iter().zip(provider.take()) {
            let noted = ["model", "reply", "reasoning", "input_tokens", "output_tokens", "shown"];
            let expected = json!([model, HOLD, draft, 100, 7, request.observation()]);
            assert_eq!(json!(noted.map(|key| &call[key])), expected);
            assert!(call["latency_ms"].is_u64());
        }
        assert_eq!(result["seats"][0]["input_tokens"], 300);
    }
}

#[test]
fn a_reply_with_no_text_falls_back_and_says_why() {
    let provider = Provider::start(|request| {
        let draft = r#"{"intent": "retreat"}"#;
        let thinking = json!([{ "type": "thinking", "thinking": draft }]);
        request.answers(
            thinking,
            json!({ "content": null, "reasoning_content": draft }),
            request.number < 2,
        )
    });
    let desk = provider.desk();
    for model in MODELS {
        let (_, warnings) = desk.turns(3, &format!("--seat 0=anvil@{model} --max-tokens 99"));
        let spent = "out of tokens: all 99 went on reasoning";
        assert_eq!(desk.causes(0), [spent, spent, "empty reply: the model sent no text"]);
        assert!(desk.orders(0).iter().all(|order| order["intent"] != "retreat"));
        assert_eq!(warnings.matches("--max-tokens").count(), 1, "{warnings}");
        provider.take();
    }
}

#[test]
fn reasoning_that_a_chat_template_opened_is_not_obeyed_when_it_is_cut_short() {
    let provider = Provider::start(|request| {
        let ending = if request.number == 0 { format!("</think>{HOLD}") } else { String::new() };
        let content = format!(r#"Perhaps {{"intent": "retreat"}}, or{ending}"#);
        request.answers(json!([]), json!({ "content": content }), request.number > 0)
    });
    let desk = provider.desk();
    desk.turns(2, "--seat 0=anvil@openai:m");
    assert_eq!(desk.causes(0), ["", "out of tokens: all 1024 went on reasoning"]);
}

#[test]
fn the_strategy_stays_out_of_the_replay_even_if_it_is_repeated() {
    let provider = Provider::start(|request| match request.number {
        0 => request.says(&format!("{} {HOLD}", request.system())),
        2 => request.says(&json!({ "radio": STRATEGY, "notes": STRATEGY }).to_string()),
        3 => request.says(HOLD),
        _ => provider::error(400, "", &format!("bad input: {STRATEGY:?}")),
    });
    let desk = provider.desk();
    desk.write("north.md", STRATEGY);
    desk.turns(4, "--seat 0=prompt:north.md");
    assert_eq!(desk.orders(0)[0]["at"], "B1");
    assert_eq!(desk.causes(0)[1], "HTTP 400: bad input: \"[strategy].\"");
    assert!(!desk.unpacked("m.replay").contains("northern corridor"));
}

#[test]
fn with_no_credentials_nothing_is_sent_and_rusher_plays() {
    let provider = Provider::sound();
    let mut desk = Desk::new();
    desk.set("ANTHROPIC_BASE_URL", &provider.url);
    desk.set("ANTHROPIC_API_KEY", " ");
    let (result, warnings) = desk.turns(3, "--red anvil --blue wolfpack@openai:m");
    assert!(provider.take().is_empty());
    for said in ["ANTHROPIC_API_KEY is not set", "OPENAI_API_KEY is not set", "no model played"] {
        assert_eq!(warnings.matches(said).count(), 1, "{warnings}");
    }
    assert_eq!(result["seats"][0]["fallback_causes"], json!({ "no credentials": 3 }));

    let end = desk.json("inspect m.replay --tick 36");
    desk.turns(3, "--red rusher");
    assert_eq!(desk.json("inspect m.replay --tick 36"), end);
}

#[test]
fn a_local_server_needs_no_key() {
    let provider = Provider::sound();
    let mut desk = Desk::new();
    desk.set("OPENAI_BASE_URL", &format!("{}/v1/", provider.url));
    // A proxy for the internet could not reach this machine's loopback.
    desk.set("HTTP_PROXY", &Provider::sound().url);
    assert_eq!(desk.turns(1, "--seat 0=anvil@openai:org/model:7b").1, "");
    let request = &provider.take()[0];
    assert_eq!(
        json!([request.path, request.body["model"]]),
        json!(["/v1/chat/completions", "org/model:7b"])
    );
    assert!(!request.headers.contains_key("authorization"));
}

#[test]
fn a_key_may_be_in_a_file() {
    let provider = Provider::sound();
    let mut desk = provider.desk();
    desk.set("ANTHROPIC_API_KEY", "");
    desk.write("my key", format!("\u{feff}{KEY}\r\n"));
    for uri in ["my key".into(), format!("file://{}/my%20key", desk.path().display())] {
        desk.set("ANTHROPIC_API_KEY_URI", &uri);
        desk.turns(1, "--seat 0=anvil");
        assert_eq!(provider.take()[0].headers["x-api-key"], KEY);
    }

    // Each of these could be a key in the wrong place, so none is repeated.
    for (name, value, cause) in [
        (
            "ANTHROPIC_API_KEY_URI",
            KEY.into(),
            "cannot read the file that ANTHROPIC_API_KEY_URI names",
        ),
        ("ANTHROPIC_API_KEY_URI", format!("s3://{KEY}"), "must be a path or a file:// address"),
        ("ANTHROPIC_API_KEY", format!("{KEY}\n{KEY}"), "has a character that no key has"),
        ("ANTHROPIC_BASE_URL", KEY.into(), "must start with http://"),
    ] {
        desk.set(name, &value);
        let ran = desk.run("match deathmatch --red anvil --out never.replay");
        assert!(
            ran.status == 1 && ran.err.contains(cause) && !ran.err.contains(KEY),
            "{}",
            ran.err
        );
    }
    assert!(!desk.files().contains(&"never.replay".into()));
}

#[test]
fn the_player_variables_fill_the_seats_that_were_given_no_policy() {
    let provider = Provider::sound();
    let mut desk = provider.desk();
    let seated = |desk: &Desk| {
        let (result, _) =
            desk.turns(1, "--blue squad --seat 2=rusher --name 4=Ada --model openai:m");
        json!([0, 1, 2, 4].map(|seat| ["name", "policy"].map(|key| &result["seats"][seat][key])))
    };
    desk.set("PLAYER_SCRIPTED", " Sentry");
    desk.set("PLAYER_POLICY_LABEL", "mine");
    let [squad, rusher] = ["squad", "rusher"].map(|name| [name; 2]);
    assert_eq!(seated(&desk), json!([["mine", "sentry"], squad, rusher, ["Ada", "sentry"]]));

    desk.set("PLAYER_PROMPT", STRATEGY);
    let prompt = "prompt@openai:m";
    assert_eq!(seated(&desk), json!([["mine", prompt], squad, rusher, ["Ada", prompt]]));
    let requests = provider.take();
    assert!(
        requests.len() == 3 && requests.iter().all(|request| request.system().contains(STRATEGY))
    );
    desk.fails("bench deathmatch", 2, "takes no prompt");

    desk.set("PLAYER_PROMPT", "");
    desk.set("PLAYER_SCRIPTED", "camper");
    desk.fails("match deathmatch", 2, "PLAYER_SCRIPTED is not one of rusher");
    desk.set("PLAYER_SCRIPTED", "exec:python3 bot.py");
    desk.fails("match deathmatch", 2, "PLAYER_SCRIPTED cannot name a program");
}

#[test]
fn a_policy_that_cannot_play_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    desk.write("blank.md", " \n");
    desk.write("long.md", "x".repeat(70_000));
    desk.write("fine.md", STRATEGY);
    for (options, status, cause) in [
        ("--red prompt:nowhere.md", 1, "cannot read nowhere.md"),
        ("--red prompt:blank.md", 1, "has no strategy in it"),
        ("--red prompt:long.md", 1, "over the limit of 64 KiB"),
        ("--red prompt:fine.md --out fine.md", 1, "overwrite this command's own input"),
        ("--red prompt:", 2, "needs a file"),
        ("--red exec:", 2, "needs a command"),
        ("--red fine.md", 2, "prompt:FILE"),
        ("--red squad@openai:m", 2, "takes no model"),
        ("--red anvil@ollama:llama3", 2, "anthropic:NAME or openai:NAME"),
        ("--model llama3", 2, "anthropic:NAME or openai:NAME"),
        ("--turn-deadline soon", 2, "number of seconds"),
        ("--rate 0", 2, "requests a minute"),
    ] {
        desk.fails(&format!("match deathmatch {options}"), status, cause);
    }
    assert_eq!(desk.files(), ["blank.md", "fine.md", "long.md"]);
}
