use super::*;
use crate::{RATE, Rgb};

#[test]
fn descendants_keep_their_side_and_its_colour_and_win_by_holding_the_land() {
    let mut pen = Pen::playing(Mode::Battle, rich);
    for at in [[10, 10], [30, 10], [10, 30], [30, 30]] {
        assert_eq!(pen.send(1, pen.casting("Settlers", at)), None);
    }
    pen.run_until(|pen| pen.feed().iter().any(|line| line.starts_with("goal: Orange has 60%")));
    assert_eq!(pen.run_until(|pen| pen.world.is_over()), 10 * RATE);

    let (world, report) = (&pen.world, pen.report());
    assert!(world.births > 100 && pen.count(2) == world.population() as usize);
    assert!(world.living().all(|slot| world.beings.genome(slot).color == Rgb([255, 135, 30])));
    assert_eq!((report.winner, report.seats[0].share), (Some(Seat(1)), Some(0)));
}

#[test]
fn a_tile_is_the_nearest_gospers_and_equal_shares_are_a_draw() {
    let mut pen = Pen::playing(Mode::Battle, |it| it.seconds = 1);
    pen.enlist("settler", 1, [10, 10]);
    pen.enlist("settler", 2, [14, 10]);
    let claims = crate::contest::claims(&pen.world, 2);
    assert_eq!(claims[10 * 40 + 7..10 * 40 + 18], [0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 0]);
    pen.run(RATE);
    assert_eq!((pen.report().winner, pen.report().result), (None, Some("A draw".into())));
}

#[test]
fn raiders_cross_the_map_to_kill_rivals_and_leave_their_own() {
    let mut pen =
        Pen::playing(Mode::Battle, |it| it.sides.iter_mut().for_each(|it| it.breeds = false));
    let [own, rival] = [(1, 5), (2, 35)].map(|(side, x)| pen.enlist("settler", side, [x, 20]));
    pen.enlist("raider", 1, [4, 20]);
    assert!(pen.run_until(|pen| !pen.is_alive(rival)) < 15 * RATE);
    assert!(pen.is_alive(own));
}

#[test]
fn neither_seat_is_always_first_to_a_contested_spot() {
    let mut wins = [0; 2];
    let mut idle = Pen::playing(Mode::Battle, rich);
    for _ in 0..200 {
        idle.run(1);
        let (mut world, command) = (idle.world.clone(), idle.casting("Settlers", [20, 20]));
        world.step(&[(Seat(0), command.clone()), (Seat(1), command)], &mut Vec::new());
        assert_eq!(world.population(), 3);
        wins[usize::from(world.members(1).is_empty())] += 1;
    }
    assert!(wins.iter().all(|&count| count > 70), "{wins:?}");
}
