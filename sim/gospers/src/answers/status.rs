//! The world at a glance.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::internal::Thousandths;

use super::dossier::Vitals;
use crate::{Gospers, HeroStatus, Ledger, Mode, Report, Rgb, Sky, sky::NOON};

/// The sick, the generation, the diets and the lineages are as of the last census.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Status {
    pub mode: Mode,
    pub map: String,
    pub width: i32,
    pub height: i32,
    pub(crate) clock: u32,
    /// In percent.
    pub(crate) daylight: i32,
    pub(crate) sky: Sky,
    pub gospers: u32,
    pub eggs: u32,
    pub(crate) corpses: u32,
    pub sick: u32,
    /// The mean depth of ancestry.
    pub generation: Thousandths,
    pub births: u64,
    pub deaths: u64,
    /// How many that are alive have names.
    pub lineages: u32,
    pub diets: Diets<u32>,
    pub dominant: Option<Dominant>,
    /// When the last census was.
    pub(crate) census: u32,
    pub hero: Option<HeroStatus>,
    /// In a mode with a goal.
    pub contest: Option<Report>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diets<T> {
    pub plant: T,
    pub meat: T,
    pub parasite: T,
    pub mixed: T,
}

impl<T> Diets<T> {
    pub(super) fn new([plant, meat, parasite, mixed]: [T; 4]) -> Self {
        Self { plant, meat, parasite, mixed }
    }
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Dominant {
    pub(crate) id: u32,
    pub name: String,
    pub(crate) color: Rgb,
    pub members: u32,
}

impl Gospers {
    pub fn status(&self) -> Status {
        let (annals, latest) = (&self.annals, &self.annals.latest);
        let dominant = annals.find(annals.dominant).filter(|lineage| lineage.members > 0);
        let named = annals.lineages.iter().filter(|it| it.name.is_some() && it.died.is_none());
        Status {
            mode: self.config.mode,
            map: self.config.map.name().into(),
            width: self.grid.width,
            height: self.grid.height,
            clock: self.clock,
            daylight: self.daylight * 100 / NOON,
            sky: self.sky,
            gospers: self.population(),
            eggs: self.grid.eggs,
            corpses: self.grid.taken.count() - self.population() - self.grid.eggs,
            sick: latest.sick,
            generation: Thousandths(i64::from(latest.generation) * 100),
            births: self.births,
            deaths: self.deaths,
            lineages: named.count() as u32,
            diets: Diets::new(latest.diets),
            dominant: dominant.map(|lineage| Dominant {
                id: lineage.id,
                name: annals.lineage_name(lineage.id),
                color: lineage.mean.color,
                members: lineage.members,
            }),
            census: latest.clock,
            hero: self.hero(),
            contest: self.report(),
        }
    }

    /// The status, the ledger, the graphs, the lineages, and every occupant from the top left.
    pub(crate) fn description(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Description<H, L> {
            #[serde(flatten)]
            status: Status,
            ledger: Ledger,
            stored_energy: i64,
            history: H,
            tree: L,
            occupants: Vec<Vitals>,
        }

        let slots = self.grid.places().filter_map(|place| self.grid.cell(place).occupant());
        Description {
            status: self.status(),
            ledger: self.ledger,
            stored_energy: self.stored_energy(),
            history: self.history(),
            tree: self.lineages(),
            occupants: slots.map(|slot| self.vitals(slot)).collect(),
        }
    }
}
