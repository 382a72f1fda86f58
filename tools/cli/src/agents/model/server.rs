//! Where a model is served, and the key for it. No message here may repeat a variable's value: it
//! could be a key that was pasted in the wrong place.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use reqwest::{
    Client, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue},
};

use super::{Model, Provider, anthropic};
use crate::{
    network,
    settings::{self, variable},
};

const KEY_URI: &str = "ANTHROPIC_API_KEY_URI";
const MAX_KEY_BYTES: usize = 16 << 10;

pub(super) struct Server {
    pub(super) client: Client,
    pub(super) url: Url,
    pub(super) key: Option<String>,
    /// The settings that the key and the address are taken from, for messages.
    pub(super) key_setting: String,
    pub(super) url_setting: &'static str,
}

impl Server {
    /// The inner error says which credentials are missing.
    pub(super) fn find(model: &Model) -> Result<Result<Self, String>> {
        let provider = model.name.provider;
        let (usual_key, usual_url, default_base, path) = match provider {
            Provider::Anthropic => (
                "ANTHROPIC_API_KEY",
                "ANTHROPIC_BASE_URL",
                "https://api.anthropic.com",
                "v1/messages",
            ),
            Provider::OpenAi => (
                "OPENAI_API_KEY",
                "OPENAI_BASE_URL",
                "https://api.openai.com/v1",
                "chat/completions",
            ),
        };
        let (key_setting, key) = match (&model.key_env, &model.base_url) {
            (Some(name), _) => (name.as_str(), variable(name)),
            // The usual key is for the usual server, and is not sent to any other.
            (None, Some(_)) => ("key_env", None),
            (None, None) => match (variable(usual_key), variable(KEY_URI)) {
                (None, Some(uri)) if provider == Provider::Anthropic => {
                    (KEY_URI, Some(key_at(&uri)?))
                }
                (key, _) => (usual_key, key),
            },
        };
        let (url_setting, base) = match &model.base_url {
            Some(base) => ("base_url", Some(base.clone())),
            None => (usual_url, variable(usual_url)),
        };
        // Local servers, which mostly speak OpenAI's API, have no keys.
        let is_open = model.base_url.is_some() || provider == Provider::OpenAi && base.is_some();
        if key.is_none() && (model.key_env.is_some() || !is_open) {
            return Ok(Err(format!("{key_setting} is not set")));
        }

        let url = address(base.as_deref().unwrap_or(default_base), path)
            .with_context(|| format!("{url_setting} must start with http:// or https://"))?;
        let headers = headers(provider, key.as_deref()).with_context(|| {
            format!("the key from {key_setting} has a character that no key has")
        })?;
        let client = network::client(&url)
            .default_headers(headers)
            .build()
            .context("cannot set up HTTPS")?;
        Ok(Ok(Self { client, url, key, key_setting: key_setting.into(), url_setting }))
    }
}

/// Reads the key in a file, which a path or a `file:` address names.
fn key_at(uri: &str) -> Result<String> {
    let path = match uri.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("file") => {
            let path = Url::parse(uri).ok().and_then(|url| url.to_file_path().ok());
            path.unwrap_or_else(|| rest.into())
        }
        Some(_) => return Err(anyhow!("{KEY_URI} must be a path or a file:// address")),
        None => PathBuf::from(uri),
    };
    let text = settings::read_text(&path, MAX_KEY_BYTES, "a key").map_err(|error| {
        let why = error.downcast_ref::<std::io::Error>().map(ToString::to_string);
        let why = why.unwrap_or("it is not a short text".into());
        anyhow!("cannot read the file that {KEY_URI} names: {why}")
    })?;
    ensure!(!text.trim().is_empty(), "the file that {KEY_URI} names is empty");
    Ok(text.trim().into())
}

fn address(base: &str, path: &str) -> Option<Url> {
    let mut url = Url::parse(base).ok().filter(|url| ["http", "https"].contains(&url.scheme()))?;
    url.path_segments_mut().ok()?.pop_if_empty().extend(path.split('/'));
    Some(url)
}

fn headers(provider: Provider, key: Option<&str>) -> Option<HeaderMap> {
    let mut headers = HeaderMap::new();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if provider == Provider::Anthropic {
        headers.insert("anthropic-version", HeaderValue::from_static(anthropic::VERSION));
    }
    if let Some(key) = key {
        let (name, value) = match provider {
            Provider::Anthropic => ("x-api-key".parse().ok()?, key.to_owned()),
            Provider::OpenAi => (AUTHORIZATION, format!("Bearer {key}")),
        };
        let mut value = HeaderValue::from_str(&value).ok()?;
        value.set_sensitive(true);
        headers.insert(name, value);
    }
    Some(headers)
}
