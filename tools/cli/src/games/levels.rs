//! What `--level` names, in a game that has a campaign.

use std::path::Path;

use anyhow::Result;
use tickreel_core::{Game, Setup, internal::fields::MAX_FILE_BYTES};

use crate::{misuse::Misuse, settings};

pub(super) enum Wanted {
    /// Its place among the names.
    BuiltIn(usize),
    /// The text of a file.
    File(String),
}

pub(super) fn find(wanted: &str, names: &[&str]) -> Result<Wanted> {
    let name = wanted.trim().replace([' ', '_'], "-");
    if let Some(place) = names.iter().position(|one| one.eq_ignore_ascii_case(&name)) {
        return Ok(Wanted::BuiltIn(place));
    }
    let path = Path::new(wanted);
    if !path.exists() && !wanted.contains(['.', '/', '\\']) {
        let nearest = settings::nearest(wanted, names.iter().copied());
        let hint = settings::hint(wanted, nearest, &names.join(", "));
        return Err(Misuse(format!("there is no level or file called \"{wanted}\": {hint}")).into());
    }
    let limit = format!("{} KiB for a level", MAX_FILE_BYTES >> 10);
    settings::read_text(path, MAX_FILE_BYTES, &limit).map(Wanted::File)
}

/// Only the start of a match checks all of a level against its settings.
pub(super) fn check<G: Game<Config: Clone>>(config: &G::Config) -> Result<()> {
    G::start(&Setup::new::<G>(0, Vec::new(), config.clone()))?;
    Ok(())
}
