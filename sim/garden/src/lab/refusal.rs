//! Why something cannot be done. Whatever is refused costs nothing and changes nothing.

use super::{Id, MOST_MUTATIONS, MOST_PACKETS, MOST_PLANTS, Mc, Tool};
use crate::genome::{Misfit, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("you do not have {} yet", .0.title())]
    NoTool(Tool),
    #[error("that costs {cost}, and you have {purse}")]
    TooDear { cost: Mc, purse: Mc },
    #[error("there is no plant {0} in the collection")]
    NoPlant(Id),
    #[error("pick two different plants")]
    SamePlant,
    #[error("pick at least one gene")]
    NothingPicked,
    #[error("plant {0} has no gene in one of the places picked")]
    NoGene(Id, Place),
    #[error("these plants have no place in common where their genes differ")]
    NoAlleles,
    #[error("these plants have no label in common under which their genes differ")]
    NoLabels,
    #[error("no branch of the donor would change the recipient and fit on it")]
    NothingFits,
    #[error("the genes to attach must be joined in one branch")]
    NotJoined,
    #[error("that would change nothing")]
    NoChange,
    #[error("the number of mutations must be from 1 to {MOST_MUTATIONS}")]
    Mutations,
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("the collection holds at most {MOST_PLANTS} plants: compost one first")]
    Full,
    #[error("you have that already")]
    Owned,
    #[error("that is an upgrade of {}, which you need first", .0.title())]
    Upgrade(Tool),
    #[error("the shop does not have that yet")]
    NotSold,
    #[error("the last plant in the collection must stay")]
    LastPlant,
    #[error("the tray holds at most {MOST_PACKETS} plants: take one out first")]
    TrayFull,
    #[error("the tray needs at least one plant, and takes each only once")]
    Tray,
    #[error("the lab is shut once the battle has begun")]
    InBattle,
    #[error("the battle has not begun")]
    InLab,
    #[error("there is no such packet in the tray")]
    NoPacket,
    #[error("nothing grows there")]
    Barren,
    #[error("a plant grows there already")]
    Taken,
    #[error("there is no plant there to dig up")]
    Bare,
    #[error("that plant needs {0} more sun")]
    Sun(i32),
    #[error("that packet is not ready yet")]
    Recharging,
}
