//! Bots for the modes with goals. They are no part of the rules.
//!
//! A bot has no memory, knows only its seat's [`Outlook`], and uses a power at most twice a second.

mod aims;
mod battle;
mod hunt;
mod realm;
mod voyage;
mod walkthrough;
mod zombie;

use alloc::{format, string::String, vec::Vec};

use tickreel_core::Seat;

pub(crate) use self::walkthrough::Tactic;
use crate::{Command, Gospers, Mission, Mode, contest::Outlook};

/// The policy of a seat that no bot plays.
pub const HUMAN: &str = "human";

pub fn bot_name(seat: Seat) -> String {
    format!("Bot {}", seat.0 + 1)
}

/// Outside Battle and Realm, all but the idle one differ only in how often they act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    Idle,
    Easy,
    Normal,
    Hard,
}

impl Skill {
    pub const ALL: &[Self] = &[Self::Idle, Self::Easy, Self::Normal, Self::Hard];

    /// As a player's policy.
    pub fn name(self) -> &'static str {
        ["idle", "easy", "normal", "hard"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|skill| skill.name() == name)
    }

    /// The ticks between two powers, and between two changes of steering.
    fn pace(self) -> Option<[u32; 2]> {
        [None, Some([120, 12]), Some([48, 6]), Some([12, 3])][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    seat: Seat,
    skill: Skill,
    walkthrough: Vec<Tactic>,
}

impl Bot {
    pub fn new(seat: Seat, skill: Skill) -> Self {
        Self { seat, skill, walkthrough: Vec::new() }
    }

    /// In a mission it does nothing but follow that mission's walkthrough.
    #[must_use]
    pub fn briefed(self, mission: &Mission) -> Self {
        Self { walkthrough: mission.walkthrough.clone(), ..self }
    }

    /// What it sends with the next tick, if anything. It does not enter a realm by itself.
    pub fn command(&self, world: &Gospers) -> Option<(Seat, Command)> {
        let pace = self.skill.pace()?[usize::from(world.config().mode == Mode::Voyage)];
        // A realm's bots take turns, so that no one tick pays for all their thinking.
        let delay = if world.config().mode == Mode::Realm { self.seat.0 % pace } else { 0 };
        let is_due = world.played() % pace == delay;
        let outlook = is_due.then(|| Outlook::of(world, self.seat))??;
        let cast = match outlook.mode() {
            Mode::Mission => walkthrough::follow(&outlook, &self.walkthrough),
            Mode::Zombie => zombie::defend(&outlook),
            Mode::Hunt => hunt::pursue(&outlook),
            Mode::Battle => battle::contend(&outlook, self.skill),
            Mode::Realm => realm::tend(&outlook, self.skill),
            _ => return Some((self.seat, Command::Steer(voyage::fly(&outlook)?))),
        };
        Some((self.seat, Command::Cast(cast?)))
    }
}
