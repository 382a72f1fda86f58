//! Whole matches must be fair, lively and different from each other.

mod common;

use std::collections::BTreeSet;

use common::{play, setup};
use tickreel_core::{PX, StateHash, Vec2};
use tickreel_deathmatch::{
    Alias, Deathmatch, Map, Policy::Rusher, Policy::Sentry, internal::Layout,
};

fn kills(game: &Deathmatch) -> u32 {
    Alias::ALL.iter().map(|&alias| game.cog(alias).tally.deaths).sum()
}

fn check_2000_seeds(map: fn(u64) -> Map) {
    let (mut red, mut decided, mut lively, mut endings) = (0, 0, 0, BTreeSet::new());
    for seed in 1..=2000 {
        let game = play(&setup(seed, map(seed)), [Rusher; 2], |_, _| {});
        red += u32::from(game.margin() > 0);
        decided += u32::from(game.margin() != 0);
        lively += u32::from(kills(&game) >= 10);
        // Not the hash, which covers the seed itself and so differs whatever happened.
        endings.insert(
            Alias::ALL
                .map(|alias| (game.cog(alias).pos.pixel(), game.cog(alias).tally.shots_fired)),
        );
    }
    println!("RED won {red} of {decided} decided games; {lively} had 10 kills or more");
    assert!((46 * decided..=54 * decided).contains(&(100 * red)), "RED won {red} of {decided}");
    assert!(lively >= 1900, "only {lively} matches had 10 kills");
    assert_eq!(endings.len(), 2000);
}

#[test]
fn rushers_are_fair_lively_and_varied_on_the_arena() {
    check_2000_seeds(|_| Map::arena());
}

#[test]
fn rushers_are_fair_lively_and_varied_on_the_pool() {
    check_2000_seeds(Map::pool);
}

#[test]
fn the_same_seed_gives_the_same_match() {
    let hashes = || {
        let mut hashes = Vec::new();
        play(&setup(5, Map::pool(5)), [Rusher, Sentry], |game, _| hashes.push(StateHash::of(game)));
        hashes
    };
    assert_eq!(hashes(), hashes());
}

#[test]
fn on_every_map_rushers_meet_sentries_and_nobody_stays_stuck() {
    for name in Map::names() {
        for (seed, teams) in (0..6).zip([[Rusher, Sentry], [Sentry, Rusher], [Rusher; 2]].repeat(2))
        {
            // For each cog: where it was, and how long it has since pushed without leaving there.
            let mut pushing = [(Vec2::ZERO, 0); 8];
            let game = play(&setup(seed, Map::named(name).unwrap()), teams, |game, _| {
                for (alias, (spot, ticks)) in Alias::ALL.into_iter().zip(&mut pushing) {
                    let cog = game.cog(alias);
                    if cog.buttons.0 & 0b1111 == 0 || !(cog.pos - *spot).within(6 * PX) {
                        (*spot, *ticks) = (cog.pos, 0);
                    }
                    *ticks += 1;
                    assert!(
                        *ticks <= 72,
                        "{alias} is stuck on {name}, seed {seed}, at {:?}",
                        spot.pixel()
                    );
                }
            });
            assert!(kills(&game) >= 10, "{} kills on {name}, seed {seed}", kills(&game));
        }
    }
}

#[test]
fn rushers_find_each_other_around_a_wall_across_the_centre() {
    let mut layout = Layout::default();
    layout.walls = vec![[600, 100, 20, 460]];
    for seed in 0..10 {
        let game = play(&setup(seed, layout.unfold().unwrap()), [Rusher; 2], |_, _| {});
        assert!(kills(&game) >= 10, "{} kills with seed {seed}", kills(&game));
    }
}
