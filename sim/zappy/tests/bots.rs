//! The built-in AI, by its results.

use tickreel_core::{Game, Seat, Setup};
use tickreel_zappy::{
    Zappy,
    internal::{Client, Command, Config, Crew, Event, Request, Text},
};

type Commands = Vec<(Seat, Command)>;

/// Plays the first so many teams, and gives the tick of the victory if it comes in time.
fn race(
    config: &Config,
    seed: u64,
    teams: u8,
    mut meddle: impl FnMut(&Zappy, &[Event], &mut Commands),
) -> Option<u32> {
    let mut game = Zappy::start(&Setup::new::<Zappy>(seed, Vec::new(), config.clone())).unwrap();
    let (mut crew, mut events) = (Crew::new(&game, 0..teams), Vec::new());
    while !game.is_over() && game.tick().0 < 40_000 {
        let mut commands = Vec::new();
        crew.play(&game, &mut commands);
        meddle(&game, &events, &mut commands);
        events.clear();
        game.step(&commands, &mut events);
        crew.hear(&events);
    }
    let standings = game.scoreboard();
    let winner = standings.teams.iter().find(|team| Some(team.name) == standings.winner)?;
    assert!(winner.levels[7] >= 6);
    Some(game.tick().0)
}

#[test]
fn it_wins_at_least_45_of_seeds_1_to_50_with_the_default_config() {
    let wins = (1..=50).filter_map(|seed| race(&Config::default(), seed, 2, |_, _, _| {}));
    let mut ticks: Vec<u32> = wins.collect();
    ticks.sort_unstable();
    println!("{} wins, at ticks {ticks:?}", ticks.len());
    assert!(ticks.len() >= 45);
}

#[test]
fn it_wins_from_one_egg_and_on_small_wide_and_large_maps() {
    for (width, height, eggs) in [(18, 12, 1), (10, 10, 6), (42, 10, 3), (42, 42, 6), (200, 200, 6)]
    {
        let mut config = Config::default();
        (config.world.width, config.world.height, config.eggs.starting) = (width, height, eggs);
        for seed in 1..=3 {
            assert!(
                race(&config, seed, 1, |_, _, _| {}).is_some(),
                "{width} x {height}, seed {seed}"
            );
        }
    }
}

#[test]
fn it_makes_up_for_a_teammate_that_is_lost_at_any_stage() {
    for tick in [200, 1000, 1800, 2600, 3400, 4200] {
        let lose_one = |game: &Zappy, _: &[Event], commands: &mut Commands| {
            commands.extend((game.tick().0 == tick).then_some((Seat(tick / 800), Command::Leave)));
        };
        assert!(race(&Config::default(), 1, 1, lose_one).is_some(), "lost at {tick}");
    }
}

#[test]
fn it_is_not_led_astray_by_echoes_of_its_own_calls_or_by_nonsense() {
    const NONSENSE: [&str; 4] =
        ["red:", "red:1:x", "red:77:1:call9:L2:F9:0", "red:77:1:roam:L0:F1:9"];
    let mut config = Config::default();
    config.food.at_birth = 200;
    for seed in 1..=3 {
        let mut parrot = None;
        let echo = |game: &Zappy, events: &[Event], commands: &mut Commands| {
            let Some((seat, _)) = parrot else {
                return parrot = game.admit_client(1, Client::Remote, commands);
            };
            for event in events {
                if let Event::Broadcast { team: 0, text, .. } = event {
                    let nonsense = Text::new(NONSENSE[game.tick().0 as usize % 4]);
                    commands.extend(
                        [text.clone(), nonsense]
                            .map(|it| (seat, Command::Send(Request::Broadcast(it)))),
                    );
                }
            }
        };
        assert!(race(&config, seed, 1, echo).is_some_and(|tick| tick < 7000), "seed {seed}");
    }
}
