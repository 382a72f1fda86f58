//! Seats that a model plays, against a server that fails. No test here needs the machine to be
//! quick: where time matters, it is only checked that the client waited long enough.

use std::{
    net::TcpListener,
    thread,
    time::{Duration, SystemTime},
};

use serde_json::json;

use super::{
    provider::{HOLD, KEY, MODELS, Provider, Reply, error},
    *,
};

#[test]
fn a_passing_failure_is_retried() {
    let provider = Provider::start(|request| match (request.number % 2, request.number / 2) {
        (1, _) => request.says(HOLD),
        (_, 0) => Reply::Raw(""),
        (_, 1) => Reply::Raw("HTTP/1.1 200 OK\r\ncontent-length: 500\r\n\r\n{\"choices"),
        (_, turn) => error([408, 409, 429, 500, 503, 529][turn - 2], "", "later"),
    });
    let desk = provider.desk();
    for model in MODELS {
        let (result, warnings) = desk.turns(8, &format!("--seat 0=anvil@{model}"));
        let seat = &result["seats"][0];
        assert_eq!(json!([seat["fallbacks"], seat["calls"], warnings]), json!([0, 16, ""]));
        assert_eq!(provider.take().len(), 16);
    }
}

#[test]
fn retry_after_is_obeyed_in_each_of_its_forms() {
    let provider = Provider::start(|request| {
        let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(2));
        let forms = [
            "retry-after: 1".into(),
            "retry-after-ms: 1000".into(),
            format!("retry-after: {date}"),
        ];
        if request.number % 2 == 0 {
            error(429, &forms[request.number / 2], "wait")
        } else {
            request.says(HOLD)
        }
    });
    let (result, _) = provider.desk().turns(3, "--seat 0=anvil");
    assert_eq!(result["seats"][0]["fallbacks"], 0);
    let requests = provider.take();
    assert_eq!(requests.len(), 6);
    assert!(requests.chunks(2).all(|pair| pair[1].at - pair[0].at >= Duration::from_secs(1)));
}

#[test]
fn a_wait_that_outlasts_the_deadline_is_neither_made_nor_ignored() {
    let provider = Provider::start(|_| error(429, "retry-after: 3600", "slow down"));
    let desk = provider.desk();
    for model in MODELS {
        desk.turns(2, &format!("--seat 0=anvil@{model}"));
        let held = "rate limited: the server asked for a wait that outlasts the turn";
        assert_eq!(desk.causes(0), ["HTTP 429: slow down", held]);
        assert_eq!(provider.take().len(), 1);
    }
}

#[test]
fn retries_end_with_the_deadline() {
    let provider = Provider::start(|_| error(500, "", "broken"));
    let desk = provider.desk();
    let (_, warnings) = desk.turns(1, "--seat 0=anvil --turn-deadline 1 --retry-deadline 0");
    // The pauses before a fourth request come to more than a second.
    assert!(provider.take().len() <= 3);
    assert_eq!(desk.orders(0)[0]["source"], "fallback");
    assert!(warnings.contains("no model played"), "{warnings}");
}

#[test]
fn a_refused_request_is_not_repeated_and_is_explained_once() {
    for (status, requests, said) in [
        (400, 12, "HTTP 400: the server's words"),
        (401, 4, "HTTP 401: the key was refused"),
        (403, 4, "HTTP 403: the server's words"),
        (404, 4, "Check the model's name"),
    ] {
        let provider =
            Provider::start(move |_| error(status, "retry-after: 1", "the server's\nwords"));
        for model in MODELS {
            let (result, warnings) = provider.desk().turns(3, &format!("--red anvil@{model}"));
            assert_eq!(provider.take().len(), requests, "{status}");
            assert_eq!(warnings.matches(said).count(), 1, "{warnings}");
            assert_eq!(
                result["seats"][0]["fallback_causes"],
                json!({ format!("HTTP {status}"): 3 })
            );
        }
    }
}

#[test]
fn a_server_that_wants_max_completion_tokens_gets_it_from_then_on() {
    let provider = Provider::start(|request| match request.body["max_tokens"].is_null() {
        true => request.says(HOLD),
        false => {
            error(400, "", "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        }
    });
    let (result, _) = provider.desk().turns(3, "--seat 0=anvil@openai:m");
    assert_eq!(result["seats"][0]["fallbacks"], 0);
    let limits: Vec<_> =
        provider.take().iter().map(|r| r.body["max_completion_tokens"].clone()).collect();
    assert_eq!(json!(limits), json!([null, 1024, 1024, 1024]));
}

#[test]
fn a_request_that_hangs_gets_one_more_try_and_costs_no_other_seat() {
    let provider = Provider::start(|request| {
        let seen = request.observation();
        if seen["you"] == "RED-alpha" && seen["turn"] == 1 {
            Reply::Silence
        } else {
            request.says(HOLD)
        }
    });
    let desk = provider.desk();
    for model in MODELS {
        let (result, warnings) =
            desk.turns(2, &format!("--red anvil@{model} --turn-deadline 1 --retry-deadline 1"));
        assert_eq!(provider.take().len(), 9);
        let fallbacks = [0, 2, 4, 6].map(|seat| &result["seats"][seat]["fallback_causes"]);
        assert_eq!(json!(fallbacks), json!([{ "timeout": 1 }, {}, {}, {}]));
        assert!(warnings.contains("--turn-deadline"), "{warnings}");
        assert_eq!(desk.json_lines("inspect m.replay --calls")[0]["attempts"], 2);
    }
}

#[test]
fn each_deadline_can_be_switched_off() {
    let provider = Provider::start(|request| {
        thread::sleep(Duration::from_millis(400));
        request.says(HOLD)
    });
    let desk = provider.desk();
    for (options, source) in [
        ("--turn-deadline 0.1 --retry-deadline 0.1", "fallback"),
        ("--turn-deadline 0.1 --retry-deadline off", "llm"),
        ("--turn-deadline OFF --retry-deadline 0 --deadline off", "llm"),
    ] {
        desk.turns(1, &format!("--seat 0=anvil {options}"));
        assert_eq!(desk.orders(0)[0]["source"], source, "{options}");
    }
}

#[test]
fn the_match_deadline_ends_a_turn_that_has_none_and_blames_no_seat() {
    let provider =
        Provider::start(
            |request| if request.number < 1 { request.says(HOLD) } else { Reply::Silence },
        );
    let desk = provider.desk();
    let (result, warnings) = desk.turns(3, "--seat 0=anvil --turn-deadline off --deadline 2");
    assert_eq!(
        json!([result["reason"], result["ticks"], result["seats"][0]["fallbacks"]]),
        json!(["deadline", 12, 0])
    );
    assert_eq!(warnings, "warning: the match ran out of real time: --deadline gives it more\n");
    desk.ok("verify m.replay");
}

#[test]
fn a_body_that_is_no_reply_falls_back() {
    let bodies = [
        "<html>Sign in</html>".into(),
        "{}".into(),
        r#"{"error": "busy"}"#.into(),
        r#"{"error": "busy"}"#.into(),
        " ".repeat(5 << 20),
    ];
    let provider = Provider::start(move |request| {
        Reply::Http(200, String::new(), String::clone(&bodies[request.number]))
    });
    let desk = provider.desk();
    for model in MODELS {
        desk.turns(4, &format!("--seat 0=anvil@{model}"));
        let details =
            ["it is not a model's reply", "it is not a model's reply", "busy", "it is over 4 MiB"];
        assert_eq!(desk.causes(0), details.map(|detail| format!("bad response: {detail}")));
        provider.take();
    }
}

#[test]
fn eight_huge_replies_still_fit_in_the_replay() {
    let text = format!("{}{HOLD}", "\u{1}\"é".repeat(60_000));
    let provider = Provider::start(move |request| {
        request.answers(json!([]), json!({ "content": text, "reasoning": text }), false)
    });
    let desk = provider.desk();
    let (result, _) = desk.turns(1, "--red anvil --blue anvil --model openai:m");
    assert_eq!(json!([result["reason"], desk.orders(7)[0]["at"]]), json!(["complete", "B1"]));
    let call = &desk.json_lines("inspect m.replay --calls")[0];
    assert!(call["reply"].as_str().unwrap().ends_with(HOLD));
}

#[test]
fn a_server_that_is_not_there_is_named_in_the_warning_but_not_in_the_replay() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut desk = Desk::new();
    desk.set("OPENAI_BASE_URL", &format!("http://user:password@{address}/v1"));
    let (_, warnings) = desk.turns(1, "--seat 0=anvil@openai:m");
    assert!(warnings.contains(&address) && !warnings.contains("password"), "{warnings}");
    assert!(desk.causes(0)[0].starts_with("connection failed"));
    assert!(!desk.unpacked("m.replay").contains("127.0.0.1"));
}

#[test]
fn a_key_that_comes_back_reaches_no_message_and_no_replay() {
    let provider = Provider::start(|request| {
        let order = json!({ "intent": "hold", "notes": KEY }).to_string();
        let blocks =
            json!([{ "type": "thinking", "thinking": KEY }, { "type": "text", "text": order }]);
        match request.number {
            0 => request.answers(blocks, json!({ "content": order, "reasoning": KEY }), false),
            // The cut in a long message must not leave half of it.
            1 => error(400, "", &format!("{} {KEY} {}", "x".repeat(135), "y".repeat(400))),
            _ => error(401, "", &format!("Incorrect key: {}***{}", &KEY[..12], &KEY[20..])),
        }
    });
    let desk = provider.desk();
    for model in MODELS {
        let (result, warnings) = desk.turns(3, &format!("--seat 0=anvil@{model}"));
        let all = format!("{result}{warnings}{}", desk.unpacked("m.replay"));
        assert!(all.contains("[key]") && !all.contains(&KEY[..8]), "{warnings}");
        provider.take();
    }
}

#[test]
fn a_key_does_not_follow_a_redirect() {
    let elsewhere = Provider::sound();
    let location = format!("location: {}/v1/messages", elsewhere.url);
    let provider = Provider::start(move |_| error(307, &location, ""));
    let desk = provider.desk();
    desk.turns(1, "--seat 0=anvil");
    assert_eq!(desk.causes(0), ["HTTP 307: redirects are not followed"]);
    assert!(elsewhere.take().is_empty());
}
