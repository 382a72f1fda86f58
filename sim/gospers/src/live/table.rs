//! Who has each seat of a mode with a goal, and what the people among them are about to do.

use alloc::{string::String, vec::Vec};

use tickreel_core::{Input, Player, Seat};

use crate::{
    Bot, Cast, Command, Event, Gospers, MAX_COMMANDS, RATE, Skill, bots::HUMAN,
    scenario::MAX_NAME_CHARS,
};

/// How long a denial is shown for, by the world's clock.
const DENIAL_TICKS: u32 = 2 * RATE;

#[derive(Default)]
pub(super) struct Table {
    pub(crate) people: Vec<Person>,
    bots: Vec<Bot>,
    /// In a realm, what each player that has a name sends while its seat is vacant. A server's
    /// players have none, since the server enters them.
    entries: Vec<(Seat, Command)>,
}

pub(super) struct Person {
    pub(crate) seat: Seat,
    /// The power in hand, and the tile under the pointer.
    pub(crate) aim: Option<Cast>,
    /// Oldest first.
    commands: Vec<Command>,
    /// Why the last power did nothing, and when.
    denial: Option<(String, u32)>,
}

impl Table {
    /// A seat that is no person's, and whose policy is no skill, gets a normal bot.
    pub(super) fn new(players: &[Player]) -> Self {
        let mut table = Self::default();
        for (seat, player) in (0..).map(Seat).zip(players) {
            if !player.name.is_empty() {
                let name = player.name.chars().take(MAX_NAME_CHARS).collect();
                let owner = u32::from(player.policy == HUMAN);
                table.entries.push((seat, Command::Enter { owner, name }));
            }
            if player.policy == HUMAN {
                table.people.push(Person { seat, aim: None, commands: Vec::new(), denial: None });
            } else {
                table
                    .bots
                    .push(Bot::new(seat, Skill::named(&player.policy).unwrap_or(Skill::Normal)));
            }
        }
        table
    }

    /// The first person's.
    pub(super) fn seat(&self) -> Seat {
        self.people.first().map_or(Seat(0), |person| person.seat)
    }

    pub(super) fn person(&mut self, seat: Seat) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.seat == seat)
    }

    pub(super) fn is_anyone_waiting(&self) -> bool {
        self.people.iter().any(|person| !person.commands.is_empty())
    }

    pub(super) fn send_entries(&self, game: &Gospers, input: &mut Input<Command>) {
        let is_vacant = |seat| game.realm().is_some() && game.owner(seat).is_none();
        input.commands.extend(self.entries.iter().filter(|(seat, _)| is_vacant(*seat)).cloned());
    }

    pub(super) fn send_people(&mut self, input: &mut Input<Command>) {
        for Person { seat, commands, .. } in &mut self.people {
            input.commands.extend(commands.drain(..).map(|command| (*seat, command)));
        }
    }

    pub(super) fn send_bots(&self, game: &Gospers, input: &mut Input<Command>) {
        input.commands.extend(self.bots.iter().filter_map(|bot| bot.command(game)));
    }

    pub(super) fn hear(&mut self, game: &Gospers, event: &Event) {
        let (seat, denial) = match event {
            Event::Denied { seat, why } => (seat, Some((why.clone(), game.clock()))),
            Event::Cast { seat, .. } | Event::Dyed { seat, .. } => (seat, None),
            _ => return,
        };
        self.person(*seat).into_iter().for_each(|person| person.denial.clone_from(&denial));
    }
}

impl Person {
    /// Any beyond what fits in one tick, beside a hold or an entry, is dropped.
    pub(super) fn queue(&mut self, command: Command) {
        // A server's answer comes some ticks later, and the last one must not pass for it.
        self.denial = None;
        if self.commands.len() + 1 < MAX_COMMANDS {
            self.commands.push(command);
        }
    }

    pub(super) fn denial(&self, game: &Gospers) -> Option<&str> {
        let fresh = self
            .denial
            .as_ref()
            .filter(|(_, then)| game.clock().wrapping_sub(*then) < DENIAL_TICKS);
        fresh.map(|(why, _)| why.as_str())
    }
}
