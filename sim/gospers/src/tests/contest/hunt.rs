use tickreel_core::{Look, Spectacle, Theme, View, scene::Scene};

use super::*;
use crate::{Bot, RATE, Skill, contest::Hunt};

/// With the quarry moved to a tile, and no wildlife. The first watcher is at 20, 20.
fn hunting(lair: [i32; 2]) -> (Pen, u32) {
    let mut pen = Pen::playing(Mode::Hunt, |scenario| {
        rich(scenario);
        (scenario.hunt.decoys, scenario.hunt.bushes) = (0, 0);
    });
    pen.run(12);
    let quarry = Hunt::quarry(&pen.world).unwrap();
    pen.world.relocate(quarry, pen.world.grid.place(lair).unwrap());
    pen.world.wake_at(quarry, pen.world.beings[quarry].due);
    pen.world.seal();
    let id = pen.world.beings[quarry].id;
    (pen, id)
}

fn picture(pen: &Pen, pov: Option<usize>) -> Scene {
    let (mut look, mut scene) = (Look::of(&pen.world, Theme::Dark), Scene::default());
    look.pov = pov;
    pen.world.draw(&View::new(&look), &mut scene);
    scene
}

#[test]
fn neither_the_picture_nor_the_report_nor_a_bot_can_tell_where_the_hidden_quarry_is() {
    let [(one, _), (other, _)] = [[2, 2], [37, 36]].map(hunting);
    assert_ne!(picture(&one, None), picture(&other, None), "a spectator can");
    assert_eq!(picture(&one, Some(0)), picture(&other, Some(0)));
    assert_eq!(one.ask("status")["contest"], other.ask("status")["contest"]);
    let [first, second] =
        [&one, &other].map(|pen| Bot::new(Seat(0), Skill::Hard).command(&pen.world));
    assert!(first.is_some() && first == second);

    let (near, _) = hunting([21, 20]);
    assert_ne!(picture(&near, Some(0)), picture(&one, Some(0)));
}

#[test]
fn the_quarry_pays_no_energy_and_never_ages() {
    let (mut pen, quarry) = hunting([2, 2]);
    let (energy, mut places) = (pen.get(quarry).energy, Vec::new());
    for _ in 0..60 {
        pen.run(100);
        places.push(pen.xy(quarry));
    }
    places.dedup();
    assert!(places.len() > 50, "it wanders");
    assert_eq!(pen.get(quarry).energy, energy);
}

#[test]
fn the_quarry_runs_from_any_hunter() {
    let (mut pen, quarry) = hunting([21, 20]);
    assert!(
        pen.run_until(|pen| pen.world.squared_distance(pen.slot(quarry), [20, 20]) > 49) < 4 * RATE
    );
    assert_eq!(pen.feed()[0], "sighting: The quarry is sighted");
}

#[test]
fn lightning_needs_sight_and_a_quicker_catch_scores_more() {
    let catch = |dawdling| {
        let (mut pen, quarry) = hunting([2, 2]);
        let why = pen.cast("Lightning", pen.xy(quarry));
        assert_eq!(why.as_deref(), Some("you can use Lightning only where your gospers can see"));
        pen.run(dawdling);
        while !pen.world.is_over() {
            pen.step(["Watcher", "Lightning"].map(|power| pen.casting(power, pen.xy(quarry))));
        }
        assert_eq!(pen.report().winner, Some(Seat(0)));
        pen.report().score
    };
    assert_eq!(catch(0) - catch(100), 100);
}
