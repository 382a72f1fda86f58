//! What each gene's position means: the rules that both a plant's traits and its picture follow.

use alloc::vec::Vec;

use serde::Serialize;

use crate::genome::{Gene, Genome, Kind, Label, Place, Slot};

/// From this many stems up, a weapon reaches fliers.
pub(crate) const HIGH: i32 = 2;
const REPEATED: &str = "its host has that already";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Elements {
    pub(crate) frost: bool,
    pub(crate) ember: bool,
    pub(crate) venom: bool,
}

/// A gene in its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Organ {
    pub(crate) kind: Kind,
    pub(crate) place: Place,
    /// How many stems lift it.
    pub(crate) height: i32,
    /// Steps to the front less steps to the back.
    pub(crate) lean: i32,
    /// How many lanes down it works, from -1 to 1.
    pub(crate) lane: i32,
    /// How many genes that are not made to carry others lie between it and the seed.
    pub(crate) chokes: u32,
    pub(crate) elements: Elements,
    pub(crate) is_twin: bool,
    pub(crate) is_giant: bool,
    /// Why it does nothing, if it does not.
    pub(crate) idle: Option<&'static str>,
}

/// One for each gene, in the same order.
pub(crate) fn organs(genome: &Genome) -> Vec<Organ> {
    let genes = genome.genes();
    let mut organs: Vec<_> = genes.iter().map(|&gene| Organ::loose(gene)).collect();
    let mut on_seed = Elements::default();
    for (index, gene) in
        genes.iter().enumerate().filter(|(_, it)| it.kind.label() == Label::Modifier)
    {
        let host = host_of(genome, gene.place);
        let elements = host.map_or(&mut on_seed, |host| &mut organs[host].elements);
        let was = match gene.kind {
            Kind::Frost => core::mem::replace(&mut elements.frost, true),
            Kind::Ember => core::mem::replace(&mut elements.ember, true),
            Kind::Venom => core::mem::replace(&mut elements.venom, true),
            _ => {
                organs[index].idle = boost(host.map(|host| &mut organs[host]), gene.kind);
                false
            }
        };
        if was {
            organs[index].idle = Some(REPEATED);
        }
    }
    for index in 0..organs.len() {
        let parent = genome.index_of(organs[index].place.parent()).map(|parent| organs[parent]);
        organs[index].settle(parent.as_ref(), on_seed);
    }
    for Organ { elements, .. } in
        organs.iter_mut().filter(|it| it.elements.frost && it.elements.ember)
    {
        (elements.frost, elements.ember) = (false, false);
    }
    for index in 0..organs.len() {
        organs[index].idle = organs[index].idle.or_else(|| wasted(genome, &organs, index));
    }
    organs
}

/// Why frost, ember or venom reaches no weapon, if it does not.
fn wasted(genome: &Genome, organs: &[Organ], index: usize) -> Option<&'static str> {
    let Organ { kind, place, .. } = organs[index];
    let has: fn(Elements) -> bool = match kind {
        Kind::Frost => |it| it.frost,
        Kind::Ember => |it| it.ember,
        Kind::Venom => |it| it.venom,
        _ => return None,
    };
    let reach = host_of(genome, place).map_or(Place::SEED, |host| organs[host].place);
    let mut weapons = organs
        .iter()
        .filter(|it| it.kind.hurts() && it.idle.is_none() && reach.carries(it.place))
        .peekable();
    if weapons.peek().is_none() {
        return Some("its host is no weapon, and carries none");
    }
    (!weapons.any(|it| has(it.elements))).then_some("frost and ember cancel each other")
}

/// The nearest gene toward the seed that is no modifier; `None` for the seed itself.
fn host_of(genome: &Genome, mut place: Place) -> Option<usize> {
    loop {
        place = place.parent();
        let index = genome.index_of(place)?;
        if genome.genes()[index].kind.label() != Label::Modifier {
            return Some(index);
        }
    }
}

/// Gives why a twin or a giant does nothing, if it does not.
fn boost(host: Option<&mut Organ>, kind: Kind) -> Option<&'static str> {
    let Some(host) = host else { return Some("it needs a gene to grow on") };
    if matches!((host.kind, kind), (Kind::Vine, _) | (Kind::Stalk, Kind::Twin)) {
        return Some("this stem has no work for it to add to");
    }
    let has = if kind == Kind::Twin { &mut host.is_twin } else { &mut host.is_giant };
    core::mem::replace(has, true).then_some(REPEATED)
}

impl Organ {
    fn loose(Gene { place, kind }: Gene) -> Self {
        let (elements, idle) = (Elements::default(), None);
        Self {
            kind,
            place,
            height: 0,
            lean: 0,
            lane: 0,
            chokes: 0,
            elements,
            is_twin: false,
            is_giant: false,
            idle,
        }
    }

    pub(crate) fn is_buried(&self) -> bool {
        self.place.is_buried()
    }

    /// Takes on what follows from the gene that it grows on, or else from the seed.
    fn settle(&mut self, parent: Option<&Self>, on_seed: Elements) {
        let side = match self.place.slot() {
            Slot::Front => 1,
            Slot::Back => -1,
            Slot::Top | Slot::Under => 0,
        };
        let handed_down = parent.map_or(on_seed, |parent| parent.elements);
        self.elements.frost |= handed_down.frost;
        self.elements.ember |= handed_down.ember;
        self.elements.venom |= handed_down.venom;
        self.lean = side;
        if let Some(parent) = parent {
            let is_vine = parent.kind == Kind::Vine;
            let lifts = matches!(parent.kind, Kind::Stalk | Kind::Trunk) && !self.is_buried();
            let carries =
                matches!(parent.kind.label(), Label::Stem | Label::Root | Label::Modifier);
            self.height = parent.height + if lifts { 1 + i32::from(parent.is_giant) } else { 0 };
            self.lean = parent.lean + if is_vine { 0 } else { side };
            self.lane = (parent.lane + if is_vine { side } else { 0 }).clamp(-1, 1);
            self.chokes = parent.chokes + u32::from(!carries);
        }
        self.idle = self.idle.or(match (self.kind.label(), self.is_buried()) {
            (Label::Root, false) => Some("a root works only under the seed"),
            (Label::Stem | Label::Leaf | Label::Weapon | Label::Armour, true) => {
                Some("only roots work under the seed")
            }
            _ => None,
        });
    }
}
