//! Between the clients and the game: their lines become the next step's commands, and its events
//! become their lines. Nothing here waits.

use std::{collections::BTreeMap, fmt::Display, rc::Rc};

use tickreel_core::{Game, Input, Seat, Spectacle, Tick};
use tickreel_zappy::internal::{Client, Command, Crew, Event, GRAPHIC, Gui, Reply, Request};
use tokio::sync::Notify;

use super::{outbox::Outbox, tape::Tape};
use crate::terminal;

const MAX_VIEWERS: usize = 32;
/// Several times the whole of the largest map.
const VIEWER_BACKLOG: usize = 8 << 20;
/// Half of what a replay allows one tick.
const TICK_BYTES: usize = 512 << 10;

/// The choices that no rule depends on.
pub(crate) struct Manner {
    /// The teams that the built-in AI plays.
    pub(crate) bots: Vec<u8>,
    pub(crate) last_tick: Option<Tick>,
    pub(crate) marks_ids: bool,
    pub(crate) is_verbose: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    Player(Seat),
    /// A graphical client.
    Viewer,
}

struct Player {
    outbox: Rc<Outbox>,
    /// Lines since the last step: those in its input, and those that the queue has no room for.
    taken: u32,
    dropped: u32,
}

pub(crate) struct Hub {
    pub(crate) tape: Tape,
    manner: Manner,
    crew: Crew,
    frequency: u32,
    players: BTreeMap<Seat, Player>,
    viewers: Vec<Rc<Outbox>>,
    input: Input<Command>,
    input_bytes: usize,
    events: Vec<Event>,
    alarm: Rc<Notify>,
}

impl Hub {
    pub(crate) fn new(tape: Tape, manner: Manner) -> Self {
        Self {
            crew: Crew::new(tape.game(), manner.bots.iter().copied()),
            frequency: tape.game().config().world.frequency,
            tape,
            manner,
            players: BTreeMap::new(),
            viewers: Vec::new(),
            input: Input::default(),
            input_bytes: 0,
            events: Vec::new(),
            alarm: Rc::default(),
        }
    }

    /// Rings when the clock should start or change its pace, and when a viewer leaves.
    pub(super) fn alarm(&self) -> Rc<Notify> {
        self.alarm.clone()
    }

    pub(super) fn frequency(&self) -> u32 {
        self.frequency
    }

    pub(super) fn has_ended(&self) -> bool {
        let game = self.tape.game();
        game.is_over() || self.tape.is_finished() || self.manner.last_tick == Some(game.tick())
    }

    /// The built-in AI waits for the clients that it is to play against, if there can be any.
    pub(super) fn is_running(&self) -> bool {
        let game = self.tape.game();
        let is_all_bots = self.manner.bots.len() == game.config().teams.len()
            && (game.tick() == Tick(0) || game.population() > 0);
        !self.has_ended()
            && (is_all_bots || !self.players.is_empty() || !self.input.commands.is_empty())
    }

    pub(super) fn has_viewers(&self) -> bool {
        !self.viewers.is_empty()
    }

    /// Whether more lines should wait for the next step.
    pub(super) fn is_swamped(&self) -> bool {
        self.input_bytes > TICK_BYTES && !self.has_ended()
    }

    /// Takes a client's first line. One that is refused may try again.
    pub(super) fn admit(&mut self, line: &[u8], outbox: &Rc<Outbox>) -> Option<Role> {
        let line = String::from_utf8_lossy(line);
        let name = line.trim_start_matches('\u{feff}').trim();
        let role =
            if name == GRAPHIC { self.add_viewer(outbox) } else { self.add_player(name, outbox) };
        role.inspect_err(|(topic, why)| {
            terminal::warn_once(topic.clone(), &format!("a client was refused: {why}"));
            outbox.line(Reply::Ko);
        })
        .ok()
    }

    fn add_viewer(&mut self, outbox: &Rc<Outbox>) -> Result<Role, (String, String)> {
        if self.viewers.len() == MAX_VIEWERS {
            return Err((
                GRAPHIC.into(),
                format!("there are {MAX_VIEWERS} graphical ones already"),
            ));
        }
        outbox.backlog.set(VIEWER_BACKLOG);
        outbox.lines(self.for_viewers(|gui| gui.greet(self.frequency)));
        self.viewers.push(outbox.clone());
        Ok(Role::Viewer)
    }

    /// An error has a topic, of which there are few, and its cause.
    fn add_player(&mut self, name: &str, outbox: &Rc<Outbox>) -> Result<Role, (String, String)> {
        let (game, has_ended) = (self.tape.game(), self.has_ended());
        let config = game.config();
        let Some(team) = config.teams.iter().position(|team| team == name) else {
            let name: String = name.chars().take(64).collect();
            let why = format!("\"{name}\" is not one of the teams, {}", config.teams.join(", "));
            return Err(("unknown team".into(), why));
        };
        if has_ended {
            return Err(("ended".into(), "the match is over".into()));
        }
        let (seat, slots) = game
            .admit_client(team as u8, Client::Remote, &mut self.input.commands)
            .ok_or_else(|| (format!("team {name}"), format!("team {name} has no slot free")))?;
        // It is answered at once, however slow the clock, and hatches in the next step.
        outbox.line(format_args!("{slots}\n{} {}", config.world.width, config.world.height));
        self.players.insert(seat, Player { outbox: outbox.clone(), taken: 0, dropped: 0 });
        self.alarm.notify_one();
        Ok(Role::Player(seat))
    }

    pub(super) fn hear_player(&mut self, seat: Seat, line: &[u8]) {
        let Some(player) = self.players.get_mut(&seat) else { return };
        if player.taken < self.tape.game().room(seat) {
            player.taken += 1;
            // A bad line's excerpt may grow threefold as it is made into text.
            self.input_bytes += line.len().max(3 * line.len().min(64)) + 16;
            self.input.commands.push((seat, Command::Send(Request::parse(line))));
        } else {
            player.dropped = player.dropped.saturating_add(1);
        }
    }

    /// Gives how many bytes its answer took.
    pub(super) fn hear_viewer(&mut self, line: &[u8], outbox: &Outbox) -> usize {
        let (request, mut wish) = (String::from_utf8_lossy(line), None);
        let answer = self.for_viewers(|gui| wish = gui.answer(&request, self.frequency));
        outbox.lines(&answer);
        if let Some(frequency) = wish {
            self.frequency = frequency;
            self.show(|gui| gui.frequency(frequency));
            self.alarm.notify_one();
        }
        answer.len()
    }

    pub(super) fn leave(&mut self, role: Role, outbox: &Rc<Outbox>) {
        match role {
            Role::Viewer => self.viewers.retain(|viewer| !Rc::ptr_eq(viewer, outbox)),
            Role::Player(seat) if self.players.remove(&seat).is_some() => {
                self.input.commands.push((seat, Command::Leave));
            }
            Role::Player(_) => {}
        }
        self.alarm.notify_one();
    }

    /// Plays up to so many ticks.
    pub(super) fn advance(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.is_running() {
                self.step();
            }
        }
        self.tape.flush_if_due();
        if self.has_ended() {
            if !self.tape.game().is_over() {
                self.show(|gui| gui.notice("time is up, and no team has won"));
            }
            self.dismiss_players();
        }
    }

    fn step(&mut self) {
        for (&seat, player) in &mut self.players {
            let dropped = std::mem::take(&mut player.dropped);
            self.input.commands.extend((dropped > 0).then_some((seat, Command::Overflow(dropped))));
            player.taken = 0;
        }
        self.crew.play(self.tape.game(), &mut self.input.commands);
        self.events.clear();
        self.input_bytes = 0;
        self.tape.step(&mut self.input, &mut self.events);
        self.crew.hear(&self.events);
        for event in &self.events {
            event.replies(|seat, line| {
                self.players.get(&seat).inspect(|player| player.outbox.line(line));
            });
            match event {
                Event::Gone { seat, .. } => {
                    drop(self.players.remove(seat).inspect(|it| it.outbox.close()));
                }
                Event::Dropped { seat, .. } => warn_of_overflow(*seat),
                _ => {}
            }
        }
        if self.manner.is_verbose {
            self.events.iter().for_each(|event| self.log(event));
        }
        self.show(|gui| self.events.iter().for_each(|event| gui.tell(event)));
    }

    fn log(&self, event: &Event) {
        let game = self.tape.game();
        let log =
            |text: &dyn Display| terminal::report(&game.tick().to_string(), &text.to_string());
        if let Event::Sent { seat, line } = event {
            log(&format_args!("#{} > {line}", seat.0));
        }
        event.replies(|seat, line| log(&format_args!("#{} < {line}", seat.0)));
        game.narrate(event).inspect(|line| log(line));
    }

    fn dismiss_players(&mut self) {
        std::mem::take(&mut self.players).values().for_each(|player| player.outbox.close());
    }

    pub(super) fn dismiss(&mut self) {
        self.show(|gui| gui.notice("the server is stopping"));
        self.viewers.iter().for_each(|viewer| viewer.close());
        self.dismiss_players();
    }

    /// Sends the same lines to every viewer.
    fn show(&self, write: impl FnOnce(&mut Gui)) {
        if let Some(lines) = self.has_viewers().then(|| self.for_viewers(write))
            && !lines.is_empty()
        {
            self.viewers.iter().for_each(|viewer| viewer.lines(&lines));
        }
    }

    fn for_viewers(&self, write: impl FnOnce(&mut Gui)) -> String {
        let mut out = String::new();
        write(&mut Gui { game: self.tape.game(), marks_ids: self.manner.marks_ids, out: &mut out });
        out
    }
}

fn warn_of_overflow(seat: Seat) {
    let warning = format!("player #{} sent a line to a full queue, so it gets no reply", seat.0);
    terminal::warn_once("overflow".into(), &warning);
}
