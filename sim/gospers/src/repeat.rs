//! Lays copies of a world side by side, to see how the cost of a tick grows with size alone.

use alloc::{sync::Arc, vec::Vec};

use tickreel_core::ConfigError;

use crate::{
    Config, Gospers,
    being::Being,
    map::{MAX_SIDE, Map},
};

impl Gospers {
    /// A saved world of so many copies of this one, across and down, with all that lives in them.
    pub fn repeated(&self, [across, down]: [u8; 2]) -> Result<Config, ConfigError> {
        let (one, [width, height]) = (self.map(), [self.grid.width, self.grid.height]);
        let sides = [width * i32::from(across), height * i32::from(down)];
        ConfigError::check(
            "the longer side of the copies",
            sides[0].max(sides[1]),
            1..=MAX_SIDE.into(),
        )?;
        let rows = one.tiles().chunks(width as usize).cycle().take(sides[1] as usize);
        let tiles: Vec<_> = rows.flat_map(|row| row.repeat(across.into())).collect();
        let map = Map::from_tiles(one.name(), sides[0].cast_unsigned(), tiles)?;

        let mut world = Self::empty(Arc::new(Config { map, ..(*self.config).clone() }), 0);
        (world.clock, world.sky, world.annals) = (self.clock, self.sky, self.annals.clone());
        world.next_plague = self.next_plague;
        for place in world.grid.places() {
            let [x, y] = world.grid.xy(place);
            let original = self.grid.place([x % width, y % height]);
            if let Some(slot) = original.and_then(|place| self.grid.cell(place).occupant()) {
                world.admit(
                    Being { place, ..self.beings[slot].clone() },
                    self.beings.genome(slot).clone(),
                );
            }
        }
        world.ledger.granted = world.stored_energy();
        Ok(world.saved())
    }
}
