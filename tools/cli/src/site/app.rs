//! What makes the site an app: the Arcade's one file, the icons, and the service worker.

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Listing, Site};
use crate::{bundle, page, picture::icon_png};

/// So much of the user's replays is stored at the first visit. Each of the rest is once it is watched.
const OWN_BYTES: usize = 1_000_000;
/// The same for the gallery, in which a world's replay may be as large as all the rest of the site.
const GALLERY_BYTES: usize = 1_500_000;

/// The worker lists what is in the site, so this comes last.
pub(super) fn add(
    site: &mut Site,
    own: &[Listing],
    gallery: &[Listing],
    online_link: &str,
) -> Result<()> {
    let names = bundle::names()?;
    let games =
        names.iter().filter_map(|name| name.strip_prefix("tickreel-")?.strip_suffix("-arcade.js"));
    let scripts = page::scripts(games)? + &bundle::text("app-arcade.js")?;
    let arcade = bundle::text("app-arcade.html")?
        .replace("{{icon}}", &BASE64_STANDARD.encode(bundle::bytes("site-icon.svg")?))
        .replace("{{online}}", online_link)
        .replace("/* {{scripts}} */", &scripts);
    site.insert("arcade.html".into(), arcade.into());
    for side in [192, 512] {
        site.insert(format!("icon-{side}.png"), icon_png(side)?);
    }

    // The replays' scripts are for pages that have no worker.
    let is_replay = |path: &str| path.starts_with("replays/") || path.starts_with("gallery/");
    let mut files: Vec<_> = site.keys().filter(|path| !is_replay(path)).cloned().collect();
    for (listings, mut room) in [(own, OWN_BYTES), (gallery, GALLERY_BYTES)] {
        for path in listings.iter().map(Listing::path) {
            // A worker refuses a list that names a file twice.
            let left = room.checked_sub(site[&path].len()).filter(|_| !files.contains(&path));
            if let Some(left) = left {
                room = left;
                files.push(path);
            }
        }
    }
    let digest = files.iter().fold(Sha256::new(), |sum, path| sum.chain_update(&site[path]));
    let version = BASE64_STANDARD.encode(&digest.finalize()[..12]);
    let list = BASE64_STANDARD.encode(json!({ "version": version, "files": files }).to_string());
    let worker = bundle::text("app-worker.js")?.replace("{{site}}", &list);
    site.insert("worker.js".into(), worker.into());
    Ok(())
}
