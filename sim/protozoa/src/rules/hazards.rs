//! Spikes, brine and bombs.

use alloc::vec::Vec;

use tickreel_core::{
    PX, Vec2,
    internal::plane::{limited, sized},
};

use crate::{
    Event, Protozoa,
    buckets::Buckets,
    cell::{WHOLE, thousandths},
    pond::{Bar, Tile, tile_of},
    world::{DOOR_TICKS, Fuse, each_tick},
};

pub(crate) const SPIKES_RADIUS: i32 = 17 * PX;
pub(crate) const BOMB_RADIUS: i32 = 18 * PX;
/// How hard spikes throw a cell off, and a blast at its middle.
const RECOIL: i32 = 150;
const THROW: i32 = 8 * PX;

impl Protozoa {
    pub(super) fn prick(&mut self) {
        let (harm, most) = (each_tick(self.config.hazards.spikes), self.config.water.top_speed);
        for cell in &mut self.cells {
            let (at, reach) = (cell.at, cell.radius + SPIKES_RADIUS);
            let mut is_pricked = false;
            for spikes in self.pond.spikes_near(at, reach).filter(|&it| (at - it).within(reach)) {
                cell.speed = limited(cell.speed + sized(at - spikes, RECOIL), most);
                is_pricked = true;
            }
            cell.hurt(if is_pricked { harm } else { 0 });
        }
    }

    /// Brine shrinks a person's cell, down to the base size.
    pub(super) fn steep_in_brine(&mut self) {
        let (loss, base) = (each_tick(self.config.hazards.brine), self.config.cell.base_size);
        for cell in self.cells.iter_mut().filter(|cell| !cell.is_wild()) {
            if self.pond.tiles.get(tile_of(cell.at)) == Tile::Brine {
                cell.size -= loss.min(cell.size - thousandths(base)).max(0);
                cell.health = cell.health.min(cell.size);
            }
        }
    }

    /// Gives the places of the cells that a blast has hurt.
    pub(super) fn burn_fuses(&mut self, cells: &Buckets, events: &mut Vec<Event>) -> Vec<usize> {
        let mut blasted = Vec::new();
        for bomb in 0..self.fuses.len() {
            let (at, fuse) = (self.pond.bombs[bomb], &mut self.fuses[bomb]);
            if fuse.forming > 0 {
                fuse.forming -= 1;
            } else if fuse.burning > 1 {
                fuse.burning -= 1;
            } else if fuse.burning == 1 {
                self.explode(bomb, &mut blasted, events);
            } else if self.cells_touching(cells, at, BOMB_RADIUS).next().is_some() {
                self.light(bomb, events);
            }
        }
        blasted
    }

    fn light(&mut self, bomb: usize, events: &mut Vec<Event>) {
        if self.fuses[bomb] == Fuse::default() {
            self.fuses[bomb].burning = self.config.bomb.fuse_ticks;
            events.push(Event::Lit { at: self.pond.bombs[bomb] });
        }
    }

    /// Rock gives shelter from it.
    fn explode(&mut self, bomb: usize, blasted: &mut Vec<usize>, events: &mut Vec<Event>) {
        let (pond, settings) = (self.pond.clone(), self.config.bomb);
        let (at, blast) = (pond.bombs[bomb], settings.blast * PX);
        let reaches = |to: Vec2| (to - at).within(blast) && pond.rock.is_clear(at, to, 0);
        self.fuses[bomb] = Fuse { burning: 0, forming: settings.reform_ticks };
        events.push(Event::Blast { at });
        for (place, cell) in self.cells.iter_mut().enumerate().filter(|(_, it)| reaches(it.at)) {
            let force = WHOLE - (cell.at - at).length() / settings.blast * WHOLE / PX;
            let thrown = cell.speed + sized(cell.at - at, THROW * force / WHOLE);
            cell.speed = limited(thrown, self.config.water.top_speed);
            cell.hurt(settings.damage * force);
            blasted.push(place);
        }
        for (barrier, opening) in pond.barriers.iter().zip(&mut self.openings) {
            let nearest = barrier.nearest(at);
            if barrier.kind == Bar::Brittle && *opening == 0 && (nearest - at).within(blast) {
                *opening = DOOR_TICKS;
                events.push(Event::Crumbled { at: barrier.centre() });
            }
        }
        for other in (0..pond.bombs.len()).filter(|&other| reaches(pond.bombs[other])) {
            self.light(other, events);
        }
    }
}
