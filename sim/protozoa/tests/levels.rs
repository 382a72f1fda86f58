//! Levels' files: as people save them, and with the mistakes that people make.

use tickreel_core::{Game, Setup};
use tickreel_protozoa::{
    Protozoa,
    internal::{Config, Level},
};

const LEVEL: &str = r#"name = "Café"
colour = "red"
scattered_food = 2

map = '''
#########
#@..V.D*#
#.P.V.D.#
#...V.D.#
#########
'''

[key]
V = { kind = "veil", colour = "green" }
D = { kind = "door" }
P = { kind = "plate", opens = "D" }
"#;

fn open(text: &str) -> Result<Level, String> {
    let level = Level::from_file(text).map_err(|error| error.0)?;
    let setup = Setup::new::<Protozoa>(1, Vec::new(), Config::new(level.clone()));
    Protozoa::start(&setup).map(|_| level).map_err(|error| error.0)
}

#[test]
fn a_level_is_the_same_however_it_is_saved_or_spelt() {
    let level = open(LEVEL).unwrap();
    assert_eq!((&*level.name, level.color, level.key.len(), level.map.len()), ("Café", 0, 3, 5));
    for text in [
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', "\r"),
        LEVEL.replace('\n', "  \n\t").replace("'''  \n", "'''\n"),
        LEVEL.replace(" = ", "\u{a0}=\u{a0}"),
        LEVEL.replace("colour", "Color").replace("[key]", "[KEY]").replace("veil", " Veil"),
        LEVEL.replace("scattered_food", "scattered-food").replace("\"red\"", "0"),
        LEVEL.replace(
            "P = { kind = \"plate\", opens = \"D\" }",
            "[key.P]\nkind = 'plate'\nopens = 'D'",
        ),
    ] {
        assert_eq!(open(&text).as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn each_mistake_is_named_with_its_place() {
    for (right, wrong, message) in [
        ("\"red\"", "red", "line 2 is not valid TOML"),
        ("\"red\"", "\"pink\"", "colour is \"pink\", but must be from 0 to 100, or one of red, "),
        ("\"red\"", "101", "colour is 101, but must be from 0 to 100"),
        ("= 2", "= -2", "scattered_food is -2, but must be a whole number from 0 up"),
        ("= 2", "= 20000", "scattered_food is 20000, but must be from 0 to 16000"),
        ("scattered_food", "scattered_cells", "no open water to scatter"),
        ("scattered_food", "food", "unknown key \"food\": the choices here are name, about, map"),
        ("scattered_food = 2", "Color = 2", "is set twice"),
        ("scattered_food = 2", "seats = 0", "seats is 0, but must be from 1 to 16"),
        ("scattered_food = 2", "largest = 50", "largest is 50, but must be from 100 to 10000"),
        ("\"D\" }", "\"D\", size = 1800 }", "needs a size over 1000, which no cell can have"),
        ("map =", "about =", "there is no map"),
        ("#.P.V.D.#", "#.P.V.D#", "row 3 of the map has 8 tiles, but the first has 9"),
        ("#.P.V", "#.PqV", "row 3, column 4 of the map has 'q', which is not in the key"),
        ("@", ".", "the map has no start: mark it with @"),
        ("*", ".", "the map has no goal: mark it with *"),
        ("#...V", "#.@.V", "there is a second start (@) at row 4, column 3 of the map"),
        ("V.D", "V#D", "rock parts the start (@) from the goal (*)"),
        (
            "V.D*#\n#.P.V.D.#\n#...V",
            "V#D*#\n#1P.V#D.#\n#...V",
            "the goal would pass through rock on its way to row 3, column 2",
        ),
        ("#.P.V", "#...V", "no plate on the map opens the door 'D'"),
        (
            "opens = \"D\"",
            "opens = \"V\"",
            "the plate at row 3, column 3 of the map opens 'V', which is no door",
        ),
        ("opens = \"D\"", "open = \"D\"", "key.P.opens is missing (it has \"open\")"),
        ("\"D\" }", "\"D\", size = 5 }", "key.P.size is 5, but must be from 10 to 10000"),
        ("\"door\"", "\"gate\"", "key.D.kind is \"gate\", but must be one of cell, food, veil"),
        ("\"door\"", "\"door\", size = 3", "unknown key \"key.D.size\""),
        ("[key]", "[key]\nx = { kind = \"door\" }", "the key cannot have 'x'"),
        ("[key]", "[key]\nseats = 2", "[key] has \"seats\", but takes only single letters"),
    ] {
        assert!(LEVEL.contains(right), "{right}");
        let error = open(&LEVEL.replace(right, wrong)).unwrap_err();
        assert!(error.contains(message), "{wrong}: {error}");
    }
}

#[test]
fn what_is_no_level_or_is_too_large_is_refused() {
    let map = |row: &str, rows: usize| {
        format!("map = '''\n@*{}\n{}'''", &row[2..], format!("{row}\n").repeat(rows))
    };
    for (text, message) in [
        (String::new(), "there is no map"),
        ("TICKREEL\u{1}".into(), "this is a replay, not a level"),
        ("m\0a\0p\0".into(), "save it as UTF-8"),
        (" ".repeat(300_000), "over the limit of 256 KiB"),
        (format!("a = {}", "[".repeat(100_000)), "line 1 is not valid TOML"),
        (map(&".".repeat(161), 4), "the map's width is 161, but must be from 3 to 160"),
        (map("....", 100), "the map's height is 101"),
        (map(&"b".repeat(40), 2), "the level has 118 bombs, and the limit is 64"),
        (map(&"%.".repeat(70), 2), "over the limit of 64 veils, doors and brittle walls"),
    ] {
        let error = open(&text).unwrap_err();
        assert!(error.contains(message), "{message}: {error}");
    }
}
