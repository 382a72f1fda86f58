//! Times, order and the limit of ten.

use super::*;

#[test]
fn each_command_takes_its_published_time_and_a_misused_one_takes_it_too() {
    for (line, ticks) in [
        ("Forward", 7),
        ("Right", 7),
        ("Left", 7),
        ("Look", 7),
        ("Inventory", 1),
        ("Broadcast x", 7),
        ("Connect_nbr", 0),
        ("Fork", 42),
        ("Eject", 7),
        ("Take food", 7),
        ("Set food", 7),
        ("Incantation", 300),
        ("Take", 7),
        ("Set gold", 7),
        ("Fork now", 42),
        ("forward", 0),
        ("", 0),
    ] {
        let mut stage = Stage::new();
        let seat = stage.join(0, [0, 0], North);
        stage.put([0, 0], [0, 1, 0, 0, 0, 0, 0]);
        stage.send(seat, &format!("Left;{line}"));
        stage.run(400);
        let replies = stage.timed(seat);
        assert_eq!((replies[0].0, replies.last().unwrap().0), (8, 8 + ticks), "{line}");
    }
}

#[test]
fn waiting_for_each_reply_loses_no_time() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [0, 0], North);
    for _ in 0..3 {
        stage.send(seat, "Forward");
        stage.run(7);
        assert_eq!(stage.told(seat), "ok");
    }
}

#[test]
fn replies_keep_the_order_of_their_commands() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [0, 0], North);
    assert_eq!(
        stage.ask(seat, "Fork;Connect_nbr;what;Look;Connect_nbr"),
        "ok;12;ko;[ player,,, ];12"
    );
}

#[test]
fn the_eleventh_pending_command_is_dropped() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [0, 0], East);
    stage.send(seat, &["Left"; 15].join(";"));
    stage.run(6);
    assert_eq!(stage.game.room(seat), 0);
    stage.run(1);
    assert_eq!(stage.ask(seat, "Connect_nbr;Connect_nbr"), ["ok"; 10].join(";") + ";11");
    assert_eq!(stage.events.iter().filter(|it| matches!(it, Event::Dropped { .. })).count(), 6);
}

#[test]
fn no_seat_gains_by_its_number() {
    let mut stage = Stage::new();
    let seats = [0, 1].map(|team| stage.join(team, [0, 0], North));
    for _ in 0..20 {
        stage.put([0, 0], [0, 1, 0, 0, 0, 0, 0]);
        seats.into_iter().for_each(|seat| stage.send(seat, "Take linemate"));
        stage.run(7);
    }
    assert_eq!(seats.map(|seat| stage.player(seat).inventory.0[1]), [10, 10]);
}
