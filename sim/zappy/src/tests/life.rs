//! Eggs, slots, hunger and respawn.

use super::*;

#[test]
fn a_newborn_shows_nine_food_and_starves_at_tick_1260() {
    let mut stage = Stage::with(|config| config.food.ticks = 126);
    let seat = stage.join(0, [0, 0], North);
    for (tick, food) in [(1, 9), (125, 9), (126, 8), (1133, 1), (1134, 0), (1259, 0)] {
        stage.run(tick - stage.game.tick.0);
        assert_eq!(stage.player(seat).inventory.0[0], food, "at {tick}");
    }
    stage.run(5);
    assert_eq!(stage.timed(seat), [(1260, "dead".into())]);
    assert_eq!((stage.game.population(), stage.game.scoreboard().teams[0].starved), (0, 1));
}

#[test]
fn each_unit_of_food_is_126_ticks_more() {
    let mut stage = Stage::with(|config| config.food.ticks = 126);
    let seat = stage.join(0, [0, 0], North);
    stage.put([0, 0], [2, 0, 0, 0, 0, 0, 0]);
    stage.ask(seat, "Take food;Take food");
    stage.run(2000);
    assert_eq!(stage.timed(seat), [(12 * 126, "dead".into())]);
}

#[test]
fn each_egg_is_one_slot_and_leaving_gives_none_back() {
    let mut stage = Stage::with(|config| config.eggs.starting = 2);
    let admit = |stage: &mut Stage, team| {
        stage.game.admit_client(team, Client::Remote, &mut stage.commands)
    };
    let admitted = [0, 1, 0, 0, 2].map(|team| admit(&mut stage, team));
    assert_eq!(admitted, [Some((Seat(0), 1)), Some((Seat(1), 1)), Some((Seat(2), 0)), None, None]);
    stage.commands.push((Seat(3), Command::Join { team: 0, client: Client::Remote }));
    stage.commands.push((Seat(9), Command::Join { team: 1, client: Client::Remote }));
    stage.commands.push((Seat(2), Command::Leave));
    assert_eq!(stage.ask(Seat(0), "Connect_nbr"), "0");
    assert_eq!(stage.game.population(), 2);
}

#[test]
fn a_forked_egg_can_be_used_at_once_and_hatches_where_it_was_laid() {
    let mut stage = Stage::with(|config| config.eggs.starting = 1);
    let parent = stage.join(0, [7, 2], North);
    stage.player(parent).level = 3;
    stage.send(parent, "Fork");
    stage.run(41);
    assert_eq!(stage.game.slots(0), 0);
    stage.run(1);
    let (child, _) = stage.game.admit_client(0, Client::Remote, &mut stage.commands).unwrap();
    stage.run(1);
    assert_eq!((stage.place_of(child), stage.player(child).level), ([7, 2], 1));
}

#[test]
fn a_team_has_no_more_than_2000_eggs() {
    let mut stage = Stage::with(|it| (it.eggs.starting, it.times.fork) = (1000, 1));
    let seat = stage.join(0, [0, 0], North);
    for _ in 0..1001 {
        stage.send(seat, "Fork");
        stage.run(1);
    }
    assert!(!stage.told(seat).contains("ko"));
    assert_eq!(stage.ask(seat, "Fork;Connect_nbr"), "ko;2000");
}

fn totals(game: &Zappy) -> [u16; 7] {
    game.torus.places().fold(Stock::default(), |sum, place| sum.plus(game.ground.at(place))).0
}

#[test]
fn the_ground_is_topped_up_every_20_ticks_rounding_down_but_never_to_nothing() {
    for (size, quotas) in [((13, 11), [71, 42, 21, 14, 14, 11, 7]), ((2, 2), [2, 1, 1, 1, 1, 1, 1])]
    {
        let mut stage =
            Stage::with(|it| ((it.world.width, it.world.height), it.respawn.ticks) = (size, 20));
        stage.run(19);
        assert_eq!(totals(&stage.game), [0; 7]);
        stage.run(1);
        assert_eq!(totals(&stage.game), quotas);
        stage.run(100);
        assert_eq!((totals(&stage.game), stage.events.len()), (quotas, 1));
    }
}

#[test]
fn resources_start_evenly_spread() {
    let mut config = Config::default();
    (config.world.width, config.world.height) = (200, 200);
    let game = Zappy::start(&Setup::new::<Zappy>(1, Vec::new(), config)).unwrap();
    assert_eq!(totals(&game), [20_000, 12_000, 6000, 4000, 4000, 3200, 2000]);
    let mut squares = [0; 16];
    for place in game.torus.places() {
        let food = game.ground.at(place).0[0];
        squares[usize::from(place.y / 50 * 4 + place.x / 50)] += food;
        assert!(food <= 3);
    }
    assert!(squares.iter().all(|food| (1150..1350).contains(food)), "{squares:?}");
}
