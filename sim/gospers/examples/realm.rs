//! Measures Realm with bots: what a tick costs, how large a saved state is, how mana slows, and how
//! the land is shared after a long time. The arguments are the minutes that a realm runs for, and
//! then a number of colonies if only that realm is wanted.

use std::time::Instant;

use miniz_oxide::deflate::compress_to_vec;
use tickreel_core::{Game, Player, Seat, Setup, Sink};
use tickreel_gospers::{
    Gospers,
    internal::{Bot, Cast, Command, Config, RATE, Skill, Theme},
};

const MINUTE: u32 = 60 * RATE;

fn main() {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse().expect("give numbers"));
    let minutes = numbers.next().unwrap_or(20);
    println!(
        "| Colonies | Gospers | Land held | Best share | Tick | With bots | Saved | Deflated |"
    );
    if let Some(colonies) = numbers.next() {
        return grow(colonies, minutes);
    }
    for colonies in [3, 32] {
        grow(colonies, minutes);
    }
    println!("\n| Colonies that spend all they get | Mana a minute, each | In use |");
    for colonies in [0, 1, 3, 8, 16, 32] {
        spend(colonies);
    }
}

fn entered(colonies: u32) -> Gospers {
    let config = Config::realm(Theme::Meadows, 1).unwrap();
    let players = vec![Player::new("", "human"); config.seats()];
    let mut world = Gospers::start(&Setup::new::<Gospers>(1, players, config)).unwrap();
    let enter = |seat| (Seat(seat), Command::Enter { owner: 0, name: format!("Bot {seat}") });
    world.step(&(0..colonies).map(enter).collect::<Vec<_>>(), &mut Vec::new());
    world
}

/// The times are means over the quickest minute of the second half, since others may share the machine.
fn grow(colonies: u32, minutes: u32) {
    let mut world = entered(colonies);
    let bots: Vec<Bot> = (0..colonies).map(|seat| Bot::new(Seat(seat), Skill::Normal)).collect();
    let mut play_minute = || {
        let (began, mut stepping) = (Instant::now(), 0);
        for _ in 0..MINUTE {
            let commands: Vec<_> = bots.iter().filter_map(|bot| bot.command(&world)).collect();
            let step = Instant::now();
            world.step(&commands, &mut Vec::new());
            stepping += step.elapsed().as_nanos();
        }
        [stepping, began.elapsed().as_nanos()].map(|nanos| nanos / 1000 / u128::from(MINUTE))
    };
    let times: Vec<_> = (0..minutes).map(|_| play_minute()).collect();
    let [tick, with_bots] = times[times.len() / 2..].iter().min().expect("give a minute or more");
    let mut saved = Sink::default();
    world.save(&mut saved);
    let shares: Vec<u32> = world.colonies().iter().map(|colony| colony.share).collect();
    println!(
        "| {colonies} | {} | {}% | {}% | {tick} µs | {with_bots} µs | {} KB | {} KB |",
        world.population(),
        shares.iter().sum::<u32>() / 10,
        shares[0] / 10,
        saved.bytes().len() / 1000,
        compress_to_vec(saved.bytes(), 6).len() / 1000,
    );
}

/// Each sends Settlers as soon as it can pay for them.
fn spend(colonies: u32) {
    let mut world = entered(colonies);
    for tick in 0..6 * MINUTE {
        // Settlers, on a grid of sites that moves at each tick, so that one is soon allowed.
        let settle = |seat: u32| {
            let [x, y] = [seat % 8 * 16 + tick % 16, seat / 8 * 20 + tick / 16 % 20];
            (Seat(seat), Command::Cast(Cast { power: 0, x: x as i16, y: y as i16 }))
        };
        world.step(&(0..colonies).map(settle).collect::<Vec<_>>(), &mut Vec::new());
    }
    let realm = world.report().and_then(|report| report.realm).unwrap();
    println!("| {colonies} | {} | {} |", realm.regain, realm.usage);
}
