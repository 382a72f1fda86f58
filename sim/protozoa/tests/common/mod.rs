use tickreel_core::{Game, Seat, Setup};
use tickreel_protozoa::{
    Protozoa,
    internal::{Command, Config, Event},
};

pub(crate) fn start(config: Config, seed: u64) -> Protozoa {
    Protozoa::start(&Setup::new::<Protozoa>(seed, Vec::new(), config)).unwrap()
}

/// Plays until the match is over or the ticks have run out, and gives all that happened.
pub(crate) fn play(
    world: &mut Protozoa,
    ticks: u32,
    mut players: impl FnMut(&Protozoa, &mut Vec<(Seat, Command)>),
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        if world.is_over() {
            break;
        }
        let mut commands = Vec::new();
        players(world, &mut commands);
        world.step(&commands, &mut events);
    }
    events
}
