//! The experiment of `docs/evolution.md`. It prints a line for each seed and then the results, and
//! fails if one misses its target.
//!
//!     cargo run --release --package tickreel-gospers --example evolution

use std::process::ExitCode;

use rayon::prelude::*;
use tickreel_gospers::internal::{Births, Config, Findings, Map, Shape, Size, Theme, trial};

const SEEDS: u64 = 50;
const GENERATIONS: u32 = 100;

fn main() -> ExitCode {
    println!(
        "seed ticks fewest fullest unbalanced coexistence founders early control sham scrambled half"
    );
    let all: Vec<Findings> = (1..=SEEDS).into_par_iter().map(run).collect();
    let count = |is_so: fn(&Findings) -> bool| all.iter().filter(|found| is_so(found)).count();
    let pooled = |births: fn(&Findings) -> Births| {
        let sum = |part: fn(Births) -> u32| all.iter().map(births).map(part).sum();
        ratio(Births { tested: sum(|it| it.tested), others: sum(|it| it.others) })
    };

    let lasted = count(|found| found.lasted);
    let unbalanced: u32 = all.iter().map(|found| found.unbalanced).sum();
    let ticks: u32 = all.iter().map(|found| found.ticks).sum();
    let [late, early, control, sham, hurt, together] = [
        |found: &Findings| found.against_founders.outbreeds(),
        |found: &Findings| found.against_early.outbreeds(),
        |found: &Findings| found.control.outbreeds(),
        |found: &Findings| found.sham.outbreeds(),
        |found: &Findings| ratio(found.scrambled) <= 0.75,
        |found: &Findings| found.coexistence >= 50,
    ]
    .map(count);
    let [late_by, early_by, control_by, sham_by, kept, half_kept] = [
        |found: &Findings| found.against_founders,
        |found: &Findings| found.against_early,
        |found: &Findings| found.control,
        |found: &Findings| found.sham,
        |found: &Findings| found.scrambled,
        |found: &Findings| found.half_scrambled,
    ]
    .map(pooled);
    let [cost, half_cost] = [kept, half_kept].map(|kept| 100.0 * (1.0 - kept));

    println!();
    let results = [
        (lasted >= 45, format!("{lasted} seeds last {GENERATIONS} generations")),
        (unbalanced == 0, format!("the ledger is out at {unbalanced} of {ticks} ticks")),
        (late >= 40, format!("late genomes outbreed the founders' in {late}, by {late_by:.2}")),
        (early >= 40, format!("and those of generation 25 in {early}, by {early_by:.2}")),
        (control <= 33, format!("with no selection, in {control}, by {control_by:.2}")),
        (sham <= 33, format!("the founders' outbreed themselves in {sham}, by {sham_by:.2}")),
        (cost >= 25.0, format!("scrambling costs {cost:.0}% of children, 25% or more in {hurt}")),
        (half_cost > 0.0, format!("with places left true, it costs {half_cost:.0}%")),
        (
            together >= 20,
            format!("plants and meat-eaters coexist for 50 generations in {together}"),
        ),
    ];
    for (is_met, result) in &results {
        println!("{} {result}", if *is_met { "met   " } else { "MISSED" });
    }
    if results.iter().all(|(is_met, _)| *is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(seed: u64) -> Findings {
    let (width, height) = Size::Small.tiles();
    let map = Map::generate(Theme::default(), Shape::default(), width, height, seed);
    let found = map.and_then(|map| trial(&Config::new(map), seed, GENERATIONS, |_| {}));
    let found = found.expect("the defaults are valid");
    let Findings { ticks, fewest, fullest, unbalanced, coexistence, .. } = found;
    let contests = [
        found.against_founders,
        found.against_early,
        found.control,
        found.sham,
        found.scrambled,
        found.half_scrambled,
    ];
    let ratios = contests.map(|births| format!("{:.2}", ratio(births))).join(" ");
    println!("{seed} {ticks} {fewest} {fullest}% {unbalanced} {coexistence} {ratios}");
    found
}

/// Not a number for a world that did not last, so that it passes no test.
fn ratio(births: Births) -> f64 {
    f64::from(births.tested) / f64::from(births.others)
}
