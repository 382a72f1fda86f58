//! Deathmatch with a person in it, who either plays one cog or commands a team.

mod bench;
mod cast;
mod menu;
mod panels;
mod pilot;
mod sounds;
mod umpire;

use alloc::{format, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Game, Input, Player, Seat, Setup, Tick, View,
    internal::Visitor,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record},
    scene::Scene,
};

use self::{bench::Bench, cast::Role, pilot::Pilot};
pub use self::{menu::OPPONENTS, umpire::Umpire};
use crate::{
    Alias, Command, Config, Deathmatch, Event, SEATS, Tally, Team,
    bots::Crew,
    scene::{Followed, guides},
};

/// The person and the bots of one live match.
pub struct Table {
    bench: Bench,
    /// The person's team, and their cog if they have one.
    us: Followed,
    pilot: Pilot,
    is_first_person: bool,
    /// Whether a server plays every other seat.
    is_visiting: bool,
    /// The turn whose orders the commander has sent, by its first tick.
    sent: Option<Tick>,
    /// The tick from which the play is the person's, and the counters as they then stood.
    start: (Tick, [Tally; SEATS]),
}

impl Host for Table {
    type Game = Deathmatch;

    fn menu() -> Vec<Question> {
        menu::questions()
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        Ok(menu::setup(answers, seed, name))
    }

    fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        cast::recast(players, guest)
    }

    fn new(game: &Deathmatch, setup: &Setup<Config>) -> Self {
        let roles = Alias::ALL.map(|alias| Role::of(&setup.players[alias.index()]));
        let first =
            |is_it: fn(Role) -> bool| Alias::ALL.into_iter().find(|a| is_it(roles[a.index()]));
        let cog = first(|role| role == Role::Pilot);
        let team = cog.or(first(Role::is_commanded)).map_or(Team::Red, Alias::team);
        Self {
            bench: Bench::new(game, setup.seed, roles),
            us: Followed { team, cog },
            pilot: Pilot::default(),
            is_first_person: false,
            is_visiting: false,
            sent: None,
            start: Default::default(),
        }
    }

    fn rehearse(&mut self, game: &Deathmatch, notes: &[&[u8]]) {
        self.bench.recall(game, notes);
        if !self.is_visiting {
            // The drivers look on as if they were driving, and what they would press is dropped.
            self.bench.crew.drive(game, &mut Input::default());
        }
    }

    fn hand_over(&mut self, game: &Deathmatch) {
        self.bench.obeying = Default::default();
        self.start = (game.tick(), Alias::ALL.map(|alias| game.cog(alias).tally));
    }

    fn viewpoint(&self) -> usize {
        self.us.viewpoint()
    }

    /// The text is read as a model's reply is. An empty one takes the last back.
    fn tell(&mut self, game: &Deathmatch, seat: Seat, text: &str) {
        if let Some(alias) = Alias::of(seat).filter(|alias| alias.team() == self.us.team) {
            self.bench.tell(game, alias, text, self.is_waiting(game));
        }
    }

    fn is_waiting(&self, game: &Deathmatch) -> bool {
        self.us.cog.is_none()
            && !game.is_over()
            && Crew::is_turn_start(game)
            && self.sent != Some(game.tick())
    }

    fn proceed(&mut self, game: &Deathmatch) {
        self.sent = Some(game.tick());
    }

    fn play(&mut self, game: &Deathmatch, hands: Hands, input: &mut Input<Command>) {
        self.is_first_person = hands.first_person;
        if !self.is_visiting {
            self.bench.play(game, |_| game.tick() == self.start.0, input);
        }
        if let Some(alias) = self.us.cog {
            let buttons = self.pilot.press(game.senses(alias), hands);
            if buttons != game.cog(alias).buttons {
                input.commands.push((alias.seat(), Command::Press(buttons)));
            }
        }
    }

    fn hear(&mut self, game: &Deathmatch, events: &[Event], cues: &mut Vec<Cue>) {
        sounds::hear(game, self.us, self.is_first_person, events, cues);
        if self.is_waiting(game) {
            cues.push(Cue::new("turn"));
        }
    }

    fn panels(&self, game: &Deathmatch) -> impl Serialize {
        panels::gather(self, game)
    }

    fn draw_guides(
        &self,
        game: &Deathmatch,
        view: &View<Deathmatch>,
        eye: bool,
        scene: &mut Scene,
    ) {
        if eye {
            guides::draw_on_visor(game, view, self.pilot.wish, scene);
            return;
        }
        let bench = &self.bench;
        let obeying = self.us.team.members().into_iter().filter(|&alias| bench.obeys(alias));
        let is_new = |alias: Alias| bench.pending[alias.index()].is_some();
        let orders = obeying.filter_map(|alias| Some((alias, bench.task(alias)?, is_new(alias))));
        guides::draw_on_board(game, view, orders, scene);
    }

    fn record(&self, game: &Deathmatch) -> Record {
        let own = || Alias::ALL.into_iter().filter(|&alias| self.us.includes(alias));
        let count = |counter: fn(&Tally) -> u32| -> u32 {
            let gain = |a: Alias| counter(&game.cog(a).tally) - counter(&self.start.1[a.index()]);
            own().map(gain).sum()
        };
        let (score, frags, deaths) =
            (game.lead(self.us.team), count(|t| t.frags), count(|t| t.deaths));
        let result = match (game.is_over(), score) {
            (true, 1..) => format!("Won by {score}"),
            (true, 0) => "Drew".into(),
            (true, _) => format!("Lost by {}", -score),
            (false, 1..) => format!("Ahead by {score}"),
            (false, 0) => "Level".into(),
            (false, _) => format!("Behind by {}", -score),
        };
        let plural = |count| if count == 1 { "" } else { "s" };
        let (s, z) = (plural(frags), plural(deaths));
        let is_whole = self.start.0 == Tick(0);
        let since = if is_whole { "" } else { " since taking over" };
        Record::new(
            score,
            format!("{result}, with {frags} frag{s} and {deaths} death{z}{since}"),
            vec![
                ("wins", u32::from(is_whole && game.is_over() && score > 0)),
                ("frags", frags),
                ("deaths", deaths),
                ("shots fired", count(|tally| tally.shots_fired)),
                ("shots hit", count(|tally| tally.shots_hit)),
            ],
        )
    }
}

impl Visitor for Table {
    const FORESEES: bool = true;

    fn visit(game: &Deathmatch, setup: &Setup<Config>, seat: Seat) -> Self {
        let mut table = Self { is_visiting: true, ..Self::new(game, setup) };
        let alias = Alias::of(seat).unwrap_or(Alias::ALL[0]);
        table.us = Followed { team: alias.team(), cog: Some(alias) };
        if core::mem::replace(&mut table.bench.roles[alias.index()], Role::Pilot) != Role::Pilot {
            table.hand_over(game);
        }
        table
    }
}
