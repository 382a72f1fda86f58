//! What a match's name covers. It has what a league's files say, and nothing that a release brings
//! along, such as its defaults or the wording of its briefing: matches that were paid for must
//! still be found after an upgrade. For the same reason, none of this may ever change.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::{Value, json, to_value};
use sha2::{Digest as _, Sha256};

use crate::{
    agents::Mind,
    files,
    games::{Contested, Entrant},
};

pub(super) type Digest = [u8; 32];

pub(super) fn of_entrant((name, policy): &Entrant) -> Result<Digest> {
    let content = match &policy.mind {
        Mind::Script(script) => json!({ "script": script }),
        Mind::Prompt { strategy, model } => json!({
            "strategy": strategy,
            "model": model.name.to_string(),
            "max_tokens": model.max_tokens,
            "params": model.params,
            "base_url": model.base_url,
        }),
        Mind::Program { command, .. } => {
            let file = |path: &Path| of_file(path).with_context(|| files::cannot_read(path));
            let files = policy.sources.iter().map(|path| file(path)).collect::<Result<Vec<_>>>()?;
            json!({ "command": command, "files": files })
        }
    };
    Ok(of_json(json!([name, content])))
}

/// The game, the seed, and the map and settings as far as they differ from the defaults.
pub(super) fn of_setting<G: Contested>(
    venue: &G::Plan,
    seed: u64,
    defaults: &Value,
) -> Result<Digest> {
    let changes = changes(to_value(G::setup(venue, seed).config)?, defaults);
    Ok(of_json(json!([G::NAME, seed, changes])))
}

/// Sixteen hex digits.
pub(super) fn of_match(parts: [&Digest; 3]) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    files::hex(&digest[..8])
}

fn changes(value: Value, default: &Value) -> Value {
    let Value::Object(fields) = value else { return value };
    let changed = fields.into_iter().filter(|(key, value)| *value != default[key]);
    changed.map(|(key, value)| (key.clone(), changes(value, &default[&key]))).collect()
}

fn of_json(mut value: Value) -> Digest {
    value.sort_all_objects();
    Sha256::digest(value.to_string()).into()
}

/// It may be a model's weights, so it is not read in whole.
fn of_file(path: &Path) -> io::Result<Digest> {
    let (mut file, mut hasher) =
        (BufReader::with_capacity(1 << 16, File::open(path)?), Sha256::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        let count = bytes.len();
        hasher.update(bytes);
        file.consume(count);
    }
    Ok(hasher.finalize().into())
}
