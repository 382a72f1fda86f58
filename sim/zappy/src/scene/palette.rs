//! Colours, and how each team is dressed.

use alloc::{string::String, vec::Vec};

use tickreel_core::{Swatch, internal::colors::swatch, scene::Color};

use super::{Frame, figure::CRESTS};

pub(crate) const INK: Color = Color::rgb(0x151228);
pub(crate) const WHITE: Color = Color::rgb(0xffffff);
pub(crate) const GOLD: Color = Color::rgb(0xffd54a);
pub(crate) const ALARM: Color = Color::rgb(0xf0323c);

/// The teams' colours come first, the least alike of them foremost, and then each [`Tone`].
pub(crate) const PALETTE: &[Swatch] = &[
    swatch("red", 0xc22b33, 0xff7373),
    swatch("blue", 0x1c5fd0, 0x62b0ff),
    swatch("green", 0x17763a, 0x52d984),
    swatch("yellow", 0x7f6500, 0xffe14f),
    swatch("purple", 0x7b3bd0, 0xbd8dff),
    swatch("orange", 0xad4e00, 0xffa040),
    swatch("cyan", 0x00718a, 0x5ce8f5),
    swatch("pink", 0xb82a78, 0xffa3d3),
    swatch("white", 0x555d6b, 0xf4f4f8),
    swatch("lime", 0x507200, 0xbdf04a),
    swatch("brown", 0x85522b, 0xc7976c),
    swatch("teal", 0x0b7366, 0x2fbfae),
    swatch("magenta", 0xa81bb0, 0xf56bff),
    swatch("indigo", 0x4545c4, 0x9497ff),
    swatch("olive", 0x676a1e, 0xb5b566),
    swatch("grey", 0x30343c, 0x9ba3b0),
    swatch("ground", 0xe9e1ee, 0x221e3d),
    swatch("etching", 0x3d3260, 0xcfc8f5),
    swatch("ritual", 0x8a5a00, 0xffd970),
];
const HUES: usize = 16;
const SYNONYMS: [(&str, &str); 4] =
    [("gray", "grey"), ("black", "grey"), ("gold", "yellow"), ("violet", "purple")];

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Ground,
    /// Lines and numbers on the ground.
    Etching,
    Ritual,
}

/// No two teams have both the same colour and the same crest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Livery {
    hue: usize,
    pub(super) crest: usize,
}

impl Livery {
    /// One for each team. A colour goes to the first whose name has it as a word.
    pub(crate) fn of_all(teams: &[String]) -> Vec<Self> {
        let mut wearers = [0; HUES];
        let mut claim = |name: &String| {
            let hue = name.split(|c: char| !c.is_ascii_alphabetic()).find_map(hue_named)?;
            (core::mem::replace(&mut wearers[hue], 1) == 0).then_some(hue)
        };
        let claims: Vec<_> = teams.iter().map(&mut claim).collect();
        let dress = |claim: Option<usize>| {
            let (hue, round) = claim.map(|hue| (hue, 0)).unwrap_or_else(|| {
                let hue = (0..HUES).min_by_key(|&hue| wearers[hue]).unwrap_or(0);
                wearers[hue] += 1;
                (hue, wearers[hue] - 1)
            });
            // The second eight colours are nearer to the first, so their crests are out of step.
            Self { hue, crest: (hue + hue / 8 * 2 + round * 3) % CRESTS.len() }
        };
        claims.into_iter().map(dress).collect()
    }

    /// Its bright shade, as it is unless a page has its own.
    pub(super) fn color(self) -> Color {
        PALETTE[self.hue].dark
    }

    pub(crate) fn tone(self) -> &'static str {
        PALETTE[self.hue].name
    }
}

fn hue_named(word: &str) -> Option<usize> {
    let word = SYNONYMS.iter().find(|it| it.0.eq_ignore_ascii_case(word)).map_or(word, |it| it.1);
    PALETTE[..HUES].iter().position(|swatch| swatch.name.eq_ignore_ascii_case(word))
}

impl Frame<'_> {
    pub(super) fn tone(&self, tone: Tone) -> Color {
        self.swatch(HUES + tone as usize)
    }

    /// A team's colour for thin lines, which must stand out from the ground.
    pub(super) fn line_color(&self, team: u8) -> Color {
        self.swatch(self.liveries[usize::from(team)].hue)
    }

    /// A team's colour for what has a dark outline: the bright shade, unless the page has its own.
    pub(super) fn body_color(&self, team: u8) -> Color {
        let Swatch { light, dark, .. } = PALETTE[self.liveries[usize::from(team)].hue];
        Some(self.line_color(team)).filter(|&chosen| chosen != light).unwrap_or(dark)
    }

    fn swatch(&self, index: usize) -> Color {
        self.look.palette.get(index).map_or(PALETTE[index].dark, |color| color.alpha(255))
    }
}

/// A colour with an opacity that is held to 0 to 255.
pub(super) fn faded(color: Color, alpha: i32) -> Color {
    color.alpha(alpha.clamp(0, 255) as u8)
}
