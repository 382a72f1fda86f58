//! What every part of one picture needs to know.

use alloc::vec::Vec;
use core::ops::Range;

use tickreel_core::{
    Look, Rect, Seat, Tick, Vec2, View,
    internal::plane::clipped,
    scene::{Color, Item},
};

use super::{Layer, Livery, SIDE, land, stance::Stance};
use crate::{Event, Place, Zappy, trantorian::Trantorian};

/// The whole of any progress, and one tick of any age.
pub(super) const WHOLE: i32 = 256;
/// Far beyond any map, and near enough that no sum overflows.
const FARTHEST: i32 = 1 << 27;

pub(super) struct Frame<'a> {
    pub(crate) world: &'a Zappy,
    pub(crate) look: &'a Look,
    /// The look's, held to what the drawing can work with.
    pub(crate) area: Rect,
    /// The length of one of the screen's pixels, held likewise.
    pub(crate) pixel: i32,
    /// How many of those a tile is across.
    pub(crate) zoom: i32,
    /// The tiles that show.
    pub(crate) columns: Range<i32>,
    pub(crate) rows: Range<i32>,
    pub(crate) liveries: Vec<Livery>,
    /// One for each player.
    pub(crate) stances: Vec<Stance>,
    pub(crate) marked_seat: Option<Seat>,
    pub(crate) marked_tile: Option<Place>,
    tick: Tick,
    recent: &'a [(Tick, Event)],
}

impl<'a> Frame<'a> {
    /// `None` if no tile shows.
    pub(super) fn new(world: &'a Zappy, view: &View<'a, Zappy>) -> Option<Self> {
        let (look, limit) = (view.look, Rect::default().grown(FARTHEST));
        let area = clipped(look.area, limit);
        let span = |from: i32, to: i32, most: i32| {
            from.div_euclid(SIDE).max(0)..(to.div_euclid(SIDE) + 1).min(most)
        };
        let columns = span(area.min.x, area.max.x, world.torus.width);
        let rows = span(area.min.y, area.max.y, world.torus.height);
        let pixel = look.pixel.clamp(1, 4 * SIDE);
        let seat = look.mark.strip_prefix("player ").and_then(|id| id.parse().ok()).map(Seat);
        let tile = look.mark.strip_prefix("tile ").and_then(|it| it.split_once(' '));
        let tile = tile.and_then(|(x, y)| Some(Place { x: x.parse().ok()?, y: y.parse().ok()? }));
        (!columns.is_empty() && !rows.is_empty()).then(|| Self {
            world,
            look,
            area,
            pixel,
            zoom: SIDE / pixel,
            columns,
            rows,
            liveries: Livery::of_all(&world.config.teams),
            stances: Vec::new(),
            marked_seat: seat,
            marked_tile: tile.filter(|&tile| world.torus.holds(tile)),
            tick: view.tick,
            recent: view.recent,
        })
    }

    pub(super) fn shows(&self, layer: Layer) -> bool {
        self.look.shows(layer as u32)
    }

    /// How many tiles the screen has room for. Panning does not change it, so nor does the detail.
    pub(super) fn capacity(&self) -> i32 {
        let (size, torus) = (self.area.size() / SIDE, self.world.torus);
        (size.x + 1).min(torus.width) * (size.y + 1).min(torus.height)
    }

    /// The tiles that show, row by row.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns.clone();
        let row = move |y| columns.clone().map(move |x| Place { x: x as u8, y: y as u8 });
        self.rows.clone().flat_map(row)
    }

    pub(super) fn tile_count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// Where a tile is among [`Self::tiles`], if it shows.
    #[inline]
    pub(super) fn index(&self, place: Place) -> Option<usize> {
        let (x, y) = (i32::from(place.x), i32::from(place.y));
        (self.columns.contains(&x) && self.rows.contains(&y)).then(|| {
            (y - self.rows.start) as usize * self.columns.len() + (x - self.columns.start) as usize
        })
    }

    /// All the tiles that show.
    pub(super) fn window(&self) -> Rect {
        let min = Vec2::new(self.columns.start, self.rows.start) * SIDE;
        Rect { min, max: Vec2::new(self.columns.end, self.rows.end) * SIDE }
    }

    /// A picture with a pixel for each of [`Self::tiles`].
    pub(super) fn mosaic(&self, pixels: Vec<Color>, smooth: bool) -> Item {
        Item::Image { rect: self.window(), width: self.columns.len() as u32, pixels, smooth }
    }

    pub(super) fn sees(&self, at: Vec2, reach: i32) -> bool {
        self.area.grown(reach).contains(at)
    }

    /// Where something must be drawn so that it shows on both sides of any edge that it crosses.
    pub(super) fn copies(&self, at: Vec2, reach: i32) -> impl Iterator<Item = Vec2> + use<> {
        let (size, sight) = (land(self.world).size(), self.area.grown(reach));
        let across = |at: i32, side: i32| {
            if 2 * at < side { (at < reach, side) } else { (at > side - reach, -side) }
        };
        let ((wraps_x, x), (wraps_y, y)) = (across(at.x, size.x), across(at.y, size.y));
        [(true, 0, 0), (wraps_x, x, 0), (wraps_y, 0, y), (wraps_x && wraps_y, x, y)]
            .into_iter()
            .filter_map(move |(is_due, x, y)| is_due.then_some(at + Vec2::new(x, y)))
            .filter(move |&copy| sight.contains(copy))
    }

    /// The events of the last so many ticks, newest first, each with how much of that time is gone.
    pub(super) fn lately(&self, ticks: i32) -> impl Iterator<Item = (i32, &'a Event)> + use<'a> {
        lately(self.recent, self.tick, self.look, ticks)
    }

    /// The world's clock in parts of a tick, for motion that is only for show. It wraps.
    pub(super) fn clock(&self) -> i32 {
        let time = (self.world.tick.0 & 0xffff).cast_signed() * WHOLE - i32::from(self.look.lag);
        if self.look.calm { 0 } else { time }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (&'a Trantorian, &Stance)> {
        self.world.players.iter().zip(&self.stances)
    }

    pub(super) fn player(&self, seat: Seat) -> Option<(&'a Trantorian, &Stance)> {
        self.world.index_of(seat).map(|index| (&self.world.players[index], &self.stances[index]))
    }

    pub(super) fn marked(&self) -> Option<(&'a Trantorian, &Stance)> {
        self.player(self.marked_seat?)
    }

    /// A length, or so many of the screen's pixels if that is more.
    pub(super) fn at_least(&self, length: i32, pixels: i32) -> i32 {
        length.max(pixels * self.pixel)
    }
}

pub(super) fn lately<'a>(
    recent: &'a [(Tick, Event)],
    now: Tick,
    look: &Look,
    ticks: i32,
) -> impl Iterator<Item = (i32, &'a Event)> + use<'a> {
    let lag = i32::from(look.lag);
    let gone = move |then| (now.since(then).cast_signed() * WHOLE - lag).max(0) / ticks;
    recent.iter().rev().map(move |(then, event)| (gone(*then), event)).take_while(|it| it.0 < WHOLE)
}

/// A progress that starts fast and comes to rest.
pub(super) fn eased(progress: i32) -> i32 {
    WHOLE - (WHOLE - progress).pow(2) / WHOLE
}

pub(super) fn between(from: Vec2, to: Vec2, progress: i32) -> Vec2 {
    from + (to - from).scaled(progress, WHOLE)
}
