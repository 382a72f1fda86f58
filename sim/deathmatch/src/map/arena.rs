//! The standard map.
//!
//! Three ways lead from each spawn to a walled plaza. The north way is a gallery whose windows
//! show the plaza before anyone can shoot into it; the middle is a short lane that ends at a pane
//! of glass; the south is a yard of crates. The med kits lie off the direct lines, so healing
//! costs position.

use alloc::vec;

use super::{Layout, Symmetry};

pub(super) fn layout() -> Layout {
    Layout {
        name: "arena".into(),
        symmetry: Symmetry::Mirror,
        red_spawn: Some([16, 209, 80, 241]),
        walls: vec![
            // The spawn's screen, and the baffle behind its middle door.
            [124, 196, 18, 104],
            [124, 359, 18, 104],
            [192, 280, 18, 99],
            // The gallery.
            [262, 62, 168, 80],
            [500, 96, 44, 18],
            [599, 0, 37, 40],
            // The lane.
            [270, 226, 120, 18],
            [270, 415, 120, 18],
            // The plaza's corners, and its pillar.
            [474, 196, 72, 18],
            [474, 214, 18, 44],
            [474, 445, 72, 18],
            [474, 401, 18, 44],
            [596, 300, 43, 59],
            // The yard.
            [196, 540, 18, 119],
            [500, 545, 18, 56],
            [578, 527, 79, 18],
        ],
        cover: vec![
            [84, 76, 34, 34],
            [330, 314, 31, 31],
            [546, 258, 22, 22],
            [546, 379, 22, 22],
            [290, 500, 34, 34],
            [384, 566, 30, 30],
            [414, 580, 22, 22],
            [400, 486, 26, 26],
        ],
        glass: vec![[544, 101, 147, 8], [479, 300, 8, 59], [142, 140, 70, 8]],
        medkits: vec![[617, 70], [617, 590], [300, 329]],
        ..Layout::default()
    }
}
