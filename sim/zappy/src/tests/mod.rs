//! The rules, one by one, on worlds that are set by hand and spoken to in the protocol's own lines.

mod actions;
mod life;
mod lines;
mod queue;
mod ritual;

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use tickreel_core::{Game, Seat, Setup};

use crate::{
    Client, Command, Config, Event,
    Facing::{self, East, North, South, West},
    Place, Stock, Zappy,
    protocol::Request,
    trantorian::Trantorian,
};

pub(crate) struct Stage {
    pub(crate) game: Zappy,
    pub(crate) commands: Vec<(Seat, Command)>,
    pub(crate) events: Vec<Event>,
    /// Lines that have not been looked at, with their ticks.
    told: Vec<(Seat, u32, String)>,
}

impl Stage {
    /// Ten by ten and bare, with no hunger and no respawn.
    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        (config.world.width, config.world.height, config.eggs.starting) = (10, 10, 12);
        (config.food.ticks, config.respawn.ticks) = (0, 0);
        change(&mut config);
        let mut game = Zappy::start(&Setup::new::<Zappy>(1, Vec::new(), config)).unwrap();
        game.torus.places().for_each(|place| game.ground.set(place, Stock::default()));
        Self { game, commands: Vec::new(), events: Vec::new(), told: Vec::new() }
    }

    /// Takes a tick.
    pub(crate) fn join(&mut self, team: u8, [x, y]: [u8; 2], facing: Facing) -> Seat {
        let (seat, _) = self.game.admit_client(team, Client::Remote, &mut self.commands).unwrap();
        self.run(1);
        let (at, torus) = (Place { x, y }, self.game.torus);
        let hatched = core::mem::replace(&mut self.player(seat).at, at);
        self.player(seat).facing = facing;
        self.game.heads[torus.index(hatched)] -= 1;
        self.game.heads[torus.index(at)] += 1;
        seat
    }

    pub(crate) fn player(&mut self, seat: Seat) -> &mut Trantorian {
        let index = self.game.index_of(seat).unwrap();
        &mut self.game.players[index]
    }

    fn place_of(&mut self, seat: Seat) -> [u8; 2] {
        let Place { x, y } = self.player(seat).at;
        [x, y]
    }

    pub(crate) fn put(&mut self, [x, y]: [u8; 2], counts: [u16; 7]) {
        self.game.ground.set(Place { x, y }, Stock(counts));
    }

    fn tile(&self, [x, y]: [u8; 2]) -> [u16; 7] {
        self.game.ground.at(Place { x, y }).0
    }

    /// Lines are parted by semicolons.
    pub(crate) fn send(&mut self, seat: Seat, lines: &str) {
        let command = |line: &str| (seat, Command::Send(Request::parse(line.as_bytes())));
        self.commands.extend(lines.split(';').map(command));
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let known = self.events.len();
            self.game.step(&core::mem::take(&mut self.commands), &mut self.events);
            for event in &self.events[known..] {
                event.replies(|seat, it| self.told.push((seat, self.game.tick.0, it.to_string())));
            }
        }
    }

    /// What it has been told since this was last asked, with the ticks.
    fn timed(&mut self, seat: Seat) -> Vec<(u32, String)> {
        self.told.extract_if(.., |it| it.0 == seat).map(|(_, tick, line)| (tick, line)).collect()
    }

    fn told(&mut self, seat: Seat) -> String {
        self.timed(seat).into_iter().map(|(_, line)| line).collect::<Vec<_>>().join(";")
    }

    /// Sends lines, and gives all that it is told until they are surely done.
    fn ask(&mut self, seat: Seat, lines: &str) -> String {
        self.send(seat, lines);
        self.run(400);
        self.told(seat)
    }
}
