//! What `export` can be asked for, and which requests make no sense.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tickreel_core::{Overlay, Viewpoint};

use crate::misuse::Misuse;

const AFTER_HELP: &str = "\
A page holds the replay, the rules and the player, and makes no request. A PNG or a GIF is for
hosts that strip scripts, such as a README. A GIF has at most 6,000 frames. A .js file is the
replay alone, in a form that a player on file:// or in a sandbox can load. A .map or a .world is
Gospers' tiles, or all of its world, at one tick: `match gospers --map` and the Arcade open them.
A .garden is Garden's save at one tick, for `match garden --save` or the Arcade's Import.

Examples:
  tickreel export final.replay --out final.html
  tickreel export final.replay --out moment.png --at 900 --theme light
  tickreel export final.replay --out clip.gif --from 480 --to 720 --pov red-alpha --eye";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A replay, gzipped or not
    pub(super) file: PathBuf,

    /// The file to write; its extension chooses the format
    #[arg(long, value_name = "X.html|X.png|X.gif|X.js|X.map|X.world|X.garden", value_parser = output)]
    pub(super) out: Output,

    /// The tick of a PNG, a map, a world or a save, or that a page starts at [default for a PNG: the last
    /// action; for a map or a world: the last tick]
    #[arg(long, value_name = "TICK", conflicts_with = "from")]
    pub(super) at: Option<u32>,

    /// The first tick of a GIF or a page [default for a GIF: 10 s before --to, or else the start
    /// of the busiest 10 s]
    #[arg(long, value_name = "TICK")]
    pub(super) from: Option<u32>,

    /// The last tick of a GIF or a page [default for a GIF: 10 s after its start]
    #[arg(long, value_name = "TICK")]
    pub(super) to: Option<u32>,

    /// How fast a GIF or a page plays, from 0.25 to 16 [default: 1]
    #[arg(long, value_name = "X", value_parser = speed)]
    pub(super) speed: Option<f32>,

    /// A GIF's frames a second, from 1 to 50 [default: 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=50))]
    pub(super) fps: Option<u32>,

    /// The width of a picture, from 320 to 3840 [default: 1600 for a PNG, 720 for a GIF]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(320..=3840))]
    pub(super) width: Option<u32>,

    /// The colours [default for a picture: dark]
    #[arg(long, ignore_case = true)]
    pub(super) theme: Option<Theme>,

    /// Whether a page keeps back the beats and the graph that are yet to come [default: show]
    #[arg(long, ignore_case = true, value_parser = ["show", "hide"])]
    pub(super) spoilers: Option<String>,

    /// Show only what one seat or side knew, such as red, red-alpha or a seat's number
    #[arg(long, value_name = "NAME")]
    pov: Option<String>,

    /// Make the picture a first-person view, from the seat that --pov names
    #[arg(long, requires = "pov", conflicts_with = "overlays")]
    pub(super) eye: bool,

    /// What to draw over the board, such as zones,trails, or none [default: the game's usual]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    overlays: Option<Vec<String>>,
}

#[derive(Clone)]
pub(super) struct Output {
    pub(super) path: PathBuf,
    pub(super) format: Format,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Html,
    Png,
    Gif,
    /// The replay as a script.
    Js,
    /// One tick as a file of the game's own, with this extension.
    Keepsake(&'static str),
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Theme {
    Light,
    Dark,
}

impl Args {
    /// The checks that need no replay.
    pub(super) fn check(&self) -> Result<()> {
        use Format::{Gif, Html, Keepsake, Png};
        let limited: [(_, _, &[Format], _); 11] = [
            (
                "--at",
                self.at.is_some(),
                &[Png, Html, Keepsake("map"), Keepsake("world"), Keepsake("garden")],
                "a PNG or a page: a GIF takes --from and --to",
            ),
            ("--from", self.from.is_some(), &[Gif, Html], "a GIF or a page: a PNG takes --at"),
            ("--to", self.to.is_some(), &[Gif, Html], "a GIF or a page: a PNG takes --at"),
            ("--speed", self.speed.is_some(), &[Gif, Html], "a GIF or a page"),
            ("--fps", self.fps.is_some(), &[Gif], "a GIF"),
            ("--width", self.width.is_some(), &[Png, Gif], "a PNG or a GIF"),
            ("--theme", self.theme.is_some(), &[Png, Gif, Html], "a picture or a page"),
            ("--pov", self.pov.is_some(), &[Png, Gif, Html], "a picture or a page"),
            ("--overlays", self.overlays.is_some(), &[Png, Gif, Html], "a picture or a page"),
            ("--spoilers", self.spoilers.is_some(), &[Html], "a page"),
            ("--eye", self.eye, &[Png, Gif], "a PNG or a GIF"),
        ];
        for (option, is_given, formats, uses) in limited {
            let applies = formats.contains(&self.out.format);
            ensure!(applies || !is_given, Misuse(format!("{option} is only for {uses}")));
        }
        let start = self.at.or(self.from).unwrap_or(0);
        if let Some(to) = self.to {
            ensure!(to > start, Misuse(format!("--to {to} must be after the start, tick {start}")));
        }
        Ok(())
    }

    /// The place of `--pov` among a game's viewpoints.
    pub(super) fn pov(&self, all: &[Viewpoint]) -> Result<Option<usize>> {
        let Some(wanted) = &self.pov else { return Ok(None) };
        let fit = || all.iter().enumerate().filter(|(_, one)| !self.eye || one.seat.is_some());
        let is_wanted = |one: &Viewpoint| {
            is_same(&one.name, wanted) || one.seat.is_some_and(|seat| wanted.parse() == Ok(seat.0))
        };
        let Some((place, _)) = fit().find(|(_, one)| is_wanted(one)) else {
            let what = if self.eye { "first-person view" } else { "viewpoint" };
            return Err(unknown(what, wanted, fit().map(|(_, one)| one.name.as_str())));
        };
        Ok(Some(place))
    }

    /// `--overlays`, as a bit for each of a game's.
    pub(super) fn overlays(&self, all: &[Overlay]) -> Result<Option<u32>> {
        let Some(names) = &self.overlays else { return Ok(None) };
        let mut bits = 0;
        for name in names.iter().map(|name| name.trim()).filter(|name| !is_same(name, "none")) {
            let Some(place) = all.iter().position(|one| is_same(one.name, name)) else {
                return Err(unknown("overlay", name, all.iter().map(|o| o.name).chain(["none"])));
            };
            bits |= 1 << place;
        }
        Ok(Some(bits))
    }
}

fn is_same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let advice = match known.collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => "this game has none".into(),
        names => format!("choose from {names}"),
    };
    Misuse(format!("there is no {what} {name:?}: {advice}")).into()
}

fn output(text: &str) -> Result<Output, &'static str> {
    let path = PathBuf::from(text);
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => Format::Html,
        Some("png") => Format::Png,
        Some("gif") => Format::Gif,
        Some("js") => Format::Js,
        Some("map") => Format::Keepsake("map"),
        Some("world") => Format::Keepsake("world"),
        Some("garden") => Format::Keepsake("garden"),
        _ => {
            return Err(
                "the name must end in .html, .png, .gif or .js, or in .map, .world or .garden",
            );
        }
    };
    Ok(Output { path, format })
}

fn speed(text: &str) -> Result<f32, &'static str> {
    let speed = text.strip_suffix('x').unwrap_or(text).parse().ok();
    speed.filter(|speed| (0.25..=16.0).contains(speed)).ok_or("give a number from 0.25 to 16")
}
