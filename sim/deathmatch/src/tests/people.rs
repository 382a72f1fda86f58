//! Human reflexes for bots, and the help that a person gets. Neither may see through a wall.

use tickreel_core::{
    Angle,
    live::{Aim, Hands, Host},
};

use super::*;
use crate::{
    Table,
    bots::{Bot, Bots, Policy, Reflexes},
};

const ALL: [Reflexes; 3] = [Reflexes::Perfect, Reflexes::Casual, Reflexes::Novice];

/// RED holds its ground, 300 px from an enemy that cannot die.
fn duel(reflexes: Reflexes, seed: u64) -> Stage {
    let mut stage = Stage::empty();
    stage.place(RED, [300, 300], EAST);
    stage.place(BLUE, [600, 300], EAST).hp = 1000;
    stage.crew = Crew::with_reflexes(&stage.game, seed, [reflexes; 8]);
    stage.order(RED, r#"{"intent": "hold", "face": [900, 300]}"#);
    stage
}

#[test]
fn slower_reflexes_press_nothing_for_a_quarter_or_half_a_second() {
    for (reflexes, delay) in ALL.into_iter().zip([0, 6, 12]) {
        for seed in 0..10 {
            let mut stage = duel(reflexes, seed);
            // The enemy is first in sight at tick 1.
            stage.run(1 + delay);
            assert_eq!(stage.cog(RED).buttons, Buttons::NONE);
            stage.run(1);
            assert_ne!(stage.cog(RED).buttons, Buttons::NONE);
        }
    }
}

#[test]
fn slower_reflexes_miss_more() {
    let [perfect, casual, novice] = ALL.map(|reflexes| {
        let mut stage = duel(reflexes, 1);
        stage.run(2500);
        100 * stage.cog(RED).tally.shots_hit / stage.cog(RED).tally.shots_fired
    });
    assert!(perfect == 100 && (60..90).contains(&casual) && (35..casual - 10).contains(&novice));
}

/// An enemy in the far room of a board with a wall right across it.
fn walled_off(enemy_at: [i32; 2]) -> Stage {
    let mut stage = Stage::with(&[[700, 0, 20, 659]], &[]);
    for (alias, y) in crate::Team::Red.members().into_iter().zip([100, 250, 400, 550]) {
        stage.place(alias, [650, y], EAST);
    }
    stage.place(BLUE, enemy_at, WEST);
    stage.hold(BLUE, Buttons::FIRE);
    stage
}

#[test]
fn no_bot_at_any_level_acts_on_an_enemy_behind_a_wall() {
    for (&policy, reflexes) in Policy::ALL.iter().flat_map(|policy| ALL.map(|one| (policy, one))) {
        let [near, far] = [[730, 100], [1100, 500]].map(|enemy_at| {
            let mut stage = walled_off(enemy_at);
            let mut bots = Bots::new(&stage.game, 1, [Bot { policy, reflexes }; 8]);
            let mut pressed = Vec::new();
            for _ in 0..500 {
                let mut input = Input::default();
                bots.play(&stage.game, &mut input);
                input.commands.retain(|(seat, _)| seat.0 % 2 == 0);
                stage.game.step(&input.commands, &mut Vec::new());
                pressed.extend(input.commands);
            }
            pressed
        });
        assert!(!near.is_empty() && near == far, "{policy:?} with {reflexes:?}");
    }
}

/// Plays RED with a stick that points east. Gives its aim, its shots' hits, and all that it heard.
fn with_a_stick(mut stage: Stage, assisted: bool) -> (u8, u32, Vec<&'static str>) {
    let mut players = vec![Player::new("a", "sentry"); 8];
    players[0].policy = "human".into();
    let setup = Setup::new::<Deathmatch>(1, players, stage.game.config.clone());
    let (mut table, mut cues) = (Table::new(&stage.game, &setup), Vec::new());
    for tick in 0..20 {
        let (mut input, mut events) = (Input::default(), Vec::new());
        let (aim, buttons) = (Aim::Toward(Angle(0).unit()), u32::from(tick > 0));
        table.play(
            &stage.game,
            Hands::new(Vec2::ZERO, aim, buttons).with_assistance(assisted),
            &mut input,
        );
        input.commands.retain(|&(seat, _)| seat == RED.seat());
        stage.game.step(&input.commands, &mut events);
        table.hear(&stage.game, &events, &mut cues);
    }
    let heard = cues.iter().map(|cue| cue.name).collect();
    (stage.cog(RED).aim.0, stage.cog(RED).tally.shots_hit, heard)
}

#[test]
fn a_stick_is_helped_onto_an_enemy_in_sight_and_a_hidden_one_is_not_even_heard() {
    let in_the_open = || {
        let mut stage = Stage::empty();
        stage.place(RED, [650, 100], EAST);
        stage.place(BLUE, [950, 55], EAST);
        stage.hold(BLUE, Buttons::FIRE);
        stage
    };
    assert_eq!(
        with_a_stick(in_the_open(), false),
        (0, 0, vec!["windup", "shot", "fire", "windup"])
    );
    let (aim, hits, heard) = with_a_stick(in_the_open(), true);
    assert_eq!((aim, hits, heard.contains(&"hit")), (6, 1, true));
    assert_eq!(with_a_stick(walled_off([950, 55]), true), (0, 0, vec!["windup", "fire", "windup"]));
}
