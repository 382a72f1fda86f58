//! Turns a level's map into a pond, or says what is wrong with it.

use alloc::{format, vec, vec::Vec};

use tickreel_core::{
    ConfigError, PX, Random, Rect, Vec2,
    internal::{Checked, refuse},
};

use super::{
    Bar, Generator, Nest, Plate, Pond, Rock, SIDES, TILE, Tile, centre_of,
    drawing::{Drawing, flood, place},
    limits::{MOST_CELLS, MOST_FIXTURES, MOST_FOOD, check_settings},
    tile_of,
};
use crate::{
    Config, Level, RATE, Temper,
    cell::{thousandths, units},
    level::Thing,
};

/// No strewn cell starts nearer than this to the people.
const PEACE: i32 = 7 * TILE;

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
        pond.check(&open, thousandths(config.cell.most_size))?;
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

    fn check(&self, open: &[Vec2], most_size: i32) -> Checked {
        if !open.contains(&tile_of(self.goal[0])) {
            return refuse("rock parts the start (@) from the goal (*)");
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
        let most_size = self.nests.iter().map(|nest| nest.size).fold(most_size, i32::max);
        if let Some(plate) = self.plates.iter().find(|plate| plate.size > most_size) {
            let (at, most) = (place(tile_of(plate.at)), units(most_size));
            return refuse(format!(
                "the plate at {at} needs a size over {most}, which no cell can have"
            ));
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
