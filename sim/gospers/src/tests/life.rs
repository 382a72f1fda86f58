use tickreel_core::Random;

use super::*;
use crate::{Action, Cause, Effect, Sky, Stat::*, sky::NOON};

const LEAF: &[(Stat, u8)] = &[(Photosynthesis, 20), (EnergyCap, 100)];

/// What a resting plant gains in 100 ticks, before upkeep.
fn harvest(prepare: impl FnOnce(&mut Pen)) -> i32 {
    let mut pen = Pen::new();
    prepare(&mut pen);
    let id = pen.add([10, 10], LEAF, &[]);
    pen.run(1);
    let before = pen.get(id).energy;
    pen.run(100);
    pen.get(id).energy - before + 100 * pen.world.config.body.upkeep
}

#[test]
fn photosynthesis_follows_the_tiles_light_and_is_shaded_by_neighbours() {
    let full = harvest(|_| {});
    assert_eq!(full, 100 * 160);
    assert_eq!(harvest(|pen| pen.paint([10, 10], 0, [0; 3])), 0);
    let [near, far, clear] = [11, 12, 13].map(|x| harvest(|pen| _ = pen.add([x, 10], &[], &[])));
    assert!(near < far && far < clear && clear == full, "{near} {far} {clear}");
}

#[test]
fn night_and_clouds_dim_the_light() {
    let mut pen = Pen::with(|config| config.sky = Sky { day_ticks: 200, clouds: 0 });
    let place = pen.world.grid.place([5, 5]).unwrap();
    assert_eq!(pen.world.sunlight(place), NOON);
    pen.run(100);
    assert_eq!(pen.world.sunlight(place), NOON * 35 / 100);

    pen.wield(Power::SetSky { day_ticks: 0, clouds: 50 });
    let sky =
        |pen: &Pen| pen.world.grid.places().map(|it| pen.world.sunlight(it)).collect::<Vec<_>>();
    let before = sky(&pen);
    assert!(before.contains(&NOON) && before.contains(&(NOON * 45 / 100)));
    pen.run(100);
    assert_ne!(sky(&pen), before, "clouds drift");
}

#[test]
fn a_gosper_starves_at_the_very_tick_and_its_corpse_decays_to_nothing() {
    let mut pen = Pen::with(|config| config.body.upkeep = 700);
    let id = pen.add([10, 10], &[], &[]);
    // It burns nothing until it first decides, at tick 1.
    assert_eq!(pen.run_until(|pen| !pen.get(id).is_alive()), 1 + 50_000u32.div_ceil(700));
    assert_eq!((pen.get(id).cause, pen.get(id).energy), (Some(Cause::Starved), 12_000));
    assert_eq!(pen.run_until(|pen| !pen.has(id)), 12_000u32.div_ceil(160));
    assert_eq!(pen.world.stored_energy(), 0);
}

#[test]
fn lifespan_ends_a_life_at_the_very_tick() {
    for (points, lifespan) in [(0, 700), (40, 1300)] {
        let mut pen = Pen::new();
        let id = pen.add([10, 10], &[(Photosynthesis, 50), (Lifespan, points)], &[]);
        assert_eq!(160 + pen.run_until(|pen| !pen.get(id).is_alive()), lifespan);
        assert_eq!(pen.get(id).cause, Some(Cause::Aged));
    }
}

#[test]
fn a_gosper_is_woken_only_when_its_action_ends() {
    let mut pen = Pen::new();
    pen.add([10, 10], LEAF, &[]);
    pen.run(400);
    let decisions = pen.world.work_done().decisions;
    assert!((16..=27).contains(&decisions), "{decisions}");
}

#[test]
fn speed_and_terrain_set_the_time_of_a_move() {
    let ticks_for_ten = |speed, difficulty| {
        let mut pen = Pen::new();
        pen.paint([20, 20], 30, [9, difficulty, 0]);
        let id = pen.add([5, 20], &[(MoveSpeed, speed)], &[("move.urge", 10), ("move.ahead", 100)]);
        pen.run_until(|pen| pen.xy(id) == [16, 20]) - 1
    };
    assert_eq!([ticks_for_ten(0, 0), ticks_for_ten(50, 0)], [120, 70]);
    assert!((188..=196).contains(&ticks_for_ten(0, 5)));
}

#[test]
fn of_two_that_step_to_one_tile_only_one_gets_it() {
    let mut pen = Pen::new();
    let walker = [("move.urge", 10), ("move.ahead", 100)];
    let pair = [9, 11].map(|x| pen.add([x, 10], &[], &walker));
    pen.world.beings.edit(pen.slot(pair[1])).facing = Direction::West;
    pen.run(1);
    assert_eq!(pair.map(|id| pen.xy(id)), [[9, 10], [10, 10]]);
    assert_eq!(pair.map(|id| pen.get(id).task.action), [Action::Rest, Action::Move]);
}

#[test]
fn an_egg_is_quicker_to_lay_than_a_bud_and_slower_to_come_alive() {
    let times = ["bud.urge", "lay.urge"].map(|urge| {
        let mut pen = Pen::new();
        let id = pen.add([10, 10], &[], &[(urge, 50)]);
        let freed = pen.run_until(|pen| pen.get(id).children == 1);
        assert!(pen.get(id).energy < 26_000, "the parent pays for the child");
        let born = freed + pen.run_until(|pen| pen.world.births == 1);
        assert_eq!((pen.get(id + 1).generation, pen.get(id + 1).holds()), (1, 24_000));
        [freed, born]
    });
    assert_eq!(times, [[61, 61], [19, 129]]);
}

#[test]
fn a_gosper_breeds_only_within_its_fertile_ages() {
    let mut pen = Pen::with(|config| config.body.maturity = [300, 300]);
    let id = pen.add([10, 10], &[(Photosynthesis, 100)], &[("lay.urge", 50)]);
    let mut ages = Vec::new();
    while pen.get(id).is_alive() {
        let children = pen.get(id).children;
        pen.run(1);
        ages.extend((pen.get(id).children > children).then(|| pen.get(id).age(pen.world.clock)));
    }
    assert!(ages.len() > 1 && ages.iter().all(|age| (300..=420).contains(age)), "{ages:?}");
}

#[test]
fn colour_stats_and_weights_are_inherited_and_drift_within_the_bank() {
    let config = Config::new(Pen::new().world.map());
    let (first, random) = (config.kinds[0].genome(200), &mut Random::new(1, 0));
    let mut genome = first.clone();
    let mut near = 0;
    for _ in 0..2000 {
        let child = genome.inherited(&config, random);
        assert!(child.stats.spent() == 200 && child.stats.is_sound());
        let changed =
            child.weights.0.iter().zip(genome.weights.0).filter(|&(a, b)| *a != b).count();
        near += u32::from(child.color.distance(genome.color) <= 15 && changed <= 3);
        genome = child;
    }
    assert!((1980..2000).contains(&near), "all but a few leaps are small: {near}");
    assert!(
        genome.color != first.color
            && genome.stats != first.stats
            && genome.weights != first.weights
    );
}

#[test]
fn the_slots_of_the_dead_are_used_again() {
    let mut pen = Pen::with(|config| config.kinds[0].founders = 100);
    let mut most = 0;
    while pen.world.births < 3000 {
        pen.run(1);
        most = most.max(pen.world.grid.taken.count());
    }
    assert!(pen.world.beings.capacity() < most as usize + 20 && most < 1500, "{most}");
}

/// A block of resting plants, grey on the left and red on the right, with a plague begun on the left.
fn plague(mutation_odds: u32) -> Pen {
    let mut pen = Pen::with(|config| {
        (config.disease.mutation_odds, config.disease.wasting) = (mutation_odds, [0, 0]);
        (config.body.upkeep, config.body.lifespan, config.disease.reach) = (0, [9000; 2], [200; 2]);
    });
    for (x, y) in (0..30).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let id = pen.add([x, y], &[], &[]);
        if x >= 20 {
            pen.wield(Power::SetColor { id, color: [255, 0, 0] });
        }
    }
    pen.wield(Power::Infect { x: 5, y: 10, radius: 1 });
    pen
}

#[test]
fn a_plague_spreads_among_its_own_colour_and_leaves_them_immune() {
    let mut pen = plague(0);
    pen.run(1500);
    let beings = || pen.world.beings.iter().map(|(_, being)| being);
    let immune = |is_red| {
        beings()
            .filter(|it| it.immune_to == 1 && (pen.world.grid.xy(it.place)[0] >= 20) == is_red)
            .count()
    };
    assert!(immune(false) > 390 && immune(true) == 0);
    let feed = pen.feed().join("\n");
    assert!(feed.contains("plague: ") && feed.contains("recovery: "), "{feed}");
}

#[test]
fn a_plague_mutates_in_its_effect_and_in_whom_it_prefers() {
    let (mut pen, mut strains) = (plague(1), Vec::new());
    for _ in 0..10 {
        pen.run(40);
        strains.extend(pen.world.beings.iter().filter_map(|(_, it)| Some(it.sickness?.strain)));
    }
    assert!(Effect::ALL.iter().all(|&effect| strains.iter().any(|it| it.effect == effect)));
    assert!(strains.iter().any(|strain| strain.prefers.distance(Rgb([100; 3])) > 50));
}

#[test]
fn each_effect_of_a_disease_does_its_own_harm() {
    use crate::disease::{Sickness, Strain};

    let outcome = |effect: Option<Effect>| {
        let mut pen = Pen::new();
        let id = pen.add([10, 10], &[], &[("lay.urge", 50)]);
        let strain =
            effect.map(|effect| Strain { plague: 1, effect, severity: 100, prefers: Rgb([0; 3]) });
        let slot = pen.slot(id);
        pen.world.beings.edit(slot).sickness = strain.map(|strain| Sickness { strain, until: 999 });
        pen.run(1);
        let (first, blur) = (pen.get(id), pen.world.blur(slot, Sight, 0, 0));
        pen.run(55);
        (first.burn, first.task.ends - 1, blur, pen.get(id).children)
    };
    assert_eq!(outcome(None), (50, 18, 0, 2));
    assert_eq!(outcome(Some(Effect::Wasting)), (450, 18, 0, 1));
    assert_eq!(outcome(Some(Effect::Sluggish)), (150, 54, 0, 1));
    assert_eq!(outcome(Some(Effect::Blinding)), (150, 18, 100, 1));
    assert_eq!(outcome(Some(Effect::Barren)), (150, 18, 0, 0));
}
