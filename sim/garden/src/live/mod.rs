//! One person's level. Their panels send whole commands as JSON, and time passes only as needed.

mod panels;
mod progress;
mod sounds;

use alloc::{format, string::String, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Input, Player, Seat, Setup, View,
    internal::words::capital,
    live::{Answers, Choice, Cue, Guest, Hands, Host, Question, Record, Stage},
    scene::Scene,
};

use self::panels::{News, Panels};
use crate::{
    Command, Config, Event, GARDENER, Garden, Tile, commentary, level::CAMPAIGN, scene,
    world::Phase,
};

/// How long time passes after a command in the lab, so that a replay shows each result.
const LINGER: u32 = 70;

/// The person's side of one live game.
pub struct Allotment {
    /// The checksum of each nursery that the match has had; `None` if it counts for nothing.
    trail: Option<Vec<u32>>,
    dealings: u32,
    wishes: Vec<Command>,
    linger: u32,
    news: News,
    bred: u32,
}

fn player(name: &str) -> Player {
    Player::new(name, "human")
}

impl Allotment {
    fn send(&mut self, input: &mut Input<Command>) {
        input.commands.extend(self.wishes.drain(..).map(|command| (GARDENER, command)));
    }
}

impl Host for Allotment {
    type Game = Garden;

    fn menu() -> Vec<Question> {
        let levels =
            CAMPAIGN.iter().map(|it| Choice::new(it.name, it.says("name"), it.says("about")));
        vec![Question::new("level", "Level", levels.collect())]
    }

    fn stages(progress: &str) -> Vec<Stage> {
        progress::stages(&progress::nursery(progress))
    }

    fn advanced(progress: &str, gains: &str) -> String {
        progress::advanced(progress, gains)
    }

    fn imported(text: &str) -> Result<String, ConfigError> {
        progress::imported(text)
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        Ok(Setup::new::<Garden>(seed, vec![player(name)], progress::config(answers)?))
    }

    fn recast(_players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        (guest.seat == GARDENER).then(|| vec![player(guest.name)])
    }

    fn new(game: &Garden, setup: &Setup<Config>) -> Self {
        let trail = (!setup.config.stage.is_empty()).then(|| vec![game.nursery.checksum()]);
        Self { trail, dealings: 0, wishes: Vec::new(), linger: 0, news: News::default(), bred: 0 }
    }

    fn overhear(&mut self, game: &Garden, events: &[Event]) {
        if core::mem::replace(&mut self.dealings, game.dealings) != game.dealings {
            self.trail.iter_mut().for_each(|trail| trail.push(game.nursery.checksum()));
        }
        let is_bred = |event: &&Event| matches!(event, Event::Deed(deed) if deed.tool.is_some() && !deed.outputs.is_empty());
        self.bred += events.iter().filter(is_bred).count() as u32;
    }

    fn hand_over(&mut self, _game: &Garden) {
        (self.trail, self.bred) = (None, 0);
    }

    fn viewpoint(&self) -> usize {
        0
    }

    fn tell(&mut self, _game: &Garden, seat: Seat, text: &str) {
        self.wishes.extend(serde_json::from_str(text).ok().filter(|_| seat == GARDENER));
    }

    fn idles(&mut self, game: &Garden, _hands: Hands) -> bool {
        let is_still = match &game.phase {
            Phase::Lab => true,
            Phase::Range { trial } => !trial.is_running(),
            Phase::Battle { .. } => false,
        };
        is_still && self.linger == 0 && self.wishes.is_empty()
    }

    fn interject(&mut self, _game: &Garden, input: &mut Input<Command>) {
        if !self.wishes.is_empty() {
            self.wishes.push(Command::Hold);
            self.send(input);
        }
    }

    fn play(&mut self, _game: &Garden, _hands: Hands, input: &mut Input<Command>) {
        self.linger = self.linger.saturating_sub(1);
        self.send(input);
    }

    fn hear(&mut self, game: &Garden, events: &[Event], cues: &mut Vec<Cue>) {
        self.overhear(game, events);
        if events.iter().any(|event| matches!(event, Event::Deed(_))) {
            self.linger = LINGER;
        }
        self.news.hear(events);
        cues.extend(events.iter().filter_map(sounds::cue));
    }

    fn panels(&self, game: &Garden) -> impl Serialize {
        Panels::new(game, self.news.clone(), self.trail.is_some())
    }

    /// The mark is a lane, a column, and then a packet or `dig` if one is in hand.
    fn draw_guides(&self, game: &Garden, view: &View<Garden>, _eye: bool, scene: &mut Scene) {
        let mut words = view.look.mark.split(' ');
        let mut number = || words.next()?.parse::<u8>().ok();
        let tile = number().zip(number()).map(|(lane, column)| Tile { lane, column });
        let (Some(battle), Some(tile)) = (game.battle(), tile.filter(|tile| tile.exists())) else {
            return;
        };
        let is_free = battle.check_tile(tile, &game.config.level).is_ok();
        let packet = number();
        let is_allowed = match packet {
            Some(packet) => is_free && battle.check_packet(packet, game.setting()).is_ok(),
            None => !view.look.mark.ends_with("dig") || battle.lawn.plant_at(tile).is_some(),
        };
        scene::draw_cursor(game, tile, packet.filter(|_| is_free), is_allowed, scene);
    }

    /// A win is worth more for each barrow that was never needed.
    fn record(&self, game: &Garden) -> Record {
        let standings = game.scoreboard(&[]);
        let is_won = standings.won == Some(true);
        let summary = match standings.won {
            Some(true) => format!(
                "Won, with {} of {} barrows unused",
                standings.barrows,
                game.config.level.lanes().len()
            ),
            Some(false) => {
                let pay = self
                    .trail
                    .as_ref()
                    .map(|_| format!(", but paid {}", game.config.level.consolation()));
                format!(
                    "Overrun in wave {} of {}{}",
                    standings.wave,
                    standings.waves,
                    pay.unwrap_or_default()
                )
            }
            None => capital(&commentary::state(game)),
        };
        let sown = standings.tray.iter().map(|seeds| seeds.planted).fold(0, u32::saturating_add);
        // The names are stored, so they must not change.
        let counts = vec![
            ("levels won", is_won.into()),
            ("tools used", self.bred),
            ("plants sown", sown),
            ("zombies felled", standings.felled),
        ];
        let score = if is_won { 100 + 20 * standings.barrows } else { 0 }.cast_signed();
        Record::new(score, summary, counts)
    }

    fn gains(&self, game: &Garden) -> Option<String> {
        self.trail.as_ref().map(|trail| progress::gains(game, trail))
    }
}
