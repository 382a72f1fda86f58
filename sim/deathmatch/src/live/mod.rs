//! Deathmatch with a person in it, who either plays one cog or commands a team.

mod cast;
mod menu;
mod panels;
mod pilot;
mod sounds;

use alloc::{format, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Game, Input, Player, Seat, Setup, Tick, View,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record},
    scene::Scene,
};

use self::{cast::Role, pilot::Pilot};
use crate::{
    Alias, Command, Config, Deathmatch, Event, SEATS, Tally, Team,
    bots::{Crew, Source},
    order::{Draft, Order, Task, note},
    scene::{Followed, guides},
};

/// The person and the bots of one live match.
pub struct Table {
    roles: [Role; SEATS],
    crew: Crew,
    /// The person's team, and their cog if they have one.
    us: Followed,
    pilot: Pilot,
    is_first_person: bool,
    /// What the person has told each seat, until it is put in force.
    pending: [Option<Told>; SEATS],
    /// The bots that are following the person's order in place of their own.
    obeying: [bool; SEATS],
    /// The turn whose orders the commander has sent, by its first tick.
    sent: Option<Tick>,
    /// The tick from which the play is the person's, and the counters as they then stood.
    start: (Tick, [Tally; SEATS]),
}

enum Told {
    Order(Order),
    /// A bot is to go back to its own judgement.
    Release,
}

impl Table {
    fn obeys(&self, alias: Alias) -> bool {
        match self.pending[alias.index()] {
            Some(Told::Order(_)) => true,
            Some(Told::Release) => false,
            None => self.obeying[alias.index()] || self.roles[alias.index()].is_commanded(),
        }
    }

    fn task(&self, alias: Alias) -> Option<Task> {
        match &self.pending[alias.index()] {
            Some(Told::Order(order)) => Some(order.task),
            _ => self.crew.standing(alias).map(|order| order.task),
        }
    }

    /// Bots decide once a turn, but a teammate takes the person's word at once.
    fn give_orders(&mut self, game: &Deathmatch, input: &mut Input<Command>) {
        let is_turn_start = Crew::is_turn_start(game);
        let is_due = |alias: Alias| is_turn_start || self.pending[alias.index()].is_some();
        // All look before any speaks, or a later seat would hear this turn's radio.
        let due = Alias::ALL.map(|alias| is_due(alias).then(|| self.crew.observe(game, alias)));
        for seen in due.into_iter().flatten() {
            let (alias, seat) = (seen.you, seen.you.index());
            self.obeying[seat] = self.obeys(alias);
            match (self.pending[seat].take(), self.roles[seat]) {
                (_, Role::Pilot) => {}
                (Some(Told::Order(order)), _) => {
                    self.crew.give(game, alias, Some(order), Source::Human, input);
                }
                (_, Role::Bot(bot)) if !self.obeying[seat] => {
                    self.crew.order(game, &seen, bot.policy.decide(&seen), Source::Scripted, input);
                }
                _ => {
                    // As for a model that gives no order, the last one stays; but it is no slip.
                    let mut same = self.crew.mend(game, &seen, Draft::default());
                    same.repairs.clear();
                    self.crew.give(game, alias, Some(same), Source::Human, input);
                }
            }
        }
        if let Some(alias) = self.us.cog.filter(|_| is_turn_start || game.tick() == self.start.0) {
            self.crew.give(game, alias, None, Source::Human, input);
        }
    }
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
            roles,
            crew: Crew::with_reflexes(game, setup.seed, roles.map(Role::reflexes)),
            us: Followed { team, cog },
            pilot: Pilot::default(),
            is_first_person: false,
            pending: Default::default(),
            obeying: Default::default(),
            sent: None,
            start: Default::default(),
        }
    }

    fn rehearse(&mut self, game: &Deathmatch, notes: &[&[u8]]) {
        for noted in notes.iter().filter_map(|json| note::read(json, &game.config)) {
            self.obeying[noted.alias.index()] = noted.is_human && noted.order.is_some();
            self.crew.enforce(game, noted.alias, noted.order);
        }
        // The drivers look on as if they were driving, and what they would press is dropped.
        self.crew.drive(game, &mut Input::default());
    }

    fn hand_over(&mut self, game: &Deathmatch) {
        self.obeying = Default::default();
        self.start = (game.tick(), Alias::ALL.map(|alias| game.cog(alias).tally));
    }

    fn viewpoint(&self) -> usize {
        self.us.viewpoint()
    }

    /// The text is read as a model's reply is. An empty one takes the last back.
    fn tell(&mut self, game: &Deathmatch, seat: Seat, text: &str) {
        let Some(alias) = Alias::of(seat).filter(|alias| alias.team() == self.us.team) else {
            return;
        };
        let order = || {
            let seen = self.crew.observe(game, alias);
            Told::Order(self.crew.mend(game, &seen, Draft::from_reply(text, alias)))
        };
        self.pending[alias.index()] = match self.roles[alias.index()] {
            Role::Bot(_) if text.is_empty() => Some(Told::Release),
            Role::Bot(_) => Some(order()),
            Role::Commanded(_) if self.is_waiting(game) && !text.is_empty() => Some(order()),
            _ => return self.pending[alias.index()] = None,
        };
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
        self.give_orders(game, input);
        self.crew.drive(game, input);
        if let Some(alias) = self.us.cog {
            input.commands.retain(|&(seat, _)| seat != alias.seat());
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
        let obeying = self.us.team.members().into_iter().filter(|&alias| self.obeys(alias));
        let is_new = |alias: Alias| self.pending[alias.index()].is_some();
        let orders = obeying.filter_map(|alias| Some((alias, self.task(alias)?, is_new(alias))));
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
        Record {
            score,
            summary: format!("{result}, with {frags} frag{s} and {deaths} death{z}{since}"),
            counts: vec![
                ("wins", u32::from(is_whole && game.is_over() && score > 0)),
                ("frags", frags),
                ("deaths", deaths),
                ("shots fired", count(|tally| tally.shots_fired)),
                ("shots hit", count(|tally| tally.shots_hit)),
            ],
        }
    }
}
