//! A small match of each game and mode, and the ways in which the product uses a state.

use std::{any::Any, cell::RefCell, collections::HashMap, sync::LazyLock};

use tickreel_core::{
    Game, Look, Player, Replay, Spectacle, Theme, Vec2, View,
    live::{Aim, Hands, Host, Live},
    scene::Scene,
};
use tickreel_deathmatch::Table;
use tickreel_garden::Allotment;
use tickreel_gospers::Keeper;
use tickreel_protozoa::Pool;
use tickreel_zappy::Camp;

use crate::{checked_out, text_of};

/// Enough for most rules to come round, and few enough to try many inputs.
pub(crate) const TICKS: u32 = 24;
pub(crate) const HANDS: Hands = Hands::new(Vec2::new(256, -100), Aim::Spin(128), 1);

/// Calls a function that is generic over a host, with the host of the game of this name.
macro_rules! with_host {
    ($game:expr, $function:ident($($argument:expr),*)) => {
        match $game {
            "deathmatch" => $function::<tickreel_deathmatch::Table>($($argument),*),
            "gospers" => $function::<tickreel_gospers::Keeper>($($argument),*),
            "zappy" => $function::<tickreel_zappy::Camp>($($argument),*),
            "protozoa" => $function::<tickreel_protozoa::Pool>($($argument),*),
            "garden" => $function::<tickreel_garden::Allotment>($($argument),*),
            _ => None,
        }
    };
}
pub(crate) use with_host;

/// The first ticks of each game and mode.
pub(crate) static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let level = text_of("examples/protozoa-grotto.toml");
    let painted = text_of("replays/golden-files/painted.map");
    let mut files = vec![
        played::<Table>(None, &[], ""),
        played::<Camp>(None, &[], ""),
        played::<Pool>(None, &[], ""),
        played::<Pool>(Some(&level), &[], ""),
        played::<Allotment>(None, &[], ""),
        played::<Allotment>(None, &[], r#""begin""#),
    ];
    let modes = Keeper::menu().into_iter().find(|question| question.name == "mode").unwrap();
    for mode in modes.choices {
        // These would have maps many times as large, and each try would take as many times as long.
        let is_wide = ["creative", "arcade", "rogue", "voyage", "realm"].contains(&mode.value);
        let map = is_wide.then_some(painted.as_str());
        files.push(played::<Keeper>(map, &[("mode", mode.value), ("size", "small")], ""));
    }
    files
});

/// Whole matches, which reach the states and use the commands that no beginning does.
const GOLDEN: [&str; 9] = [
    "deathmatch-mashing",
    "gospers-powers",
    "gospers-realm",
    "gospers-voyage",
    "gospers-zombie",
    "zappy-mashing",
    "protozoa-mashing",
    "garden-mashing",
    "garden-harvest",
];

pub(crate) static SAMPLES: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    let golden = GOLDEN.map(|name| checked_out(&format!("replays/golden/{name}.replay")));
    FILES.iter().chain(&golden).map(|file| Replay::open(file).unwrap()).collect()
});

/// The one that an input's first byte chooses.
pub(crate) fn sample(number: u8) -> &'static Replay {
    &SAMPLES[usize::from(number) % SAMPLES.len()]
}

/// The number of a game's first sample.
pub(crate) fn first_of(game: &str) -> u8 {
    (0..).find(|&number| sample(number).game() == game).unwrap()
}

/// A sample's tick 0, which is far quicker to copy than to make.
pub(crate) fn started<G: Game + 'static>(sample: &'static Replay) -> G {
    thread_local! {
        static STARTS: RefCell<HashMap<*const Replay, Box<dyn Any>>> = RefCell::default();
    }
    STARTS.with_borrow_mut(|starts| {
        let start = starts.entry(sample).or_insert_with(|| Box::new(sample.start::<G>().unwrap()));
        start.downcast_ref::<G>().unwrap().clone()
    })
}

fn played<H: Host>(file: Option<&str>, answers: &[(&str, &str)], instruction: &str) -> Vec<u8> {
    let answers: Vec<_> =
        answers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let mut live = Live::<H>::start_from(file, &answers, 7, "Ada").unwrap();
    live.tell(tickreel_core::Seat(0), instruction);
    play(&mut live);
    live.replay(0)
}

pub(crate) fn play<H: Host>(live: &mut Live<H>) {
    for _ in 0..TICKS {
        live.proceed();
        live.step(HANDS, &mut Vec::new()).unwrap();
    }
    serde_json::to_vec(&live.host().panels(live.game())).unwrap();
    live.host().record(live.game());
}

/// Asks a state for all that a player shows, as everyone and as its first viewpoint.
pub(crate) fn show<G: Spectacle>(game: &G, events: &[<G as Game>::Event], players: &[Player]) {
    serde_json::to_vec(&(game.describe(), game.standings(players, None), events)).unwrap();
    events.iter().for_each(|event| _ = game.narrate(event));
    _ = (game.opening(), game.headline(players), game.momentum(), game.backdrop_key());

    let (mut look, mut scene) = (Look::of(game, Theme::Dark), Scene::default());
    look.overlays = u32::MAX;
    game.draw(&View::new(&look), &mut scene);
    if !game.viewpoints().is_empty() {
        look.pov = Some(0);
        game.briefing(0);
        game.draw(&View::new(&look), &mut scene);
        game.draw_eye(&View::new(&look), 0, &mut scene);
    }
}
