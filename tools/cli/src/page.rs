//! One HTML file that holds a replay and all that it takes to watch it or take it over.

use std::{env, path::Path};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::{bundle, games::Hosted, template::escape, terminal};

/// `attributes` go on the player as they are, so each must be a number or one of the game's words.
pub(crate) fn render<G: Hosted>(
    replay: &[u8],
    seed: u64,
    attributes: &[(&str, String)],
) -> Result<String> {
    let attributes: Vec<_> =
        attributes.iter().map(|(name, value)| format!("{name}=\"{value}\"")).collect();
    let template = bundle::text("page.html")?;

    // No text from the replay goes into the markup: the player shows names itself, as text. The
    // scripts go in last, so that nothing in them is taken for a placeholder.
    Ok(template
        .replace("{{title}}", &format!("{}, seed {seed}", G::TITLE))
        .replace("start=\"{{start}}\"", &attributes.join(" "))
        .replace("{{replay}}", &BASE64_STANDARD.encode(replay))
        .replace("/* {{scripts}} */", &scripts([G::NAME])?))
}

/// The same page around a live replay at `src`. It loads its game from beside itself.
pub(crate) fn watching(src: &str, title: &str) -> Result<String> {
    Ok(bundle::text("page.html")?
        .replace("start=\"{{start}}\"", "live=\"always\"")
        .replace("data:application/octet-stream;base64,{{replay}}", src)
        .replace("/* {{scripts}} */", &bundle::text("tickreel.js")?)
        .replacen("{{title}}", &escape(title), 1))
}

/// All that it takes to watch and to play these games, for a page that must load nothing.
pub(crate) fn scripts<'a>(games: impl IntoIterator<Item = &'a str>) -> Result<String> {
    let games = games.into_iter().map(|game| format!("tickreel-{game}-arcade.js"));
    let shells = ["tickreel-arcade.js", "tickreel.js"].map(String::from);
    games.chain(shells).map(|name| bundle::text(&name)).collect()
}

/// A replay as a script, for pages that may run scripts but not read files. The player also reads
/// this very text without running it, so its form is fixed.
pub(crate) fn wrapper(replay: &[u8]) -> String {
    format!("document.currentScript.dataset.replay = \"{}\";\n", BASE64_STANDARD.encode(replay))
}

/// Shows a page in the user's browser, or says that there is none to show it in.
pub(crate) fn open(path: &Path) {
    // With no desktop, the opener would start a text browser in this very terminal.
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    if !has_desktop || open::that_detached(path).is_err() {
        let message = format!("no browser could be started, so open {} yourself", path.display());
        terminal::report("note", &message);
    }
}
