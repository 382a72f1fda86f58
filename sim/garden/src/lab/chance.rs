//! The tools in which chance has a say. Each always changes something, or is always refused.

use alloc::vec::Vec;

use tickreel_core::Random;

use super::{Refusal, breed::traded};
use crate::genome::{Gene, Genome, Kind, Misfit, Place};

const MOST_DELETIONS: usize = 3;

pub(super) fn allelic([a, b]: [&Genome; 2], random: &mut Random) -> Result<Vec<Genome>, Refusal> {
    let differs = |gene: &&Gene| b.at(gene.place).is_some_and(|other| other != gene.kind);
    let pairs = a.genes().iter().filter(differs).map(|gene| [gene.place; 2]).collect();
    Ok(traded([a, b], &some_of(pairs, random).ok_or(Refusal::NoAlleles)?))
}

pub(super) fn categoric([a, b]: [&Genome; 2], random: &mut Random) -> Result<Vec<Genome>, Refusal> {
    let mut partners = shuffled(b.genes().to_vec(), random);
    let pairs = shuffled(a.genes().to_vec(), random).into_iter().filter_map(|gene| {
        let suits =
            |other: &Gene| other.kind.label() == gene.kind.label() && other.kind != gene.kind;
        Some([gene.place, partners.remove(partners.iter().position(suits)?).place])
    });
    Ok(traded([a, b], &some_of(pairs.collect(), random).ok_or(Refusal::NoLabels)?))
}

/// A coin decides whether to replace a gene or to add a child, unless only one of them can be done.
pub(super) fn combined(
    recipient: &Genome,
    donor: &Genome,
    random: &mut Random,
) -> Result<Genome, Refusal> {
    let mut ways: [Vec<Place>; 2] = [recipient.places().collect(), recipient.openings().collect()];
    if random.coin() {
        ways.reverse();
    }
    for sites in ways {
        // A cutting stays on its own side of the ground if it can, since it would idle on the other.
        let mut grafts: Vec<_> =
            donor.places().flat_map(|from| sites.iter().map(move |&to| [from, to])).collect();
        grafts = shuffled(grafts, random);
        let (apt, inapt): (Vec<_>, Vec<_>) =
            grafts.into_iter().partition(|&[from, to]| from.is_buried() == to.is_buried());
        let mut made = apt
            .into_iter()
            .chain(inapt)
            .filter_map(|[from, to]| recipient.grafted(&donor.branch(from), to).ok());
        if let Some(genome) = made.find(|genome| genome != recipient) {
            return Ok(genome);
        }
    }
    Err(Refusal::NothingFits)
}

pub(super) fn thinned(plant: &Genome, random: &mut Random) -> Result<Genome, Misfit> {
    let most = (plant.genes().len() - 1).clamp(1, MOST_DELETIONS);
    let count = 1 + random.below(most as u32) as usize;
    plant.pruned(&shuffled(plant.places().collect(), random)[..count])
}

/// Mutations that undo each other are drawn again.
pub(super) fn mutated(plant: &Genome, count: u8, random: &mut Random) -> Genome {
    loop {
        let made = (0..count).fold(plant.clone(), |genome, _| mutant(&genome, random));
        if made != *plant {
            return made;
        }
    }
}

/// One gene changes, sprouts or is shed.
fn mutant(plant: &Genome, random: &mut Random) -> Genome {
    loop {
        let kind = *any(Kind::ALL, random);
        let sprout = |place| plant.grafted(&[Gene { place, kind }], place);
        let made = match random.below(5) {
            0 | 1 => sprout(any(plant.genes(), random).place),
            2 | 3 => sprout(*any(&plant.openings().collect::<Vec<_>>(), random)),
            _ => plant.pruned(&[any(plant.genes(), random).place]),
        };
        match made {
            Ok(genome) if genome != *plant => return genome,
            _ => {}
        }
    }
}

/// Each of some genes becomes another of its label.
pub(super) fn varied(plant: &Genome, genes: &[Gene], random: &mut Random) -> Genome {
    let mut genome = plant.clone();
    for gene in genes {
        let is_kin = |kind: &Kind| kind.label() == gene.kind.label() && *kind != gene.kind;
        let kin: Vec<_> = Kind::ALL.iter().copied().filter(is_kin).collect();
        genome.set(gene.place, *any(&kin, random));
    }
    genome
}

fn any<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    random.pick(items).expect("a genome has a gene and an open slot, and a label has three kinds")
}

/// One for certain, and each of the rest on the toss of a coin; `None` if there are none.
fn some_of<T>(items: Vec<T>, random: &mut Random) -> Option<Vec<T>> {
    let mut items = shuffled(items, random).into_iter();
    let first = items.next()?;
    Some([first].into_iter().chain(items.filter(|_| random.coin())).collect())
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    random.shuffle(&mut items);
    items
}
