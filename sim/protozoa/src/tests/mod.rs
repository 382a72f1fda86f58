//! Each rule, in a small tank.

mod contact;
mod food;
mod obstacles;
mod properties;
mod seats;
mod swimming;
mod teams;
mod wild;

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{Game, PX, Seat, Setup, Vec2};

use crate::{
    Command, Config, Event, Fate, Level, Protozoa, Push, RATE,
    cell::{Cell, WHOLE},
    hue,
    pond::{TILE, centre_of},
};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

/// Open water of 40 by 20 tiles, with the start at (10, 10), and these marks by column and row.
fn tank(marks: &[(i32, i32, char)], key: &str) -> Config {
    let mut rows = vec![vec!['.'; 40]; 20];
    for &(x, y, mark) in [(10, 10, '@'), (39, 0, '*')].iter().chain(marks) {
        rows[y as usize][x as usize] = mark;
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let text = format!("largest = 1000\nmap = '''\n{}'''\n[key]\n{key}", rows.join("\n"));
    let mut config = Config::new(Level::from_file(&text).unwrap());
    // So that things stay where they are put.
    config.water.gravity = 0;
    config
}

/// A column of one mark, from top to bottom.
fn wall(x: i32, mark: char) -> Vec<(i32, i32, char)> {
    (0..20).map(|y| (x, y, mark)).collect()
}

fn start(config: Config) -> Protozoa {
    Protozoa::start(&Setup::new::<Protozoa>(1, Vec::new(), config)).unwrap()
}

fn empty() -> Protozoa {
    start(tank(&[], ""))
}

/// People of these sizes in a row from the start, each just touching the next.
fn people(sizes: &[u32]) -> Protozoa {
    let mut world = start(Config { starters: sizes.into(), ..tank(&[], "") });
    let mut x = world.pond.start.x;
    for cell in &mut world.cells {
        cell.at = Vec2::new(x + cell.radius, world.pond.start.y);
        x += 2 * cell.radius;
    }
    world
}

/// One cell of all of them.
fn team(sizes: &[u32]) -> Protozoa {
    let mut world = people(sizes);
    world.unite();
    world
}

fn tile(x: i32, y: i32) -> Vec2 {
    centre_of(Vec2::new(x, y))
}

impl Protozoa {
    fn unite(&mut self) {
        while self.cells.len() > 1 {
            self.merge([0, 1], &mut Vec::new());
        }
    }

    fn send(&mut self, commands: &[(Seat, Command)]) -> Vec<Event> {
        let mut events = Vec::new();
        self.step(commands, &mut events);
        events
    }

    fn push(&mut self, seat: Seat, x: i16, y: i16) {
        self.send(&[(seat, Command::Push(Push(x, y)))]);
    }

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.send(&[])).collect()
    }

    fn wait(&mut self, seconds: u32) -> Vec<Event> {
        self.run(seconds * RATE)
    }

    fn own(&self, seat: Seat) -> &Cell {
        self.cell_of(seat).unwrap()
    }

    fn own_mut(&mut self, seat: Seat) -> &mut Cell {
        let place = self.place_of(seat).unwrap();
        &mut self.cells[place]
    }

    /// Sets its slider and its colour at once.
    fn dye(&mut self, seat: Seat, color: u8) {
        self.swimmers[seat.0 as usize].wish = color;
        self.own_mut(seat).hue = hue::fine(color);
    }

    /// Its size and its health, in thousandths.
    fn vitals(&self, seat: Seat) -> (i32, i32) {
        (self.own(seat).size, self.own(seat).health)
    }

    fn wild(&self) -> &Cell {
        self.cells.iter().find(|cell| cell.is_wild()).unwrap()
    }
}
