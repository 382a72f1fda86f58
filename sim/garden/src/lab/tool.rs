//! The twelve tools, and which is an upgrade of which.

use alloc::string::String;

use tickreel_core::internal::words::capital;

use crate::{Named, encoding::named_enum};

named_enum! {
    pub enum Tool as "tool" {
        AllelicCrossover = "allelic_crossover",
        CategoricCrossover = "categoric_crossover",
        Combine = "combine",
        RandomDeletion = "random_deletion",
        RandomMutation = "random_mutation",
        Remove = "remove",
        Add = "add",
        Swap = "swap",
        SwapPlaces = "swap_places",
        BatchMutation = "batch_mutation",
        BatchControlledMutation = "batch_controlled_mutation",
        Create = "create",
    }
}

impl Tool {
    /// The tool that this is the upgrade of, and that must be owned first.
    pub const fn upgrades(self) -> Option<Self> {
        match self {
            Self::SwapPlaces => Some(Self::AllelicCrossover),
            Self::Swap => Some(Self::CategoricCrossover),
            Self::Add => Some(Self::Combine),
            Self::Remove => Some(Self::RandomDeletion),
            Self::BatchMutation => Some(Self::RandomMutation),
            Self::BatchControlledMutation => Some(Self::BatchMutation),
            Self::Create => Some(Self::Add),
            _ => None,
        }
    }

    /// Whether chance has a say in what it makes.
    pub(crate) const fn is_chancy(self) -> bool {
        !matches!(self, Self::Remove | Self::Add | Self::Swap | Self::SwapPlaces | Self::Create)
    }

    /// How many of its outputs may be new plants. A donor, which comes after them, never is.
    pub(crate) const fn offspring(self) -> usize {
        match self {
            Self::AllelicCrossover | Self::CategoricCrossover | Self::Swap | Self::SwapPlaces => 2,
            _ => 1,
        }
    }

    pub(crate) fn title(self) -> String {
        capital(&self.name().replace('_', " "))
    }

    pub(crate) const fn about(self) -> &'static str {
        match self {
            Self::AllelicCrossover => {
                "Two plants trade some of the genes that are in the same places."
            }
            Self::CategoricCrossover => "Two plants trade some genes that have the same label.",
            Self::Combine => {
                "A branch of the donor, picked by chance, replaces a gene of the recipient or grows on one."
            }
            Self::RandomDeletion => "Takes out one to three genes, picked by chance.",
            Self::RandomMutation => "Changes, sprouts or sheds a few genes, all by chance.",
            Self::Remove => "Takes out the genes that you pick.",
            Self::Add => {
                "Copies the genes that you pick from the donor to where you say on the recipient."
            }
            Self::Swap => "Two plants trade one gene each, and you pick both.",
            Self::SwapPlaces => "Two plants trade the genes in the places that you pick.",
            Self::BatchMutation => "Makes as many mutations as you say, each by chance.",
            Self::BatchControlledMutation => {
                "Turns each gene that you pick into another of its label."
            }
            Self::Create => {
                "Build any tree from the dock, as a new plant or a branch of an old one."
            }
        }
    }
}
