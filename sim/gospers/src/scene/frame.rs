//! What every part of one picture needs to know.

use tickreel_core::{Look, Rect, Vec2, internal::plane::clipped, scene::Color};

use super::{
    life,
    marks::Mark,
    overlays,
    window::{Window, part},
};
use crate::{
    Gospers, Mode, Rgb,
    contest::Perception,
    grid::SIDE,
    map::{Ground, Tile},
};

/// How much of each being is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Detail {
    Dots,
    /// Bodies, leaves, horns and eyes.
    Figures,
    /// Mouths and brows too, in sharp shapes.
    Portraits,
    /// Feet, ears, shadows and highlights too.
    CloseUps,
}

/// With more tiles than this on the screen, portraits would take too long to paint.
const MOST_PORTRAYED: i64 = 1_000;

const MUTED: Color = Color::rgb(0x6a_7c78);

/// Far beyond any map, and near enough that no sum overflows.
const FARTHEST: i32 = 1 << 28;

pub(super) struct Frame<'a> {
    pub(crate) world: &'a Gospers,
    pub(crate) look: &'a Look,
    /// The look's, held to what the drawing can work with.
    pub(crate) area: Rect,
    /// The tiles that show.
    pub(crate) window: Window,
    /// The length of one of the screen's pixels, held likewise.
    pub(crate) pixel: i32,
    pub(crate) detail: Detail,
    pub(crate) mark: Option<Mark>,
    /// The world's clock in 256ths of a tick. A task is drawn as done when its last tick is.
    pub(crate) time: i64,
    /// Where the hero or the ship is drawn, if there is one.
    pub(crate) hero_at: Option<Vec2>,
    /// In Hunt, if nothing else is to show.
    pub(crate) veil: Option<Perception>,
}

impl<'a> Frame<'a> {
    /// The world as it stands; `None` if none of it shows.
    pub(super) fn new(world: &'a Gospers, look: &'a Look) -> Option<Self> {
        let limit = Rect::around(Vec2::ZERO, Vec2::new(FARTHEST, FARTHEST));
        let area = clipped(look.area, limit);
        let (window, pixel) = (Window::over(area, &world.grid)?, look.pixel.clamp(1, 8 * SIDE));
        // The area is counted, not the window, so that panning cannot change the detail.
        let tiles = i64::from(area.size().x) * i64::from(area.size().y) / i64::from(SIDE * SIDE);
        // These have few gospers, however many tiles show.
        let is_sparse = matches!(world.config.mode, Mode::Zombie | Mode::Hunt);
        let detail = match SIDE / pixel {
            10..28 if is_sparse => Detail::Portraits,
            ..14 => Detail::Dots,
            28.. if tiles <= MOST_PORTRAYED / 3 => Detail::CloseUps,
            80.. => Detail::CloseUps,
            18.. if tiles <= MOST_PORTRAYED => Detail::Portraits,
            44.. => Detail::Portraits,
            _ => Detail::Figures,
        };
        let (mark, time) = (Mark::parse(&look.mark), 256 * (i64::from(world.clock) + 1));
        Some(Self {
            world,
            look,
            area,
            window,
            pixel,
            detail,
            mark,
            time,
            hero_at: None,
            veil: None,
        })
    }

    /// The land is taken to run on past the map's edges, so that no shore is drawn along them.
    #[inline]
    pub(super) fn tile(&self, [x, y]: [i32; 2]) -> Tile {
        let grid = &self.world.grid;
        let place = grid.place([x.min(grid.width - 1).max(0), y.min(grid.height - 1).max(0)]);
        grid.cell(place.expect("the place is on the map")).tile
    }

    /// The width of an outline.
    pub(super) fn ink(&self) -> i32 {
        self.pixel.max(part(4))
    }

    /// Whether any tile that shows has this ground.
    pub(super) fn shows(&self, ground: Ground) -> bool {
        let (grid, Window { left, top, width, height }) = (&self.world.grid, self.window);
        let mut firsts = (top..top + height).filter_map(|y| grid.place([left, y]));
        firsts.any(|first| {
            (0..width).any(|right| grid.cell(grid.offset(first, [right, 0])).tile.ground == ground)
        })
    }

    /// How many of the screen's pixels a tile is across.
    pub(super) fn zoom(&self) -> i32 {
        SIDE / self.pixel
    }

    /// How many times the land's outlines are rounded.
    pub(super) fn splits(&self) -> u32 {
        (self.zoom() / 7).max(1).ilog2().min(2)
    }

    /// Where a being is drawn.
    pub(super) fn position(&self, slot: usize) -> Vec2 {
        let hero = self.hero_at.filter(|_| self.world.is_hero(slot));
        hero.unwrap_or_else(|| life::position(self, &self.world.beings[slot]))
    }

    pub(super) fn is_shown(&self, slot: usize) -> bool {
        self.veil.as_ref().is_none_or(|veil| veil.sees(self.world.tile_of(slot)))
    }

    /// From 0 to 255, over and over, once in so many ticks. It stands still in a calm picture.
    pub(super) fn pulse(&self, ticks: u32) -> i32 {
        if self.look.calm { 128 } else { (self.time / i64::from(ticks) % 256) as i32 }
    }

    /// Whether another lineage than this being's is marked.
    #[inline]
    pub(super) fn is_dimmed(&self, slot: usize) -> bool {
        let own = || self.world.annals.named(self.world.beings[slot].lineage).map(|named| named.id);
        matches!(self.mark, Some(Mark::Lineage(id)) if Some(id) != own())
    }

    #[inline]
    pub(super) fn color_of(&self, slot: usize) -> Color {
        let being = &self.world.beings[slot];
        let own = || brightened(self.world.grid.cell(being.place).guise.color);
        let color = overlays::recolor(self, being).unwrap_or_else(own);
        // A pilot must be able to pick out gunners and their shots at a glance.
        let is_scenery = self.world.config.mode == Mode::Voyage && self.world.side_of(slot) == 0;
        if is_scenery { color.mixed(MUTED, 45) } else { color }
    }
}

/// The same hue, moved part of the way to full brightness, so that it is not lost on dark ground.
#[inline]
fn brightened(Rgb(levels): Rgb) -> Color {
    const FLOOR: u32 = 8;
    let most = u32::from(levels[0].max(levels[1]).max(levels[2]));
    let gain = 256 * (most + (255 - most) / 3) / (most + FLOOR);
    let [red, green, blue] = levels.map(|it| ((u32::from(it) + FLOOR) * gain / 256) as u8);
    Color(u32::from_be_bytes([red, green, blue, 255]))
}
