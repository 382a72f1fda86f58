//! A person's stored progress through a campaign.

use serde::Deserialize;

/// Whether it is JSON with a later `version` than this, whatever else it holds. Such progress must
/// be left as it is, since it may keep more than this version would write back.
pub fn is_newer(progress: &str, than: u32) -> bool {
    #[derive(Deserialize)]
    struct Dated {
        version: u32,
    }

    serde_json::from_slice(progress.as_bytes()).is_ok_and(|Dated { version }| version > than)
}
