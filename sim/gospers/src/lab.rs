//! The experiment that asks whether evolution is real. `docs/evolution.md` has the method.

use alloc::{sync::Arc, vec::Vec};

use tickreel_core::{ConfigError, Game, Player, Random, Setup};

use crate::{
    Config, Diet, Genome, Gospers, Rgb,
    being::{Being, Phase},
    genome::Scramble,
};

/// A diet is present if lineages that live by it have at least this many members.
const PRESENT: u32 = 10;
/// The map is full if more than this percent of its open tiles have occupants.
const FULL: u32 = 75;
/// How long two sets of genomes share a world.
const CONTEST_TICKS: u32 = 2400;
/// A world that breeds more slowly than this has not lasted.
const MOST_TICKS_A_GENERATION: u32 = 5000;

/// The births in two groups of the same size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Births {
    pub tested: u32,
    pub others: u32,
}

impl Births {
    pub fn outbreeds(self) -> bool {
        self.tested > self.others
    }
}

/// What came of one seed. If the world did not last, the births are all 0.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// Whether it reached the last generation, and was never empty or full.
    pub lasted: bool,
    pub ticks: u32,
    pub fewest: u32,
    /// The most of the open tiles that ever had occupants, in percent.
    pub fullest: u32,
    /// The ticks at which the ledger did not equal the energy in the world.
    pub unbalanced: u32,
    /// The most generations on end in which both plants and meat-eaters were present.
    pub coexistence: u32,
    /// The last generation's genomes against the founders', and against those of a quarter of the way.
    pub against_founders: Births,
    pub against_early: Births,
    /// Genomes that drifted as long with no selection, against the founders'.
    pub control: Births,
    /// The founders' against themselves, which shows that the contest favours neither side.
    pub sham: Births,
    /// The children of evolved gospers whose senses were scrambled, against those of the rest.
    pub scrambled: Births,
    /// The same, for gospers that can still tell where things are.
    pub half_scrambled: Births,
}

/// Lets a new world run, untouched, for so many generations, and then tests what lives in it.
/// `watch` is called at each census.
pub fn trial(
    config: &Config,
    seed: u64,
    generations: u32,
    mut watch: impl FnMut(&Gospers),
) -> Result<Findings, ConfigError> {
    let nobody = Player::new("Nobody", "idle");
    let mut world = Gospers::start(&Setup::new::<Gospers>(seed, [nobody].into(), config.clone()))?;
    let open = config.map.tiles().iter().filter(|tile| tile.ground.is_open()).count() as u32;
    let (founders, mut early) = (genomes(&world), Vec::new());
    let mut found = Findings { fewest: world.population(), ..Findings::default() };
    let mut together_since = None;

    while !found.lasted && found.ticks < generations * MOST_TICKS_A_GENERATION {
        step(&mut world);
        found.ticks += 1;
        found.unbalanced += u32::from(world.ledger.balance() != world.stored_energy());
        found.fewest = found.fewest.min(world.population());
        found.fullest = found.fullest.max(world.grid.taken.count() * 100 / open);
        if found.fewest == 0 || found.fullest > FULL {
            return Ok(found);
        }
        if world.annals.latest.clock == world.clock {
            watch(&world);
            let tenths = world.annals.latest.generation;
            let are_together = is_present(&world, Diet::Plant) && is_present(&world, Diet::Meat);
            together_since = together_since.or(Some(tenths)).filter(|_| are_together);
            let span = together_since.map_or(0, |since| tenths.saturating_sub(since) / 10);
            found.coexistence = found.coexistence.max(span);
            if early.is_empty() && tenths * 4 >= generations * 10 {
                early = genomes(&world);
            }
            found.lasted = tenths >= generations * 10;
        }
    }
    if found.lasted {
        let (late, random) = (genomes(&world), &mut Random::new(seed, 0));
        let drifted = drift(founders.clone(), generations, config, random);
        found.against_founders = contest(config, [&late, &founders], random);
        found.against_early = contest(config, [&late, &early], random);
        found.control = contest(config, [&drifted, &founders], random);
        found.sham = contest(config, [&founders, &founders], random);
        found.scrambled = scramble(world.clone(), Scramble::Places, random);
        found.half_scrambled = scramble(world, Scramble::Values, random);
    }
    Ok(found)
}

fn step(world: &mut Gospers) {
    world.step(&[], &mut Vec::new());
}

fn genomes(world: &Gospers) -> Vec<Genome> {
    world.living().map(|slot| world.beings.genome(slot).clone()).collect()
}

fn is_present(world: &Gospers, diet: Diet) -> bool {
    let lineages = world.annals.lineages.iter().filter(|it| it.name.is_some() && it.diet == diet);
    lineages.map(|lineage| lineage.members).sum::<u32>() >= PRESENT
}

/// Those born or hatched at this tick.
fn newborn(world: &Gospers) -> impl Iterator<Item = (usize, &Being)> {
    world.beings.iter().filter(|(_, being)| being.is_alive() && being.since == world.clock)
}

/// The same inheritance as in the world, but each child's parent is drawn by lot.
fn drift(
    mut pool: Vec<Genome>,
    generations: u32,
    config: &Config,
    random: &mut Random,
) -> Vec<Genome> {
    for _ in 0..generations {
        let child = |_| pool[random.below(pool.len() as u32) as usize].inherited(config, random);
        pool = (0..pool.len()).map(child).collect();
    }
    pool
}

/// Scatters as many gospers of each pool over an empty map, and counts all their descendants.
/// Nothing mutates meanwhile.
fn contest(config: &Config, pools: [&[Genome]; 2], random: &mut Random) -> Births {
    let mut rules = config.clone();
    let mutation = &mut rules.mutation;
    (mutation.weights, mutation.stat_odds, mutation.color_step, mutation.leap_odds) = (0, 0, 0, 0);
    rules.annals.split = u32::MAX;
    let mut world = Gospers::empty(Arc::new(rules), random.bits().into());
    let lineages = [0, 255].map(|level| {
        world.annals.root(&Genome { color: Rgb([level; 3]), ..pools[0][0].clone() }, 0)
    });
    let mut free = world.free_places();
    for side in (0..free.len() / 16).flat_map(|_| [0, 1]) {
        let place = free.swap_remove(random.below(free.len() as u32) as usize);
        let genome = pools[side][random.below(pools[side].len() as u32) as usize].clone();
        world.make(place, genome, lineages[side], random);
    }

    let mut births = [0; 2];
    for _ in 0..CONTEST_TICKS {
        step(&mut world);
        newborn(&world)
            .for_each(|(_, child)| births[usize::from(child.lineage == lineages[1])] += 1);
    }
    Births { tested: births[0], others: births[1] }
}

/// Scrambles the senses of half of the living, where they stand, and counts only the children that
/// each half has in the rest of its life.
fn scramble(mut world: Gospers, scramble: Scramble, random: &mut Random) -> Births {
    /// Generations are counted anew, to tell the subjects and their children from all others.
    const BYSTANDER: u32 = 2;

    let slots: Vec<usize> = world.beings.iter().map(|(slot, _)| slot).collect();
    slots.into_iter().for_each(|slot| world.beings.edit(slot).generation = BYSTANDER);
    let living: Vec<usize> = world.living().collect();
    for pair in living.as_chunks::<2>().0 {
        pair.iter().for_each(|&slot| world.beings.edit(slot).generation = 0);
        let slot = pair[usize::from(random.coin())];
        world.beings.set_genome(slot, Genome { scramble, ..world.beings.genome(slot).clone() });
    }

    let mut births = [0; 2];
    let is_open = |(_, being): (_, &Being)| {
        matches!((being.phase, being.generation), (Phase::Gosper, 0) | (Phase::Egg, 1))
    };
    while world.beings.iter().any(is_open) {
        step(&mut world);
        for (slot, _) in newborn(&world).filter(|(_, child)| child.generation == 1) {
            births[usize::from(!world.beings.genome(slot).is_scrambled())] += 1;
        }
    }
    Births { tested: births[0], others: births[1] }
}
