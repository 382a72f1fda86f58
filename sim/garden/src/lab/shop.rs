//! The shop: optional tools, and template plants that bring new genes.

use serde::{Deserialize, Serialize};
use tickreel_core::wire_variants;

use super::{Mc, Nursery, Refusal, Tool};
use crate::{Config, encoding::named_enum, genome::Genome};

named_enum! {
    pub enum Template as "template" {
        Pipper = "pipper",
        Daisy = "daisy",
        Stump = "stump",
        Snapper = "snapper",
        Twins = "twins",
        Frosty = "frosty",
        Dartwort = "dartwort",
        Giant = "giant",
        Lobber = "lobber",
        Bitter = "bitter",
        Nightcap = "nightcap",
        Bracken = "bracken",
        Briar = "briar",
        Spud = "spud",
        Puffball = "puffball",
        Rambler = "rambler",
        Fiery = "fiery",
        Hardnut = "hardnut",
    }
}

impl Template {
    pub(super) const STARTERS: [Self; 3] = [Self::Pipper, Self::Daisy, Self::Stump];

    /// How many levels must be won before it is in stock, and its recipe.
    const fn entry(self) -> (usize, &'static str) {
        match self {
            Self::Pipper => (0, "t=stalk tt=pod b=leaf"),
            Self::Daisy => (0, "t=stalk tt=bloom f=leaf"),
            Self::Stump => (0, "t=trunk f=bark"),
            Self::Snapper => (0, "t=stalk tt=jaw f=thorn"),
            Self::Twins => (1, "t=pod tt=twin"),
            Self::Frosty => (2, "t=stalk tt=pod tb=frost"),
            Self::Dartwort => (3, "t=trunk tt=needle"),
            Self::Giant => (3, "t=bloom tt=giant"),
            Self::Lobber => (4, "t=stalk tt=gourd b=leaf"),
            Self::Bitter => (4, "t=stalk tt=jaw tb=venom"),
            Self::Nightcap => (5, "t=stalk tt=mooncap"),
            Self::Bracken => (5, "t=fern f=aloe b=leaf"),
            Self::Briar => (6, "t=thorn u=taproot ut=bramble"),
            Self::Spud => (6, "t=leaf u=tuber"),
            Self::Puffball => (7, "t=stalk tt=puff"),
            Self::Rambler => (7, "t=vine tt=pod tf=pod tb=pod"),
            Self::Fiery => (8, "t=stalk tt=pod tb=ember"),
            Self::Hardnut => (9, "t=shell f=bark"),
        }
    }

    pub fn genome(self) -> Genome {
        self.entry().1.parse().expect("a test grows every template")
    }

    pub const fn wins_needed(self) -> usize {
        self.entry().0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Ware {
    Tool { tool: Tool },
    Plant { template: Template },
}

wire_variants!(Ware { 0 => Tool { tool }, 1 => Plant { template } });

impl Ware {
    /// `None` if it is never sold.
    pub(crate) fn price(self, config: &Config) -> Option<Mc> {
        match self {
            Self::Tool { tool } => config.shop_price(tool),
            Self::Plant { template } => {
                Some(Mc(config.shop.template_gene * template.genome().genes().len() as u32))
            }
        }
    }
}

impl Nursery {
    /// Its price, if it can be bought now.
    pub(crate) fn quote(&self, ware: Ware, config: &Config) -> Result<Mc, Refusal> {
        let price = ware.price(config).ok_or(Refusal::NotSold)?;
        match ware {
            Ware::Tool { tool } if self.has(tool) => return Err(Refusal::Owned),
            Ware::Tool { tool } => {
                if let Some(base) = tool.upgrades().filter(|&base| !self.has(base)) {
                    return Err(Refusal::Upgrade(base));
                }
            }
            Ware::Plant { template } if self.won.len() < template.wins_needed() => {
                return Err(Refusal::NotSold);
            }
            Ware::Plant { template } => self.is_new(&template.genome())?,
        }
        self.afford(price)
    }

    /// The same for a plant that is grown from its code.
    pub(crate) fn quote_code(&self, genome: &Genome, config: &Config) -> Result<Mc, Refusal> {
        self.is_new(genome)?;
        self.afford(config.code_price(genome))
    }

    fn is_new(&self, genome: &Genome) -> Result<(), Refusal> {
        self.holder(genome).map_or_else(|| self.has_room(1), |_| Err(Refusal::Owned))
    }
}
