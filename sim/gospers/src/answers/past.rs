//! The graphs and the family tree.

use alloc::{string::String, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::internal::Thousandths;

use super::{Object, status::Diets};
use crate::{Diet, Gospers, Rgb, Stat, annals::Sample, grid::Place, stat::Stats};

impl Gospers {
    pub(super) fn history(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct History {
            clock: Vec<u32>,
            gospers: Vec<u32>,
            sick: Vec<u32>,
            generation: Vec<Thousandths>,
            diets: Diets<Vec<u32>>,
            stats: Object<Stat, Vec<Thousandths>>,
        }

        let (samples, latest) = (&self.annals.history.samples, &self.annals.latest);
        let all = || samples.iter().chain((samples.last() != Some(latest)).then_some(latest));
        let counts = |of: &dyn Fn(&Sample) -> u32| all().map(of).collect::<Vec<_>>();
        let tenths = |of: &dyn Fn(&Sample) -> u32| {
            all().map(|sample| Thousandths(i64::from(of(sample)) * 100)).collect()
        };
        let stat = |&stat: &Stat| (stat, tenths(&|sample| sample.stats[stat as usize].into()));
        History {
            clock: counts(&|sample| sample.clock),
            gospers: counts(&Sample::gospers),
            sick: counts(&|sample| sample.sick),
            generation: tenths(&|sample| sample.generation),
            diets: Diets::new([0, 1, 2, 3].map(|diet| counts(&|sample| sample.diets[diet]))),
            stats: Object(Stat::ALL.iter().map(stat).collect()),
        }
    }

    pub(super) fn lineages(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct Entry {
            id: u32,
            parent: Option<u32>,
            name: String,
            color: Rgb,
            diet: Diet,
            born: u32,
            died: Option<u32>,
            members: u32,
            peak: u32,
            stats: Stats,
            example: Option<u32>,
        }

        // The youngest of each, who has the longest to be watched.
        let annals = &self.annals;
        let mut examples = vec![None::<(u32, Place, u32)>; annals.lineages.len()];
        for (_, being) in self.beings.iter().filter(|(_, being)| being.is_alive()) {
            if let Some(at) =
                annals.named(being.lineage).and_then(|named| annals.place_of(named.id))
            {
                examples[at] = examples[at].max(Some((being.since, being.place, being.id)));
            }
        }
        let named =
            annals.lineages.iter().zip(examples).filter(|(lineage, _)| lineage.name.is_some());
        let entries = named.map(|(lineage, example)| Entry {
            id: lineage.id,
            parent: annals.named(lineage.parent).map(|parent| parent.id),
            name: annals.lineage_name(lineage.id),
            color: lineage.mean.color,
            diet: lineage.diet,
            born: lineage.born,
            died: lineage.died,
            members: lineage.members,
            peak: lineage.peak,
            stats: lineage.mean.stats,
            example: example.map(|(_, _, id)| id),
        });
        entries.collect::<Vec<_>>()
    }
}
