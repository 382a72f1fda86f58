//! The bot in the lab: it does whatever most improves its plants for this level, for each MC.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use tickreel_core::Random;

use super::worth::{firepower, staying_power};
use crate::{
    Command, Config, Foe, Traits,
    genome::{Gene, Genome, Kind, Place},
    lab::{Id, MOST_PACKETS, MOST_PLANTS, Mc, Nursery, Site, Specimen, Template, Tool, Use, Ware},
};

/// How many outcomes of a chancy tool are imagined, and how many changes to a design.
const SAMPLES: i64 = 12;
const SKETCHES: u32 = 1500;
/// An MC is kept for later unless it adds a 500th, or a tenth of that while the purse has this much.
const PLENTY: Mc = Mc::whole(16);

/// A job that some plant in the tray must do.
#[derive(Clone, Copy)]
enum Role {
    Sun,
    Wall,
    /// To hold a lane while there is little sun.
    Opener,
    Against(Foe),
}

/// The level's roles with their weights, and how well the collection fills each.
struct Needs<'a> {
    config: &'a Config,
    roles: Vec<(Role, i64)>,
    met: Vec<i64>,
}

pub(super) fn choose(nursery: &Nursery, config: &Config, random: &mut Random) -> Option<Command> {
    let needs = Needs::new(nursery, config);
    let tray = needs.tray(nursery);
    if nursery.plants().count() + 2 > MOST_PLANTS {
        let bred = nursery.plants().filter(|it| !tray.contains(&it.id));
        let spare = bred.min_by_key(|it| (it.origin.parents().is_empty(), it.id))?;
        return Some(Command::Compost { plant: spare.id });
    }
    let champions: Vec<_> = nursery.plants().filter(|it| tray.contains(&it.id)).collect();
    let uses = uses(nursery, &champions, &needs, random).into_iter().map(|using| {
        let gain = needs.expected_gain(nursery, &using, random);
        (gain, config.cost(using.tool()), Command::Breed { using })
    });
    let worth = |gain: i64, cost: Mc| gain * 4 / i64::from(cost.0.max(1));
    let wares = Template::ALL.iter().filter_map(|&template| {
        let ware = Ware::Plant { template };
        let (price, genome) = (nursery.quote(ware, config).ok()?, template.genome());
        let with_graft = Mc(price.0 + config.cost(Tool::Add).0);
        let as_donor = (nursery.has(Tool::Add) && with_graft <= nursery.purse())
            .then(|| (needs.gain_from_donor(&genome, &champions), with_graft));
        let ways = as_donor.into_iter().chain([(needs.gain(&[genome]), price)]);
        ways.max_by_key(|&(gain, cost)| worth(gain, cost))
            .map(|(gain, cost)| (gain, cost, Command::Buy { ware }))
    });
    let best = uses.chain(wares).max_by_key(|&(gain, cost, _)| worth(gain, cost));
    let least = needs.utility(&needs.met) / if nursery.purse() < PLENTY { 500 } else { 5000 };
    match best {
        Some((gain, cost, command)) if worth(gain, cost) > least => Some(command),
        _ => (tray != nursery.tray()).then_some(Command::Pack { tray }),
    }
}

/// Every use that is worth weighing, of the tools that it has and can pay for.
fn uses(
    nursery: &Nursery,
    champions: &[&Specimen],
    needs: &Needs,
    random: &mut Random,
) -> Vec<Use> {
    let can = |tool| nursery.has(tool) && needs.config.cost(tool) <= nursery.purse();
    let mut uses = Vec::new();
    for &&Specimen { id: plant, ref genome, .. } in champions {
        uses.push(Use::RandomDeletion { plant });
        uses.extend(genome.places().map(|place| Use::Remove { plant, genes: vec![place] }));
        let sites: Vec<_> =
            genome.places().chain(genome.openings()).map(|place| Site { plant, place }).collect();
        let mut seen = BTreeSet::new();
        for other in nursery.plants().filter(|other| other.id != plant) {
            let (donor, plants) = (other.id, [plant, other.id]);
            uses.extend([
                Use::AllelicCrossover { plants },
                Use::Combine { donor, recipient: plant },
            ]);
            uses.extend(
                genome.places().map(|place| Use::SwapPlaces { plants, genes: vec![place] }),
            );
            let cuttings = other
                .genome
                .genes()
                .iter()
                .flat_map(|&gene| [vec![gene], other.genome.branch(gene.place)]);
            for cutting in cuttings.filter(|_| can(Tool::Add)) {
                let from = cutting[0].place;
                let shape = cutting.iter().map(|it| (it.place.moved(from, Place::SEED), it.kind));
                if seen.insert(shape.collect::<Vec<_>>()) {
                    let genes: Vec<_> = cutting.iter().map(|gene| gene.place).collect();
                    uses.extend(sites.iter().map(|&onto| Use::Add {
                        donor,
                        genes: genes.clone(),
                        onto,
                    }));
                }
            }
        }
        uses.extend(
            can(Tool::Create)
                .then(|| Use::Create { tree: design(genome, needs, random), onto: None }),
        );
    }
    uses.retain(|using| can(using.tool()));
    uses
}

/// Climbs from a genome by single changes.
fn design(start: &Genome, needs: &Needs, random: &mut Random) -> Genome {
    let merit = |genome: &Genome| {
        let scores = needs.scores(genome);
        (needs.utility(&better(&needs.met, &scores)), needs.utility(&scores))
    };
    let mut best = (merit(start), start.clone());
    for _ in 0..SKETCHES {
        let mut genome = best.1.clone();
        for _ in 0..=random.below(2) {
            let places: Vec<_> = genome.places().chain(genome.openings()).collect();
            let (Some(&place), Some(&kind)) = (random.pick(&places), random.pick(Kind::ALL)) else {
                continue;
            };
            let changed = if random.one_in(5) {
                genome.pruned(&[place])
            } else {
                genome.grafted(&[Gene { place, kind }], place)
            };
            genome = changed.unwrap_or(genome);
        }
        best = best.max((merit(&genome), genome));
    }
    best.1
}

impl<'a> Needs<'a> {
    fn new(nursery: &Nursery, config: &'a Config) -> Self {
        let census = config.level.census();
        let mass = |&(foe, count): &(Foe, u32)| {
            let [health, speed, _] = config.zombie(foe).map(i64::from);
            i64::from(count) * speed * (health + if foe == Foe::Doorman { 300 } else { 0 })
        };
        let total: i64 = census.iter().map(mass).sum();
        let mut roles = vec![(Role::Sun, 45), (Role::Wall, 6), (Role::Opener, 22)];
        roles.extend(
            census.iter().map(|group| (Role::Against(group.0), 4 + 80 * mass(group) / total)),
        );
        let mut needs = Self { config, met: vec![0; roles.len()], roles };
        for specimen in nursery.plants() {
            needs.met = better(&needs.met, &needs.scores(&specimen.genome));
        }
        needs
    }

    /// For each role, what it does for its cost. Room on the lawn has a price too, and a plant
    /// that takes too long to save up for is of less use.
    fn scores(&self, genome: &Genome) -> Vec<i64> {
        let (config, traits) = (self.config, Traits::of(genome, self.config));
        let cost = i64::from(traits.cost + 4 * (traits.cost - 280).max(0));
        // What every lane needs early on must be cheap.
        let early_cost = cost + 4 * (cost - 140).max(0);
        let power = |foe, is_backward| {
            let weapons = traits
                .weapons
                .iter()
                .filter(|it| it.is_all_round() || it.is_backward == is_backward);
            firepower(weapons, foe, config)
        };
        let score = |&(role, _): &(Role, i64)| match role {
            Role::Sun => {
                9000 * i64::from(traits.sun[config.level.sky as usize])
                    / (cost + 50 + 2 * (cost - 130).max(0))
            }
            Role::Wall => 500 * staying_power(&traits) / (cost + 100),
            Role::Opener => 1000 * power(Foe::Shambler, false) / (early_cost + 30),
            Role::Against(Foe::Mole) if traits.stops_moles => {
                1000 * (1200 + staying_power(&traits) / 4) / (early_cost + 50)
            }
            Role::Against(foe) => 1000 * power(foe, foe == Foe::Mole) / (cost + 100),
        };
        self.roles.iter().map(score).collect()
    }

    /// The first answer to a role is worth far more than a better one.
    fn utility(&self, scores: &[i64]) -> i64 {
        self.roles
            .iter()
            .zip(scores)
            .map(|(&(_, weight), &score)| weight * (100 * score).isqrt())
            .sum()
    }

    fn gain(&self, genomes: &[Genome]) -> i64 {
        let met =
            genomes.iter().fold(self.met.clone(), |met, genome| better(&met, &self.scores(genome)));
        self.utility(&met) - self.utility(&self.met)
    }

    /// The most that one of a plant's genes could add to a champion.
    fn gain_from_donor(&self, donor: &Genome, champions: &[&Specimen]) -> i64 {
        let grafts = champions.iter().flat_map(|Specimen { genome, .. }| {
            let sites = genome.places().chain(genome.openings());
            sites.flat_map(move |site| {
                donor.genes().iter().filter_map(move |&gene| genome.grafted(&[gene], site).ok())
            })
        });
        grafts.map(|genome| self.gain(&[genome])).max().unwrap_or(0)
    }

    fn expected_gain(&self, nursery: &Nursery, using: &Use, random: &mut Random) -> i64 {
        let samples = if using.tool().is_chancy() { SAMPLES } else { 1 };
        let outputs = (0..samples).map_while(|_| nursery.outputs(using, random).ok());
        outputs.map(|genomes| self.gain(&genomes[..using.tool().offspring()])).sum::<i64>()
            / samples
    }

    /// The plants that together fill the roles best, cheapest first. Any room that is left goes to
    /// understudies, since a packet takes time to recharge.
    fn tray(&self, nursery: &Nursery) -> Vec<Id> {
        let mut rest: Vec<_> = nursery.plants().map(|it| (it, self.scores(&it.genome))).collect();
        let (mut tray, mut met) = (Vec::new(), vec![0; self.roles.len()]);
        while tray.len() < MOST_PACKETS {
            let merit = |place: &usize| {
                (self.utility(&better(&met, &rest[*place].1)), self.utility(&rest[*place].1))
            };
            let Some(best) = (0..rest.len()).max_by_key(merit) else { break };
            let (specimen, scores) = rest.remove(best);
            met = better(&met, &scores);
            tray.push((Traits::of(&specimen.genome, self.config).cost, specimen.id));
        }
        tray.sort_unstable();
        tray.into_iter().map(|(_, id)| id).collect()
    }
}

fn better(a: &[i64], b: &[i64]) -> Vec<i64> {
    a.iter().zip(b).map(|(&a, &b)| a.max(b)).collect()
}
