//! One HTML file that holds a replay and all that it takes to play it.

use std::{borrow::Cow, env, fs, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use tickreel_core::Tick;

use crate::games::Hosted;

/// Names a folder to take the web bundle from instead, such as a fresh build of it.
const BUNDLE_OVERRIDE: &str = "TICKREEL_BUNDLE";

pub(crate) fn render<G: Hosted>(replay: &[u8], seed: u64, start: Tick) -> Result<String> {
    let template = asset("page.html", include_str!("../assets/page.html"))?;
    let player = asset("tickreel.js", include_str!("../assets/tickreel.js"))?;
    let game = asset(&format!("tickreel-{}.js", G::NAME), G::SCRIPT)?;

    // No text from the replay goes into the markup: the player shows names itself, as text. The
    // scripts go in last, so that nothing in them is taken for a placeholder.
    Ok(template
        .replace("{{title}}", &format!("{}, seed {seed}", G::TITLE))
        .replace("{{start}}", &start.to_string())
        .replace("{{replay}}", &BASE64_STANDARD.encode(replay))
        .replace("/* {{scripts}} */", &format!("{game}{player}")))
}

fn asset(name: &str, built_in: &'static str) -> Result<Cow<'static, str>> {
    let Some(folder) = env::var_os(BUNDLE_OVERRIDE) else { return Ok(built_in.into()) };
    let path = Path::new(&folder).join(name);
    let unreadable = || format!("cannot read {}, from {BUNDLE_OVERRIDE}", path.display());
    fs::read_to_string(&path).map(Cow::Owned).with_context(unreadable)
}

/// Shows a page in the user's browser; `false` if there is none to show it in.
pub(crate) fn open(path: &Path) -> bool {
    // With no desktop, the opener would start a text browser in this very terminal.
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    has_desktop && open::that_detached(path).is_ok()
}
