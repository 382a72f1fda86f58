//! Gospers' own options.

use std::str::FromStr;

use clap::Args;
use tickreel_gospers::internal::{Mission, Mode, Shape, Size, Skill, Theme};

use crate::settings;

#[derive(Args)]
#[command(next_help_heading = "Gospers", after_help = after_help())]
pub(crate) struct Options {
    /// creative, arcade, rogue, mission, zombie, hunt, battle, voyage or realm; bots play all but the
    /// first [default: creative]
    #[arg(long, value_name = "M", value_parser = |text: &str| one_of(text, Mode::ALL, Mode::name))]
    pub(super) mode: Option<Mode>,

    /// A mission's name or its .toml file, for --mode mission [default: first-garden]
    #[arg(long, value_name = "L", conflicts_with_all = ["map", "size", "shape", "warm_up", "repeat"])]
    pub(super) level: Option<String>,

    /// Each seat's bot in a mode with a goal: idle, easy, normal or hard. Battle takes 2 to 4, as in
    /// hard,easy, and Realm up to 32 [default: hard; two in Battle, and six in Realm]
    #[arg(long, value_name = "SKILLS", value_delimiter = ',',
        value_parser = |text: &str| one_of(text, Skill::ALL, Skill::name))]
    pub(super) bots: Vec<Skill>,

    /// A theme, or a .map or .world file [default: meadows]
    #[arg(long, value_name = "MAP")]
    pub(super) map: Option<String>,

    /// Of a theme's map: small, medium, large, huge, or as in 200x150 [default: medium,
    /// 180x120, but smaller in a mode with a goal]
    #[arg(long, value_parser = size)]
    pub(super) size: Option<(u32, u32)>,

    /// Of a theme's map: rectangle or circle [default: rectangle]
    #[arg(long, value_parser = |text: &str| one_of(text, Shape::ALL, Shape::name))]
    pub(super) shape: Option<Shape>,

    /// Have a day and a night in each minute
    #[arg(long)]
    pub(super) day_night: bool,

    /// Have drifting clouds
    #[arg(long)]
    pub(super) clouds: bool,

    /// The hero's kind: hunter, scavenger, leech or plant [default: hunter]
    #[arg(long, value_name = "KIND")]
    pub(super) hero: Option<String>,

    /// Let the world evolve for so many ticks before the match begins [default: 0, but 15000 for a
    /// benchmark of a new world]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000_000))]
    pub(super) warm_up: Option<u32>,

    /// Then lay so many copies of the world side by side, as in 5x2
    #[arg(long, value_name = "AxD", value_parser = pair::<u8>)]
    pub(super) repeat: Option<(u8, u8)>,
}

fn after_help() -> String {
    let themes =
        Theme::ALL.iter().map(|theme| format!("  {:<12} {}\n", theme.name(), theme.hint()));
    format!(
        "Themes:\n{}\n\
         Missions:\n  {}\n\n\
         A match stops at --ticks, or when it is over. Creative, Arcade, Rogue and Realm stop at\n\
         10,000 by default, and the other modes after an hour of play.\n\n\
         Examples:\n  \
           tickreel match gospers --seed 7 --open\n  \
           tickreel match gospers --size large --shape circle --day-night --ticks 86400\n  \
           tickreel match gospers --map mine.world --mode arcade --hero leech\n  \
           tickreel match gospers --mode battle --bots hard,normal,easy\n  \
           tickreel match gospers --level mine.toml",
        themes.collect::<String>(),
        Mission::names().collect::<Vec<_>>().join(", ")
    )
}

/// The choice that a text names, in any letter case.
pub(super) fn one_of<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let found = all.iter().find(|&&one| name(one).eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        settings::hint(text, settings::nearest(text, names.iter().copied()), &names.join(", "))
    })
}

fn size(text: &str) -> Result<(u32, u32), String> {
    if text.trim().starts_with(|first: char| first.is_ascii_digit()) {
        return pair(text);
    }
    one_of(text, Size::ALL, Size::name).map(Size::tiles)
}

fn pair<T: FromStr>(text: &str) -> Result<(T, T), String> {
    let parse = |(a, b): (&str, &str)| Some((a.trim().parse().ok()?, b.trim().parse().ok()?));
    let parsed = text.split_once(['x', 'X', '×']).and_then(parse);
    parsed.ok_or("give two whole numbers with an x between them".into())
}
