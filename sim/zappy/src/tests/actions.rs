//! Walking, seeing, hearing, carrying and pushing.

use super::*;

#[test]
fn a_step_off_any_edge_comes_in_at_the_other() {
    for (facing, from, to) in [
        (North, [3, 0], [3, 6]),
        (East, [9, 2], [0, 2]),
        (South, [3, 6], [3, 0]),
        (West, [0, 2], [9, 2]),
    ] {
        let mut stage = Stage::with(|config| config.world.height = 7);
        let seat = stage.join(0, from, facing);
        assert_eq!(stage.ask(seat, "Forward"), "ok");
        assert_eq!(stage.place_of(seat), to);
    }
}

#[test]
fn right_turns_with_the_clock() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [5, 5], North);
    stage.ask(seat, "Right;Forward;Left;Left;Left;Forward");
    assert_eq!((stage.place_of(seat), stage.player(seat).facing), ([6, 6], South));
}

#[test]
fn look_lists_each_row_from_the_viewers_left_whichever_way_it_faces() {
    // The tile ahead and to the left, and the far right corner of level 2's rows.
    for (facing, near, far) in [
        (North, [9, 9], [2, 8]),
        (East, [1, 9], [2, 2]),
        (South, [1, 1], [8, 2]),
        (West, [9, 1], [8, 8]),
    ] {
        let mut stage = Stage::new();
        let seat = stage.join(0, [0, 0], facing);
        stage.put(near, [1, 0, 0, 2, 0, 0, 0]);
        stage.put(far, [0, 0, 0, 0, 0, 0, 1]);
        assert_eq!(stage.ask(seat, "Look"), "[ player, food sibur sibur,, ]");
        stage.player(seat).level = 2;
        assert_eq!(stage.ask(seat, "Look"), "[ player, food sibur sibur,,,,,,, thystame ]");
    }
}

#[test]
fn vision_grows_with_level() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [0, 0], North);
    for level in 1..=8 {
        stage.player(seat).level = level;
        assert_eq!(stage.ask(seat, "Look").split(',').count(), usize::from(level + 1).pow(2));
    }
}

#[test]
fn look_gives_players_then_eggs_then_resources_and_eggs_only_if_they_are_exposed() {
    for (exposed, tile) in
        [(true, "player player egg food phiras"), (false, "player player food phiras")]
    {
        let mut stage = Stage::with(|it| (it.eggs.starting, it.eggs.exposed) = (1, exposed));
        let [seat, _] = [0, 1].map(|team| stage.join(team, [4, 4], North));
        stage.put([4, 4], [1, 0, 0, 0, 0, 1, 0]);
        assert_eq!(stage.ask(seat, "Fork;Look"), format!("ok;[ {tile},,, ]"));
    }
}

#[test]
fn a_broadcast_is_heard_by_everyone_else_from_its_own_side() {
    let around = [[0, 9], [9, 9], [9, 0], [9, 1], [0, 1], [1, 1], [1, 0], [1, 9]];
    // Each quarter turn to the right brings a sound two numbers round to the left.
    for (turns, facing) in Facing::ALL.into_iter().enumerate() {
        for (place, at) in around.into_iter().enumerate() {
            let mut stage = Stage::new();
            let (listener, sender) = (stage.join(0, [0, 0], facing), stage.join(1, at, East));
            assert_eq!(stage.ask(sender, "Broadcast a, b  c"), "ok");
            let bearing = (place + 2 * turns) % 8 + 1;
            assert_eq!(stage.told(listener), format!("message {bearing}, a, b  c"));
        }
    }
}

#[test]
fn sound_takes_the_shortest_way_and_falls_in_sectors_of_45_degrees() {
    // 2 to 5 is 21.8 degrees, and 3 to 7 is 23.2.
    for (at, bearing) in [
        ([0, 0], 0),
        ([2, 25], 1),
        ([3, 23], 8),
        ([5, 28], 7),
        ([14, 0], 7),
        ([16, 0], 3),
        ([27, 7], 4),
    ] {
        let mut stage = Stage::with(|it| (it.world.width, it.world.height) = (30, 30));
        let (listener, sender) = (stage.join(0, [0, 0], North), stage.join(0, at, North));
        stage.ask(sender, "Broadcast x");
        assert_eq!(stage.told(listener), format!("message {bearing}, x"), "{at:?}");
    }
}

#[test]
fn take_and_set_move_one_unit_or_say_ko() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [2, 3], North);
    stage.put([2, 3], [0, 1, 0, 0, 2, 0, 0]);
    assert_eq!(
        stage.ask(seat, "Take linemate;Take linemate;Take mendiane;Set food;Set sibur;Inventory"),
        "ok;ko;ok;ok;ko;[ food 8, linemate 1, deraumere 0, sibur 0, mendiane 1, phiras 0, thystame 0 ]"
    );
    assert_eq!(stage.tile([2, 3]), [1, 0, 0, 0, 1, 0, 0]);
}

#[test]
fn a_full_heap_takes_no_more() {
    let mut stage = Stage::new();
    let seat = stage.join(0, [2, 3], North);
    stage.put([2, 3], [u16::MAX, 0, 0, 0, 0, 0, 0]);
    assert_eq!(stage.ask(seat, "Set food;Take food;Set food"), "ko;ok;ok");
}

#[test]
fn eject_pushes_all_others_the_pushers_way_and_tells_them_where_they_were() {
    let mut stage = Stage::new();
    let pusher = stage.join(0, [9, 4], East);
    assert_eq!(stage.ask(pusher, "Eject"), "ko");
    let victims = Facing::ALL.map(|facing| stage.join(1, [9, 4], facing));
    assert_eq!(stage.ask(pusher, "Eject"), "ok");
    assert_eq!(
        victims.map(|seat| stage.told(seat)),
        ["eject: 3", "eject: 5", "eject: 7", "eject: 1"]
    );
    assert_eq!(victims.map(|seat| stage.player(seat).facing), Facing::ALL);
    assert_eq!(
        (victims.map(|seat| stage.place_of(seat)), stage.place_of(pusher)),
        ([[0, 4]; 4], [9, 4])
    );
}

#[test]
fn eject_destroys_eggs_only_if_they_are_exposed() {
    for (exposed, replies) in [(true, "ok;ok;2;ok;0"), (false, "ok;ok;2;ko;2")] {
        let mut stage = Stage::with(|it| (it.eggs.starting, it.eggs.exposed) = (1, exposed));
        let seat = stage.join(0, [4, 4], North);
        assert_eq!(stage.ask(seat, "Fork;Fork;Connect_nbr;Eject;Connect_nbr"), replies);
    }
}
