use super::*;
use crate::{Action, Cause, Diet, Stat::*};

const EATER: &[(&str, i8)] = &[("eat.urge", 50), ("taste.urge", 40), ("taste.rot", -80)];

/// Takes upkeep out of the sums.
fn tireless() -> Pen {
    Pen::with(|config| (config.body.upkeep, config.pace.fight_effort) = (0, 0))
}

/// What each loses by the first blow.
fn first_blow(defence: u8, advantages: [u8; 2]) -> [i32; 2] {
    let mut pen = tireless();
    let pair = [
        pen.add([10, 10], &[(Attack, 50)], &[("attack.urge", 50)]),
        pen.add([11, 11], &[(Defence, defence)], &[]),
    ];
    pen.paint([10, 10], 0, [9, 0, advantages[0]]);
    pen.paint([11, 11], 0, [9, 0, advantages[1]]);
    pen.run(10);
    pair.map(|id| 50_000 - pen.get(id).energy)
}

#[test]
fn a_blow_depends_on_attack_defence_and_the_ground_under_both() {
    assert_eq!(first_blow(0, [0, 0]), [0, 21_000]);
    assert_eq!(first_blow(50, [0, 0]), [1250, 11_550]);
    assert_eq!(first_blow(0, [4, 0]), [0, 33_600]);
    assert_eq!(first_blow(0, [0, 4]), [0, 13_125]);
}

#[test]
fn a_killing_leaves_a_corpse_with_part_of_the_wounds_as_meat() {
    let mut pen = tireless();
    pen.add([10, 10], &[(Attack, 50)], &[("attack.urge", 50)]);
    let prey = pen.add([11, 10], &[], &[]);
    pen.run_until(|pen| !pen.get(prey).is_alive());
    assert_eq!((pen.get(prey).cause, pen.get(prey).energy), (Some(Cause::Killed), 12_000 + 37_500));
}

#[test]
fn a_wound_wakes_a_resting_gosper_at_once() {
    let mut pen = Pen::with(|config| config.pace.rest_ticks = 200);
    pen.add([10, 10], &[(Attack, 10)], &[("attack.urge", 50)]);
    let prey = pen.add([11, 10], &[], &[("move.urge", -10), ("move.pain", 90), ("move.ahead", 5)]);
    assert_eq!(pen.run_until(|pen| pen.xy(prey) != [11, 10]), 11);
}

#[test]
fn a_blow_misses_a_gosper_that_has_stepped_away() {
    let mut pen = tireless();
    pen.add([10, 10], &[(Attack, 50)], &[("attack.urge", 50)]);
    let prey = pen.add([11, 10], &[], &[("move.urge", 10), ("move.ahead", 100)]);
    pen.run(12);
    assert_eq!((pen.get(prey).hurts_until, pen.world.ledger.wounds), (0, 0));
}

#[test]
fn a_leech_draws_into_its_stomach_which_digests_over_time() {
    let mut pen = tireless();
    let leech = pen.add([10, 10], &[(Stomach, 50), (EnergyCap, 50)], &[("leech.urge", 50)]);
    let host = pen.add([11, 10], &[], &[]);
    pen.run(10);
    assert_eq!(
        [pen.get(host).energy, pen.get(leech).stomach, pen.get(leech).energy],
        [48_000, 2000, 50_000]
    );
    pen.run(2);
    assert_eq!([pen.get(leech).stomach, pen.get(leech).energy], [2000 - 840, 50_000 + 630]);
    pen.run_until(|pen| !pen.get(host).is_alive());
    assert_eq!(
        (pen.get(host).cause, pen.get(leech).intake.diet()),
        (Some(Cause::Drained), Diet::Parasite)
    );
}

#[test]
fn a_gift_goes_to_kin_and_not_to_a_stranger() {
    let mut pen = tireless();
    let giver = pen.add([10, 10], &[], &[("give.kin", 50)]);
    let [stranger, kin] = [11, 9].map(|x| pen.add([x, 10], &[], &[]));
    pen.wield(Power::SetColor { id: stranger, color: [250, 0, 0] });
    pen.run(10);
    assert_eq!([giver, kin, stranger].map(|id| pen.get(id).energy), [45_000, 55_000, 50_000]);
}

#[test]
fn a_meal_goes_on_with_no_new_decision_until_it_is_gone() {
    let mut pen = Pen::with(|config| (config.birth.flesh, config.food.decay) = (40_000, 1));
    let meal = pen.add_corpse([11, 10]);
    let eater = pen.add([10, 10], &[(Stomach, 100)], EATER);
    let before = pen.world.work_done().decisions;
    assert_eq!(pen.run_until(|pen| !pen.has(meal)), 1 + 4 * 9);
    assert_eq!(pen.world.work_done().decisions - before, 2, "one to begin, and one after");
    assert_eq!(pen.get(eater).intake.diet(), Diet::Meat);
}

#[test]
fn an_egg_can_be_eaten_or_destroyed() {
    for (stat, urge) in [(Stomach, "eat.urge"), (Attack, "attack.egg")] {
        let mut pen = Pen::new();
        let hen = pen.add([10, 10], &[], &[("lay.energy", 50), ("nest.ahead", 5)]);
        pen.run_until(|pen| pen.world.grid.eggs == 1);
        pen.add([12, 10], &[(stat, 60)], &[(urge, 50)]);
        pen.run(200);
        assert!(!pen.has(hen + 1) && pen.world.births == 0);
    }
}

#[test]
fn taste_ends_a_meal_that_has_gone_bad_and_spares_the_poison() {
    let meal_of = |weights: &[(&str, i8)]| {
        let mut pen = Pen::with(|config| (config.birth.flesh, config.food.decay) = (500_000, 1));
        let meal = pen.add_corpse([11, 10]);
        let eater = pen.add([10, 10], &[(Stomach, 100), (EnergyCap, 100)], weights);
        pen.run(300);
        let being = pen.get(eater);
        assert!(pen.get(meal).energy < 400_000, "both ate while it was fresh");
        (being.spurned == meal, being.task.action, pen.world.ledger.wounds)
    };
    let (choosy, greedy) = (meal_of(EATER), meal_of(&EATER[..2]));
    assert_eq!((choosy.0, choosy.1, greedy.0), (true, Action::Rest, false));
    assert!(3 * choosy.2 < greedy.2, "{choosy:?} {greedy:?}");
}

#[test]
fn diseased_meat_infects_unless_it_is_tasted_and_spat_out() {
    for (taint, is_infected) in [(0, true), (-100, false)] {
        let mut pen = Pen::new();
        let meal = pen.add([11, 10], &[], &[]);
        pen.wield(Power::Infect { x: 11, y: 10, radius: 0 });
        pen.wield(Power::SetEnergy { id: meal, percent: 0 });
        pen.run(1);
        let eater =
            pen.add([10, 10], &[(Stomach, 50)], &[EATER, &[("taste.taint", taint)]].concat());
        pen.run(12);
        assert_eq!(pen.get(eater).sickness.is_some(), is_infected);
    }
}
