//! The built-in maps, and what is asked of a user's own.

use std::collections::BTreeSet;

use tickreel_deathmatch::{
    Area, Config, Map,
    internal::{Layout, POOL_SIZE, Symmetry, check_playable},
};

fn check(map: Map) -> Result<(), String> {
    let mut config = Config::default();
    config.map = map;
    check_playable(&config).map_err(|error| error.to_string())
}

/// Checks a mirrored map that has a wall before each spawn, after `change`.
fn check_layout(change: impl FnOnce(&mut Layout)) -> Result<(), String> {
    let mut layout = Layout::default();
    (layout.symmetry, layout.walls) = (Symmetry::Mirror, vec![[120, 200, 20, 259]]);
    change(&mut layout);
    layout.unfold().map_err(|error| error.to_string()).and_then(check)
}

#[test]
fn on_every_map_the_spawns_connect_and_cannot_see_each_other() {
    for name in Map::names() {
        assert_eq!(check(Map::named(name).unwrap()), Ok(()), "{name}");
    }
}

#[test]
fn the_pool_is_twenty_different_maps_picked_by_seed() {
    let walls: BTreeSet<_> = (0..100).map(|seed| Map::pool(seed).walls).collect();
    assert_eq!((walls.len(), POOL_SIZE), (20, 20));
    assert!(!walls.contains(&Map::arena().walls));
}

#[test]
fn every_map_is_symmetric_and_has_each_kind_of_thing() {
    let mut with_glass = 0;
    for name in Map::names() {
        let map = Map::named(name).unwrap();
        let kits: Vec<Area> = map.medkits.iter().map(|&[x, y]| [x, y, 1, 1]).collect();
        let is_kept_by = |image: fn(Area) -> Area| {
            let is_kept =
                |areas: &&Vec<Area>| areas.iter().all(|&area| areas.contains(&image(area)));
            image(map.red_spawn) == map.blue_spawn
                && [&map.walls, &map.cover, &map.glass, &kits].iter().all(is_kept)
        };
        let mirrors = is_kept_by(|[x, y, w, h]| [1235 - x - w, y, w, h]);
        assert!(mirrors || is_kept_by(|[x, y, w, h]| [1235 - x - w, 659 - y - h, w, h]), "{name}");
        assert_eq!((map.width, map.height), (1235, 659));
        assert!(!map.walls.is_empty() && !map.cover.is_empty() && kits.len() == 4, "{name}");
        with_glass += u32::from(!map.glass.is_empty());
    }
    assert!(with_glass >= 12 && !Map::arena().glass.is_empty());
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    type Change = fn(&mut Layout);
    let cases: [(Change, &str); 12] = [
        (|map| map.walls.clear(), "the spawns can see each other"),
        (|map| map.glass = std::mem::take(&mut map.walls), "the spawns can see each other"),
        (|map| map.glass.push([600, 0, 10, 659]), "no cog can walk from one spawn to the other"),
        (|map| map.medkits.push([130, 150]), ""),
        (
            |map| (map.cover, map.medkits) = (vec![[300, 50, 80, 80]], vec![[340, 90]]),
            "med kit at [340, 90]",
        ),
        (|map| map.medkits.push([1235, 0]), "map.medkits has [1235, 0], which is outside"),
        (|map| map.walls.push([1200, 0, 50, 10]), "map.walls has [1200, 0, 50, 10]"),
        (|map| map.cover.push([i32::MAX, i32::MIN, i32::MIN, 1]), "map.cover has"),
        (
            |map| map.cover.push([40, 300, 10, 10]),
            "[16, 249, 80, 161] has a wall, cover or glass in it, at [40,",
        ),
        (
            |map| map.red_spawn = Some([16, 300, 30, 30]),
            "RED's spawn [16, 300, 30, 30] is too small",
        ),
        (|map| map.red_spawn = Some([300, 300, 60, 60]), "must be in column A"),
        (
            |map| map.cover = (0..200).map(|n| [200 + n, 9, 1, 1]).collect(),
            "is 402, but must be from 0 to 256",
        ),
    ];
    for (change, cause) in cases {
        let problem = check_layout(change).err().unwrap_or_default();
        assert!(problem.contains(cause) && problem.is_empty() == cause.is_empty(), "{problem:?}");
    }
}
