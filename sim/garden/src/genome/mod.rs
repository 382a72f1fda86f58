//! A genome: a tree of labelled genes that grows from a seed.

mod code;
mod edit;
mod kind;
mod place;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr};

use tickreel_core::{Sink, Wire, wire_struct};

pub use self::{
    code::BadCode,
    kind::Kind,
    place::{MOST_DEPTH, Place},
};
pub(crate) use self::{kind::Label, place::Slot};
use crate::encoding::serde_as_text;

pub const MOST_GENES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gene {
    pub place: Place,
    pub kind: Kind,
}

wire_struct!(Gene { place, kind });

/// Any gene may be in any place, so every tree within the limits is a valid plant. There is no way
/// to make one that is not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Genome(Vec<Gene>);

/// Why some genes are no genome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    #[error("a plant needs at least one gene")]
    Empty,
    #[error("that makes {0} genes, and a plant has at most {MOST_GENES}")]
    TooMany(usize),
    #[error("no gene may be more than {MOST_DEPTH} steps from the seed")]
    TooDeep,
    #[error("there are two genes at \"{0}\"")]
    Crowded(Place),
    #[error("the gene at \"{0}\" has nothing to grow on")]
    Loose(Place),
    #[error("the seed itself cannot be replaced")]
    Seed,
}

impl Genome {
    /// The genes may be in any order.
    pub fn new(mut genes: Vec<Gene>) -> Result<Self, Misfit> {
        match genes.len() {
            0 => return Err(Misfit::Empty),
            count if count > MOST_GENES => return Err(Misfit::TooMany(count)),
            _ => genes.sort_unstable(),
        }
        for (index, &Gene { place, .. }) in genes.iter().enumerate() {
            let is_taken = |wanted| genes[..index].iter().any(|gene| gene.place == wanted);
            if place == Place::SEED {
                return Err(Misfit::Seed);
            } else if is_taken(place) {
                return Err(Misfit::Crowded(place));
            } else if place.depth() > 1 && !is_taken(place.parent()) {
                return Err(Misfit::Loose(place));
            }
        }
        Ok(Self(genes))
    }

    /// Each comes straight before all that it carries.
    pub fn genes(&self) -> &[Gene] {
        &self.0
    }

    pub(crate) fn index_of(&self, place: Place) -> Option<usize> {
        self.0.iter().position(|gene| gene.place == place)
    }

    pub fn at(&self, place: Place) -> Option<Kind> {
        self.index_of(place).map(|index| self.0[index].kind)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.0.iter().map(|gene| gene.place)
    }

    /// The empty slots of the seed and of every gene.
    pub fn openings(&self) -> impl Iterator<Item = Place> {
        let slots = [Place::SEED].into_iter().chain(self.places()).flat_map(Place::children);
        slots.filter(|&place| self.at(place).is_none())
    }

    /// A gene, and then all that it carries.
    pub fn branch(&self, place: Place) -> Vec<Gene> {
        self.0.iter().copied().filter(|gene| place.carries(gene.place)).collect()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.0.iter().filter(|gene| gene.kind == kind).count()
    }
}

/// Its recipe, as in `t=stalk tt=pod b=leaf`.
impl fmt::Display for Genome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<_> = self.0.iter().map(|it| format!("{}={}", it.place, it.kind)).collect();
        f.write_str(&words.join(" "))
    }
}

impl FromStr for Genome {
    type Err = String;

    fn from_str(recipe: &str) -> Result<Self, String> {
        let spaced = recipe.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let gene = |word: &str| {
            let Some((place, kind)) = word.split_once('=') else {
                let word: String = word.chars().take(30).collect();
                return Err(format!("\"{word}\" is not a place and a gene, as in t=pod"));
            };
            Ok(Gene { place: place.parse()?, kind: kind.parse()? })
        };
        let words = spaced.split(|c: char| c == ',' || c.is_whitespace());
        let genes = words.filter(|word| !word.is_empty()).map(gene).collect::<Result<_, _>>()?;
        Self::new(genes).map_err(|misfit| misfit.to_string())
    }
}

serde_as_text!(Genome);

impl Wire for Genome {
    fn write(&self, out: &mut Sink) {
        self.0.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::new(Vec::read(input).filter(|genes: &Vec<Gene>| genes.is_sorted())?).ok()
    }
}
