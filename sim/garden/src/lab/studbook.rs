//! Every plant in the collection, and the ancestors that its pedigree needs.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Serialize};
use tickreel_core::{wire_struct, wire_variants};

use super::{Nursery, Refusal, Tool};
use crate::{genome::Genome, name_of};

pub const MOST_PLANTS: usize = 30;
/// Beyond this, the oldest ancestors are forgotten.
pub(super) const MOST_RECORDS: usize = 300;

/// A plant's number, which no later one is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u32);

wire_struct!(Id { 0 });

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Origin {
    Starter,
    Gift,
    Shop,
    Code,
    /// The parent whose shape it began with comes first.
    Bred {
        tool: Tool,
        parents: Vec<Id>,
    },
}

wire_variants!(Origin { 0 => Starter {}, 1 => Gift {}, 2 => Shop {}, 3 => Code {}, 4 => Bred { tool, parents } });

impl Origin {
    pub fn parents(&self) -> &[Id] {
        if let Self::Bred { parents, .. } = self { parents } else { &[] }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Starter => "A starter".into(),
            Self::Gift => "A gift".into(),
            Self::Shop => "From the shop".into(),
            Self::Code => "From a code".into(),
            Self::Bred { tool, .. } => tool.title(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Specimen {
    pub id: Id,
    pub genome: Genome,
    pub origin: Origin,
    /// Whether it is in the collection. If not, it is only an ancestor.
    pub(crate) is_kept: bool,
}

wire_struct!(Specimen { id, genome, origin, is_kept });

/// As in "Double Pipper #5".
impl fmt::Display for Specimen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", name_of(&self.genome), self.id)
    }
}

impl Nursery {
    /// The collection, oldest first.
    pub fn plants(&self) -> impl DoubleEndedIterator<Item = &Specimen> + Clone {
        self.book.iter().filter(|specimen| specimen.is_kept)
    }

    /// A plant or an ancestor.
    pub fn record(&self, id: Id) -> Option<&Specimen> {
        self.book.iter().find(|specimen| specimen.id == id)
    }

    pub fn genome(&self, id: Id) -> Result<&Genome, Refusal> {
        let kept = self.record(id).filter(|specimen| specimen.is_kept);
        kept.map(|specimen| &specimen.genome).ok_or(Refusal::NoPlant(id))
    }

    pub(crate) fn holder(&self, genome: &Genome) -> Option<&Specimen> {
        self.plants().find(|specimen| specimen.genome == *genome)
    }

    pub(super) fn has_room(&self, more: usize) -> Result<(), Refusal> {
        (self.plants().count() + more <= MOST_PLANTS).then_some(()).ok_or(Refusal::Full)
    }

    /// Adds a plant to the collection, unless one just like it is there. It gives whichever is.
    pub(super) fn enrol(&mut self, genome: Genome, origin: Origin) -> Specimen {
        if let Some(twin) = self.holder(&genome) {
            return twin.clone();
        }
        let specimen = Specimen { id: Id(self.next_id), genome, origin, is_kept: true };
        self.next_id += 1;
        self.book.push(specimen.clone());
        if self.tray.len() < super::MOST_PACKETS {
            self.tray.push(specimen.id);
        }
        self.forget();
        specimen
    }

    /// Drops the records that no pedigree needs. A parent is always older than its offspring.
    pub(super) fn forget(&mut self) {
        let mut needed = Vec::new();
        for specimen in self.book.iter().rev() {
            if specimen.is_kept || needed.contains(&specimen.id) {
                needed.push(specimen.id);
                needed.extend(specimen.origin.parents());
            }
        }
        self.book.retain(|specimen| needed.contains(&specimen.id));
        let mut surplus = self.book.len().saturating_sub(MOST_RECORDS);
        self.book.retain(|specimen| {
            let goes = surplus > 0 && !specimen.is_kept;
            surplus -= usize::from(goes);
            !goes
        });
    }
}
