//! The values in one table of a league's file, each read as what its key calls for.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value;

use crate::{
    agents::Model,
    settings::{self, Table},
};

/// 50, 50.0 or "50".
pub(super) fn whole(value: &Value) -> Option<u64> {
    match settings::tidy(value.clone()) {
        Value::String(text) => text.parse().ok(),
        number => number.as_u64(),
    }
}

/// A table whose keys are all known. Each is taken out as it is read.
pub(super) struct Section(Table);

impl Section {
    pub(super) fn new(mut table: Table, keys: &[&str]) -> Result<Self> {
        let taken = |key: &&str| Some(((*key).to_owned(), settings::take(&mut table, key)?));
        let known: Table = keys.iter().filter_map(taken).collect();
        match table.keys().next() {
            None => Ok(Self(known)),
            Some(key) if settings::has(&known, key) => bail!("\"{key}\" is set twice"),
            Some(key) => {
                let nearest = settings::nearest(key, keys.iter().copied());
                bail!("unknown key \"{key}\": {}", settings::hint(key, nearest, &keys.join(", ")))
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub(super) fn take(&mut self, key: &str) -> Option<Value> {
        self.0.shift_remove(key).filter(|value| !value.is_null())
    }

    pub(super) fn text(&mut self, key: &str) -> Result<Option<String>> {
        let text = |value: Value| value.as_str().map(|text| text.trim().to_owned());
        self.take(key)
            .map(|value| text(value).with_context(|| format!("{key} must be a text")))
            .transpose()
    }

    /// One text counts as a list of it.
    pub(super) fn texts(&mut self, key: &str) -> Result<Option<Vec<String>>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let texts = items.iter().map(|item| Some(item.as_str()?.trim().to_owned()));
        texts
            .collect::<Option<_>>()
            .map(Some)
            .with_context(|| format!("{key} must be a list of texts"))
    }

    pub(super) fn count(&mut self, key: &str) -> Result<Option<u32>> {
        let count = |value| u32::try_from(whole(&value)?).ok().filter(|count| *count > 0);
        let usage = || format!("{key} must be a whole number from 1 up");
        self.take(key).map(|value| count(value).with_context(usage)).transpose()
    }

    /// Reads a value as the command line would. `false` is the same as "off".
    pub(super) fn parsed<T: FromStr<Err = &'static str>>(
        &mut self,
        key: &str,
    ) -> Result<Option<T>> {
        let text = self.take(key).map(|value| match value {
            Value::String(text) => text,
            Value::Bool(false) => "off".into(),
            other => other.to_string(),
        });
        text.map(|text| text.parse().map_err(|why| anyhow!("{key}: {why}"))).transpose()
    }

    /// `usual`, with this section's settings in place of its own.
    pub(super) fn model(&mut self, usual: &Model) -> Result<Model> {
        let mut model = usual.clone();
        model.name = self.parsed("model")?.unwrap_or(model.name);
        model.max_tokens = self.count("max_tokens")?.unwrap_or(model.max_tokens);
        match self.take("params") {
            Some(Value::Object(params)) => model.params = params,
            Some(_) => bail!("params must be a table, as in {{ temperature = 0.2 }}"),
            None => {}
        }
        model
            .params
            .keys()
            .try_for_each(|key| Model::check_param(key))
            .map_err(|why| anyhow!(why))?;
        Ok(model)
    }
}
