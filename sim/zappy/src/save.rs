//! The state as bytes. `docs/replay-format.md` lists the fields.

use alloc::{vec, vec::Vec};

use tickreel_core::{Random, Seat, Sink, Tick, Wire, replay::MAX_TICKS};

use crate::{
    MAX_PLAYERS, Zappy,
    config::TOP_LEVEL,
    eggs::Eggs,
    ground::Ground,
    race::Race,
    trantorian::{Ritual, Trantorian},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Whole,
    /// With fingerprints in place of the tiles, the eggs, the race's lists and the queues' texts.
    Digest,
}

impl Zappy {
    pub(crate) fn write_state(&self, form: Form, out: &mut Sink) {
        self.tick.write(out);
        self.random.write(out);
        self.next_seat.write(out);
        self.is_over.write(out);
        self.winner.write(out);
        (self.players.len() as u32).write(out);
        self.players.iter().for_each(|player| write_player(player, form, out));
        self.rituals.write(out);
        if form == Form::Whole {
            self.ground.write(out);
            self.eggs.write(out);
            self.race.write(out);
        } else {
            self.ground.fingerprint().write(out);
            self.eggs.digest(out);
            self.race.digest(out);
        }
    }

    pub(crate) fn read_state(&self, mut saved: &[u8]) -> Option<Self> {
        let (input, config, torus) = (&mut saved, &self.config, self.torus);
        let mut world = Self {
            config: config.clone(),
            torus,
            tick: Tick::read(input).filter(|tick| tick.0 <= MAX_TICKS)?,
            random: Random::read(input)?,
            next_seat: Seat::read(input)?,
            is_over: bool::read(input)?,
            winner: Wire::read(input)?,
            players: (0..u32::read(input)?).map(|_| read_player(input)).collect::<Option<_>>()?,
            heads: vec![0; self.heads.len()],
            rituals: Wire::read(input)?,
            ground: Ground::read(torus, input)?,
            eggs: Eggs::read(config, input)?,
            race: Race::read(config, input)?,
        };
        (input.is_empty() && world.is_sound()).then_some(())?;
        for player in &world.players {
            world.heads[torus.index(player.at)] += 1;
        }
        for ritual in world.rituals.clone() {
            world.freeze_members(&ritual)?;
        }
        Some(world)
    }

    fn is_sound(&self) -> bool {
        let is_team = |team: u8| usize::from(team) < self.config.teams.len();
        let is_player = |player: &Trantorian| {
            is_team(player.team)
                && player.seat < self.next_seat
                && self.torus.holds(player.at)
                && (1..=TOP_LEVEL).contains(&player.level)
                && player.queue.len() as u32 <= self.config.queue.commands
                && (player.busy_for == 0 || !player.queue.is_empty())
        };
        let is_ritual = |ritual: &Ritual| {
            is_team(ritual.team)
                && !ritual.members.is_empty()
                && ritual.level < TOP_LEVEL
                && (1..=self.config.times.incantation).contains(&ritual.ticks_left)
        };
        self.winner.is_none_or(|team| self.is_over && is_team(team))
            && self.players.len() <= MAX_PLAYERS
            && self.players.is_sorted_by(|a, b| a.seat < b.seat)
            && self.players.iter().all(is_player)
            && self.rituals.iter().all(is_ritual)
    }

    /// `None` if they could not all be in it.
    fn freeze_members(&mut self, ritual: &Ritual) -> Option<()> {
        for &seat in &ritual.members {
            let index = self.index_of(seat)?;
            let member = &mut self.players[index];
            let fits = (member.at, member.level) == (ritual.at, ritual.level);
            (fits && !member.is_frozen).then_some(())?;
            member.is_frozen = true;
        }
        Some(())
    }
}

fn write_player(player: &Trantorian, form: Form, out: &mut Sink) {
    let Trantorian { seat, team, client, born, at, facing, level, inventory, .. } = player;
    seat.write(out);
    out.put(&[*team, *client as u8, at.x, at.y, *facing as u8, *level]);
    born.write(out);
    inventory.write(out);
    player.fed_for.write(out);
    player.busy_for.write(out);
    (player.queue.len() as u32).write(out);
    for request in &player.queue {
        if form == Form::Whole { request.write(out) } else { request.digest(out) }
    }
}

fn read_player(input: &mut &[u8]) -> Option<Trantorian> {
    Some(Trantorian {
        seat: Wire::read(input)?,
        team: Wire::read(input)?,
        client: Wire::read(input)?,
        at: Wire::read(input)?,
        facing: Wire::read(input)?,
        level: Wire::read(input)?,
        born: Wire::read(input)?,
        inventory: Wire::read(input)?,
        fed_for: Wire::read(input)?,
        busy_for: Wire::read(input)?,
        queue: Vec::read(input)?,
        is_frozen: false,
    })
}
