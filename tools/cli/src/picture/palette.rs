//! The one set of colours that a whole GIF is made of.
//!
//! Quantisers for photographs spend their colours by area, and average them. That leaves none for
//! a small med kit, and shifts flat colours. This one damps area, and keeps flat colours exact.

use std::collections::BTreeMap;

use tiny_skia::Pixmap;

/// The index that leaves a pixel as it was. No colour has it.
pub(super) const UNCHANGED: u8 = 0;
const COLORS: usize = 255;

type Rgb = [u8; 3];

/// How many pixels have each colour, in the pictures seen so far.
#[derive(Default)]
pub(super) struct Census(BTreeMap<Rgb, u64>);

impl Census {
    pub(super) fn count(&mut self, picture: &Pixmap) {
        for run in picture.data().as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let [red, green, blue, _] = run[0];
            *self.0.entry([red, green, blue]).or_default() += run.len() as u64;
        }
    }
}

pub(super) struct Palette {
    colors: Vec<Rgb>,
    /// The index for each 24-bit colour that has been asked for, and `UNCHANGED` for the rest.
    known: Vec<u8>,
}

impl Palette {
    /// Splits the most varied group of colours in two until there is a group for each index.
    pub(super) fn new(census: Census) -> Self {
        let mut groups = vec![Group::new(census.0.into_iter().collect())];
        while groups.len() < COLORS {
            groups.sort_by(|a, b| a.spread().total_cmp(&b.spread()));
            let Some(widest) = groups.pop_if(|group| group.spread() > 0.0) else { break };
            groups.extend(widest.split());
        }
        Self { colors: groups.iter().map(Group::color).collect(), known: vec![UNCHANGED; 1 << 24] }
    }

    /// The colour table, as a GIF stores it.
    pub(super) fn table(&self) -> Vec<u8> {
        [&self.colors[0], self.colors.as_flattened()].concat()
    }

    /// The same colour always gets the same index, so nothing flickers.
    pub(super) fn index(&mut self, color: Rgb) -> u8 {
        let key = (color[0] as usize) << 16 | (color[1] as usize) << 8 | color[2] as usize;
        if self.known[key] == UNCHANGED {
            let nearest = self.colors.iter().zip(1..=u8::MAX).min_by_key(|c| distance(*c.0, color));
            self.known[key] = nearest.map_or(1, |(_, index)| index);
        }
        self.known[key]
    }
}

fn distance(a: Rgb, b: Rgb) -> i32 {
    let (red, green, blue) =
        (a[0] as i32 - b[0] as i32, a[1] as i32 - b[1] as i32, a[2] as i32 - b[2] as i32);
    red * red + green * green + blue * blue
}

/// Colours that are to share an index, each with its count of pixels.
struct Group {
    members: Vec<(Rgb, u64)>,
    mean: [f64; 3],
    /// The weighted sum of squared errors in each channel.
    errors: [f64; 3],
}

impl Group {
    fn new(members: Vec<(Rgb, u64)>) -> Self {
        let sum = |term: &dyn Fn(Rgb) -> f64| -> f64 {
            members.iter().map(|&(color, count)| term(color) * weight(count)).sum()
        };
        let total = sum(&|_| 1.0);
        let mean = [0, 1, 2].map(|n| sum(&|color| f64::from(color[n])) / total);
        let errors = [0, 1, 2].map(|n| sum(&|color| (f64::from(color[n]) - mean[n]).powi(2)));
        Self { members, mean, errors }
    }

    fn spread(&self) -> f64 {
        if self.members.len() > 1 { self.errors.iter().sum() } else { 0.0 }
    }

    fn split(self) -> [Self; 2] {
        let n = (0..3).max_by(|&a, &b| self.errors[a].total_cmp(&self.errors[b])).unwrap_or(0);
        let (low, high) =
            self.members.into_iter().partition(|(color, _)| f64::from(color[n]) < self.mean[n]);
        [Self::new(low), Self::new(high)]
    }

    /// The colour of most of its pixels if there is one, and otherwise the mean.
    fn color(&self) -> Rgb {
        let total: u64 = self.members.iter().map(|(_, count)| count).sum();
        let flat = self.members.iter().find(|(_, count)| 2 * count > total);
        flat.map_or(self.mean.map(|channel| channel.round() as u8), |&(color, _)| color)
    }
}

fn weight(pixels: u64) -> f64 {
    (pixels as f64).powf(0.6)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(palette: &mut Palette, color: Rgb) -> Rgb {
        let index = palette.index(color);
        assert_ne!(index, UNCHANGED);
        palette.table().as_chunks().0[usize::from(index)]
    }

    #[test]
    fn a_few_colours_are_all_kept() {
        let colors = [[0, 0, 0], [0, 0, 1], [255, 90, 79]];
        let mut palette = Palette::new(Census(colors.map(|color| (color, 3)).into()));
        assert_eq!(colors.map(|color| shown(&mut palette, color)), colors);
    }

    #[test]
    fn flat_colours_stay_exact_and_a_small_thing_keeps_its_hue_among_gradients() {
        let (floor, med_kit) = ([24, 32, 44], [79, 217, 138]);
        let haze = (20..100).flat_map(|red| (40..120).map(move |blue| [red, 32, blue]));
        let mut counts: BTreeMap<_, _> = haze.clone().map(|color| (color, 50)).collect();
        counts.extend([(floor, 1_000_000), (med_kit, 20)]);
        let mut palette = Palette::new(Census(counts));
        assert_eq!([floor, med_kit].map(|color| shown(&mut palette, color)), [floor, med_kit]);
        assert!(haze.into_iter().all(|color| distance(shown(&mut palette, color), color) < 64));
    }
}
