//! Seats that a program plays. The programs here are for a Unix shell.

#![cfg(unix)]

use std::process::{Command, Stdio};

use serde_json::json;

use super::{provider::KEY, *};

/// Answers every observation with a hold in B1.
const HOLDS: &str = r#"while read -r seen; do echo '{"intent": "hold", "at": "B1"}'; done"#;

/// Seat 0 runs the script, and seat 1 a sound one that must not suffer from it.
fn play(desk: &Desk, turns: usize, script: &str, options: &str) -> String {
    desk.write("bot.sh", script);
    desk.write("sound.sh", HOLDS);
    let seats = ["--seat", "0=exec:sh bot.sh", "--seat", "1=exec:sh sound.sh"];
    let (result, warnings) = desk.turns_with(turns, options, &seats);
    assert_eq!(result["reason"], "complete");
    assert!(desk.orders(1).iter().all(|order| order["source"] == "program" && order["at"] == "B1"));
    warnings
}

/// A process that nobody has waited for is dead all the same.
fn is_running(id: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    !state.trim_ascii().is_empty() && !state.trim_ascii().starts_with(b"Z")
}

#[test]
fn the_example_plays_a_whole_match_with_nothing_to_mend() {
    let desk = Desk::new();
    let policy = format!("exec:python3 '{}'", in_project("examples/bot.py").display());
    let ran = desk.run_with("match deathmatch --seed 1 --json --out m.replay --red", &[&policy]);
    assert_eq!(ran.err, "");
    let seat = &ran.out.parse::<Value>().unwrap()["seats"][0];
    let summary = ["name", "policy", "orders", "repairs", "fallbacks"].map(|key| &seat[key]);
    assert_eq!(json!(summary), json!(["bot", "exec:bot.py", 24, 0, 0]));
    desk.ok("verify m.replay");
}

#[test]
fn a_program_gets_one_observation_a_line_and_time_to_finish() {
    let desk = Desk::new();
    let script = r#"while read -r seen; do
        printf '%s\n' "$seen" >> seen; printf '\n Go: {intent: flank, at: d1}\r\n'
    done; echo done > finished"#;
    assert_eq!(play(&desk, 3, script, ""), "");
    let calls = desk.json_lines("inspect m.replay --calls");
    let shown =
        calls.iter().filter(|call| call["seat"] == 0).map(|call| format!("{}\n", call["shown"]));
    assert_eq!(desk.text("seen"), shown.collect::<String>());
    let last = &desk.orders(0)[2];
    assert_eq!(json!([last["at"], last["repairs"]]), json!(["D1", ["extracted", "loose_json"]]));
    assert_eq!(desk.text("finished"), "done\n");
}

#[test]
fn a_crash_costs_one_turn_and_shows_what_the_program_said() {
    let desk = Desk::new();
    let script = r#"while read -r seen; do
        case $seen in *'"turn":2,'*) printf 'oops\033[2J\n' >&2; exit 3;; esac; echo '{"intent": "hold"}'
    done"#;
    let warnings = play(&desk, 3, script, "");
    assert_eq!(desk.causes(0), ["", "crash: it ended with status 3", ""]);
    assert!(warnings.starts_with("bot, seat 0: oops\\u001b[2J\nwarning: bot: crash"), "{warnings}");
}

#[test]
fn a_program_that_keeps_failing_is_started_three_times() {
    let desk = Desk::new();
    let warnings = play(&desk, 6, "echo >> starts; no-such-program", "");
    assert_eq!(desk.text("starts").len(), 3);
    assert_eq!(
        desk.causes(0)[5],
        "crash: the shell could not find it (status 127); not asked again"
    );
    assert_eq!(warnings.matches("warning:").count(), 1, "{warnings}");
}

#[test]
fn a_late_answer_is_not_taken_for_the_next_one() {
    let desk = Desk::new();
    // It answers turn 1 only once the other seat has been shown turn 2.
    desk.write("other.sh", "while read -r seen; do printf '%s' \"$seen\" > last; echo {}; done");
    let script = r#"read -r seen; until grep -qs '"turn":2,' last; do sleep 0.05; done
        echo '{"intent": "retreat"}'; "#;
    desk.write("bot.sh", format!("{script}{HOLDS}"));
    let seats = ["--seat", "0=exec:sh bot.sh", "--seat", "1=exec:sh other.sh"];
    desk.turns_with(3, "--turn-deadline 2", &seats);
    let orders = desk.orders(0);
    assert!(desk.causes(0)[0].starts_with("timeout"));
    assert_eq!(json!([orders[1]["at"], orders[2]["at"]]), json!(["B1", "B1"]));
}

#[test]
fn a_hang_is_waited_for_three_times() {
    let desk = Desk::new();
    play(&desk, 30, "echo $$ >> started; exec sleep 600", "--turn-deadline 1");
    let calls = desk.json_lines("inspect m.replay --calls");
    assert_eq!(calls.iter().filter(|call| call["seat"] == 0).count(), 3);
    assert!(desk.causes(0).iter().all(|cause| cause.starts_with("timeout")));
    assert!(!desk.text("started").lines().any(is_running));
}

#[test]
fn a_flood_puts_the_program_out_of_the_match() {
    let desk = Desk::new();
    for script in ["yes '{}'", "yes ''", "cat /dev/zero"] {
        play(&desk, 50, script, "");
        assert!(desk.causes(0)[49].starts_with("flood"), "{script}");
    }
}

#[test]
fn a_flood_on_standard_error_is_cut_short_and_holds_nothing_up() {
    let desk = Desk::new();
    let warnings = play(&desk, 2, &format!("yes noise | head -n 200000 >&2; {HOLDS}"), "");
    assert_eq!((warnings.lines().count(), desk.causes(0)), (1001, vec![String::new(); 2]));
}

#[test]
fn a_stray_print_is_passed_over_and_warned_of() {
    let desk = Desk::new();
    let script = r#"while read -r seen; do printf 'thinking\n{"intent": "flank"}\n'; done"#;
    assert!(play(&desk, 2, script, "").contains("wrote a line that is no order"));
    assert!(desk.orders(0).iter().all(|order| order["intent"] == "flank"));
    play(&desk, 1, "while read -r seen; do echo no idea; done", "");
    assert_eq!(desk.orders(0)[0]["repairs"], json!(["no_order"]));
}

#[test]
fn neither_a_command_nor_a_key_reaches_the_replay() {
    let mut desk = Desk::new();
    desk.set("OPENAI_API_KEY", KEY);
    desk.write(
        "bot.sh",
        r#"while read -r seen; do echo "{\"notes\": \"$OPENAI_API_KEY\"}" | tee /dev/stderr; done"#,
    );
    let policy =
        format!("0=exec:TOKEN=hidden sh {}/bot.sh --password hidden", desk.path().display());
    let (result, warnings) = desk.turns_with(2, "", &["--seat", &policy]);
    assert_eq!(
        json!([result["seats"][0]["policy"], desk.orders(0)[0]["notes"]]),
        json!(["exec:bot.sh", "[key]"])
    );
    let all = warnings + &desk.unpacked("m.replay");
    assert!(
        !all.contains(KEY)
            && !all.contains("hidden")
            && !all.contains(desk.path().to_str().unwrap())
    );
}

#[test]
fn a_low_limit_on_open_files_costs_no_seat() {
    let desk = Desk::new();
    let line = r#"ulimit -S -n 32; exec "$0" match deathmatch --ticks 1 --red "$1" --blue "$1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).arg(cargo_bin!("tickreel")).arg(format!("exec:{HOLDS}"));
    let output = shell.current_dir(desk.path()).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8(output.stderr)), (Some(0), Ok("".into())));
}

/// It ignores every signal that it can, and on Linux one of its children leaves the process group.
const BREEDS: &str = "trap '' HUP INT TERM
    sleep 600 & echo $! >> family
    if [ -d /proc/self ]; then setsid sleep 600 & else sleep 600 & fi; echo $! >> family
    echo $$ >> family\n";

#[test]
fn nothing_that_a_program_started_outlives_the_match() {
    let desk = Desk::new();
    play(&desk, 2, &format!("{BREEDS}{HOLDS}; sleep 600"), "");
    assert_eq!(desk.text("family").lines().count(), 3);
    wait_until(|| !desk.text("family").lines().any(is_running));
}

#[test]
fn nothing_that_a_program_started_outlives_a_kill() {
    let desk = Desk::new();
    desk.write("bot.sh", format!("{BREEDS}sleep 600"));
    desk.write("family", "");
    let mut command = desk.command("match deathmatch --turn-deadline off --seat");
    let mut running = command.arg("0=exec:sh bot.sh").stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| desk.text("family").lines().filter(|id| is_running(id)).count() == 3);
    running.kill().unwrap();
    running.wait().unwrap();
    wait_until(|| !desk.text("family").lines().any(is_running));
}
