//! The static site, put together in memory from the web bundle and some replays.

mod app;
pub(crate) mod folder;
mod listing;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tickreel_core::internal::words::minutes;

pub(crate) use self::listing::Listing;
use crate::{
    bundle, page,
    template::{escape, fill},
};

/// Each file's content, by its path in the site. Every path is safe in an address as it is.
pub(crate) type Site = BTreeMap<String, Vec<u8>>;

/// The user's own replays come before the gallery's. Each is left with its final path. Only a site
/// that `is_online` has the page that needs a server, or any link to it.
pub(crate) fn build(own: &mut [Listing], is_online: bool) -> Result<Site> {
    let online = if is_online { r#"<a href="online.html">Play online</a>"# } else { "" };
    let mut gallery = listing::gallery()?;
    let mut site = Site::new();
    for listing in own.iter_mut().chain(&mut gallery) {
        add_replay(&mut site, listing);
    }

    let card = bundle::text("gallery-card.html")?;
    let cards = |listings: &[Listing]| -> String {
        listings.iter().map(|listing| fill(&card, &fields(listing))).collect()
    };
    let all = || own.iter().chain(&gallery);
    let mut values = fields(all().next().context("the gallery is empty")?);
    values.extend([
        ("online", online.into()),
        ("own", cards(own)),
        ("gallery", cards(&gallery)),
        ("options", all().map(option).collect()),
    ]);

    for name in bundle::names()? {
        if let Some(path) = name.strip_prefix("site-") {
            let text = bundle::text(&name)?;
            let text = if path.ends_with(".html") { fill(&text, &values) } else { text };
            site.insert(path.to_owned(), text.into());
        } else if name.starts_with("tickreel") {
            site.insert(name.clone(), bundle::bytes(&name)?);
        }
    }
    app::add(&mut site, own, &gallery, online)?;
    // The worker keeps no copy of these, which are of no use offline.
    for name in ["online.html", "online.js"].into_iter().filter(|_| is_online) {
        site.insert(name.into(), bundle::bytes(name)?);
    }
    Ok(site)
}

/// Moves a replay's bytes into the site, under another name if its own is taken.
fn add_replay(site: &mut Site, listing: &mut Listing) {
    let bytes = std::mem::take(&mut listing.bytes);
    while site.get(&listing.path()).is_some_and(|taken| *taken != bytes) {
        listing.stem = format!("{}-{}", listing.stem, listing.short_id);
    }
    site.insert(format!("{}.js", listing.stem), page::wrapper(&bytes).into());
    site.insert(listing.path(), bytes);
}

/// What a page may say of a replay, as markup.
fn fields(listing: &Listing) -> Vec<(&'static str, String)> {
    let Listing { title, caption, game, preview, .. } = listing;
    vec![
        ("src", listing.path()),
        ("title", escape(title)),
        ("caption", escape(caption)),
        ("game", escape(game)),
        ("billing", escape(&preview.billing)),
        ("length", minutes(preview.seconds)),
        ("picture", preview.picture.clone()),
    ]
}

fn option(listing: &Listing) -> String {
    format!(r#"<option value="{}">{}</option>"#, listing.path(), escape(&listing.title))
}
