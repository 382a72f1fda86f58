//! Elevation and victory.

use super::*;

const HERE: [u8; 2] = [3, 3];
/// The published table: players, and then the six stones.
const TABLE: [[u16; 7]; 7] = [
    [1, 1, 0, 0, 0, 0, 0],
    [2, 1, 1, 1, 0, 0, 0],
    [2, 2, 0, 1, 0, 2, 0],
    [4, 1, 1, 2, 0, 1, 0],
    [4, 1, 2, 1, 3, 0, 0],
    [6, 1, 2, 3, 0, 1, 0],
    [6, 2, 2, 2, 2, 2, 1],
];

/// So many of one team and level, on a tile with nine of everything.
fn gather(stage: &mut Stage, team: u8, level: u8, count: u16) -> Vec<Seat> {
    stage.put(HERE, [9; 7]);
    let seats: Vec<_> = (0..count).map(|_| stage.join(team, HERE, North)).collect();
    seats.iter().for_each(|&seat| stage.player(seat).level = level);
    seats
}

/// Level 2's, a hundred ticks in. The first called it.
fn under_way(count: u16) -> (Stage, Vec<Seat>) {
    let mut stage = Stage::new();
    let seats = gather(&mut stage, 0, 2, count);
    stage.put(HERE, [0, 1, 1, 1, 0, 0, 0]);
    stage.send(seats[0], "Incantation");
    stage.run(100);
    seats.iter().for_each(|&seat| assert_eq!(stage.told(seat), "Elevation underway"));
    (stage, seats)
}

#[test]
fn each_level_needs_exactly_its_row_of_the_table() {
    for (level, row) in (1..).zip(TABLE) {
        let tries = |row: [u16; 7]| {
            let mut stage = Stage::with(|config| config.victory.players = 7);
            let seats = gather(&mut stage, 0, level, row[0]);
            stage.put(HERE, row);
            (stage.ask(seats[0], "Incantation"), stage.tile(HERE))
        };
        let risen = format!("Elevation underway;Current level: {}", level + 1);
        assert_eq!(tries(row), (risen, [row[0], 0, 0, 0, 0, 0, 0]));
        for short in (0..7).filter(|&column| row[column] > u16::from(column == 0)) {
            let mut less = row;
            less[short] -= 1;
            assert_eq!(tries(less), ("ko".into(), less), "level {level}, column {short}");
        }
    }
}

#[test]
fn a_refusal_is_instant_and_the_top_level_has_no_ritual() {
    let mut stage = Stage::new();
    let seats = gather(&mut stage, 0, 8, 5);
    stage.send(seats[0], "Incantation");
    stage.run(1);
    assert_eq!(stage.told(seats[0]), "ko");
}

#[test]
fn all_of_the_level_rise_whatever_their_team_and_surplus_stones_stay() {
    let mut stage = Stage::new();
    let [own, rivals, elder] =
        [(0, 2, 1), (1, 2, 2), (0, 3, 1)].map(|it| gather(&mut stage, it.0, it.1, it.2));
    assert_eq!(stage.ask(own[0], "Incantation"), "Elevation underway;Current level: 3");
    assert_eq!(stage.told(rivals[1]), "Elevation underway;Current level: 3");
    assert_eq!((stage.told(elder[0]), stage.player(elder[0]).level), (String::new(), 3));
    assert_eq!(stage.tile(HERE), [9, 8, 8, 8, 9, 9, 9]);
}

#[test]
fn a_late_arrival_neither_rises_nor_makes_up_the_number() {
    let (mut stage, seats) = under_way(2);
    let late = gather(&mut stage, 0, 2, 1)[0];
    stage.commands.push((seats[1], Command::Leave));
    stage.run(300);
    assert_eq!((stage.told(seats[0]), stage.told(late)), ("ko".into(), String::new()));
    assert_eq!(stage.tile(HERE), [9; 7]);
}

#[test]
fn a_guests_command_is_held_up_and_then_goes_on_while_hunger_does_not_wait() {
    let mut stage = Stage::with(|config| config.food.ticks = 126);
    let seats = gather(&mut stage, 0, 2, 2);
    stage.send(seats[1], "Forward;Left");
    stage.run(3);
    stage.send(seats[0], "Incantation");
    stage.run(400);
    let lines = [(6, "Elevation underway"), (305, "Current level: 3"), (309, "ok"), (316, "ok")];
    assert_eq!(stage.timed(seats[1]), lines.map(|(tick, line)| (tick, line.to_string())));
    assert_eq!(stage.player(seats[1]).inventory.0[0], 6);
}

#[test]
fn a_stone_that_is_taken_meanwhile_fails_it_unless_it_is_put_back() {
    for (theft, result) in [("Take sibur", "ko"), ("Take sibur;Set sibur", "Current level: 3")] {
        let (mut stage, seats) = under_way(2);
        let thief = stage.join(1, HERE, North);
        stage.ask(thief, theft);
        assert_eq!([stage.told(seats[0]), stage.told(seats[1])], [result; 2]);
    }
}

#[test]
fn it_goes_on_without_its_caller_if_enough_are_left() {
    for (count, result) in [(2, "ko"), (3, "Current level: 3")] {
        let (mut stage, seats) = under_way(count);
        stage.commands.push((seats[0], Command::Leave));
        stage.run(199);
        assert_eq!(stage.told(seats[1]), "");
        assert_eq!(stage.ask(seats[1], "Left"), format!("{result};ok"));
    }
}

#[test]
fn an_ejection_ends_it_at_once_and_only_the_caller_gets_ko() {
    let (mut stage, seats) = under_way(2);
    let bully = stage.join(1, HERE, North);
    stage.send(bully, "Eject");
    stage.send(seats[1], "Left");
    stage.run(14);
    assert_eq!([stage.told(seats[0]), stage.told(seats[1])], ["eject: 5;ko", "eject: 5;ok"]);
    stage.run(300);
    assert_eq!((stage.player(seats[0]).level, stage.tile(HERE)), (2, [0, 1, 1, 1, 0, 0, 0]));
}

#[test]
fn two_rituals_cannot_share_one_stone() {
    let mut stage = Stage::new();
    let first = stage.join(0, HERE, North);
    stage.put(HERE, [0, 1, 0, 0, 0, 0, 0]);
    stage.send(first, "Incantation");
    let second = stage.join(1, HERE, North);
    assert_eq!(stage.ask(second, "Incantation"), "Elevation underway;ko");
    assert_eq!(stage.told(first), "Elevation underway;Current level: 2");
}

#[test]
fn victory_takes_six_of_one_team_at_level_8() {
    let mut stage = Stage::new();
    let mixed = [gather(&mut stage, 1, 7, 5), gather(&mut stage, 0, 7, 1)].concat();
    assert!(stage.ask(mixed[0], "Incantation").ends_with("Current level: 8"));
    assert!(!stage.game.is_over());

    let mixed = [gather(&mut stage, 0, 7, 4), gather(&mut stage, 1, 7, 2)].concat();
    stage.send(mixed[0], "Incantation");
    stage.run(300);
    assert_eq!(stage.events.last(), Some(&Event::Over { winner: Some(1) }));
    assert_eq!((stage.game.is_over(), stage.game.scoreboard().winner), (true, Some("blue")));
}
