//! The state of a world, and the few ways in which occupants come, move and go.

use alloc::{sync::Arc, vec, vec::Vec};

use tickreel_core::Random;

use crate::{
    Config, Genome, Ledger,
    annals::Annals,
    being::Being,
    beings::Beings,
    config::Sky,
    contest::{Banner, Contest, Trails},
    digest,
    grid::{Grid, Guise, Place},
    hero::Hero,
    map::Tile,
    sky::NOON,
};

/// Nobody sleeps for this long, so each time has a list of its own in the wheel.
pub(crate) const WHEEL: u32 = 256;
/// A world stops here, after some five years, rather than let its clock overflow.
pub(crate) const LAST_CLOCK: u32 = 4_000_000_000;

/// A sleeper's place in the high half, and its slot in the low, so that alarms sort by place.
pub(crate) type Alarm = u64;

/// A world of gospers.
#[derive(Clone)]
pub struct Gospers {
    pub(crate) config: Arc<Config>,
    /// From the match's seed. Every random draw comes from it, the time, and who draws.
    key: u64,
    /// The world's own age. A saved world goes on from it, and a hold stops it.
    pub(crate) clock: u32,
    pub(crate) sky: Sky,
    pub(crate) grid: Grid,
    pub(crate) beings: Beings,
    pub(crate) next_id: u32,
    pub(crate) next_plague: u32,
    pub(crate) births: u64,
    pub(crate) deaths: u64,
    pub(crate) ledger: Ledger,
    pub(crate) annals: Annals,
    pub(crate) hero: Option<Hero>,
    /// In a mode with a goal.
    pub(crate) contest: Option<Contest>,

    // The rest follows from the above.
    pub(crate) daylight: i32,
    /// While the hero lives.
    pub(crate) hero_slot: Option<usize>,
    /// Whom to wake at each time.
    pub(crate) wheel: Vec<Vec<Alarm>>,
    pub(crate) tiles_sum: u64,
    pub(crate) trails: Trails,
    /// By the side's number.
    pub(crate) banners: Vec<Banner>,
    pub(crate) work: Work,
}

/// For benchmarks: what has been simulated since the start, or since a restore.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Work {
    /// The living gospers, summed over the ticks.
    pub gosper_ticks: u64,
    pub decisions: u64,
}

/// What a random draw is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Deciding,
    Acting,
    Spreading,
    Founding,
    Power,
    Contest,
    /// No rule draws these.
    Bots,
}

impl Gospers {
    /// With nobody in it.
    pub(crate) fn empty(config: Arc<Config>, seed: u64) -> Self {
        Self::keyed(config, digest::mix(1, &[seed]))
    }

    /// The same match's world, with nobody in it.
    pub(crate) fn emptied(&self) -> Self {
        Self::keyed(self.config.clone(), self.key)
    }

    fn keyed(config: Arc<Config>, key: u64) -> Self {
        let grid = Grid::new(&config.map);
        let hashes = grid.places().map(|place| digest::of_tile(place, grid.cell(place).tile));
        Self {
            key,
            clock: 0,
            sky: config.sky,
            beings: Beings::default(),
            next_id: 1,
            next_plague: 1,
            births: 0,
            deaths: 0,
            ledger: Ledger::default(),
            annals: Annals::new(key),
            hero: None,
            contest: None,
            trails: Trails::default(),
            banners: Banner::of_teams(&config),
            daylight: NOON,
            hero_slot: None,
            wheel: vec![Vec::new(); WHEEL as usize],
            tiles_sum: hashes.fold(0, u64::wrapping_add),
            work: Work::default(),
            grid,
            config,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// All the energy in gospers, eggs and corpses, counted afresh.
    pub fn stored_energy(&self) -> i64 {
        self.beings.iter().map(|(_, being)| i64::from(being.holds())).sum()
    }

    /// How many gospers are alive.
    pub fn population(&self) -> u32 {
        self.grid.living.count()
    }

    pub fn work_done(&self) -> Work {
        self.work
    }

    /// Draws that are the same in whatever order, and on whichever thread, they are made.
    #[inline]
    pub(crate) fn random(&self, purpose: Purpose, who: u32) -> Random {
        Random::new(self.key ^ (u64::from(self.clock) << 3 | purpose as u64), who)
    }

    /// Gives a new being its id and puts it on its tile, which must be free.
    pub(crate) fn admit(&mut self, mut being: Being, genome: Genome) -> usize {
        being.id = self.next_id;
        self.next_id = self.next_id.wrapping_add(1);
        self.put(being, genome)
    }

    pub(crate) fn put(&mut self, being: Being, genome: Genome) -> usize {
        let due = being.due;
        let slot = self.beings.add(being, genome);
        self.wake_at(slot, due);
        self.show(slot);
        slot
    }

    /// Whatever energy it holds must have been accounted for.
    pub(crate) fn dismiss(&mut self, slot: usize) {
        self.grid.vacate(self.beings[slot].place);
        self.beings.remove(slot);
    }

    #[inline]
    pub(crate) fn relocate(&mut self, slot: usize, to: Place) {
        let from = core::mem::replace(&mut self.beings.edit(slot).place, to);
        let guise = self.grid.cell(from).guise;
        self.grid.vacate(from);
        self.grid.show(to, slot, guise);
    }

    /// `due` is within the wheel's next turn.
    pub(crate) fn wake_at(&mut self, slot: usize, due: u32) {
        let being = self.beings.edit(slot);
        being.due = due;
        let place = being.place;
        self.set_alarm(slot, place, due);
    }

    #[inline]
    pub(crate) fn set_alarm(&mut self, slot: usize, place: Place, due: u32) {
        self.wheel[(due % WHEEL) as usize].push(u64::from(place.0) << 32 | slot as u64);
    }

    /// Lets others perceive a being as it now is, without waiting for the end of the tick.
    pub(crate) fn show(&mut self, slot: usize) {
        let being = &self.beings[slot];
        self.grid.show(being.place, slot, Guise::of(being, self.beings.genome(slot)));
    }

    pub(crate) fn set_tile(&mut self, place: Place, tile: Tile) {
        let [old, new] = [self.grid.cell(place).tile, tile].map(|it| digest::of_tile(place, it));
        self.tiles_sum = self.tiles_sum.wrapping_sub(old).wrapping_add(new);
        self.grid.set_tile(place, tile);
    }

    /// Ends a tick: brings the hash, and what others perceive, up to date with every change.
    pub(crate) fn seal(&mut self) {
        let grid = &mut self.grid;
        self.beings
            .seal(|slot, being, genome| grid.show(being.place, slot, Guise::of(being, genome)));
        self.lay_trails();
    }
}
