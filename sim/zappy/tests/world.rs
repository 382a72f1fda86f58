//! Whole matches: safe with any input, whole when saved, and fully covered by their hashes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tickreel_core::{Game, Random, Seat, Setup, Sink, StateHash, Wire};
use tickreel_zappy::{
    Zappy,
    internal::{Client, Command, Config, Event, Gui, Outcome, Reply, Request, Resource},
};

/// So small and quick that everything happens, and often.
fn crowded(seed: u64) -> Zappy {
    let mut config = Config::default();
    (config.world.width, config.world.height) = (1 + seed as u32 % 3, 2);
    (config.food.ticks, config.times.incantation, config.times.fork) = (25, 12, 3);
    (config.respawn.linemate, config.respawn.sibur, config.respawn.deraumere) = (900, 900, 900);
    config.eggs.exposed = seed.is_multiple_of(2);
    Zappy::start(&Setup::new::<Zappy>(seed, Vec::new(), config)).unwrap()
}

/// Legal or not.
fn any_commands(game: &Zappy, random: &mut Random) -> Vec<(Seat, Command)> {
    const LINES: [&str; 11] = [
        "Forward",
        "Left",
        "Look",
        "Fork",
        "Fork",
        "Incantation",
        "Incantation",
        "Connect_nbr",
        "Broadcast é",
        "Set",
        "?",
    ];
    let joined = game.scoreboard().teams.iter().map(|team| team.joined).sum::<u32>();
    let command = |_| {
        let (seat, resource) =
            (Seat(joined.saturating_sub(random.below(12))), *random.pick(&Resource::ALL).unwrap());
        let command = match random.below(60) {
            0..10 => Command::Join { team: random.below(3) as u8, client: Client::Remote },
            10 if random.one_in(4) => Command::Leave,
            11 => Command::Overflow(random.bits()),
            12 => Command::Send(Request::Eject),
            13..20 => Command::Send(Request::Take(resource)),
            20..24 => Command::Send(Request::Set(resource)),
            _ => Command::Send(Request::parse(random.pick(&LINES).unwrap().as_bytes())),
        };
        (seat, command)
    };
    (0..2).map(command).collect()
}

fn played(seed: u64, ticks: u32) -> Zappy {
    let (mut game, mut random) = (crowded(seed), Random::new(seed, 1));
    (0..ticks).for_each(|_| game.step(&any_commands(&game, &mut random), &mut Vec::new()));
    game
}

fn saved(game: &Zappy) -> Vec<u8> {
    let mut out = Sink::default();
    game.save(&mut out);
    out.bytes().to_vec()
}

#[test]
fn a_twin_that_is_restored_before_every_step_plays_the_same() {
    let mut outcomes = Vec::new();
    for seed in 0..12 {
        let (mut game, mut twin, mut random) = (crowded(seed), crowded(seed), Random::new(seed, 1));
        for _ in 0..1500 {
            assert!(twin.restore(&saved(&game)));
            let (commands, mut events, mut twins) =
                (any_commands(&game, &mut random), vec![], vec![]);
            for (_, command) in &commands {
                let mut bytes = Sink::default();
                command.write(&mut bytes);
                assert_eq!(Command::read_all(bytes.bytes()).as_ref(), Some(command));
            }
            game.step(&commands, &mut events);
            twin.step(&commands, &mut twins);
            assert_eq!((StateHash::of(&twin), &twins), (StateHash::of(&game), &events));
            outcomes.extend(events.iter().filter_map(|event| match event {
                Event::RitualEnded { outcome, .. } => Some(*outcome),
                _ => None,
            }));
        }
    }
    for outcome in [Outcome::Risen, Outcome::TooFew, Outcome::StonesGone, Outcome::Ejected] {
        assert!(outcomes.contains(&outcome), "no ritual ended as {outcome:?}");
    }
}

#[test]
fn every_command_that_is_taken_gets_one_reply() {
    let (mut game, mut random) = (crowded(2), Random::new(2, 1));
    let mut owed = BTreeMap::<Seat, Vec<Request>>::new();
    for _ in 0..3000 {
        let mut events = Vec::new();
        let mut commands = any_commands(&game, &mut random);
        // Its replies go to the guests as well.
        commands.retain(|(_, command)| *command != Command::Send(Request::Incantation));
        game.step(&commands, &mut events);
        for event in events {
            match event {
                Event::Sent { seat, line } => owed.entry(seat).or_default().push(line),
                Event::Gone { seat, .. } => drop(owed.remove(&seat)),
                Event::Told { line: Reply::Ejected(_) | Reply::Dead, .. } => {}
                Event::Told { seat, line } => {
                    let asked = owed.get_mut(&seat).unwrap().remove(0);
                    assert_eq!(asked == Request::Look, matches!(line, Reply::Sight(_)));
                }
                _ => {}
            }
        }
        assert!(owed.iter().all(|(&seat, lines)| lines.len() as u32 == 10 - game.room(seat)));
    }
}

/// The world as a client would keep it from these lines: the last word on each tile, player and egg.
fn picture(lines: &str) -> BTreeMap<String, String> {
    let mut known = BTreeMap::new();
    for line in lines.lines() {
        let mut keep = |key: String, words: &[&str]| drop(known.insert(key, words.join(" ")));
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["bct", x, y, ref counts @ ..] => keep(format!("tile {x} {y}"), counts),
            ["pnw", id, x, y, facing, level, _] => {
                keep(format!("{id} at"), &[x, y, facing]);
                keep(format!("{id} level"), &[level]);
            }
            ["ppo", id, ref place @ ..] => keep(format!("{id} at"), place),
            ["plv", id, level] => keep(format!("{id} level"), &[level]),
            ["pin", id, _, _, ref counts @ ..] => keep(format!("{id} has"), counts),
            ["enw", egg, ref rest @ ..] => keep(format!("egg {egg}"), rest),
            ["ebo" | "edi", egg] => assert!(known.remove(&format!("egg {egg}")).is_some()),
            ["pdi", id] => known.retain(|key, _| !key.starts_with(&format!("{id} "))),
            _ => {}
        }
    }
    known
}

#[test]
fn a_gui_that_follows_every_line_knows_what_one_that_joins_is_told() {
    for seed in [4, 5] {
        let (mut game, mut random, mut followed) =
            (crowded(seed), Random::new(seed, 1), String::new());
        Gui { game: &game, marks_ids: true, out: &mut followed }.greet(1);
        for tick in 1..=1500 {
            let (mut events, mut greeting) = (Vec::new(), String::new());
            game.step(&any_commands(&game, &mut random), &mut events);
            events
                .iter()
                .for_each(|it| Gui { game: &game, marks_ids: true, out: &mut followed }.tell(it));
            if tick % 100 == 0 {
                Gui { game: &game, marks_ids: true, out: &mut greeting }.greet(1);
                assert_eq!(picture(&followed), picture(&greeting));
            }
        }
    }
}

#[test]
fn a_changed_save_is_refused_or_has_another_hash_and_is_safe_to_play_on() {
    let (game, mut accepted) = (played(1, 400), 0);
    let (bytes, mut random) = (saved(&game), Random::new(1, 2));
    for (at, flip) in (0..bytes.len()).flat_map(|at| [1, 4, 0x40].map(|flip| (at, flip))) {
        let (mut changed, mut twin) = (bytes.clone(), game.clone());
        changed[at] ^= flip;
        let is_restored = twin.restore(&changed);
        assert_eq!(StateHash::of(&twin) != StateHash::of(&game), is_restored, "byte {at}");
        accepted += usize::from(is_restored);
        (0..30).for_each(|_| twin.step(&any_commands(&game, &mut random), &mut Vec::new()));
    }
    assert!(accepted > bytes.len() / 2);
}

#[test]
fn a_long_churn_of_players_leaves_the_state_small() {
    let mut config = Config::default();
    config.eggs.starting = 1000;
    let mut game = Zappy::start(&Setup::new::<Zappy>(1, Vec::new(), config)).unwrap();
    for seat in (0..2000).map(Seat) {
        for command in
            [Command::Join { team: seat.0 as u8 % 2, client: Client::Remote }, Command::Leave]
        {
            game.step(&[(seat, command)], &mut Vec::new());
        }
    }
    assert!(game.scoreboard().teams.iter().all(|team| team.joined == 1000));
    assert!(saved(&game).len() < 6000 && game.clone().restore(&saved(&game)));
}

#[test]
fn a_config_that_cannot_be_played_is_refused_by_name() {
    type Change = fn(&mut Config);
    let changes: [(Change, &str); 7] = [
        (|it| it.world.width = 257, "world.width is 257"),
        (|it| it.times.look = 0, "times.look is 0"),
        (|it| it.elevation[3].players = 0, "elevation.players is 0"),
        (|it| it.teams.clear(), "the number of teams is 0"),
        (|it| it.teams[1] = "red".into(), "another team has that name"),
        (|it| it.teams[1] = "GRAPHIC".into(), "a graphical client"),
        (|it| it.teams[1] = "a\nseg b".into(), "control characters"),
    ];
    for (change, cause) in changes {
        let mut config = Config::default();
        change(&mut config);
        let error = Zappy::start(&Setup::new::<Zappy>(1, Vec::new(), config)).err().unwrap();
        assert!(error.0.contains(cause), "{error}");
    }
}

proptest! {
    #[test]
    fn any_line_is_one_recordable_line(mut line in "(Broadcast |Take )?.{0,80}".prop_map(String::into_bytes), junk: Vec<u8>) {
        line.extend(junk.into_iter().filter(|&byte| byte != b'\n'));
        let (request, mut bytes) = (Request::parse(&line), Sink::default());
        request.write(&mut bytes);
        prop_assert!(!request.to_string().contains(['\n', '\0']));
        prop_assert_eq!(Request::read_all(bytes.bytes()), Some(request));

        let (game, mut out) = (crowded(1), String::new());
        Gui { game: &game, marks_ids: true, out: &mut out }.answer(&String::from_utf8_lossy(&line), 1);
        prop_assert!(out.ends_with('\n'));
    }
}
