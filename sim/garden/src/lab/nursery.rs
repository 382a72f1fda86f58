//! All that a gardener takes from level to level, and every way in which it changes.

use alloc::{string::String, vec, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{Random, wire_struct};

use super::{
    Id, MOST_PLANTS, Mc, Origin, Refusal, Specimen, Template, Tool, Use, Ware,
    studbook::MOST_RECORDS,
};
use crate::{Config, Level, genome::Genome};

pub(crate) const MOST_PACKETS: usize = 6;
const MOST_LEVELS: usize = 256;
/// Far from overflow, however long a match then goes on.
const MOST_ID: u32 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nursery {
    /// The levels that are won, and those that have paid, by name.
    pub(crate) won: Vec<String>,
    pub(crate) paid: Vec<String>,
    #[serde(rename = "quarters")]
    pub(crate) purse: Mc,
    pub(crate) tools: Vec<Tool>,
    /// The plants that go into battle.
    pub(crate) tray: Vec<Id>,
    pub(crate) next_id: u32,
    #[serde(rename = "plants")]
    pub(crate) book: Vec<Specimen>,
}

wire_struct!(Nursery { won, paid, purse, tools, tray, next_id, book });

/// A use of a tool, a purchase or an adoption that has gone through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Deed {
    /// The one that was used, or bought if no plant comes out.
    pub(crate) tool: Option<Tool>,
    #[serde(rename = "quarters")]
    pub cost: Mc,
    pub(crate) inputs: Vec<Specimen>,
    /// One that is just like a plant in the collection, as a donor is, is that plant.
    pub outputs: Vec<Specimen>,
}

/// A new gardener's.
impl Default for Nursery {
    fn default() -> Self {
        let mut nursery = Self {
            won: Vec::new(),
            paid: Vec::new(),
            purse: Mc(0),
            tools: vec![Tool::AllelicCrossover, Tool::Combine],
            tray: Vec::new(),
            next_id: 1,
            book: Vec::new(),
        };
        for template in Template::STARTERS {
            nursery.enrol(template.genome(), Origin::Starter);
        }
        nursery
    }
}

impl Nursery {
    pub fn purse(&self) -> Mc {
        self.purse
    }

    pub fn has(&self, tool: Tool) -> bool {
        self.tools.contains(&tool)
    }

    pub(crate) fn has_won(&self, stage: &str) -> bool {
        self.won.iter().any(|name| name == stage)
    }

    pub fn tray(&self) -> &[Id] {
        &self.tray
    }

    /// Takes a level's MC, tools and gifts. One that has a name in the campaign gives them once.
    pub fn enter(&mut self, stage: &str, level: &Level) {
        if self.paid.iter().any(|name| name == stage) {
            return;
        }
        note(&mut self.paid, stage);
        self.purse = self.purse.plus(Mc::whole(level.mc));
        level.tools.iter().for_each(|&tool| self.grant(tool));
        for gift in &level.gifts {
            if self.has_room(1).is_ok() {
                self.enrol(gift.clone(), Origin::Gift);
            }
        }
    }

    /// After a battle.
    pub(crate) fn settle(&mut self, stage: &str, level: &Level, is_won: bool) {
        if is_won && !self.has_won(stage) {
            note(&mut self.won, stage);
        } else {
            self.purse = self.purse.plus(level.consolation());
        }
    }

    /// An upgrade comes with the tools that it is an upgrade of.
    fn grant(&mut self, tool: Tool) {
        if let Err(place) = self.tools.binary_search(&tool) {
            self.tools.insert(place, tool);
            tool.upgrades().into_iter().for_each(|base| self.grant(base));
        }
    }

    pub(super) fn afford(&self, cost: Mc) -> Result<Mc, Refusal> {
        (cost <= self.purse).then_some(cost).ok_or(Refusal::TooDear { cost, purse: self.purse })
    }

    /// The parents stay, and their offspring join them. A refusal draws no random number.
    pub fn breed(
        &mut self,
        using: &Use,
        config: &Config,
        random: &mut Random,
    ) -> Result<Deed, Refusal> {
        let (tool, parents, mut luck) = (using.tool(), using.parents(), random.clone());
        if !self.has(tool) {
            return Err(Refusal::NoTool(tool));
        }
        let genomes = self.outputs(using, &mut luck)?;
        // Nobody should pay for what they are certain to have already.
        if !tool.is_chancy() && genomes.iter().all(|genome| self.holder(genome).is_some()) {
            return Err(Refusal::Owned);
        }
        let cost = self.afford(config.cost(tool))?;
        self.has_room(tool.offspring())?;

        *random = luck;
        self.purse.0 -= cost.0;
        let inputs = parents.iter().filter_map(|&id| self.record(id).cloned()).collect();
        let outputs = genomes.into_iter().enumerate().map(|(place, genome)| {
            let mut parents = parents.clone();
            parents.rotate_left(place);
            self.enrol(genome, Origin::Bred { tool, parents })
        });
        Ok(Deed { tool: Some(tool), cost, inputs, outputs: outputs.collect() })
    }

    pub fn buy(&mut self, ware: Ware, config: &Config) -> Result<Deed, Refusal> {
        let cost = self.quote(ware, config)?;
        match ware {
            Ware::Plant { template } => Ok(self.acquire(template.genome(), Origin::Shop, cost)),
            Ware::Tool { tool } => {
                self.purse.0 -= cost.0;
                self.grant(tool);
                Ok(Deed { tool: Some(tool), cost, inputs: Vec::new(), outputs: Vec::new() })
            }
        }
    }

    /// Grows a plant from its code.
    pub fn adopt(&mut self, genome: &Genome, config: &Config) -> Result<Deed, Refusal> {
        let cost = self.quote_code(genome, config)?;
        Ok(self.acquire(genome.clone(), Origin::Code, cost))
    }

    fn acquire(&mut self, genome: Genome, origin: Origin, cost: Mc) -> Deed {
        self.purse.0 -= cost.0;
        Deed { tool: None, cost, inputs: Vec::new(), outputs: vec![self.enrol(genome, origin)] }
    }

    /// Takes a plant out of the collection. It stays in its descendants' pedigrees.
    pub fn compost(&mut self, id: Id) -> Result<(), Refusal> {
        self.genome(id)?;
        let heir =
            self.plants().map(|it| it.id).find(|&other| other != id).ok_or(Refusal::LastPlant)?;
        self.book.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_kept = false);
        self.tray.retain(|&packed| packed != id);
        self.tray.extend(self.tray.is_empty().then_some(heir));
        self.forget();
        Ok(())
    }

    pub fn pack(&mut self, tray: &[Id]) -> Result<(), Refusal> {
        self.check_tray(tray)?;
        self.tray = tray.into();
        Ok(())
    }

    fn check_tray(&self, tray: &[Id]) -> Result<(), Refusal> {
        let repeats = |place| tray[..place].contains(&tray[place]);
        if tray.len() > MOST_PACKETS {
            return Err(Refusal::TrayFull);
        } else if tray.is_empty() || (0..tray.len()).any(repeats) {
            return Err(Refusal::Tray);
        }
        tray.iter().try_for_each(|&id| self.genome(id).map(drop))
    }

    /// Takes in the wins, tools and plants that another has gained since it was `base`. Doing so
    /// again changes nothing.
    pub(crate) fn absorb(&mut self, other: &Self, base: &Self) {
        other.won.iter().filter(|it| !base.has_won(it)).for_each(|it| note(&mut self.won, it));
        other.tools.iter().filter(|&&it| !base.has(it)).for_each(|&tool| self.grant(tool));
        for specimen in other.plants().filter(|specimen| specimen.id.0 >= base.next_id) {
            // Its parents' numbers may mean other plants here.
            let origin = match specimen.origin.clone() {
                Origin::Bred { tool, mut parents } => {
                    parents.retain(|&id| {
                        self.record(id).is_some_and(|own| {
                            other.record(id).is_some_and(|it| it.genome == own.genome)
                        })
                    });
                    Origin::Bred { tool, parents }
                }
                origin => origin,
            };
            if self.has_room(1).is_ok() {
                self.enrol(specimen.genome.clone(), origin);
            }
        }
    }

    /// For one from a file. The fault reads on from its name.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let is_in_order = |it: &Specimen| {
            let parents = it.origin.parents();
            it.id.0 < self.next_id
                && parents.len() <= 2
                && parents.iter().all(|&parent| parent < it.id)
        };
        let faults = [
            (self.won.len().max(self.paid.len()) > MOST_LEVELS, "names too many levels"),
            (
                self.won.iter().chain(&self.paid).any(|name| !(1..=64).contains(&name.len())),
                "has a level with no proper name",
            ),
            (self.purse > Mc::MOST, "has more MC than a purse holds"),
            (!self.tools.is_sorted_by(|a, b| a < b), "has its tools out of order"),
            (
                self.book.len() > MOST_RECORDS || self.plants().count() > MOST_PLANTS,
                "has too many plants",
            ),
            (
                self.next_id > MOST_ID || !self.book.is_sorted_by(|a, b| a.id < b.id),
                "has its plants out of order",
            ),
            (
                !self.book.iter().all(is_in_order),
                "has a plant with an impossible number or pedigree",
            ),
            (
                self.check_tray(&self.tray).is_err(),
                "has a tray that is empty, too full, or holds a missing plant",
            ),
        ];
        faults.into_iter().find(|&(is_so, _)| is_so).map_or(Ok(()), |(_, fault)| Err(fault))
    }
}

/// Adds a level's name to a list, once.
fn note(names: &mut Vec<String>, stage: &str) {
    if !stage.is_empty() && names.len() < MOST_LEVELS && names.iter().all(|name| name != stage) {
        names.push(stage.into());
    }
}
