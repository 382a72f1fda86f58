//! The standard map.
//!
//! Two ways of equal length lead from each spawn to an open plaza, so a team splits by itself. The
//! north street is a long duel under the gallery's windows, and the south is a yard of crates. A
//! crooked passage between two halls is slower than either, but safe until its mouth. The med kits
//! lie off the quickest ways, so healing costs position.

use alloc::vec;

use super::{Layout, Symmetry};

pub(super) fn layout() -> Layout {
    Layout {
        name: "arena".into(),
        symmetry: Symmetry::Mirror,
        red_spawn: Some([16, 139, 80, 381]),
        walls: vec![
            // The spawn's screen, with a door in the middle.
            [120, 126, 18, 174],
            [120, 359, 18, 174],
            // The two halls, and the baffles in the passage between them.
            [236, 160, 176, 96],
            [236, 403, 176, 96],
            [178, 206, 18, 247],
            [290, 256, 18, 46],
            [290, 357, 18, 46],
            [372, 296, 18, 67],
            // The gallery.
            [330, 52, 120, 18],
            [560, 52, 115, 18],
            // The plaza's corners, and its pillar.
            [484, 186, 60, 18],
            [484, 204, 18, 36],
            [484, 455, 60, 18],
            [484, 419, 18, 36],
            [601, 313, 33, 33],
            // The yard.
            [196, 590, 18, 69],
            [588, 560, 59, 18],
        ],
        cover: vec![
            [56, 46, 34, 34],
            [56, 579, 34, 34],
            [236, 60, 28, 28],
            [604, 186, 27, 27],
            [604, 446, 27, 27],
            [300, 548, 32, 32],
            [420, 574, 30, 30],
            [450, 586, 22, 22],
            [516, 520, 26, 26],
        ],
        glass: vec![[450, 57, 110, 8], [489, 298, 8, 63]],
        medkits: vec![[617, 26], [617, 616], [334, 329]],
        ..Layout::default()
    }
}
