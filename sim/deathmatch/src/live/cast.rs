//! Who plays each seat of a live match. The replay's header says it all, in the seats' policies.

use alloc::{format, string::ToString, vec::Vec};

use tickreel_core::{Player, live::Guest};

use crate::{
    Alias,
    bots::{Bot, Policy, Reflexes},
};

const PILOT: &str = "human";
const COMMANDED: &str = "commander";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The person presses its buttons.
    Pilot,
    /// The person gives its orders, to a driver with these reflexes.
    Commanded(Reflexes),
    Bot(Bot),
}

impl Role {
    /// A policy that cannot run here, such as a model, gives way to rusher.
    pub(super) fn of(player: &Player) -> Self {
        let name = player.policy.as_str();
        match name.strip_prefix(COMMANDED).and_then(Reflexes::with_suffix) {
            Some(reflexes) => Self::Commanded(reflexes),
            None if name == PILOT => Self::Pilot,
            None => Self::Bot(Bot::named(name).unwrap_or(Policy::Rusher.into())),
        }
    }

    pub(super) fn is_commanded(self) -> bool {
        matches!(self, Self::Commanded(_))
    }

    pub(super) fn reflexes(self) -> Reflexes {
        match self {
            Self::Pilot => Reflexes::Perfect,
            Self::Commanded(reflexes) | Self::Bot(Bot { reflexes, .. }) => reflexes,
        }
    }

    /// `person` names the seats that are theirs.
    pub(super) fn player(self, person: &str) -> Player {
        match self {
            Self::Pilot => Player::new(person, PILOT),
            Self::Commanded(reflexes) => {
                Player::new(person, &[COMMANDED, reflexes.suffix()].concat())
            }
            Self::Bot(bot) => Player::new(&bot.to_string(), &bot.to_string()),
        }
    }
}

/// A seat that changes hands says so in its name, so that nobody is credited with a bot's play.
pub(super) fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
    let taken = Alias::of(guest.seat)?;
    let recast = |(alias, player): (Alias, &Player)| {
        if alias == taken {
            return Role::Pilot.player(guest.name);
        }
        let known = Bot::named(&player.policy);
        let mut bot = known.unwrap_or(Policy::Rusher.into());
        if guest.gentle && alias.team() != taken.team() && bot.reflexes == Reflexes::Perfect {
            bot.reflexes = Reflexes::Casual;
        }
        if known == Some(bot) {
            return player.clone();
        }
        Player::new(&format!("{bot}, was {}", player.name), &bot.to_string())
    };
    Some(Alias::ALL.into_iter().zip(players).map(recast).collect())
}
