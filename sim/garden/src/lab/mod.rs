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
    nursery::{Deed, MOST_PACKETS, Nursery},
    refusal::Refusal,
    shop::{Template, Ware},
    studbook::{Id, MOST_PLANTS, Origin, Specimen},
    tool::Tool,
};
