//! `tickreel export`

mod options;

use anyhow::{Result, ensure};
use tickreel_core::{Tick, Timeline, Verdict, Viewpoint};

pub(crate) use self::options::Args;
use self::options::{Format, Theme};
use super::verify::problem;
use crate::{
    files::{self, ReplayFile},
    games::{Hosted, for_replay},
    misuse::Misuse,
    page,
    picture::{self, Clip, Framing, Studio, highlight},
    progress::Progress,
    terminal,
};

/// A PNG is sharp on a dense screen. For a GIF that would cost too many bytes.
const PNG_WIDTH: u32 = 1600;
const GIF_WIDTH: u32 = 720;
const GIF_FPS: u32 = 20;
/// How long a GIF lasts, unless both its ends are given.
const GIF_SECONDS: f64 = 10.0;
const SNAPSHOT_BYTES: usize = 16 << 20;

pub(crate) fn run(args: &Args) -> Result<()> {
    args.check()?;
    let file = &ReplayFile::open(&args.file)?;
    for_replay!(file, export(args))
}

fn export<G: Hosted>(file: &ReplayFile, args: &Args) -> Result<()> {
    let (path, format) = (&args.out.path, args.out.format);
    files::check_distinct(path, file.path)?;
    ensure!(G::HAS_EYES || !args.eye, Misuse(format!("{} has no first-person view", G::TITLE)));
    let mut timeline =
        Timeline::<G>::new(file.replay.clone(), SNAPSHOT_BYTES).map_err(|e| file.error(e))?;
    let viewpoints = timeline.game().viewpoints();
    let framing = &Framing {
        width: args.width.unwrap_or(if format == Format::Gif { GIF_WIDTH } else { PNG_WIDTH }),
        theme: match args.theme {
            Some(Theme::Light) => tickreel_core::Theme::Light,
            Some(Theme::Dark) | None => tickreel_core::Theme::Dark,
        },
        overlays: args.overlays(G::OVERLAYS)?,
        pov: args.pov(&viewpoints)?,
        eye: args.eye,
        speed: args.speed.unwrap_or(1.0),
    };
    for tick in [args.at, args.from, args.to].into_iter().flatten() {
        file.check_tick(Tick(tick))?;
    }
    verify(&mut timeline);
    if let Some(problem) = problem(file, timeline.verdict()) {
        let product = match format {
            Format::Html => "page",
            Format::Js => "player",
            Format::Png | Format::Gif => "picture",
            Format::Keepsake(_) if timeline.verdict() != Verdict::CutOff => return Err(problem),
            Format::Keepsake(_) => "",
        };
        let promise =
            if product.is_empty() { String::new() } else { format!("; the {product} will say so") };
        terminal::report("warning", &format!("{problem}{promise}"));
    }

    let (about, bytes) = match format {
        Format::Html => write_page::<G>(file, args, framing, &viewpoints),
        Format::Png => write_png(timeline, args, framing),
        Format::Gif => write_gif(file, timeline, args, framing),
        Format::Js => write_text(args, &page::wrapper(&file.bytes)),
        Format::Keepsake(extension) => write_keepsake(file, timeline, args, extension),
    }?;
    let size = terminal::counted(bytes.div_ceil(1000), "KB", "KB");
    terminal::print(&format!("{} ({about}{size})", path.display()))
}

/// For a large world, this takes as long as playing it did.
fn verify<G: Hosted>(timeline: &mut Timeline<G>) {
    const AT_A_TIME: u32 = 256;
    let progress = Progress::start(timeline.replay().ticks().0.into(), "ticks verified");
    for _ in 0..timeline.replay().ticks().0 / AT_A_TIME {
        timeline.verify(AT_A_TIME);
        progress.advance_by(AT_A_TIME.into());
    }
    timeline.verify(u32::MAX);
}

/// What to tell the user of a file before its size, and that size in bytes.
type Written = (String, u64);

fn write_page<G: Hosted>(
    file: &ReplayFile,
    args: &Args,
    framing: &Framing,
    viewpoints: &[Viewpoint],
) -> Result<Written> {
    let overlays = |bits: u32| {
        let chosen = G::OVERLAYS.iter().enumerate().filter(|(place, _)| bits >> place & 1 != 0);
        chosen.map(|(_, overlay)| overlay.name).collect::<Vec<_>>().join(",")
    };
    let theme = |theme| if theme == Theme::Light { "light".into() } else { "dark".into() };
    let attributes = [
        ("start", args.at.or(args.from).map(|tick| tick.to_string())),
        ("end", args.to.map(|tick| tick.to_string())),
        ("speed", args.speed.map(|speed| speed.to_string())),
        ("theme", args.theme.map(theme)),
        ("spoilers", args.spoilers.as_deref().map(str::to_lowercase)),
        ("pov", framing.pov.map(|place| viewpoints[place].name.clone())),
        ("overlays", framing.overlays.map(overlays)),
    ];
    let given: Vec<_> = attributes.into_iter().filter_map(|(n, value)| Some((n, value?))).collect();
    write_text(args, &page::render::<G>(&file.bytes, file.replay.seed(), &given)?)
}

fn write_text(args: &Args, text: &str) -> Result<Written> {
    files::replace(&args.out.path, text.as_bytes())?;
    Ok((String::new(), text.len() as u64))
}

fn write_keepsake<G: Hosted>(
    file: &ReplayFile,
    mut timeline: Timeline<G>,
    args: &Args,
    extension: &str,
) -> Result<Written> {
    let tick = args.at.map_or(file.replay.ticks(), Tick);
    timeline.seek(tick, u32::MAX);
    let none = || file.error(format!("is of {}, which has no .{extension} files", G::TITLE));
    let (_, bytes) = write_text(args, &timeline.game().keepsake(extension).ok_or_else(none)?)?;
    Ok((format!("tick {tick}, "), bytes))
}

fn write_png<G: Hosted>(timeline: Timeline<G>, args: &Args, framing: &Framing) -> Result<Written> {
    let end = timeline.replay().ticks();
    let tick = args.at.map_or_else(|| highlight::moment(timeline.feed(), end), Tick);
    let mut studio = Studio::new(timeline, framing);
    let png = studio.still(tick).encode_png()?;
    files::replace(&args.out.path, &png)?;
    let (width, height) = studio.size();
    Ok((format!("tick {tick}, {width} × {height}, "), png.len() as u64))
}

fn write_gif<G: Hosted>(
    file: &ReplayFile,
    timeline: Timeline<G>,
    args: &Args,
    framing: &Framing,
) -> Result<Written> {
    let pace = f64::from(timeline.game().ticks_per_second()) * f64::from(framing.speed);
    let (length, end) = ((GIF_SECONDS * pace).ceil() as u32, file.replay.ticks());
    let from = match (args.from, args.to) {
        (Some(from), _) => Tick(from),
        (None, Some(to)) => Tick(to.saturating_sub(length)),
        (None, None) => highlight::clip_start(timeline.feed(), length, end),
    };
    let to = args.to.map_or(Tick(from.0.saturating_add(length)).min(end), Tick);
    if from == to {
        return Err(file.error(format!("has nothing after tick {from} to make a GIF of")));
    }
    let clip = Clip::new(from, to, pace, args.fps.unwrap_or(GIF_FPS))?;
    let mut studio = Studio::new(timeline, framing);
    let bytes =
        files::replace_with(&args.out.path, |out| picture::write_gif(&mut studio, &clip, out))?;
    let ((width, height), seconds) = (studio.size(), clip.seconds());
    Ok((format!("ticks {from} to {to}, {seconds} s, {width} × {height}, "), bytes))
}
