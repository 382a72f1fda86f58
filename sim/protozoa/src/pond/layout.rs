//! Turns a level's map into a pond, or says what is wrong with it.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{ConfigError, PX, Random, Rect, Vec2};

use super::{
    Bar, Barrier, Generator, Nest, Plate, Pond, Rock, SIDES, TILE, Tile, Tiles, centre_of, tile_of,
};
use crate::{
    Config, Level, RATE, Temper,
    cell::thousandths,
    config::SIZES,
    hue,
    level::{Letter, Thing, Toward},
};

const MOST_TILES: Vec2 = Vec2::new(160, 100);
const MOST_CELLS: usize = 1000;
const MOST_FOOD: usize = 16_000;
/// Of each of barriers, plates, generators, bombs and signs, since a step may look at them all.
const MOST_FIXTURES: usize = 64;
const MOST_BARRIER_TILES: usize = 100;
/// The letters that a key cannot have.
const TAKEN: &str = "oOxbv";
const SMALL_FOOD: u32 = 30;
const LARGE_FOOD: u32 = 150;
/// No strewn cell starts nearer than this to the people.
const PEACE: i32 = 7 * TILE;

type Checked<T = ()> = Result<T, ConfigError>;

fn refuse<T>(why: String) -> Checked<T> {
    Err(ConfigError(why))
}

fn place(tile: Vec2) -> String {
    format!("row {}, column {} of the map", tile.y + 1, tile.x + 1)
}

/// The map's characters.
struct Drawing<'a> {
    size: Vec2,
    marks: Vec<char>,
    key: &'a [Letter],
}

impl Pond {
    pub(crate) fn new(config: &Config, seed: u64) -> Checked<Self> {
        let level = &config.level;
        check_settings(level)?;
        let drawing = Drawing::new(level)?;
        let (tiles, barriers) = drawing.tiles()?;
        let surface = drawing.all('~').last().map(|tile| (tile.y + 1) * TILE);
        let mut pond = Self {
            rock: Rock::new(&tiles, surface.is_some()),
            tiles,
            surface,
            start: drawing.only('@', "start")?,
            goal: drawing.goal()?,
            barriers,
            plates: Vec::new(),
            generators: Vec::new(),
            bombs: drawing.all('b').map(centre_of).collect(),
            nests: Vec::new(),
            patches: Vec::new(),
            signs: Vec::new(),
        };
        for tile in drawing.places() {
            if let Some(thing) = drawing.thing(tile)? {
                pond.add(tile, thing);
            }
        }
        let open = pond.open_water();
        pond.check(&open)?;
        for side in (0..config.companions as usize).map(|n| SIDES[n] * (TILE * 3 / 2)) {
            let is_clear = pond.rock.is_clear(pond.start, pond.start + side, TILE / 4);
            let at = pond.start + if is_clear { side } else { side / 8 };
            let size = thousandths(config.cell.base_size);
            pond.nests.push(Nest { at, hue: level.color, size, temper: Temper::Friend });
        }
        pond.scatter(level, &open, seed)?;
        pond.check_counts()?;
        Ok(pond)
    }

    fn add(&mut self, tile: Vec2, thing: Thing) {
        let at = centre_of(tile);
        match thing {
            Thing::Cell { color, size, temper } => {
                self.nests.push(Nest { at, hue: color, size: thousandths(size), temper });
            }
            Thing::Food { amount } => self.patches.push((at, thousandths(amount))),
            Thing::Plate { opens, size, stays } => {
                self.plates.push(Plate { at, opens, size: thousandths(size), stays });
            }
            Thing::Waves { toward, strength, length, width, period } => {
                let way = SIDES[[2, 0, 3, 1][toward as usize]];
                let is_open = |&step: &i32| self.tiles.get(tile + way * step) != Tile::Rock;
                let length = (1..=length.cast_signed()).take_while(is_open).count() as i32;
                let half = way.left() * (width.cast_signed() * TILE / 2);
                let (from, to) = (at - way * (TILE / 2), at + way * (length * TILE + TILE / 2));
                let (strength, period) = (strength.cast_signed(), (period * RATE).cast_signed());
                let beam = Rect::spanning(from - half, to + half);
                self.generators.push(Generator { at, way, beam, strength, period });
            }
            Thing::Sign { text } => self.signs.push((at, text)),
            Thing::Veil { .. } | Thing::Door => {}
        }
    }

    /// The tiles that no rock parts from the start.
    fn open_water(&self) -> Vec<Vec2> {
        let mut is_seen = vec![false; self.tiles.all.len()];
        flood(tile_of(self.start), |tile| {
            let index = self.tiles.index(tile).filter(|&at| self.tiles.all[at] != Tile::Rock);
            index.is_some_and(|index| !core::mem::replace(&mut is_seen[index], true))
        })
    }

    fn check(&self, open: &[Vec2]) -> Checked {
        if !open.contains(&tile_of(self.goal[0])) {
            return refuse("rock parts the start (@) from the goal (*)".into());
        }
        if let Some(leg) = self.goal.windows(2).find(|at| !self.rock.is_clear(at[0], at[1], 0)) {
            let to = place(tile_of(leg[1]));
            return refuse(format!("the goal would pass through rock on its way to {to}"));
        }
        let is_door = |letter| self.barriers.iter().any(|one| one.kind == Bar::Door(letter));
        if let Some(plate) = self.plates.iter().find(|plate| !is_door(plate.opens)) {
            let (at, letter) = (place(tile_of(plate.at)), plate.opens);
            return refuse(format!("the plate at {at} opens {letter:?}, which is no door on it"));
        }
        for barrier in &self.barriers {
            if let Bar::Door(letter) = barrier.kind
                && !self.plates.iter().any(|plate| plate.opens == letter)
            {
                return refuse(format!("no plate on the map opens the door {letter:?}"));
            }
        }
        Ok(())
    }

    fn scatter(&mut self, level: &Level, open: &[Vec2], seed: u64) -> Checked {
        let is_free = |tile: &&Vec2| {
            let at = centre_of(**tile);
            let is_water = self.tiles.get(**tile) == Tile::Water && !self.is_dry(at);
            is_water && self.rock.clearance(at) >= TILE / 2
        };
        let free: Vec<Vec2> = open.iter().filter(is_free).map(|&tile| centre_of(tile)).collect();
        let far: Vec<Vec2> =
            free.iter().copied().filter(|&at| !(at - self.start).within(PEACE)).collect();
        let mut random = Random::new(seed, 1);
        let spot = |spots: &[Vec2], random: &mut Random| {
            let why = || ConfigError("there is no open water to scatter cells or food in".into());
            let at = *random.pick(spots).ok_or_else(why)?;
            Ok(at + Vec2::new(random.between(-12, 12), random.between(-12, 12)) * PX)
        };
        for _ in 0..level.scattered_cells {
            let (at, hue) = (spot(&far, &mut random)?, random.below(101) as u8);
            let (temper, most) =
                if random.one_in(4) { (Temper::Hunter, 130) } else { (Temper::Grazer, 90) };
            let size = thousandths(random.between(30, most).cast_unsigned());
            self.nests.push(Nest { at, hue, size, temper });
        }
        for _ in 0..level.scattered_food {
            let at = spot(&free, &mut random)?;
            self.patches.push((at, thousandths(random.between(10, 30).cast_unsigned())));
        }
        Ok(())
    }

    fn check_counts(&self) -> Checked {
        let counts = [
            ("cells", self.nests.len(), MOST_CELLS),
            ("bits of food", self.patches.len(), MOST_FOOD),
            ("plates", self.plates.len(), MOST_FIXTURES),
            ("wave generators", self.generators.len(), MOST_FIXTURES),
            ("bombs", self.bombs.len(), MOST_FIXTURES),
            ("signs", self.signs.len(), MOST_FIXTURES),
        ];
        counts
            .into_iter()
            .find(|(_, count, most)| count > most)
            .map_or(Ok(()), |(what, n, most)| {
                refuse(format!("the level has {n} {what}, and the limit is {most}"))
            })
    }
}

/// All that can be reached from `first` by sides. `enter` must refuse a tile the second time.
fn flood(first: Vec2, mut enter: impl FnMut(Vec2) -> bool) -> Vec<Vec2> {
    let (mut found, mut next) = (Vec::from_iter(enter(first).then_some(first)), 0);
    while let Some(&tile) = found.get(next) {
        found.extend(SIDES.into_iter().map(|side| tile + side).filter(|&tile| enter(tile)));
        next += 1;
    }
    found
}

fn check_settings(level: &Level) -> Checked {
    let text = |name: &str, text: &str, most: i64| {
        ConfigError::check(&format!("the length of {name}"), text.chars().count() as i64, 0..=most)
    };
    let hues = 0..=i64::from(hue::MOST);
    text("name", &level.name, 60)?;
    text("about", &level.about, 200)?;
    ConfigError::check("seats", level.seats, 1..=16)?;
    ConfigError::check("colour", level.color, hues.clone())?;
    ConfigError::check("tint", level.tint, hues.clone())?;
    ConfigError::check("largest", level.largest, SIZES)?;
    ConfigError::check("scattered_cells", level.scattered_cells, 0..=MOST_CELLS as i64)?;
    ConfigError::check("scattered_food", level.scattered_food, 0..=MOST_FOOD as i64)?;
    ConfigError::check("the number of letters in the key", level.key.len() as i64, 0..=52)?;
    for Letter { letter, is } in &level.key {
        if !letter.is_ascii_alphabetic() || TAKEN.contains(*letter) {
            return refuse(format!(
                "the key cannot have {letter:?}: use a letter from a to z or A to Z, but for o, O, x, b and v"
            ));
        }
        let check = |name, value: u32, range| {
            ConfigError::check(&format!("key.{letter}.{name}"), value, range)
        };
        match *is {
            Thing::Cell { color, size, .. } => {
                check("colour", color.into(), hues.clone()).and(check("size", size, SIZES))
            }
            Thing::Food { amount } => check("amount", amount, 1..=1000),
            Thing::Veil { color } => check("colour", color.into(), hues.clone()),
            Thing::Door => Ok(()),
            Thing::Plate { size, .. } => check("size", size, SIZES),
            Thing::Waves { strength, length, width, period, .. } => {
                check("strength", strength, 1..=500)
                    .and(check("length", length, 1..=160))
                    .and(check("width", width, 1..=20))
                    .and(check("period", period, 0..=60))
            }
            Thing::Sign { text: ref words } => text(&format!("key.{letter}.text"), words, 200),
        }?;
    }
    Ok(())
}

impl<'a> Drawing<'a> {
    fn new(level: &'a Level) -> Checked<Self> {
        let width = level.map.first().map_or(0, |row| row.chars().count());
        let height = level.map.len();
        ConfigError::check("the map's width", width as i64, 3..=MOST_TILES.x.into())?;
        ConfigError::check("the map's height", height as i64, 3..=MOST_TILES.y.into())?;
        let lengths = level.map.iter().map(|row| row.chars().count());
        if let Some((length, row)) = lengths.zip(1..).find(|&(length, _)| length != width) {
            return refuse(format!(
                "row {row} of the map has {length} tiles, but the first has {width}"
            ));
        }
        let marks = level.map.iter().flat_map(|row| row.chars()).collect();
        Ok(Self { size: Vec2::new(width as i32, height as i32), marks, key: &level.key })
    }

    fn places(&self) -> impl Iterator<Item = Vec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Vec2::new(x, y)))
    }

    fn mark(&self, tile: Vec2) -> char {
        self.marks[(tile.y * self.size.x + tile.x) as usize]
    }

    fn all(&self, mark: char) -> impl Iterator<Item = Vec2> {
        self.places().filter(move |&tile| self.mark(tile) == mark)
    }

    fn only(&self, mark: char, what: &str) -> Checked<Vec2> {
        let mut all = self.all(mark);
        match (all.next(), all.next()) {
            (Some(tile), None) => Ok(centre_of(tile)),
            (None, _) => refuse(format!("the map has no {what}: mark it with {mark}")),
            (_, Some(tile)) => {
                refuse(format!("there is a second {what} ({mark}) at {}", place(tile)))
            }
        }
    }

    fn goal(&self) -> Checked<Vec<Vec2>> {
        let mut stops = vec![self.only('*', "goal")?];
        for digit in ('1'..='9').filter(|digit| self.marks.contains(digit)) {
            stops.push(self.only(digit, "stop of the goal")?);
        }
        Ok(stops)
    }

    fn thing(&self, tile: Vec2) -> Checked<Option<Thing>> {
        Ok(Some(match self.mark(tile) {
            '#' | '.' | ' ' | '~' | ':' | '%' | '@' | '*' | 'x' | 'b' | '1'..='9' => {
                return Ok(None);
            }
            'o' => Thing::Food { amount: SMALL_FOOD },
            'O' => Thing::Food { amount: LARGE_FOOD },
            '<' => Thing::waves(Toward::Left),
            '>' => Thing::waves(Toward::Right),
            '^' => Thing::waves(Toward::Up),
            'v' => Thing::waves(Toward::Down),
            mark => match self.key.iter().find(|entry| entry.letter == mark) {
                Some(entry) => entry.is.clone(),
                None => {
                    return refuse(format!(
                        "{} has {mark:?}, which is not in the key",
                        place(tile)
                    ));
                }
            },
        }))
    }

    fn tiles(&self) -> Checked<(Tiles, Vec<Barrier>)> {
        let plain = |mark: &char| match mark {
            '#' => Tile::Rock,
            ':' => Tile::Brine,
            'x' => Tile::Spikes,
            _ => Tile::Water,
        };
        let mut tiles = Tiles { size: self.size, all: self.marks.iter().map(plain).collect() };
        let mut barriers = Vec::new();
        for first in self.places() {
            let mark = self.mark(first);
            let kind = match self.thing(first)? {
                _ if tiles.get(first) != Tile::Water => continue,
                Some(Thing::Veil { color }) => Bar::Veil(color),
                Some(Thing::Door) => Bar::Door(mark),
                None if mark == '%' => Bar::Brittle,
                _ => continue,
            };
            let own = Tile::Barrier(barriers.len() as u8);
            let members = flood(first, |tile| {
                let index = tiles.index(tile).filter(|&at| self.marks[at] == mark);
                index.is_some_and(|index| core::mem::replace(&mut tiles.all[index], own) != own)
            });
            if barriers.len() == MOST_FIXTURES || members.len() > MOST_BARRIER_TILES {
                return refuse(format!(
                    "{} is over the limit of {MOST_FIXTURES} veils, doors and brittle walls, of \
                     {MOST_BARRIER_TILES} tiles each",
                    place(first)
                ));
            }
            barriers.push(Barrier { kind, pieces: pieces(&members, &tiles) });
        }
        Ok((tiles, barriers))
    }
}

/// A barrier's tiles are joined to each other, and its ends to any rock that they point at.
fn pieces(members: &[Vec2], tiles: &Tiles) -> Vec<Rect> {
    let mut pieces = Vec::new();
    for &tile in members {
        let is_own = |side: Vec2| tiles.get(tile + side) == tiles.get(tile);
        let is_alone = !SIDES.into_iter().any(is_own);
        let piece = |side: Vec2| Rect::spanning(centre_of(tile), centre_of(tile + side));
        for (place, side) in SIDES.into_iter().enumerate() {
            let is_end = tiles.get(tile + side) == Tile::Rock && (is_alone || is_own(-side));
            pieces.extend((is_end || (place < 2 && is_own(side))).then(|| piece(side)));
        }
        pieces.extend(pieces.is_empty().then(|| piece(Vec2::ZERO)));
    }
    pieces
}
