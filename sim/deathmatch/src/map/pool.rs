//! The twenty pool maps.
//!
//! Each is a short recipe: a spawn, a centrepiece, and five rows of three letters that cover the
//! rest of RED's half. The odd rows are plots, and the even rows the streets between them.

use alloc::vec::Vec;

use super::{Area, Layout, Symmetry};

#[doc(hidden)]
pub const POOL_SIZE: usize = 20;

/// The letters are those of [`piece`]. The rows are separated by spaces.
struct Recipe {
    name: &'static str,
    symmetry: Symmetry,
    spawn: Spawn,
    centre: Centre,
    plots: &'static str,
}

#[derive(Clone, Copy)]
enum Spawn {
    /// Behind one long wall.
    Screen,
    /// Behind a wall with a middle door.
    Gate,
    /// In the top corner. Only for a map that is turned, where BLUE's is in the bottom one.
    Corner,
}

#[derive(Clone, Copy)]
enum Centre {
    Pillar,
    Cross,
    Crates,
    Window,
    Vault,
    Slots,
}

const fn recipe(
    name: &'static str,
    symmetry: Symmetry,
    spawn: Spawn,
    centre: Centre,
    plots: &'static str,
) -> Recipe {
    Recipe { name, symmetry, spawn, centre, plots }
}

const RECIPES: [Recipe; POOL_SIZE] = {
    use Centre::{Crates, Cross, Pillar, Slots, Vault, Window};
    use Spawn::{Corner, Gate, Screen};
    use Symmetry::{Mirror, Rotate};
    [
        recipe("foundry", Mirror, Screen, Pillar, "cLc .|. oBo .|. cFc"),
        recipe("atrium", Mirror, Gate, Vault, "cwg ..: pIo ..: cwg"),
        recipe("switchback", Rotate, Corner, Slots, ".Ic .|. ZoI ..| cBw"),
        recipe("depot", Mirror, Gate, Crates, "cBc x.. cIc ..x cUc"),
        recipe("cloister", Mirror, Screen, Cross, "pop |.. Bpw |.. pop"),
        recipe("pinwheel", Rotate, Gate, Cross, "LcZ |.. IoI ..| cFw"),
        recipe("aquarium", Mirror, Gate, Window, "gco :.: wIg :.: ocg"),
        recipe("quarry", Rotate, Corner, Pillar, "oBc .x. cTo x.. BcB"),
        recipe("barracks", Mirror, Screen, Slots, "cRo ..| =oI ..| oRc"),
        recipe("crossroads", Mirror, Gate, Pillar, "BoB ... I+c ... BoB"),
        recipe("greenhouse", Rotate, Screen, Vault, "gcg .:. Lwo .:. coT"),
        recipe("trench", Mirror, Gate, Slots, "=o= .|. IBc .|. =o="),
        recipe("orchard", Rotate, Corner, Crates, ".pc .|. pIp x.. cpL"),
        recipe("citadel", Mirror, Screen, Vault, "oco |.| BoI |.| cpc"),
        recipe("zigzag", Rotate, Gate, Window, "ZcZ .|. IZo |.. ocZ"),
        recipe("market", Mirror, Screen, Crates, "UcU x.x pwc x.x ncn"),
        recipe("airlock", Rotate, Corner, Window, "cRI :.. wIo .:. TgB"),
        recipe("gallery", Mirror, Gate, Pillar, "wBw ... TIo .|x cop"),
        recipe("reactor", Rotate, Gate, Vault, "+cB .|. IBT .|. Row"),
        recipe("junction", Rotate, Corner, Cross, "o+w |.. Bco ... cL+"),
    ]
};

/// Where the columns and rows start. A plot is 96 wide and 131 high, and a street 81 high.
const COLUMNS: [i32; 3] = [186, 318, 450];
const ROWS: [i32; 5] = [52, 183, 264, 395, 476];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    RECIPES.iter().map(|recipe| recipe.name)
}

pub(super) fn layout(number: usize) -> Layout {
    let Recipe { name, symmetry, spawn, centre, plots } = RECIPES[number];
    let mut layout = Layout { name: name.into(), symmetry, ..Layout::default() };
    let (pocket, shelter) = shelter(spawn);
    layout.red_spawn = Some(pocket);
    shelter.place(&mut layout, [0, 0]);
    centrepiece(centre).place(&mut layout, [0, 0]);
    for (row, y) in plots.split(' ').zip(ROWS) {
        for (letter, x) in row.chars().zip(COLUMNS) {
            piece(letter).place(&mut layout, [x, y]);
        }
    }
    // Two on the middle line, and one at a crossing in each half.
    layout.medkits = Vec::from([[617, 26], [617, 632], [300, [223, 435][number % 2]]]);
    layout
}

/// Walls, cover and glass.
struct Piece(&'static [Area], &'static [Area], &'static [Area]);

impl Piece {
    fn place(&self, layout: &mut Layout, [left, top]: [i32; 2]) {
        let moved = |&[x, y, width, height]: &Area| [left + x, top + y, width, height];
        layout.walls.extend(self.0.iter().map(moved));
        layout.cover.extend(self.1.iter().map(moved));
        layout.glass.extend(self.2.iter().map(moved));
    }
}

fn shelter(spawn: Spawn) -> (Area, Piece) {
    const CRATES: &[Area] = &[[56, 44, 32, 32], [56, 583, 32, 32]];
    match spawn {
        Spawn::Screen => ([16, 169, 80, 321], Piece(&[[120, 156, 18, 347]], CRATES, &[])),
        Spawn::Gate => (
            [6, 139, 62, 381],
            Piece(&[[76, 126, 18, 176], [76, 357, 18, 176], [132, 280, 18, 99]], CRATES, &[]),
        ),
        Spawn::Corner => (
            [14, 44, 84, 130],
            Piece(
                &[[120, 40, 18, 200], [44, 222, 76, 18]],
                &[[56, 420, 34, 34]],
                &[[0, 540, 96, 8]],
            ),
        ),
    }
}

/// These stand on the middle line, and look the same mirrored or turned.
fn centrepiece(centre: Centre) -> Piece {
    const SCREENS: &[Area] = &[[582, 84, 71, 18], [582, 557, 71, 18]];
    match centre {
        Centre::Pillar => {
            Piece(&[[591, 289, 53, 81], [609, 70, 17, 100], [609, 489, 17, 100]], &[], &[])
        }
        Centre::Cross => Piece(
            &[[609, 270, 17, 119], [582, 321, 27, 17], [594, 100, 47, 47], [594, 512, 47, 47]],
            &[],
            &[],
        ),
        Centre::Crates => {
            Piece(SCREENS, &[[600, 312, 35, 35], [604, 216, 27, 27], [604, 416, 27, 27]], &[])
        }
        Centre::Window => Piece(
            &[[609, 246, 17, 44], [609, 369, 17, 44]],
            &[[602, 110, 31, 31], [602, 518, 31, 31]],
            &[[614, 290, 7, 79]],
        ),
        Centre::Vault => Piece(
            &[[582, 250, 71, 18], [582, 391, 71, 18], [609, 70, 17, 70], [609, 519, 17, 70]],
            &[],
            &[[582, 268, 7, 34], [582, 357, 7, 34]],
        ),
        Centre::Slots => Piece(
            &[[609, 60, 17, 130], [609, 240, 17, 60], [609, 359, 17, 60], [609, 469, 17, 130]],
            &[],
            &[],
        ),
    }
}

fn piece(letter: char) -> Piece {
    match letter {
        // A building, and a room with two doors and a window.
        'B' => Piece(&[[0, 0, 96, 131]], &[], &[]),
        'R' => Piece(
            &[[0, 0, 96, 16], [0, 16, 16, 40], [80, 75, 16, 40], [0, 115, 96, 16]],
            &[],
            &[[84, 52, 8, 23]],
        ),
        // Walls that are shaped like their letters.
        'I' => Piece(&[[39, 0, 18, 131]], &[], &[]),
        'L' => Piece(&[[0, 10, 18, 103], [0, 113, 96, 18]], &[], &[]),
        'F' => Piece(&[[0, 0, 96, 18], [0, 18, 18, 103]], &[], &[]),
        'T' => Piece(&[[0, 57, 66, 17], [66, 10, 18, 111]], &[], &[]),
        'U' => Piece(&[[0, 40, 16, 75], [80, 40, 16, 75], [0, 115, 96, 16]], &[], &[]),
        'n' => Piece(&[[0, 0, 96, 16], [0, 16, 16, 75], [80, 16, 16, 75]], &[], &[]),
        'Z' => Piece(&[[0, 0, 57, 18], [39, 18, 18, 95], [39, 113, 57, 18]], &[], &[]),
        '+' => Piece(&[[39, 14, 18, 103], [0, 57, 39, 17], [57, 57, 39, 17]], &[], &[]),
        '=' => Piece(&[[0, 10, 96, 18], [0, 103, 96, 18]], &[], &[]),
        // Pillars, a crate, and a heap of crates.
        'p' => {
            Piece(&[[4, 10, 24, 24], [68, 10, 24, 24], [4, 97, 24, 24], [68, 97, 24, 24]], &[], &[])
        }
        'o' => Piece(&[], &[[31, 49, 33, 33]], &[]),
        'c' => Piece(&[], &[[8, 8, 32, 32], [56, 88, 30, 30], [34, 96, 22, 22]], &[]),
        // In a street: a wall across it, a pane across it, and a crate.
        '|' => Piece(&[[39, 0, 18, 81]], &[], &[]),
        ':' => Piece(&[], &[], &[[44, 0, 8, 81]]),
        'x' => Piece(&[], &[[32, 25, 31, 31]], &[]),
        // A wall with a window, and a corner of glass.
        'w' => Piece(&[[39, 0, 18, 34], [39, 97, 18, 34]], &[], &[[44, 34, 8, 63]]),
        'g' => Piece(&[[72, 100, 24, 24]], &[], &[[0, 108, 72, 8], [80, 14, 8, 86]]),
        _ => Piece(&[], &[], &[]),
    }
}
