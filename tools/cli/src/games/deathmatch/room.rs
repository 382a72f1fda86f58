//! Deathmatch in a room, between people and bots.

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Input, Seat, Setup};
use tickreel_deathmatch::{
    Alias, Bot, Command, Config, Deathmatch, Map,
    internal::{OPPONENTS, Umpire},
};

use crate::{
    games::choose,
    online::room::{Entry, Place, Referee, Sitter},
};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RoomOptions {
    map: String,
    difficulty: String,
    seconds: u32,
}

impl Default for RoomOptions {
    fn default() -> Self {
        let clock = Config::default().clock;
        let seconds = clock.ticks / clock.ticks_per_second;
        Self { map: "arena".into(), difficulty: "normal".into(), seconds }
    }
}

impl RoomOptions {
    pub(crate) fn referee(&self) -> Result<Arena, ConfigError> {
        ConfigError::check("seconds", self.seconds, 5..=600)?;
        let (difficulty, bot) = choose("difficulty", &self.difficulty, OPPONENTS)?;
        Ok(Arena {
            map: built_in(&self.map)?,
            difficulty,
            bot,
            seconds: self.seconds,
            umpire: None,
        })
    }
}

/// `None` for the pool. A client's word never names a file.
pub(super) fn built_in(name: &str) -> Result<Option<Map>, ConfigError> {
    let names = ["pool"].into_iter().chain(Map::names());
    choose("map", name, names.map(|name| (name, ()))).map(|(name, ())| Map::named(name))
}

pub(crate) struct Arena {
    map: Option<Map>,
    difficulty: &'static str,
    bot: Bot,
    seconds: u32,
    umpire: Option<Umpire>,
}

impl Referee for Arena {
    type Game = Deathmatch;

    const ENTRY: Entry = Entry::Lobby;

    fn title(&self) -> String {
        let map = self.map.as_ref().map_or("pool", |map| &map.name);
        format!("Deathmatch · {map} · {} bots", self.difficulty)
    }

    fn places(&self) -> Vec<Place> {
        let place =
            |alias: Alias| Place { name: alias.to_string(), team: alias.team().to_string() };
        Alias::ALL.map(place).into()
    }

    fn setup(&self, seed: u64, people: &[Option<&str>]) -> Result<Setup<Config>, ConfigError> {
        let mut config = Config::default();
        config.map = self.map.clone().unwrap_or_else(|| Map::pool(seed));
        config.clock.ticks = self.seconds * config.clock.ticks_per_second;
        let players = people.iter().map(|&person| Umpire::player(person, self.bot)).collect();
        Ok(Setup::new::<Deathmatch>(seed, players, config))
    }

    fn begin(&mut self, game: &Deathmatch, seed: u64) {
        self.umpire = Some(Umpire::new(game, seed, self.bot));
    }

    fn admits(command: &Command) -> bool {
        matches!(command, Command::Press(_))
    }

    fn advise(&mut self, game: &Deathmatch, by: Seat, to: Seat, text: &str) {
        if let (Some(umpire), Some(by), Some(to)) = (&mut self.umpire, Alias::of(by), Alias::of(to))
        {
            umpire.advise(game, by, to, text);
        }
    }

    fn play(&mut self, game: &Deathmatch, seats: &[Option<Sitter>], input: &mut Input<Command>) {
        let people =
            Alias::ALL.map(|alias| seats[alias.index()].is_some_and(|it| it.away.is_none()));
        self.umpire.iter_mut().for_each(|umpire| umpire.play(game, people, input));
    }

    fn age(game: &Deathmatch) -> u32 {
        game.tick().0
    }
}
