//! A quick version of the experiment in `docs/evolution.md`: 3 seeds of 30 generations, on a map of
//! 64 by 48. Each target is scaled to that.

use rayon::prelude::*;
use tickreel_gospers::internal::{Births, Config, Findings, Map, Shape, Theme, trial as run_trial};

fn trial(seed: u64, generations: u32, change: fn(&mut Config)) -> Findings {
    let map = Map::generate(Theme::default(), Shape::default(), 64, 48, seed).unwrap();
    let mut config = Config::new(map);
    change(&mut config);
    run_trial(&config, seed, generations, |_| {}).unwrap()
}

#[test]
fn evolution_is_real() {
    let all: Vec<Findings> = (1..=3).into_par_iter().map(|seed| trial(seed, 30, |_| {})).collect();
    let count = |is_so: fn(&Findings) -> bool| all.iter().filter(|found| is_so(found)).count();
    assert_eq!(count(|found| found.lasted && found.unbalanced == 0), 3, "{all:#?}");
    assert_eq!(count(|found| found.against_founders.outbreeds()), 3, "{all:#?}");
    assert!(count(|found| found.control.outbreeds()) <= 1, "{all:#?}");
    assert!(count(|found| found.coexistence >= 15) >= 2, "{all:#?}");
    let sum = |part: fn(Births) -> u32| all.iter().map(|found| part(found.scrambled)).sum::<u32>();
    assert!(4 * sum(|births| births.tested) <= 3 * sum(|births| births.others), "{all:#?}");
}

#[test]
fn the_experiment_notices_a_world_that_dies_out_fills_up_or_has_no_meat_eaters() {
    let dark =
        trial(1, 5, |config| (config.light.harvest, config.food.nourishment) = ([0; 2], [0; 2]));
    assert!(!dark.lasted && dark.fewest == 0, "{dark:?}");
    let lush = trial(1, 5, |config| {
        config.kinds.truncate(1);
        (config.light.shade, config.body.lifespan) = (0, [9000; 2]);
    });
    assert!(!lush.lasted && lush.fullest > 75, "{lush:?}");
    let green = trial(1, 5, |config| config.kinds.truncate(1));
    assert!(green.lasted && green.coexistence < 2, "{green:?}");
}
