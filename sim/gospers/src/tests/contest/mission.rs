use alloc::format;

use super::*;
use crate::{Mission, RATE};

const SOWING: &str = r#"
[[sides]]
name = "flock"
breeds = false
hungers = false
ages = false

[[powers]]
name = "Sow"
does = "create"
kind = "colonist"
amount = 1
"#;

const TWO_IN_THE_CORNER: &str = "[[goals]]\ntext = \"Two\"\nzone = [0, 0, 4, 4]\nleast = 2\n";

fn file(rest: &str) -> String {
    let rows = "................\n".repeat(16);
    format!("title = \"Lawn\"\nseconds = 20\nmap = \"\"\"\n{rows}\"\"\"\n{SOWING}\n{rest}")
}

fn mission(rest: &str) -> Pen {
    Pen::of(Mission::from_file(&file(rest)).unwrap().config)
}

#[test]
fn a_goal_counts_only_its_zone_and_must_hold_for_its_time() {
    let mut pen = mission(&format!("{TWO_IN_THE_CORNER}hold = 3"));
    pen.cast("Sow", [1, 1]);
    pen.cast("Sow", [4, 1]);
    pen.run(5 * RATE - 2);
    assert_eq!(pen.report().goals[0].progress, "1 of 2");
    pen.cast("Sow", [3, 3]);
    assert_eq!(pen.run_until(|pen| pen.world.is_over()) / RATE, 3);
    assert_eq!(pen.feed().last().unwrap(), "gameover: Lawn completed in 0:08, with 0 mana");
}

#[test]
fn a_mission_is_lost_when_time_runs_out_or_an_event_breaks_a_must() {
    let mut idle = mission(TWO_IN_THE_CORNER);
    assert_eq!(idle.run_until(|pen| pen.world.is_over()), 20 * RATE);
    assert_eq!(
        (idle.report().result.unwrap().as_str(), idle.report().score),
        ("Lawn failed: time ran out", 0)
    );

    let lava = "[[events]]\nafter = 4\nat = [9, 9]\ndoes = \"ground\"\nground = \"lava\"\nsays = \"It erupts\"";
    let must = "[[musts]]\ntext = \"Keep one\"\nleast = 1\nafter = 2";
    let mut pen = mission(&format!("{TWO_IN_THE_CORNER}{lava}\n{must}"));
    pen.cast("Sow", [9, 9]);
    pen.run_until(|pen| pen.world.is_over());
    assert_eq!(
        pen.feed(),
        ["tidings: It erupts", "gameover: Lawn failed at 0:04. Broken: Keep one"]
    );
}

#[test]
fn an_event_repeats_until_its_end() {
    let event = "[[events]]\nafter = 2\nevery = 3\nuntil = 8\nat = [9, 9]\ndoes = \"create\"\nkind = \"colonist\"\nside = \"flock\"\namount = 1";
    let mut pen = mission(&format!("{TWO_IN_THE_CORNER}{event}"));
    let counts = [(); 10].map(|()| (pen.run(RATE), pen.count(1)).1);
    assert_eq!(counts, [0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
}

#[test]
fn a_file_is_read_however_its_editor_saved_it() {
    let plain = file(&format!("{TWO_IN_THE_CORNER}[rules.food]\nrot_ticks = 7"));
    let config = Mission::from_file(&plain).unwrap().config;
    assert_eq!(config.food.rot_ticks, 7);
    let loud =
        plain.replace("does = \"create\"", "Does = \" CREATE \"").replace("rot_ticks", "Rot-Ticks");
    let loud = loud.replace("[[goals]]", "[[GOALS]]").replace("\"colonist\"", "\"Colonist\"");
    let saved = format!("\u{feff}{}", loud.replace('\n', "  \r\n").replace("\r\n.", "\r\n  ."));
    assert!(Mission::is_file(&saved));
    assert_eq!(Mission::from_file(&saved).unwrap().config, config);
}

#[test]
fn a_mistake_in_a_file_is_named() {
    for (rest, why) in [
        ("", "the number of goals is 0"),
        ("[[goals]]\ntext = \"A\"", "goal 1: give least or most"),
        ("[[goals]]\ntext = \"A\"\nlest = 1", "goal 1: unknown key `lest`"),
        (
            "[[goals]]\ntext = \"A\"\nleast = 1\nside = \"herd\"",
            "goal 1: there is no side called \"herd\"",
        ),
        (
            "[[goals]]\ntext = \"A\"\nleast = 1\nzone = [9, 0, 9, 1]",
            "goal 1: the zone's width is 9",
        ),
        (
            "[[powers]]\nname = \"B\"\ndoes = \"create\"\namount = 1\nkind = \"elk\"",
            "power 2: there is no kind",
        ),
        ("[[events]]\nat = [16, 0]", "event 1: x is 16"),
        ("[goals]\nleast = 1", "goals is a list: begin each with [[goals]]"),
        ("[rules.food]\nbite = 0", "food.bite is 0"),
        ("[mana]\nstart = 1.5", "mana: start: invalid type: a decimal, expected a whole number"),
        (
            "[[powers]]\nraduis = 1",
            "power 2: unknown key `raduis`, expected one of `name`, `hint`, `cost`, `reach`, `does`",
        ),
        ("[[powers]]\ndoes = \"zap\"", "power 2: does: unknown word `zap`"),
        ("[[events]]\ndoes = \"cure\"", "event 1: at is missing"),
        ("[[events]]\nafter = 21", "event 1: after is 21"),
    ] {
        let error = Mission::from_file(&file(rest)).unwrap_err().0;
        assert!(error.starts_with(why), "{error}");
    }
}
