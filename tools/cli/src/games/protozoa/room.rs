//! A level on a server, which people swim into and out of.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Input, Player, Seat, Setup};
use tickreel_protozoa::{
    Protozoa,
    internal::{CAMPAIGN, Command, Config, Push, RATE, seat_name},
};

use crate::{
    games::choose,
    online::room::{Entry, Place, Referee, Sitter},
};

/// Well inside what the rules can count.
const LONGEST_SECONDS: u32 = 24 * 3600;

/// The levels that seat more than one, by name.
static SHARED: LazyLock<Vec<(&str, Config)>> = LazyLock::new(|| {
    let levels = CAMPAIGN.iter().map(|stage| (stage.name, stage.config()));
    levels.filter(|(_, config)| config.level.seats > 1).collect()
});

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomOptions {
    level: String,
    seconds: Option<u32>,
}

pub(crate) fn shared_levels() -> impl Iterator<Item = &'static str> {
    SHARED.iter().map(|&(name, _)| name)
}

impl RoomOptions {
    pub(crate) fn of(level: &str) -> Self {
        Self { level: level.into(), seconds: None }
    }

    pub(crate) fn referee(&self) -> Result<Pond, ConfigError> {
        let seconds = self.seconds.unwrap_or(LONGEST_SECONDS);
        ConfigError::check("seconds", seconds, 5..=LONGEST_SECONDS.into())?;
        let levels = SHARED.iter().map(|(name, config)| (*name, config));
        let mut config = choose("level", &self.level, levels)?.1.clone();
        config.starters.clear();
        Ok(Pond { config, ticks: seconds * RATE, adrift: Vec::new() })
    }
}

pub(crate) struct Pond {
    config: Config,
    ticks: u32,
    /// The seats whose pushes have been let go of, since their people were cut off.
    adrift: Vec<Seat>,
}

impl Referee for Pond {
    type Game = Protozoa;

    const ENTRY: Entry = Entry::Open;

    fn title(&self) -> String {
        self.config.level.name.clone()
    }

    fn places(&self) -> Vec<Place> {
        let place = |seat| Place { name: seat_name(Seat(seat)), team: String::new() };
        (0..self.config.level.seats).map(place).collect()
    }

    /// A seat changes hands, so it is not named for anyone.
    fn setup(&self, seed: u64, _: &[Option<&str>]) -> Result<Setup<Config>, ConfigError> {
        let players =
            self.places().iter().map(|place| Player::new(&place.name, "online")).collect();
        Ok(Setup::new::<Protozoa>(seed, players, self.config.clone()))
    }

    /// Only the server lets anyone in, so nobody chooses their own size.
    fn admits(command: &Command) -> bool {
        !matches!(command, Command::Join { .. })
    }

    fn play(&mut self, game: &Protozoa, seats: &[Option<Sitter>], input: &mut Input<Command>) {
        let was_adrift = std::mem::take(&mut self.adrift);
        for (seat, sitter) in (0..).map(Seat).zip(seats) {
            if sitter.is_none_or(|it| it.is_new) && !self.is_out(game, seat) {
                input.commands.push((seat, Command::Leave));
            }
            if sitter.is_some_and(|it| it.is_new) {
                input.commands.push((seat, Command::Join { size: self.config.cell.base_size }));
            }
            if sitter.is_some_and(|it| it.away.is_some()) {
                self.adrift.push(seat);
                let rest = (seat, Command::Push(Push::default()));
                input.commands.extend((!was_adrift.contains(&seat)).then_some(rest));
            }
        }
    }

    fn is_out(&self, game: &Protozoa, seat: Seat) -> bool {
        game.seats().all(|swimming| swimming != seat)
    }

    fn is_spent(&self, game: &Protozoa) -> bool {
        game.tick().0 >= self.ticks
    }

    fn age(game: &Protozoa) -> u32 {
        game.tick().0
    }
}
