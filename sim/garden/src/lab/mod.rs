//! The lab: a collection of plants, the tools that breed them, and the money that pays for it.

mod breed;
mod chance;
mod money;
mod nursery;
mod refusal;
mod shop;
mod studbook;
mod tool;

pub use self::{
    breed::{MOST_MUTATIONS, Site, Use},
    money::Mc,
    nursery::Nursery,
    refusal::Refusal,
    shop::{Template, Ware},
    studbook::{Id, MOST_PLANTS, Origin},
    tool::Tool,
};
pub(crate) use self::{
    nursery::{Deed, MOST_PACKETS},
    studbook::Specimen,
};
