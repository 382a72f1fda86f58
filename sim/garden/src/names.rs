//! A plant's name follows from its genes, so it needs no storing and is the same for everyone.

use alloc::{string::String, vec::Vec};

use tickreel_core::internal::words::capital;

use crate::{
    genome::{Genome, Kind, Label},
    organs::{Elements, HIGH, Organ, organs},
};

pub(crate) fn name_of(genome: &Genome) -> String {
    let organs: Vec<_> = organs(genome).into_iter().filter(|organ| organ.idle.is_none()).collect();
    let count = |kind| organs.iter().filter(|organ| organ.kind == kind).count();
    let rank = |organ: &&Organ| {
        let standing = match (organ.kind.label(), organ.kind) {
            (Label::Weapon, _) => 5,
            (_, Kind::Bloom | Kind::Mooncap) => 4,
            (Label::Armour, _) => 3,
            (Label::Root, _) | (_, Kind::Fern | Kind::Aloe) => 2,
            (Label::Leaf, _) => 1,
            _ => 0,
        };
        (standing, count(organ.kind), organ.place)
    };
    let chief =
        organs.iter().filter(|organ| organ.kind.label() != Label::Modifier).max_by_key(rank);
    let Some(chief) = chief else { return "Oddseed".into() };

    let has = if chief.kind.hurts() { chief.elements } else { Elements::default() };
    let is_armed = chief.kind.label() == Label::Weapon;
    let number = count(chief.kind) + usize::from(chief.is_twin);
    let qualities = [
        (has.frost, "Frosty"),
        (has.ember, "Fiery"),
        (has.venom, "Bitter"),
        (organs.iter().any(|organ| organ.lane != 0), "Rambling"),
        (is_armed && chief.lean < 0, "Backward"),
        (chief.is_giant, "Great"),
        (number > 3, "Teeming"),
        (number == 3, "Triple"),
        (number == 2, "Double"),
        (chief.height >= HIGH, "Tall"),
        (
            chief.kind.label() != Label::Armour && count(Kind::Bark) + count(Kind::Shell) > 0,
            "Stout",
        ),
        (is_armed && count(Kind::Bloom) + count(Kind::Mooncap) > 0, "Sunny"),
    ];
    let words = qualities.into_iter().filter(|&(has, _)| has).map(|(_, word)| word);
    words.take(2).chain([noun(chief.kind)]).collect::<Vec<_>>().join(" ")
}

const fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Pod => "Pipper",
        Kind::Needle => "Dartwort",
        Kind::Gourd => "Lobber",
        Kind::Jaw => "Snapper",
        Kind::Puff => "Puffball",
        Kind::Bloom => "Daisy",
        Kind::Mooncap => "Nightcap",
        Kind::Bark => "Stump",
        Kind::Thorn => "Prickle",
        Kind::Shell => "Hardnut",
        Kind::Taproot => "Anchor",
        Kind::Tuber => "Spud",
        Kind::Bramble => "Briar",
        Kind::Fern => "Bracken",
        Kind::Aloe => "Balm",
        Kind::Leaf => "Sprig",
        _ => "Twig",
    }
}

/// An error, as a sentence of its own.
pub(crate) fn sentence(words: &dyn core::fmt::Display) -> String {
    capital(&alloc::format!("{words}."))
}
