use tickreel_core::{Seat, StateHash};

use super::*;
use crate::{Power, RATE, map::Ground};

#[test]
fn a_power_costs_its_mana_which_comes_back_up_to_a_cap() {
    let mut pen = Pen::playing(Mode::Battle, |it| (it.mana.start, it.mana.per_minute) = (50, 120));
    assert_eq!(pen.cast("Settlers", [5, 5]), None);
    assert_eq!([0, 1].map(|seat| pen.world.mana(Seat(seat))), [20, 50]);
    assert_eq!(pen.count(1), 3);
    pen.run(10 * RATE - 1);
    assert_eq!(pen.world.mana(Seat(0)), 40);
    pen.run(50 * RATE);
    assert_eq!(pen.world.mana(Seat(1)), 120);
}

#[test]
fn a_power_that_cannot_be_paid_for_or_may_not_be_used_does_nothing_and_says_why() {
    let pen = || {
        let mut pen = Pen::playing(Mode::Battle, |it| it.mana.start = 45);
        pen.enlist("settler", 2, [30, 30]);
        pen
    };
    let mut untouched = pen();
    untouched.run(1);
    let creative = Power::Remove { x: 30, y: 30, radius: 2 };
    for (command, why) in [
        (pen().casting("Plague", [30, 30]), "you need 70 mana for Plague, and have 45"),
        (
            pen().casting("Raiders", [5, 5]),
            "you can use Raiders only within 5 tiles of your own gospers",
        ),
        (
            pen().casting("Settlers", [28, 28]),
            "you can use Settlers only more than 5 tiles from any foe",
        ),
        (pen().casting("Lightning", [-1, 5]), "that is off the map"),
        (pen().casting("Call", [5, 5]), "you have no gospers that can run"),
        (Command::Cast(Cast { power: 9, x: 5, y: 5 }), "this game has no such power"),
        (Command::Power(creative), "only Creative has that power"),
    ] {
        let mut pen = pen();
        assert_eq!(pen.send(0, command).as_deref(), Some(why));
        assert_eq!(pen.feed(), [alloc::format!("refusal: Blue is refused: {why}")]);
        assert_eq!(StateHash::of(&pen.world), StateHash::of(&untouched.world), "{why}");
    }
}

#[test]
fn a_seat_that_does_not_exist_is_not_heard() {
    let mut pen = Pen::playing(Mode::Battle, rich);
    assert_eq!(pen.send(2, pen.casting("Settlers", [5, 5])), None);
    assert_eq!(pen.world.population(), 0);
}

#[test]
fn lightning_spares_friends_and_a_miss_is_paid_for() {
    let mut pen = Pen::playing(Mode::Battle, |it| it.mana.per_minute = 0);
    let [friend, foe] = [(1, 10), (2, 11)].map(|(side, x)| pen.enlist("settler", side, [x, 10]));
    pen.cast("Lightning", [10, 10]);
    assert_eq!([friend, foe].map(|id| pen.is_alive(id)), [true, false]);
    pen.cast("Lightning", [6, 10]);
    assert_eq!(pen.world.mana(Seat(0)), 10);
}

#[test]
fn a_wall_is_built_around_the_living_and_not_twice() {
    let mut pen = Pen::playing(Mode::Battle, rich);
    pen.enlist("settler", 1, [10, 10]);
    let no_change = Some("that would not change the ground there".into());
    assert_eq!(pen.cast("Wall", [10, 10]), no_change);
    assert_eq!([(); 2].map(|()| pen.cast("Wall", [12, 10])), [None, no_change]);
    assert_eq!(pen.ask("tile 12 10")["ground"], Ground::Rock.name());
}

#[test]
fn only_the_modes_for_one_thinker_can_be_held() {
    for (mode, ticks) in [(Mode::Zombie, 0), (Mode::Hunt, 1), (Mode::Battle, 1), (Mode::Voyage, 1)]
    {
        let mut pen = Pen::playing(mode, |_| {});
        pen.step([Command::Hold]);
        assert_eq!(pen.world.clock, ticks, "{mode:?}");
    }
}
