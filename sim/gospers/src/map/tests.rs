use alloc::{string::ToString, vec};

use proptest::prelude::*;
use serde_json::{Value, json};
use tickreel_core::{Sink, Wire};

use super::{grid::Grid, *};

fn read(file: &Value) -> Result<Map, String> {
    serde_json::from_str(&file.to_string()).map_err(|error| error.to_string())
}

fn field(width: usize, height: usize) -> Value {
    json!({ "format": 1, "ground": vec![".".repeat(width); height] })
}

fn open_tiles(map: &Map) -> Vec<Tile> {
    map.tiles().iter().copied().filter(|tile| tile.ground.is_open()).collect()
}

fn mean_light_in_tenths(tiles: &[Tile]) -> usize {
    tiles.iter().map(|tile| 10 * usize::from(tile.light)).sum::<usize>() / tiles.len()
}

/// How many tiles can be walked to from the first open one.
fn reachable(map: &Map) -> usize {
    let grid = Grid { width: map.width() as i32, height: map.height() as i32 };
    let mut unseen: Vec<bool> = map.tiles().iter().map(|tile| tile.ground.is_open()).collect();
    let (mut stack, mut count) = (Vec::from_iter(unseen.iter().position(|&is| is)), 0);
    while let Some(cell) = stack.pop() {
        if core::mem::take(&mut unseen[cell]) {
            count += 1;
            stack.extend(grid.beside(cell));
        }
    }
    count
}

fn any_map() -> impl Strategy<Value = Map> {
    let (theme, shape) = (prop::sample::select(Theme::ALL), prop::sample::select(Shape::ALL));
    let side = || prop_oneof![MIN_SIDE..20, MIN_SIDE..120];
    (theme, shape, side(), side(), any::<u64>())
        .prop_map(|(theme, shape, w, h, seed)| Map::generate(theme, shape, w, h, seed).unwrap())
}

proptest! {
    #[test]
    fn every_generated_map_is_livable(map in any_map()) {
        let open = open_tiles(&map);
        let inside = map.tiles().iter().filter(|tile| tile.ground != Ground::Void).count();
        prop_assert!(3 * open.len() >= inside);
        prop_assert_eq!(reachable(&map), open.len());
        prop_assert!(mean_light_in_tenths(&open) >= 30);
    }

    #[test]
    fn a_map_survives_its_file(map in any_map()) {
        prop_assert_eq!(read(&json!(map)), Ok(map));
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_map_within_the_limits(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~é]{0,2}"), 1..4),
    ) {
        let mut text = json!(Map::generate(Theme::Meadows, Shape::Circle, 16, 16, 1).unwrap())
            .to_string();
        for (place, replacement) in edits {
            let (at, old) = text.char_indices().nth(place.index(text.chars().count())).unwrap();
            text.replace_range(at..at + old.len_utf8(), &replacement);
        }
        if let Ok(map) = serde_json::from_str::<Map>(&text) {
            prop_assert_eq!(Map::from_tiles(map.name(), 16, map.tiles().to_vec()), Ok(map));
        }
    }

    #[test]
    fn a_tile_has_one_encoding(bytes in prop::array::uniform4(0..20u8)) {
        let is_valid = usize::from(bytes[0]) < Ground::ALL.len()
            && bytes[1..].iter().all(|&level| level <= MAX_LEVEL);
        let mut out = Sink::default();
        Tile::read_all(&bytes).inspect(|tile| tile.write(&mut out));
        prop_assert_eq!(out.bytes(), if is_valid { &bytes[..] } else { &[] });
    }
}

#[test]
fn every_theme_fills_the_most_lopsided_maps() {
    for (&theme, shape) in Theme::ALL.iter().flat_map(|it| Shape::ALL.iter().map(move |s| (it, *s)))
    {
        for (width, height) in [(MAX_SIDE, MIN_SIDE), (MIN_SIDE, MAX_SIDE)] {
            let map = Map::generate(theme, shape, width, height, u64::MAX).unwrap();
            assert_eq!((map.width(), map.height()), (width, height));
            assert_eq!(reachable(&map), open_tiles(&map).len());
        }
    }
}

#[test]
fn meadows_are_as_open_and_as_bright_at_every_size() {
    for (seed, size) in (0..).zip(Size::ALL) {
        let (width, height) = size.tiles();
        let map = Map::generate(Theme::Meadows, Shape::Rectangle, width, height, seed).unwrap();
        let open = open_tiles(&map);
        assert!((80..=85).contains(&(100 * open.len() / map.tiles().len())));
        assert!((55..=65).contains(&mean_light_in_tenths(&open)));
    }
}

#[test]
fn the_seed_decides_the_map() {
    for &theme in Theme::ALL {
        let make = |seed| Map::generate(theme, Shape::Rectangle, 60, 40, seed);
        assert_eq!(make(7), make(7));
        assert_ne!(make(7), make(8));
    }
}

#[test]
fn a_circle_touches_the_nearer_sides_and_has_void_beyond_it() {
    let map = Map::generate(Theme::Desert, Shape::Circle, 60, 40, 1).unwrap();
    let is_void = |(x, y): (usize, usize)| map.tiles()[60 * y + x].ground == Ground::Void;
    assert_eq!([(30, 0), (30, 39), (10, 20), (49, 20)].map(is_void), [false; 4]);
    assert_eq!([(9, 20), (50, 20), (14, 4), (45, 35)].map(is_void), [true; 4]);
}

#[test]
fn grounds_have_one_name_and_a_symbol_of_their_own() {
    for (number, &ground) in Ground::ALL.iter().enumerate() {
        assert_eq!((ground as usize, json!(ground)), (number, json!(ground.name())));
        assert_eq!(Ground::ALL.iter().filter(|it| it.symbol() == ground.symbol()).count(), 1);
    }
}

#[test]
fn levels_that_are_left_out_are_the_usual_ones() {
    let mut file = field(16, 16);
    file["ground"][0] = json!("T".repeat(16));
    file["light"] = json!(vec!["2".repeat(16); 16]);
    let map = read(&file).unwrap();
    assert_eq!(map.tiles()[0], Tile { light: 2, ..Ground::Forest.tile() });
    assert_eq!(map.tiles()[16], Tile { light: 2, ..Ground::Grass.tile() });
}

#[test]
fn the_manuals_example_is_a_map() {
    let manual = include_str!("../../../../docs/gospers-maps.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next());
    assert_eq!(serde_json::from_str::<Map>(example.unwrap()).unwrap().name(), "Two valleys");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let with = |key: &str, value: Value| {
        let mut file = field(16, 16);
        file[key] = value;
        file
    };
    let rows = |usual: &str, third: &str| {
        let mut rows = vec![usual.repeat(16); 16];
        rows[2] = third.into();
        json!(rows)
    };
    for (file, cause) in [
        (json!("meadows"), "expected a map"),
        (json!({ "format": 1 }), "missing field `ground`"),
        (json!({ "format": 2, "rivers": [] }), "has format 2"),
        (field(0, 0), "width is 0, but must be from 16 to 1000"),
        (field(16, 15), "height is 15"),
        (field(1001, 16), "row 1 has 1001 tiles, but the most is 1000"),
        (field(16, 1001), "more than 1000 rows"),
        (field(501, 500), "250500 tiles, but the most is 250000"),
        (with("ground", rows(".", "....é...........")), "ground row 3, column 5 is 'é'"),
        (with("ground", rows(".", "...")), "ground row 3 has 3 tiles, but must have 16"),
        (with("ground", json!("....")), "expected a list of rows"),
        (with("light", rows("5", "555555555555555x")), "light row 3, column 16 is 'x'"),
        (with("advantage", json!(["1"])), "advantage has 1 rows, but its ground has 16"),
        (with("lihgt", json!([])), "unknown field `lihgt`"),
        (with("name", json!("a".repeat(61))), "1 to 60 characters"),
        (with("name", json!("a\nb")), "one line"),
    ] {
        let error = read(&file).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bad_sizes_and_levels_are_refused() {
    let generate = |w, h| Map::generate(Theme::Meadows, Shape::Rectangle, w, h, 0).unwrap_err().0;
    assert!(generate(u32::MAX, u32::MAX).contains("width is 4294967295"));
    let mut tiles = vec![Ground::Grass.tile(); 16 * 16 + 1];
    assert!(Map::from_tiles("A", 0, tiles.clone()).unwrap_err().0.contains("width is 0"));
    assert!(Map::from_tiles("A", 16, tiles.clone()).unwrap_err().0.contains("do not fill rows"));
    tiles.pop();
    tiles[17].difficulty = 10;
    assert!(Map::from_tiles("A", 16, tiles).unwrap_err().0.contains("row 2, column 2 is 10"));
}
