//! Reading and writing the protocol's lines.

use super::*;
use crate::{
    Resource::Sibur,
    protocol::{Glimpse, MAX_LINE, Reply, Text},
};

#[test]
fn spare_spaces_are_no_fault_but_anything_else_is() {
    assert_eq!(Request::parse(b" Take  sibur "), Request::Take(Sibur));
    assert_eq!(Request::parse(b"Look "), Request::Look);
    assert_eq!(Request::parse(b"Broadcast  \"a b\" ").to_string(), "Broadcast  \"a b\" ");
    for line in
        ["", "look", "Look up", "Take", "Take Sibur", "Take food food", "Broadcast", "Broadcast "]
    {
        assert_eq!(Request::parse(line.as_bytes()), Request::Bad(Text::new(line)));
    }
}

#[test]
fn a_line_that_is_too_long_or_not_text_is_bad_and_only_its_start_is_kept() {
    let mut line = format!("Broadcast {}", "é".repeat((MAX_LINE - 10) / 2));
    assert_eq!(Request::parse(line.as_bytes()).to_string(), line);
    line.push('x');
    assert_eq!(
        Request::parse(line.as_bytes()),
        Request::Bad(Text::new(&format!("{}…", &line[..60])))
    );
    for line in [b"Broadcast a\xffb", b"Broadcast a\0b"] {
        assert_eq!(Request::parse(line), Request::Bad(Text::new("Broadcast a\u{fffd}b")));
    }
}

#[test]
fn every_reply_reads_back_and_so_do_other_servers_spellings() {
    let stock = Stock([3, 0, 1, 0, 0, 12, 0]);
    let sight =
        vec![Glimpse { players: 2, eggs: 1, stock }, Glimpse::default(), Glimpse::default()];
    for reply in [
        Reply::Ok,
        Reply::Ko,
        Reply::Sight(sight),
        Reply::Inventory(stock),
        Reply::Slots(0),
        Reply::Underway,
        Reply::Level(8),
        Reply::Message(0, Text::new(" [a], b: 1")),
        Reply::Ejected(7),
        Reply::Dead,
    ] {
        assert_eq!(Reply::parse(&reply.to_string()), Some(reply));
    }
    for (theirs, ours) in [
        ("[player,food food,,]", "[ player, food food,, ]"),
        (
            "[food 9,sibur 2]",
            "[ food 9, linemate 0, deraumere 0, sibur 2, mendiane 0, phiras 0, thystame 0 ]",
        ),
        ("eject : 3", "eject: 3"),
        ("message 2,hi", "message 2, hi"),
    ] {
        assert_eq!(Reply::parse(theirs).unwrap().to_string(), ours);
    }
    assert_eq!(["", "OK", "message x, y", "[ gold 1 ]"].map(Reply::parse), [const { None }; 4]);
}
