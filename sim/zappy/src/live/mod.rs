//! A person plays one Trantorian, among built-in teammates and rivals.

mod cast;
mod guides;
mod menu;
mod panels;
mod pilot;
mod record;
mod situation;
mod sounds;
mod task;

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{
    ConfigError, Input, Player, Seat, Setup, Tick, Vec2, View,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record},
    scene::Scene,
};

use self::{
    cast::{Cast, Entry},
    panels::Panels,
    pilot::Pilot,
    record::Feats,
    situation::Situation,
};
use crate::{
    Client, Command, Config, Event, Outcome, Place, Zappy,
    bots::{Crew, SQUAD},
    scene::{self, TILE},
};

/// Ticks a second, whatever the replay's own: a step then takes a fifth of one.
const PACE: u32 = 35;
const REFUSAL_TICKS: u32 = 2 * PACE;

/// The person and the bots of one live game.
pub struct Camp {
    cast: Cast,
    /// It has a brain for the person too, which advises and never plays.
    crew: Crew,
    pilot: Pilot,
    /// The person's, as they last were.
    team: u8,
    level: u8,
    /// Whether the person had nothing to do as the next step begins.
    is_idle: bool,
    /// When the play became the person's, and what they have done since.
    since: Tick,
    feats: Feats,
    /// Why the last press or ritual came to nothing, and when it did.
    refusal: Option<(&'static str, Tick)>,
}

impl Camp {
    fn situation<'a>(&'a self, game: &'a Zappy) -> Option<Situation<'a>> {
        Situation::of(game, &self.crew, self.cast.seat()?)
    }

    /// A step before the person's first.
    fn lead_in(&mut self, game: &Zappy, commands: &mut Vec<(Seat, Command)>) {
        let Entry::Hatching(tick) = self.cast.entry else { return };
        if game.tick == tick {
            hatch(game, self.team, Client::Person, commands);
        }
        for team in game.teams().filter(|&team| team != self.team && game.tick == Tick(0)) {
            hatch(game, team, Client::Builtin, commands);
        }
        self.play_bots(game, commands);
    }

    fn play_bots(&mut self, game: &Zappy, commands: &mut Vec<(Seat, Command)>) {
        let (cast, own) = (self.cast, self.team);
        let may_send =
            |seat, team| Some(seat) != cast.seat() && (team == own || cast.is_due(seat, game.tick));
        self.crew.play_some(game, may_send, commands);
    }
}

/// The person joins last, since it is the lowest id that calls a team together.
fn hatch(game: &Zappy, team: u8, last: Client, commands: &mut Vec<(Seat, Command)>) {
    for client in [Client::Builtin; SQUAD - 1].into_iter().chain([last]) {
        game.admit_client(team, client, commands);
    }
}

fn letdown(event: &Event, person: Seat) -> Option<&'static str> {
    let Event::RitualEnded { members, outcome, .. } = event else { return None };
    match outcome {
        _ if !members.contains(&person) => None,
        Outcome::Risen => None,
        Outcome::TooFew => Some("The ritual failed: too few were left"),
        Outcome::StonesGone => Some("The ritual failed: its stones were gone"),
        Outcome::Ejected => Some("The ritual failed: someone pushed you out"),
    }
}

impl Host for Camp {
    type Game = Zappy;

    fn menu() -> Vec<Question> {
        menu::questions()
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        let (config, cast) = menu::choose(answers);
        Ok(Setup::new::<Zappy>(seed, cast.write(name), config))
    }

    fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        let least = if guest.gentle { menu::GENTLE_BEAT } else { 1 };
        let beat = Cast::read(players).beat.max(least);
        Some(Cast { entry: Entry::Seated(guest.seat), beat }.write(guest.name))
    }

    fn new(game: &Zappy, setup: &Setup<Config>) -> Self {
        Self {
            cast: Cast::read(&setup.players),
            crew: Crew::for_everyone(game),
            pilot: Pilot::default(),
            team: 0,
            level: 1,
            is_idle: false,
            since: Tick(0),
            feats: Feats::default(),
            refusal: None,
        }
    }

    fn rehearse(&mut self, _game: &Zappy, _notes: &[&[u8]]) {
        self.crew.stand_by();
    }

    fn overhear(&mut self, game: &Zappy, events: &[Event]) {
        self.crew.hear(events);
        if self.cast.seat().is_none()
            && let Some(me) = game.players.iter().find(|it| it.client == Client::Person)
        {
            (self.cast.entry, self.since) = (Entry::Seated(me.seat), game.tick);
        }
        let Some(seat) = self.cast.seat() else { return };
        let is_mine = |event: &Event| matches!(*event, Event::Sent { seat: by, .. } if by == seat);
        if self.is_idle && !events.iter().any(is_mine) {
            self.crew.idle(seat);
        }
        if let Some(me) = game.player(seat) {
            (self.team, self.level) = (me.team, me.level);
            self.is_idle = me.queue.is_empty() && !me.is_frozen;
        }
        events.iter().for_each(|event| self.feats.count(event, seat, self.team));
    }

    fn is_seated(&self, game: &Zappy) -> bool {
        self.situation(game).is_some()
    }

    fn hand_over(&mut self, game: &Zappy) {
        (self.since, self.feats) = (game.tick, Feats::default());
        self.crew.fill_up(game);
    }

    /// There is no fog, so it is none of them.
    fn viewpoint(&self) -> usize {
        usize::from(u16::MAX)
    }

    fn locate(&self, game: &Zappy, view: &View<Zappy>) -> Option<Vec2> {
        scene::locate(game, view, self.cast.seat()?)
    }

    /// The text is a point of the board to walk to, as `[x, y]` in pixels. It wraps as the world does.
    fn tell(&mut self, game: &Zappy, seat: Seat, text: &str) {
        if let Ok([x, y]) = serde_json::from_str::<[i32; 2]>(text)
            && Some(seat) == self.cast.seat()
        {
            let tile = Vec2::new(x.div_euclid(TILE), y.div_euclid(TILE));
            self.pilot.go_to(game.torus.moved(Place::default(), tile));
        }
    }

    fn play(&mut self, game: &Zappy, hands: Hands, input: &mut Input<Command>) {
        let Some(seat) = self.cast.seat() else { return self.lead_in(game, &mut input.commands) };
        let Some(now) = Situation::of(game, &self.crew, seat) else {
            return input.commands.push((seat, Command::Concede));
        };
        if let Some(why) = self.pilot.feel(&now, hands) {
            self.refusal = Some((why, game.tick.next()));
        }
        let request = self.is_idle.then(|| self.pilot.request(&now)).flatten();
        self.play_bots(game, &mut input.commands);
        input.commands.extend(request.map(|it| (seat, Command::Send(it))));
    }

    fn hear(&mut self, game: &Zappy, events: &[Event], cues: &mut Vec<Cue>) {
        let wrecks = self.feats.wrecks();
        self.overhear(game, events);
        let Some(now) = self.situation(game) else {
            return cues.extend(game.is_over.then(|| Cue::new("defeat")));
        };
        sounds::hear(&now, events, cues);
        cues.extend((self.feats.wrecks() > wrecks).then(|| Cue::new("wreck")));
        cues.extend(self.refusal.filter(|it| it.1 == game.tick).map(|_| Cue::new("refused")));
        if let Some(why) = events.iter().find_map(|event| letdown(event, now.me.seat)) {
            self.refusal = Some((why, game.tick));
        }
    }

    /// Null unless the person is alive.
    fn panels(&self, game: &Zappy) -> impl Serialize {
        let refusal = self.refusal.filter(|&(_, then)| game.tick.since(then) < REFUSAL_TICKS);
        let (score, refusal) = (self.feats.score(game, self.team), refusal.map(|(why, _)| why));
        self.situation(game).map(|now| Panels::new(&now, &self.pilot, score, refusal))
    }

    fn draw_guides(&self, game: &Zappy, view: &View<Zappy>, _eye: bool, scene: &mut Scene) {
        if let Some(now) = self.situation(game) {
            guides::draw(&now, &self.pilot, self.since, view, scene);
        }
    }

    fn record(&self, game: &Zappy) -> Record {
        self.feats.record(game, self.team, self.level, self.is_seated(game))
    }
}
