use alloc::{format, string::String, vec::Vec};

use tickreel_core::Seat;

use crate::{Command, Facing::North, tests::Stage};

fn transcript(stage: &Stage, seat: Seat) -> Vec<String> {
    let mut lines = Vec::new();
    stage.events.iter().for_each(|event| super::recount(event, seat, &mut lines));
    lines.iter().map(|line| format!("{}: {line}", line.kind)).collect()
}

#[test]
fn a_life_is_told_from_welcome_to_dead() {
    let mut stage = Stage::with(|config| (config.food.ticks, config.food.at_birth) = (30, 1));
    let (own, other) = (stage.join(1, [2, 2], North), stage.join(0, [2, 1], North));
    stage.send(own, "Look;dance;Broadcast  two  spaces");
    stage.send(other, "Left;Broadcast hello, you");
    stage.run(40);
    assert_eq!(
        transcript(&stage, own),
        [
            "received: WELCOME",
            "sent: blue",
            "received: 11",
            "received: 10 10",
            "sent: Look",
            "sent: dance",
            "sent: Broadcast  two  spaces",
            "received: [ player,, player, ]",
            "received: ko",
            "received: ok",
            "message: message 1, hello, you",
            "received: dead",
            "note: The server closed the connection",
        ]
    );
}

#[test]
fn dropped_lines_and_a_disconnection_are_noted() {
    let mut stage = Stage::with(|config| config.queue.commands = 1);
    let seat = stage.join(0, [0, 0], North);
    stage.send(seat, "Left;Right");
    stage.commands.extend([(seat, Command::Overflow(40)), (seat, Command::Leave)]);
    stage.run(1);
    assert_eq!(
        transcript(&stage, seat)[4..],
        [
            "sent: Left",
            "note: 1 line was dropped: the queue was full",
            "note: 40 lines were dropped: the queue was full",
            "note: The client closed the connection",
        ]
    );
}
