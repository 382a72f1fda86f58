//! Battle in a room.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Input, Player, Seat, Setup};
use tickreel_gospers::{
    Gospers,
    internal::{
        BATTLE_SIDES, Bot, Command, Config, HUMAN, MAX_SEATS, Mode, Skill, Theme, bot_name,
    },
};

use crate::{
    games::choose,
    online::room::{Entry, Place, Referee, Sitter},
};

/// Mana keeps, so a bot does not spend it for someone who will be back in a moment.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RoomOptions {
    sides: u32,
    terrain: String,
    bots: String,
    seconds: Option<u32>,
}

impl Default for RoomOptions {
    fn default() -> Self {
        let terrain = Theme::default().name().into();
        Self { sides: 2, terrain, bots: Skill::Normal.name().into(), seconds: None }
    }
}

impl RoomOptions {
    pub(crate) fn referee(&self) -> Result<Battle, ConfigError> {
        ConfigError::check("sides", self.sides, 2..=MAX_SEATS as i64)?;
        self.seconds.map_or(Ok(()), |seconds| ConfigError::check("seconds", seconds, 5..=600))?;
        let (_, theme) =
            choose("terrain", &self.terrain, Theme::ALL.iter().map(|&it| (it.name(), it)))?;
        let (_, skill) = choose("bots", &self.bots, Skill::ALL.iter().map(|&it| (it.name(), it)))?;
        Ok(Battle { theme, skill, seconds: self.seconds, sides: self.sides as usize })
    }
}

pub(crate) struct Battle {
    theme: Theme,
    skill: Skill,
    seconds: Option<u32>,
    sides: usize,
}

impl Referee for Battle {
    type Game = Gospers;

    const ENTRY: Entry = Entry::Lobby;

    fn title(&self) -> String {
        format!("Battle · {} · {} bots", self.theme.title(), self.skill.name())
    }

    fn places(&self) -> Vec<Place> {
        let sides = BATTLE_SIDES[..self.sides].iter();
        sides.map(|&(side, _)| Place { name: side.into(), team: side.into() }).collect()
    }

    fn setup(&self, seed: u64, people: &[Option<&str>]) -> Result<Setup<Config>, ConfigError> {
        let mut config = Config::usual(Mode::Battle, self.sides, self.theme, seed)?;
        if let (Some(scenario), Some(seconds)) = (&mut config.scenario, self.seconds) {
            scenario.seconds = seconds;
        }
        let player = |(seat, person): (u32, &Option<&str>)| match person {
            Some(name) => Player::new(name, HUMAN),
            None => Player::new(&bot_name(Seat(seat)), self.skill.name()),
        };
        Ok(Setup::new::<Gospers>(seed, (0..).zip(people).map(player).collect(), config))
    }

    fn admits(command: &Command) -> bool {
        matches!(command, Command::Cast(_))
    }

    fn play(&mut self, game: &Gospers, seats: &[Option<Sitter>], input: &mut Input<Command>) {
        for (seat, sitter) in (0..).map(Seat).zip(seats) {
            if sitter.is_none_or(|it| it.away.is_some_and(|time| time > GRACE)) {
                input.commands.extend(Bot::new(seat, self.skill).command(game));
            }
        }
    }

    fn age(game: &Gospers) -> u32 {
        game.clock()
    }
}
