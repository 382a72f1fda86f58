//! One use of a tool: what goes in, and what comes out.

use alloc::{vec, vec::Vec};

use serde::Deserialize;
use tickreel_core::{Random, wire_struct, wire_variants};

use super::{Id, Nursery, Refusal, Tool, chance};
use crate::genome::{Gene, Genome, Kind, Place};

pub const MOST_MUTATIONS: u8 = 12;

/// A place on a plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Site {
    pub plant: Id,
    pub place: Place,
}

wire_struct!(Site { plant, place });

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Use {
    AllelicCrossover {
        plants: [Id; 2],
    },
    CategoricCrossover {
        plants: [Id; 2],
    },
    Combine {
        donor: Id,
        recipient: Id,
    },
    RandomDeletion {
        plant: Id,
    },
    RandomMutation {
        plant: Id,
    },
    Remove {
        plant: Id,
        genes: Vec<Place>,
    },
    /// A site that has a gene is replaced, and an open one is filled.
    Add {
        donor: Id,
        genes: Vec<Place>,
        onto: Site,
    },
    Swap {
        genes: [Site; 2],
    },
    SwapPlaces {
        plants: [Id; 2],
        genes: Vec<Place>,
    },
    BatchMutation {
        plant: Id,
        count: u8,
    },
    BatchControlledMutation {
        plant: Id,
        genes: Vec<Place>,
    },
    /// With no site, the tree is a new plant.
    Create {
        tree: Genome,
        onto: Option<Site>,
    },
}

wire_variants!(Use {
    0 => AllelicCrossover { plants },
    1 => CategoricCrossover { plants },
    2 => Combine { donor, recipient },
    3 => RandomDeletion { plant },
    4 => RandomMutation { plant },
    5 => Remove { plant, genes },
    6 => Add { donor, genes, onto },
    7 => Swap { genes },
    8 => SwapPlaces { plants, genes },
    9 => BatchMutation { plant, count },
    10 => BatchControlledMutation { plant, genes },
    11 => Create { tree, onto },
});

impl Use {
    pub const fn tool(&self) -> Tool {
        match self {
            Self::AllelicCrossover { .. } => Tool::AllelicCrossover,
            Self::CategoricCrossover { .. } => Tool::CategoricCrossover,
            Self::Combine { .. } => Tool::Combine,
            Self::RandomDeletion { .. } => Tool::RandomDeletion,
            Self::RandomMutation { .. } => Tool::RandomMutation,
            Self::Remove { .. } => Tool::Remove,
            Self::Add { .. } => Tool::Add,
            Self::Swap { .. } => Tool::Swap,
            Self::SwapPlaces { .. } => Tool::SwapPlaces,
            Self::BatchMutation { .. } => Tool::BatchMutation,
            Self::BatchControlledMutation { .. } => Tool::BatchControlledMutation,
            Self::Create { .. } => Tool::Create,
        }
    }

    /// The plants that go in, with a recipient before its donor.
    pub(crate) fn parents(&self) -> Vec<Id> {
        match *self {
            Self::AllelicCrossover { plants }
            | Self::CategoricCrossover { plants }
            | Self::SwapPlaces { plants, .. } => plants.into(),
            Self::Combine { donor, recipient }
            | Self::Add { donor, onto: Site { plant: recipient, .. }, .. } => {
                vec![recipient, donor]
            }
            Self::Swap { genes } => genes.map(|site| site.plant).into(),
            Self::RandomDeletion { plant }
            | Self::RandomMutation { plant }
            | Self::Remove { plant, .. }
            | Self::BatchMutation { plant, .. }
            | Self::BatchControlledMutation { plant, .. } => vec![plant],
            Self::Create { onto, .. } => onto.iter().map(|site| site.plant).collect(),
        }
    }
}

impl Nursery {
    /// What the use would make, whoever owns the tool and whatever it costs: one genome for each
    /// parent and in their order, or one from none. A donor comes out as it went in.
    ///
    /// Whether it is refused never depends on chance.
    pub(crate) fn outputs(&self, using: &Use, random: &mut Random) -> Result<Vec<Genome>, Refusal> {
        let ids = using.parents();
        if matches!(ids[..], [a, b] if a == b) {
            return Err(Refusal::SamePlant);
        }
        let parents = ids.iter().map(|&id| self.genome(id)).collect::<Result<Vec<_>, _>>()?;
        let outputs = match (using, &parents[..]) {
            (Use::AllelicCrossover { .. }, &[a, b]) => chance::allelic([a, b], random)?,
            (Use::CategoricCrossover { .. }, &[a, b]) => chance::categoric([a, b], random)?,
            (Use::Combine { .. }, &[recipient, donor]) => {
                vec![chance::combined(recipient, donor, random)?, donor.clone()]
            }
            (Use::RandomDeletion { .. }, &[plant]) => vec![chance::thinned(plant, random)?],
            (Use::RandomMutation { .. }, &[plant]) => {
                let count = random.between(1, 3) as u8;
                vec![chance::mutated(plant, count, random)]
            }
            (&Use::BatchMutation { count: count @ 1..=MOST_MUTATIONS, .. }, &[plant]) => {
                vec![chance::mutated(plant, count, random)]
            }
            (Use::BatchMutation { .. }, _) => return Err(Refusal::Mutations),
            (Use::BatchControlledMutation { plant: id, genes }, &[plant]) => {
                vec![chance::varied(plant, &self.picked(*id, genes)?, random)]
            }
            (Use::Remove { plant: id, genes }, &[plant]) => {
                self.picked(*id, genes)?;
                vec![plant.pruned(genes)?]
            }
            (Use::Add { donor: id, genes, onto }, &[recipient, donor]) => {
                vec![graft(recipient, &self.picked(*id, genes)?, onto.place)?, donor.clone()]
            }
            (Use::Swap { genes }, &[a, b]) => {
                genes.iter().try_for_each(|it| self.picked(it.plant, &[it.place]).map(drop))?;
                traded([a, b], &[genes.map(|site| site.place)])
            }
            (Use::SwapPlaces { plants, genes }, &[a, b]) => {
                self.picked(plants[1], genes)?;
                let pairs: Vec<_> =
                    self.picked(plants[0], genes)?.iter().map(|it| [it.place; 2]).collect();
                traded([a, b], &pairs)
            }
            (Use::Create { tree, onto: Some(site) }, &[plant]) => {
                vec![graft(plant, tree.genes(), site.place)?]
            }
            (Use::Create { tree, .. }, _) => vec![tree.clone()],
            _ => unreachable!("each use has the parents that it names"),
        };
        if outputs.iter().eq(parents) { Err(Refusal::NoChange) } else { Ok(outputs) }
    }

    /// The genes at some places of a plant, in the plant's own order and each once.
    fn picked(&self, id: Id, places: &[Place]) -> Result<Vec<Gene>, Refusal> {
        let genome = self.genome(id)?;
        if let Some(&stray) = places.iter().find(|&&place| genome.at(place).is_none()) {
            return Err(Refusal::NoGene(id, stray));
        } else if places.is_empty() {
            return Err(Refusal::NothingPicked);
        }
        Ok(genome.genes().iter().copied().filter(|gene| places.contains(&gene.place)).collect())
    }
}

fn graft(recipient: &Genome, cutting: &[Gene], at: Place) -> Result<Genome, Refusal> {
    let is_held = |gene: &Gene| cutting.iter().any(|host| host.place == gene.place.parent());
    if !cutting.iter().skip(1).all(is_held) {
        return Err(Refusal::NotJoined);
    }
    Ok(recipient.grafted(cutting, at)?)
}

/// Both plants, once the genes of each pair of places have changed sides. Their shapes stay.
pub(super) fn traded([a, b]: [&Genome; 2], pairs: &[[Place; 2]]) -> Vec<Genome> {
    let (mut first, mut second) = (a.clone(), b.clone());
    for &[here, there] in pairs {
        let kinds: Option<(Kind, Kind)> = a.at(here).zip(b.at(there));
        if let Some((own, other)) = kinds {
            first.set(here, other);
            second.set(there, own);
        }
    }
    vec![first, second]
}
