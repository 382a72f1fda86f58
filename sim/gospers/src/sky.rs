//! Day, night and drifting clouds. They follow from the clock, and so have no state.

use tickreel_core::{Angle, UNIT};

use crate::{Gospers, config::Sky, digest::mix, grid::Place, map::MAX_LEVEL};

/// Light is in parts of this: noon under a clear sky.
pub(crate) const NOON: i32 = 256;

impl Sky {
    /// What the menu and the command line use when these are switched on.
    pub const DAY_TICKS: u32 = 1440;
    pub const CLOUDS: u32 = 35;
}

impl Gospers {
    /// From 0 in the dead of night to [`NOON`]. The clock starts at midday.
    pub(crate) fn daylight(&self) -> i32 {
        let day = u64::from(self.sky.day_ticks);
        let Some(hour) = u64::from(self.clock).checked_rem(day) else { return NOON };
        let height = Angle((hour * 65_536 / day) as u16).unit().x;
        // The sun is up for longer than it is down.
        (height * NOON / UNIT + NOON * 3 / 4).clamp(0, NOON)
    }

    /// How thick the cloud is over a tile, from 0 to [`NOON`].
    pub(crate) fn cloud(&self, [x, y]: [i32; 2]) -> i32 {
        if self.sky.clouds == 0 {
            return 0;
        }
        let rules = &self.config.light;
        let drift = i64::from(self.clock) * 256 / i64::from(rules.cloud_ticks);
        let at = [i64::from(x) * 256 - drift, i64::from(y) * 256 - drift / 3];
        let [x, y] = at.map(|along| along.div_euclid(rules.cloud_size.into()));
        let noise = (2 * self.billow(x, y) + self.billow(x * 5 / 2 + 99, y * 5 / 2 + 50)) / 3;
        // The noise lies mostly between 64 and 192.
        ((noise - 184 + self.sky.clouds as i32 * 3 / 2) * 6).clamp(0, NOON)
    }

    /// How much of the sun reaches a tile through the sky, from 0 to [`NOON`].
    #[inline]
    pub(crate) fn skylight(&self, place: Place) -> i32 {
        let rules = &self.config.light;
        let between = |percent: i32, share: i32| (percent * NOON + (100 - percent) * share) / 100;
        let day = between(rules.night, self.daylight);
        if self.sky.clouds == 0 {
            return day;
        }
        day * between(rules.under_cloud, NOON - self.cloud(self.grid.xy(place))) / NOON
    }

    /// The same, times the tile's own light.
    #[inline]
    pub(crate) fn sunlight(&self, place: Place) -> i32 {
        self.skylight(place) * i32::from(self.grid.cell(place).tile.light) / i32::from(MAX_LEVEL)
    }

    /// Smooth noise from 0 to 255, whose lattice is 256 apart.
    fn billow(&self, x: i64, y: i64) -> i32 {
        let corner = |right: i64, down: i64| {
            let lattice = [(x >> 8) + right, (y >> 8) + down].map(i64::cast_unsigned);
            (mix(self.annals.key, &lattice) >> 56) as i32
        };
        let [across, down] =
            [x, y].map(|along| (along & 255) as i32).map(|t| t * t * (768 - 2 * t) / 65_536);
        let blend = |a: i32, b: i32, share: i32| a + (b - a) * share / 256;
        let [top, bottom] = [0, 1].map(|row| blend(corner(0, row), corner(1, row), across));
        blend(top, bottom, down)
    }
}
