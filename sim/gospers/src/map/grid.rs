//! The arithmetic of a grid whose cells are stored row by row.

use alloc::{collections::VecDeque, vec, vec::Vec};

/// The distance to a cell that cannot be reached.
pub(super) const FAR: i32 = i32::MAX / 2;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Grid {
    pub(super) fn cells(self) -> core::ops::Range<usize> {
        0..(self.width * self.height) as usize
    }

    pub(super) fn place(self, cell: usize) -> [i32; 2] {
        [cell as i32 % self.width, cell as i32 / self.width]
    }

    pub(super) fn cell(self, [x, y]: [i32; 2]) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    /// A value for every cell, from its place.
    pub(super) fn field<T>(self, value: impl FnMut([i32; 2]) -> T) -> Vec<T> {
        self.cells().map(|cell| self.place(cell)).map(value).collect()
    }

    /// The cells that share a side with this one.
    pub(super) fn beside(self, cell: usize) -> impl Iterator<Item = usize> {
        let [x, y] = self.place(cell);
        [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]
            .into_iter()
            .flat_map(move |at| self.cell(at))
    }

    /// The cells within `radius` of a place.
    pub(super) fn disc(self, [x, y]: [i32; 2], radius: i32) -> impl Iterator<Item = usize> {
        (-radius..=radius)
            .flat_map(move |down| (-radius..=radius).map(move |right| (right, down)))
            .filter(move |(right, down)| right * right + down * down <= radius * (radius + 1))
            .flat_map(move |(right, down)| self.cell([x + right, y + down]))
    }

    /// How many steps each cell is from the nearest source, or [`FAR`] if there is none.
    pub(super) fn distances(self, is_source: impl Fn(usize) -> bool) -> Vec<i32> {
        let mut distances = vec![FAR; self.cells().len()];
        let mut queue: VecDeque<usize> = self.cells().filter(|&cell| is_source(cell)).collect();
        queue.iter().for_each(|&cell| distances[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            for next in self.beside(cell) {
                if distances[next] == FAR {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}
