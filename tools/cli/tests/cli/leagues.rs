//! Playing a league: whole, in shards, and again after a change or a crash.

use std::{
    collections::BTreeMap,
    process::Stdio,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use serde_json::json;

use super::{
    provider::{HOLD, Provider, Reply, error},
    *,
};

pub(crate) const SCRIPTS: &str =
    "game = 'deathmatch'\nseeds = 3\nticks = 540\nmaps = ['arena', 'pool']
[policies]\nrusher = 'rusher'\nsentry = 'sentry'\nsquad = 'squad'\n";

/// Twelve matches of two turns. A prompt's side makes 8 calls in each.
const PROMPTS: &str = "game = 'deathmatch'\nseeds = 2\nticks = 216
model = 'openai:usual'\n[policies]\nrusher = 'rusher'\ncareful = 'prompt:careful.md'
bold = { policy = 'prompt:bold.md', model = 'anthropic:own' }\n";

fn with_prompts(desk: Desk) -> Desk {
    desk.write("l/league.toml", PROMPTS);
    desk.write("l/careful.md", "Be careful.\nHide.");
    desk.write("l/bold.md", "Be bold.");
    desk
}

/// Each replay's bytes, by its name.
pub(crate) fn replays(desk: &Desk, out: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(desk.path().join(out).join("replays")).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let read = |name: String| (name.clone(), desk.read(&format!("{out}/replays/{name}")));
    names.filter(|name| name.ends_with(".replay")).map(read).collect()
}

fn to_play(desk: &Desk, line: &str) -> Vec<String> {
    let plan = desk.json(&format!("league {line} --dry-run --json"));
    plan["missing"].as_array().unwrap().iter().map(|m| m["name"].as_str().unwrap().into()).collect()
}

#[test]
fn every_pair_plays_every_seed_and_map_from_both_sides() {
    let desk = Desk::new();
    desk.write("league.toml", SCRIPTS);
    let standings = desk.json("league league.toml --out out --json");
    assert_eq!(standings, desk.text("out/standings.json").parse::<Value>().unwrap());

    let rows = desk.sheet("out/matches.csv");
    let fixture = |row: &Value| {
        json!([row["red"], row["blue"], row["map"] == "arena", row["seed"]]).to_string()
    };
    assert_eq!(rows.iter().map(fixture).collect::<std::collections::BTreeSet<_>>().len(), 36);
    assert_eq!((rows.len(), replays(&desk, "out").len()), (36, 36));
    let mut wins = BTreeMap::new();
    for row in &rows {
        let result = desk.json(&format!("inspect out/{} --json", row["replay"].as_str().unwrap()));
        assert_eq!(
            json!([result["margin"].to_string(), result["id"]]),
            json!([row["margin"], row["id"]])
        );
        let margin = result["margin"].as_i64().unwrap();
        let winner = result["seats"][usize::from(margin < 0)]["name"].to_string();
        *wins.entry(winner).or_insert(0) += u64::from(margin != 0);
    }
    let standings = standings.as_array().unwrap();
    assert!(standings.is_sorted_by(|a, b| a["rating"].as_f64() >= b["rating"].as_f64()));
    for own in standings {
        assert_eq!(
            json!([own["matches"], own["wins"]]),
            json!([24, wins[&own["name"].to_string()]])
        );
        assert!(
            own["low"].as_f64() < own["rating"].as_f64()
                && own["rating"].as_f64() < own["high"].as_f64()
        );
    }

    let alone = desk
        .json("match deathmatch --red sentry --blue squad --map pool --seed 3 --ticks 540 --json");
    assert!(rows.iter().any(|row| row["id"] == alone["id"]));
}

#[test]
fn shards_that_ran_apart_give_the_same_standings_as_one_run() {
    let desk = Desk::new();
    desk.write("league.toml", SCRIPTS);
    desk.ok("league league.toml --out whole --jobs 3");
    for shard in 1..=5 {
        let ran =
            desk.run(&format!("league league.toml --out part{shard} --shard {shard}/5 --jobs 1"));
        assert!(ran.err.contains("of the league's 36 matches"), "{}", ran.err);
        let part = replays(&desk, &format!("part{shard}"));
        assert_eq!(part.len(), if shard == 1 { 8 } else { 7 });
        part.iter().for_each(|(name, bytes)| desk.write(&format!("joined/replays/{name}"), bytes));
    }
    assert!(desk.run("league league.toml --out joined").err.contains("36 played, 0 to play"));
    for file in ["standings.json", "standings.csv", "matches.csv", "index.html"] {
        assert_eq!(desk.text(&format!("joined/{file}")), desk.text(&format!("whole/{file}")));
    }
    desk.fails("league league.toml --out x --shard 0/2", 2, "with I from 1 to N");
}

#[test]
fn a_dry_run_counts_the_calls_and_does_nothing() {
    let provider = Provider::sound();
    let desk = with_prompts(provider.desk());
    let plan = desk.ok("league l/league.toml --out out --dry-run");
    let expected = "12 matches: 0 played, 12 to play\n128 model calls, and more if any are retried\n  \
                    bold: 64 to anthropic:own, with about 130,000 tokens in\n  \
                    careful: 64 to openai:usual, with about 130,000 tokens in\n";
    assert_eq!(
        (plan.as_str(), desk.files(), provider.take().len()),
        (expected, vec!["l".into()], 0)
    );

    assert!(desk.run("league l/league.toml --out out").err.contains("128 model calls"));
    let requests = provider.take();
    assert_eq!(requests.len(), 128);
    assert!(requests.iter().all(|r| r.system().contains("Be bold.") == (r.body["model"] == "own")));
}

#[test]
fn an_edited_prompt_replays_only_its_own_matches() {
    let provider = Provider::sound();
    let desk = with_prompts(provider.desk());
    desk.ok("league l/league.toml --out out");
    let (before, _) = (replays(&desk, "out"), provider.take());

    desk.write("l/careful.md", "\u{feff}Be careful.\r\nHide.\r\n");
    desk.write(
        "l/league.toml",
        PROMPTS.replace("seeds = 2", "# The same.\nSeeds = [2, 1]\ndeadline = 'off'"),
    );
    assert_eq!(to_play(&desk, "l/league.toml --out out"), [""; 0]);

    desk.write("l/careful.md", "Be very careful.");
    let missing = to_play(&desk, "l/league.toml --out out");
    assert!(missing.len() == 8 && missing.iter().all(|name| name.contains("careful")));
    let standings = desk.json("league l/league.toml --out out --json");
    assert_eq!((provider.take().len(), &standings[0]["matches"]), (64 + 32, &json!(8)));
    let after = replays(&desk, "out");
    assert!(after.len() == 20 && before.iter().all(|(name, bytes)| after[name] == *bytes));

    for (from, to, count) in [
        ("anthropic:own'", "anthropic:other'", 8),
        ("anthropic:own'", "anthropic:own', params = { top_k = 1 }", 8),
        ("rusher = 'rusher'", "rusher = 'rusher-casual'", 8),
        ("seeds = 2", "seeds = 3", 6),
        ("ticks = 216", "ticks = 217", 12),
    ] {
        desk.write("l/league.toml", PROMPTS.replace(from, to));
        assert_eq!(to_play(&desk, "l/league.toml --out out").len(), count, "{to}");
    }
}

#[cfg(unix)]
#[test]
fn an_edited_program_or_map_is_noticed_but_a_program_s_log_is_not() {
    let desk = Desk::new();
    let league =
        "game = 'deathmatch'\nseeds = 1\nticks = 108\nmaps = ['arena', 'map.toml']\n[policies]
        rusher = 'rusher'\nbot = { policy = 'exec:sh bot.sh log.txt', files = ['lib'] }";
    let map = fs::read_to_string(in_project("examples/crossfire.toml")).unwrap();
    let script = "while read -r seen; do echo >> $1; cat lib/order; done";
    let files = [
        ("league.toml", league),
        ("map.toml", &map),
        ("bot.sh", script),
        ("lib/order", "{at: C1}\n"),
    ];
    files.iter().for_each(|(name, text)| desk.write(&format!("l/{name}"), text));
    assert_eq!(desk.json("league l/league.toml --out out --json")[0]["fallbacks"], 0);
    assert_eq!(desk.text("l/log.txt").len(), 16);
    let report = desk.text("out/index.html");
    assert!(report.contains("Mean time to reply") && !report.contains("Tokens in"));

    for (name, text, count) in [
        ("lib/.cache", "x".into(), 0),
        ("map.toml", format!("{map}\n# A comment."), 0),
        ("map.toml", format!("width = 1237\n{}", map.replace("width", "# width")), 2),
        ("lib/order", "{at: C3}\n".into(), 4),
    ] {
        desk.write(&format!("l/{name}"), text);
        assert_eq!(to_play(&desk, "l/league.toml --out out").len(), count, "{name}");
    }
    desk.ok("league l/league.toml --out out");
    desk.write("l/bot.sh", format!("{script} # edited"));
    assert_eq!(to_play(&desk, "l/league.toml --out out").len(), 4);
}

#[test]
fn after_a_kill_only_what_is_missing_is_played() {
    let is_stuck = Arc::new(AtomicBool::new(false));
    let flag = is_stuck.clone();
    // It sticks in the middle of the fourth match, and only the first time.
    let provider = Provider::start(move |request| {
        if request.number == 44 && !flag.swap(true, Ordering::SeqCst) {
            Reply::Silence
        } else {
            request.says(HOLD)
        }
    });
    let desk = with_prompts(provider.desk());
    let mut command = desk.command("league l/league.toml --out out --jobs 1 --turn-deadline off");
    let mut running = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| is_stuck.load(Ordering::SeqCst));
    running.kill().unwrap();
    running.wait().unwrap();

    let before = replays(&desk, "out");
    assert_eq!(before.len(), 3);
    let ran = desk.run("league l/league.toml --out out");
    assert!(
        ran.err.contains("3 played, 9 to play") && ran.err.contains("88 model calls"),
        "{}",
        ran.err
    );
    let after = replays(&desk, "out");
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
    desk.ok("league l/league.toml --out unbroken");
    assert_eq!(desk.text("out/standings.json"), desk.text("unbroken/standings.json"));
}

#[test]
fn a_damaged_replay_is_played_again_but_a_newer_one_is_left() {
    let desk = Desk::new();
    desk.write("league.toml", SCRIPTS.replace("seeds = 3", "seeds = 1"));
    desk.ok("league league.toml --out out");
    let whole = replays(&desk, "out");
    let damages: [fn(&mut Vec<u8>); 3] =
        [Vec::clear, |bytes| bytes.truncate(bytes.len() - 9), |bytes| bytes[999] ^= 1];
    for ((name, bytes), damage) in whole.iter().zip(damages) {
        let mut bytes = bytes.clone();
        damage(&mut bytes);
        desk.write(&format!("out/replays/{name}"), bytes);
    }
    let ran = desk.run("league league.toml --out out");
    assert_eq!(ran.err.matches("It counts as missing").count(), 3, "{}", ran.err);
    assert!(replays(&desk, "out") == whole);

    fs::remove_file(desk.path().join("out/index.html")).unwrap();
    desk.ok("league league.toml --out out");

    let (name, mut newer) = whole.into_iter().next().unwrap();
    newer[8] = 99;
    desk.write(&format!("out/replays/{name}"), &newer);
    desk.fails("league league.toml --out out", 1, "update Tickreel");
    assert!(replays(&desk, "out")[&name] == newer);
}

#[test]
fn the_cap_holds_with_retries_and_a_later_run_goes_on() {
    let provider = Provider::start(|request| {
        if request.number % 7 == 0 {
            error(503, "retry-after-ms: 1", "busy")
        } else {
            request.says(HOLD)
        }
    });
    let desk = with_prompts(provider.desk());
    let ran = desk.run("league l/league.toml --out out --max-calls 50");
    assert!(ran.status == 0 && ran.err.contains("for another run"), "{}", ran.err);
    let (sent, played) = (provider.take().len(), replays(&desk, "out").len());
    assert!((42..=50).contains(&sent) && played < 12, "{sent} calls in {played} matches");
    assert!(desk.text("out/index.html").contains("This league is not finished"));
    desk.ok("league l/league.toml --out out");
    assert_eq!(replays(&desk, "out").len(), 12);
}

#[test]
fn the_rate_is_shared_by_parallel_matches_and_its_queue_is_on_no_seat_s_time() {
    let provider = Provider::sound();
    let desk = with_prompts(provider.desk());
    // The queue is up to 64 requests long, so a request waits longer than either deadline.
    let limits = "--rate 1200 --jobs 12 --turn-deadline 2 --retry-deadline 0 --deadline 3";
    let standings = desk.json(&format!("league l/league.toml --out out --json {limits}"));
    for own in standings.as_array().unwrap() {
        assert_eq!(json!([own["fallbacks"], own["ended_early"]]), json!([0, 0]));
    }
    let requests = provider.take();
    assert!(requests[127].at - requests[0].at > Duration::from_millis(50 * 110));
}

#[test]
fn matches_that_no_model_played_are_flagged_and_then_played_properly() {
    let provider = Provider::sound();
    let mut desk = with_prompts(provider.desk());
    desk.set("ANTHROPIC_API_KEY", "");
    let ran = desk.run("league l/league.toml --out out --json");
    for said in
        ["ANTHROPIC_API_KEY is not set", "bold mostly fell back", "no model played for bold"]
    {
        assert_eq!(ran.err.matches(said).count(), 1, "{}", ran.err);
    }
    for own in ran.out.parse::<Value>().unwrap().as_array().unwrap() {
        assert_eq!(own["mostly_fell_back"], own["name"] == "bold");
    }
    assert!(desk.text("out/index.html").contains("<mark>mostly fell back</mark>"));
    assert!(desk.run("league l/league.toml --out out --redo-fallbacks").err.contains(" 0 to play"));
    assert_eq!(to_play(&desk, "l/league.toml --out out").len(), 8);

    desk.set("ANTHROPIC_API_KEY", provider::KEY);
    assert!(!desk.run("league l/league.toml --out out").err.contains("warning"));
}

#[test]
fn a_match_with_fallbacks_is_redone_on_request_unless_that_goes_worse() {
    let desk = with_prompts(Desk::new());
    let run = |failing: fn(usize) -> bool, options: &str| {
        let provider =
            Provider::start(
                move |r| if failing(r.number) { error(400, "", "no") } else { r.says(HOLD) },
            );
        let mut command =
            desk.command(&format!("league l/league.toml --out out --jobs 1 --json{options}"));
        let output = command.envs(provider.desk().variables).output().unwrap();
        let standings: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
        (
            provider.take().len(),
            standings.iter().map(|own| own["fallbacks"].as_u64().unwrap()).sum::<u64>(),
        )
    };
    assert_eq!(run(|number| number == 0, ""), (128, 1));
    assert_eq!(run(|_| false, ""), (0, 1));
    assert_eq!(run(|_| true, " --redo-fallbacks"), (16, 1));
    assert_eq!(run(|_| false, " --redo-fallbacks"), (16, 0));
}

#[test]
fn a_working_model_is_not_paid_to_play_one_that_is_refused() {
    let provider = Provider::start(|request| {
        if request.is_anthropic() { error(401, "", "no") } else { request.says(HOLD) }
    });
    let desk = with_prompts(provider.desk());
    let ran = desk.run("league l/league.toml --out out --jobs 1");
    assert!(ran.err.contains("left for another run") && ran.err.contains("bold mostly fell back"));
    // One match shows the refusal, and four are against rusher.
    assert_eq!(provider.take().iter().filter(|request| !request.is_anthropic()).count(), 5 * 8);
}

#[test]
fn a_program_s_file_is_found_behind_its_interpreter_or_else_said_to_be_missing() {
    let desk = Desk::new();
    ["bin/python3.11", "pkg/b.py", "b.py"].into_iter().for_each(|name| desk.write(name, ""));
    let policies = "a = 'exec:cd pkg && ../bin/python3.11 b.py'\nb = 'exec:bin/python3.11 -m pkg'";
    desk.write("league.toml", format!("game = 'deathmatch'\n[policies]\n{policies}"));
    let plan = desk.json("league league.toml --out out --dry-run --json");
    let files = plan["files"].as_array().unwrap();
    assert!(files.len() == 2 && Path::new(files[1].as_str().unwrap()).ends_with("pkg/b.py"));
    assert!(desk.ok("league league.toml --out out --dry-run").contains("No file of b was found"));
}

#[test]
fn a_policy_s_own_server_gets_only_its_own_key() {
    let (usual, own) = (Provider::sound(), Provider::sound());
    let mut desk = with_prompts(usual.desk());
    desk.set("MY_KEY", "a-key-of-its-own");
    for (more, key) in [("", None), (", key_env = 'MY_KEY'", Some("a-key-of-its-own"))] {
        let served = format!("anthropic:own', base_url = '{}'{more}", own.url);
        desk.write("l/league.toml", PROMPTS.replace("anthropic:own'", &served));
        desk.ok(&format!("league l/league.toml --out out{}", more.len()));
        let requests = own.take();
        assert_eq!((requests.len(), usual.take().len()), (64, 64));
        assert!(requests.iter().all(|r| r.headers.get("x-api-key").map(String::as_str) == key));
    }
}

#[test]
fn a_launcher_can_name_the_matches_to_play() {
    let desk = Desk::new();
    desk.write("league.toml", SCRIPTS);
    let names = to_play(&desk, "league.toml --out out");
    desk.write("list", format!("{}\r\n{}\r\n", names[5], names[30]));
    assert_eq!(desk.ok("league league.toml --out out --only list"), "");
    assert!(desk.run("league league.toml --out out --no-play").err.contains("from 2 of the"));
    assert_eq!(
        to_play(&desk, "league.toml --out out"),
        [&names[..5], &names[6..30], &names[31..]].concat()
    );
    desk.write("list", "rusher-vs-nobody");
    desk.fails("league league.toml --out out --only list", 1, "has no match rusher-vs-nobody");
}

#[test]
fn a_bad_league_is_refused_by_name_before_anything_is_written() {
    let desk = Desk::new();
    for (from, to, cause) in [
        ("game = 'deathmatch'", "", "names no game"),
        ("'deathmatch'", "'chess'", "no leagues of \"chess\""),
        ("seeds = 3", "seed = 3", "did you mean \"seeds\"?"),
        ("seeds = 3", "seeds = 0", "seeds: give a count"),
        ("seeds = 3", "seeds = [1, 1]", "listed twice"),
        ("seeds = 3", "seeds = 999999", "the limit is 1,000,000"),
        ("seeds = 3", "turn_deadline = 'long'", "turn_deadline: give a number of seconds"),
        ("'pool'", "'poool'", "did you mean \"pool\"?"),
        ("'pool'", "'Arena'", "two are called \"arena\""),
        ("sentry = 'sentry'\nsquad = 'squad'", "", "two policies or more"),
        ("'squad'", "'sqad'", "policy \"squad\": \"sqad\": the policies are"),
        ("'squad'", "'prompt:nowhere.md'", "cannot read nowhere.md"),
        ("'squad'", "{ policy = 'anvil', modle = 'x' }", "did you mean \"model\"?"),
        ("'squad'", "{ policy = 'anvil', model = 'x' }", "anthropic:NAME or openai:NAME"),
        ("'squad'", "{ policy = 'anvil', key_env = 'gsk_abc' }", "and not the key"),
        ("'squad'", "{ policy = 'squad', model = 'openai:x' }", "only a prompt has a model"),
        ("'squad'", "{ policy = 'exec:x', files = ['gone'] }", "cannot read gone"),
        ("'squad'", "{ policy = 'anvil@openai:a', model = 'openai:b' }", "its model twice"),
        ("'squad'", "{ policy = 'anvil', api_key = 'x' }", "with key_env"),
        ("squad =", "v1.2 =", "must be in quotes"),
        ("'squad'", "'squad'\nseeds = 5", "belongs above [policies]"),
    ] {
        desk.write("league.toml", SCRIPTS.replace(from, to));
        desk.fails("league league.toml --out out", 1, cause);
    }
    desk.write("league.toml", SCRIPTS);
    desk.write("blog/index.html", "mine");
    desk.fails("league league.toml --out blog", 1, "which no league wrote");
    desk.fails("league league.toml --out league.toml", 1, "is a file, not a folder");
    desk.fails("league league.toml --out out --pairs blog", 1, "--pairs needs a file");
    desk.fails("league league.toml --out out --pairs league.toml", 1, "own input");
    assert_eq!(
        (desk.files(), desk.text("blog/index.html")),
        (vec!["blog".into(), "league.toml".into()], "mine".into())
    );
}
