//! Counts everyone now and then, and tells what has changed.

use alloc::{vec, vec::Vec};

use super::{Annals, Plague, Sample, lineage::Build};
use crate::{
    Diet, Event, Genome, Gospers, Mode, Rgb,
    being::{Being, Phase},
    config,
    disease::Strain,
    grid::Place,
    stat::{STATS, Stats},
};

/// Sums over some gospers.
#[derive(Clone, Default)]
struct Tally {
    gospers: u32,
    eggs: u32,
    color: [u32; 3],
    stats: [u32; STATS],
    intake: [u64; 3],
}

/// A plague's cases, with the first of them on the map as an example.
struct Cases {
    plague: u32,
    count: u32,
    example: (Place, usize),
}

impl Tally {
    #[inline]
    fn add(&mut self, being: &Being, genome: &Genome) {
        self.gospers += 1;
        // At most a quarter of a million gospers add at most 255 each.
        let add = |(sum, value): (&mut u32, u8)| *sum = sum.wrapping_add(value.into());
        self.color.iter_mut().zip(genome.color.0).for_each(add);
        self.stats.iter_mut().zip(genome.stats.0).for_each(add);
        self.intake.iter_mut().zip(being.intake.0).for_each(|(sum, it)| *sum += u64::from(it));
    }

    fn merge(&mut self, other: &Self) {
        (self.gospers, self.eggs) = (self.gospers + other.gospers, self.eggs + other.eggs);
        self.color.iter_mut().zip(other.color).for_each(|(sum, it)| *sum += it);
        self.stats.iter_mut().zip(other.stats).for_each(|(sum, it)| *sum += it);
        self.intake.iter_mut().zip(other.intake).for_each(|(sum, it)| *sum += it);
    }
}

impl Gospers {
    pub(crate) fn take_census(&mut self, events: &mut Vec<Event>) {
        // The last is for any whose lineage is not on record.
        let mut tallies = vec![Tally::default(); self.annals.lineages.len() + 1];
        let mut sample = Sample { clock: self.clock, ..Sample::default() };
        let (mut generations, mut plagues) = (0, Vec::<Cases>::new());
        for (slot, being) in self.beings.iter().filter(|(_, being)| being.phase != Phase::Corpse) {
            let tally = &mut tallies
                [self.annals.place_of(being.lineage).unwrap_or(self.annals.lineages.len())];
            if being.phase == Phase::Egg {
                tally.eggs += 1;
                continue;
            }
            tally.add(being, self.beings.genome(slot));
            sample.diets[being.intake.diet() as usize] += 1;
            generations += u64::from(being.generation);
            if let Some(sickness) = being.sickness {
                sample.sick += 1;
                count_case(&mut plagues, sickness.strain.plague, (being.place, slot));
            }
        }

        let tenths = |sum: u64| sum * 10 / u64::from(sample.gospers().max(1));
        let points = |stat: usize| tallies.iter().map(|tally| u64::from(tally.stats[stat])).sum();
        let (generation, stats) =
            (tenths(generations), core::array::from_fn(|stat| tenths(points(stat)) as u16));
        (sample.generation, sample.stats) = (generation.min(u32::MAX.into()) as u32, stats);
        sample.eggs = tallies.iter().map(|tally| tally.eggs).sum();

        let rules = self.config.annals;
        self.annals.review_lineages(&mut tallies, &sample, &rules, events);
        self.annals.crown_largest(&sample, events);
        self.review_plagues(&plagues, notable(sample.gospers(), &rules), events);
        let is_lifeless = |sample: &Sample| sample.gospers() == 0 && sample.eggs == 0;
        if is_lifeless(&sample) && !is_lifeless(&self.annals.latest) {
            events.push(Event::Lifeless);
        }
        // A realm's lineages can end faster than one in each census, for years on end.
        while self.annals.prune() && self.config.mode == Mode::Realm {}
        self.annals.history.offer(&sample);
        self.annals.latest = sample;
        self.annals.rehash();
    }

    fn review_plagues(&mut self, found: &[Cases], notable: u32, events: &mut Vec<Event>) {
        let annals = &mut self.annals;
        for Plague { id, peak } in core::mem::take(&mut annals.plagues) {
            match found.iter().find(|cases| cases.plague == id) {
                Some(cases) => annals.plagues.push(Plague { id, peak: peak.max(cases.count) }),
                None => events.push(Event::PlagueOver {
                    plague: id,
                    name: annals.plague_name(id),
                    peak,
                }),
            }
        }
        for cases in found.iter().filter(|cases| cases.count >= notable) {
            self.announce_plague(cases.example.1, cases.count, events);
        }
    }

    /// Makes news of a gosper's plague, unless it is news already.
    pub(crate) fn announce_plague(&mut self, host: usize, cases: u32, events: &mut Vec<Event>) {
        let (annals, being) = (&mut self.annals, &self.beings[host]);
        let Some(Strain { plague, effect, .. }) = being.sickness.map(|it| it.strain) else {
            return;
        };
        if annals.plagues.iter().all(|known| known.id != plague) {
            annals.plagues.push(Plague { id: plague, peak: cases });
            annals.rehash();
            let among = annals.named(being.lineage).map(|it| annals.lineage_name(it.id));
            events.push(Event::Outbreak {
                plague,
                name: annals.plague_name(plague),
                effect,
                cases,
                among,
            });
        }
    }
}

impl Annals {
    fn review_lineages(
        &mut self,
        tallies: &mut [Tally],
        all: &Sample,
        rules: &config::Annals,
        events: &mut Vec<Event>,
    ) {
        // From the youngest, so that one with no name can be counted with its parent.
        let mut news = Vec::new();
        for place in (0..self.lineages.len()).rev() {
            let (tally, parent) =
                (core::mem::take(&mut tallies[place]), self.place_of(self.lineages[place].parent));
            let it = &mut self.lineages[place];
            (it.members, it.peak) = (tally.gospers, it.peak.max(tally.gospers));
            if tally.gospers > 0 {
                let mean = |sum: u32| ((sum + tally.gospers / 2) / tally.gospers) as u8;
                it.mean = Build {
                    color: Rgb(tally.color.map(mean)),
                    stats: Stats(tally.stats.map(mean)),
                };
                it.diet = Diet::of(tally.intake);
            }
            let ends = tally.gospers + tally.eggs == 0 && it.died.is_none();
            it.died = it.died.or(ends.then_some(all.clock));
            if it.name.is_some() {
                news.extend(ends.then_some(place));
            } else if it.members >= notable(all.diets[it.diet as usize], rules) {
                self.lineages[place].name = Some(self.next_name());
                news.push(place);
            } else if let Some(parent) = parent {
                tallies[parent].merge(&tally);
            }
        }

        for it in news.into_iter().rev().map(|place| &self.lineages[place]) {
            let (lineage, name, diet) = (it.id, self.lineage_name(it.id), it.diet);
            events.push(if it.died.is_some() {
                Event::Extinction { lineage, name, diet, peak: it.peak, ticks: all.clock - it.born }
            } else {
                let parent = self.named(it.parent).map(|parent| self.lineage_name(parent.id));
                Event::Lineage { lineage, name, parent, diet, members: it.members }
            });
        }
    }

    /// A rival must be larger by a quarter, or two of a size would trade places at every census.
    fn crown_largest(&mut self, all: &Sample, events: &mut Vec<Event>) {
        let named = self.lineages.iter().filter(|lineage| lineage.name.is_some());
        let Some(largest) = named.max_by_key(|lineage| lineage.members) else { return };
        let holder = self.find(self.dominant).map_or(0, |holder| holder.members);
        if largest.members > holder + holder / 4 {
            let (lineage, percent) = (largest.id, largest.members * 100 / all.gospers());
            events.push(Event::Dominance { lineage, name: self.lineage_name(lineage), percent });
            self.dominant = lineage;
        }
    }
}

/// How many of so many it takes to be worth telling of.
fn notable(among: u32, rules: &config::Annals) -> u32 {
    rules.notable.max(among * rules.notable_share / 1000)
}

/// The list stays in order of plague, whatever the order of the slots.
fn count_case(plagues: &mut Vec<Cases>, plague: u32, example: (Place, usize)) {
    match plagues.binary_search_by_key(&plague, |cases| cases.plague) {
        Ok(at) => {
            plagues[at].count += 1;
            plagues[at].example = plagues[at].example.min(example);
        }
        Err(at) => plagues.insert(at, Cases { plague, count: 1, example }),
    }
}
