//! The three changes that every tool is made of: to set a gene, to graft and to prune.

use alloc::vec::Vec;

use super::{Gene, Genome, Kind, Misfit, Place};

impl Genome {
    /// Changes the gene at a place, if there is one.
    pub(crate) fn set(&mut self, place: Place, kind: Kind) {
        if let Some(index) = self.index_of(place) {
            self.0[index].kind = kind;
        }
    }

    /// Moves a joined cutting, whose first gene carries the rest, to a place that is open or taken.
    /// A replaced gene's branches stay on, but for those whose slots the cutting fills.
    pub(crate) fn grafted(&self, cutting: &[Gene], at: Place) -> Result<Self, Misfit> {
        let from = cutting.first().ok_or(Misfit::Empty)?.place;
        let moved = |gene: &Gene| Some(Gene { place: gene.place.moved(from, at)?, ..*gene });
        let mut genes =
            cutting.iter().map(moved).collect::<Option<Vec<_>>>().ok_or(Misfit::TooDeep)?;
        let stays = |old: &Gene| {
            old.place != at && !genes[1..].iter().any(|new| new.place.carries(old.place))
        };
        let kept: Vec<_> = self.0.iter().copied().filter(stays).collect();
        genes.extend(kept);
        Self::new(genes)
    }

    /// Takes out exactly these genes. What one carried moves down to the nearest open slot.
    pub(crate) fn pruned(&self, places: &[Place]) -> Result<Self, Misfit> {
        // Each gene has its fate beside it, since places change on the way.
        let mut genes: Vec<_> = self.0.iter().map(|&it| (it, places.contains(&it.place))).collect();
        while let Some(index) = genes.iter().rposition(|&(_, is_doomed)| is_doomed) {
            let gap = genes.remove(index).0.place;
            let (mut loose, kept) = genes.into_iter().partition(|(it, _)| gap.carries(it.place));
            genes = kept;
            for from in gap.children() {
                let branch: Vec<_> =
                    Vec::extract_if(&mut loose, .., |(it, _)| from.carries(it.place)).collect();
                let moved = regrown(&genes, &branch, from, gap).ok_or(Misfit::TooDeep)?;
                genes.extend(moved);
            }
            genes.sort_unstable();
        }
        Self::new(genes.into_iter().map(|(gene, _)| gene).collect())
    }
}

/// A branch from `from`, in the open slot that is nearest to `gap` and not too deep for it.
fn regrown(
    genes: &[(Gene, bool)],
    branch: &[(Gene, bool)],
    from: Place,
    gap: Place,
) -> Option<Vec<(Gene, bool)>> {
    let hosts = || genes.iter().map(|(gene, _)| gene.place);
    let slots = [Place::SEED].into_iter().chain(hosts()).flat_map(Place::children);
    let mut open: Vec<_> = slots.filter(|&slot| hosts().all(|place| place != slot)).collect();
    open.sort_unstable_by_key(|&slot| {
        let shared = slot.slots().zip(gap.slots()).take_while(|(a, b)| a == b).count();
        (core::cmp::Reverse(shared), slot.depth(), slot.slot() != from.slot(), slot)
    });
    open.into_iter().find_map(|to| {
        let moved = |&(gene, fate): &(Gene, bool)| {
            Some((Gene { place: gene.place.moved(from, to)?, ..gene }, fate))
        };
        branch.iter().map(moved).collect()
    })
}
