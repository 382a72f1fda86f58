//! The five by three grid of named zones.

use core::fmt;

use serde::Serialize;
use tickreel_core::{Rect, Vec2};

/// Columns run from A to E and rows from 1 to 3, with `A1` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone {
    row: u8,
    column: u8,
}

impl Zone {
    pub(crate) const COLUMNS: i32 = 5;
    pub(crate) const ROWS: i32 = 3;
    pub(crate) const CENTRE: Self = Self { column: 2, row: 1 };

    /// Both count from 0, and are clamped to the grid.
    pub(crate) fn new(column: i32, row: i32) -> Self {
        Self {
            column: column.clamp(0, Self::COLUMNS - 1) as u8,
            row: row.clamp(0, Self::ROWS - 1) as u8,
        }
    }

    /// Row by row.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COLUMNS * Self::ROWS).map(|n| Self::new(n % Self::COLUMNS, n / Self::COLUMNS))
    }

    /// The zone of a point on a board of this size.
    pub(crate) fn at(point: Vec2, board: Vec2) -> Self {
        Self::new(point.x * Self::COLUMNS / board.x, point.y * Self::ROWS / board.y)
    }

    /// Reads a name such as `C2`, in either letter case.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let &[letter, digit @ b'1'..=b'3'] = name.as_bytes() else { return None };
        let column = letter.to_ascii_uppercase().checked_sub(b'A').filter(|&column| column < 5)?;
        Some(Self { column, row: digit - b'1' })
    }

    pub(crate) fn column(self) -> i32 {
        self.column.into()
    }

    pub(crate) fn row(self) -> i32 {
        self.row.into()
    }

    pub(crate) fn area(self, board: Vec2) -> Rect {
        let corner =
            |column, row| Vec2::new(board.x * column / Self::COLUMNS, board.y * row / Self::ROWS);
        let (column, row) = (self.column(), self.row());
        Rect { min: corner(column, row), max: corner(column + 1, row + 1) }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

/// How built-up a zone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Terrain {
    Open,
    Cover,
    Corridor,
}
