//! Each trick, and what answers it.

use tickreel_core::PX;

use super::Scene;
use crate::{Event, Foe, lawn::Shot};

const PEAS: &str = "t=stalk tt=pod";
const HIGH_PEAS: &str = "t=stalk tt=stalk ttt=pod";

/// What one plant does to one zombie in three seconds.
fn wound(recipe: &str, foe: Foe) -> i32 {
    Scene::new(&[(1, recipe)], &[(420, foe)]).after(3).wounds()[0]
}

#[test]
fn a_balloonist_flies_over_plants_and_only_needles_and_height_reach_it() {
    assert_eq!(
        [PEAS, "t=gourd", HIGH_PEAS, "t=needle"].map(|it| wound(it, Foe::Balloonist)),
        [0, 0, 48, 24]
    );
    let scene = Scene::new(&[(1, "t=bark")], &[(200, Foe::Balloonist)]).after(4);
    assert!(scene.bitten() == [0] && scene.lawn.zombies[0].x < 100 * PX);
}

#[test]
fn an_imp_runs_under_high_peas() {
    assert_eq!([HIGH_PEAS, "t=pod"].map(|it| wound(it, Foe::Imp)), [0, 51]);
}

#[test]
fn plate_blunts_light_hits_unless_it_is_poisoned() {
    assert_eq!([PEAS, "t=gourd"].map(|it| wound(it, Foe::Knight)), [4, 26]);
    assert_eq!(wound("t=stalk tt=pod tb=venom", Foe::Knight), 40 + 5 * 4);
}

#[test]
fn a_door_stops_straight_shots_until_it_breaks_but_not_gourds_or_puffs() {
    assert_eq!(
        [PEAS, "t=needle", "t=gourd", "t=puff"].map(|it| wound(it, Foe::Doorman)),
        [0, 0, 50, 30]
    );
    let guns =
        [(0, "t=pod tt=twin tf=giant f=pod ft=twin ff=giant"), (5, "f=bark ft=giant ff=twin")];
    assert_eq!(
        [20, 28]
            .map(|seconds| Scene::new(&guns, &[(700, Foe::Doorman)]).after(seconds).lawn.felled),
        [0, 1]
    );
}

#[test]
fn a_mummy_heals_unless_it_burns() {
    assert_eq!([PEAS, "t=stalk tt=pod tb=ember"].map(|it| wound(it, Foe::Mummy)), [0, 56]);
}

#[test]
fn frost_halves_a_sprinters_pace() {
    let run = |recipe| {
        800 - Scene::new(&[(6, recipe)], &[(800, Foe::Sprinter)]).after(1).lawn.zombies[0].x / PX
    };
    assert_eq!(["t=puff", "t=puff tt=frost"].map(run), [58, 29]);
}

#[test]
fn a_mole_comes_up_behind_the_plants_unless_a_taproot_stops_it() {
    let mole = [(600, Foe::Mole)];
    let behind = Scene::new(&[(0, "t=bark"), (3, PEAS)], &mole).after(14);
    assert!(behind.wounds() == [0] && behind.bitten()[0] > 0 && behind.lawn.zombies[0].is_turned);
    assert!(Scene::new(&[(0, "t=bark"), (3, "b=pod")], &mole).after(14).wounds()[0] > 0);
    assert!(Scene::new(&[(3, "u=bramble")], &mole).after(6).wounds()[0] > 0);
    let stopped = Scene::new(&[(0, PEAS), (3, "u=taproot")], &mole).after(7);
    assert!(
        stopped.wounds()[0] > 0
            && stopped
                .events
                .iter()
                .any(|it| matches!(it, Event::Surfaced { is_behind: false, .. }))
    );
}

#[test]
fn an_ogre_flattens_a_plant_that_has_no_shell() {
    let stands =
        |recipe| Scene::new(&[(1, recipe)], &[(200, Foe::Ogre)]).after(3).lawn.plants.len();
    assert_eq!(["t=trunk f=trunk", "t=shell f=shell"].map(stands), [0, 1]);
}

#[test]
fn the_oldest_pea_that_a_saved_state_may_hold_flies_the_whole_lane() {
    let mut scene = Scene::new(&[(0, PEAS)], &[(900, Foe::Potter)]);
    let from = scene.lawn.plants.remove(0).tile;
    let marks = Default::default();
    scene.lawn.shots.push(Shot { from, packet: 0, weapon: 0, lane: 2, age: 199, x: 0, marks });
    assert!(scene.after(3).wounds()[0] > 0);
}
