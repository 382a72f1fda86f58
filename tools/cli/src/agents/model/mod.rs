//! Language models behind Anthropic's Messages API or OpenAI-compatible chat completions.

mod anthropic;
mod caller;
mod line;
mod openai;
mod queue;
mod server;
mod switchboard;

use std::{fmt, str::FromStr};

use clap::Args;
use serde_json::{Map, Value};

pub(crate) use self::queue::Queue;
pub(super) use self::{caller::Caller, switchboard::Switchboard};

/// Quick enough for the default deadline, and it does not reason unless it is asked to.
const DEFAULT_MODEL: &str = "anthropic:claude-haiku-4-5";
/// An order takes about 100. The rest is room for some prose or brief reasoning.
const DEFAULT_MAX_TOKENS: u32 = 1024;
/// Parameters that a request cannot do without, or whose reply could not be read.
const OWN_PARAMS: [&str; 4] = ["model", "messages", "system", "stream"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Provider {
    Anthropic,
    OpenAi,
}

/// `anthropic:NAME` or `openai:NAME`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct ModelName {
    provider: Provider,
    id: String,
}

/// A model, and how to ask it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Model {
    pub(crate) name: ModelName,
    pub(crate) max_tokens: u32,
    /// Added to each request as they are. Nothing else sets a sampling parameter.
    pub(crate) params: Map<String, Value>,
    /// A server of its own, in place of the environment's.
    pub(crate) base_url: Option<String>,
    /// The environment variable that has its key, in place of the provider's usual one.
    pub(crate) key_env: Option<String>,
}

/// What a server sent back, whichever API it speaks.
#[derive(Default)]
struct Completion {
    text: String,
    reasoning: String,
    stop: Option<String>,
    is_cut_short: bool,
    is_refusal: bool,
    tokens: [Option<u64>; 2],
}

#[derive(Args)]
#[command(next_help_heading = "Models")]
pub(crate) struct ModelOptions {
    /// anthropic:NAME or openai:NAME, for each prompt that names none after an "@"
    #[arg(long, value_name = "MODEL", default_value = DEFAULT_MODEL)]
    model: ModelName,

    /// The most tokens in a reply, reasoning included
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_TOKENS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_tokens: u32,

    /// Add a parameter to each request, as JSON or as text; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = param)]
    param: Vec<(String, Value)>,
}

impl ModelOptions {
    pub(crate) fn model(&self) -> Model {
        let (name, params) = (self.model.clone(), self.param.iter().cloned().collect());
        Model { name, max_tokens: self.max_tokens, params, ..Model::default() }
    }
}

fn param(text: &str) -> Result<(String, Value), String> {
    let (key, value) = text.split_once('=').ok_or("give KEY=VALUE, as in temperature=0.2")?;
    Model::check_param(key.trim())?;
    Ok((key.trim().into(), value.parse().unwrap_or_else(|_| value.into())))
}

impl Model {
    pub(crate) fn check_param(key: &str) -> Result<(), String> {
        match OWN_PARAMS.contains(&key) {
            true => Err(format!("\"{key}\" cannot be set as a parameter")),
            false => Ok(()),
        }
    }
}

impl Default for Model {
    fn default() -> Self {
        Self {
            name: DEFAULT_MODEL.parse().expect("the default is well formed"),
            max_tokens: DEFAULT_MAX_TOKENS,
            params: Map::new(),
            base_url: None,
            key_env: None,
        }
    }
}

impl Provider {
    const BOTH: [Self; 2] = [Self::Anthropic, Self::OpenAi];

    fn prefix(self) -> &'static str {
        match self {
            Self::Anthropic => "anthropic:",
            Self::OpenAi => "openai:",
        }
    }
}

impl ModelName {
    /// Parts `POLICY@MODEL`. Any other "@" is part of a file's name or a model's.
    pub(super) fn split_off(text: &str) -> Result<(&str, Option<Self>), &'static str> {
        let lower = text.to_ascii_lowercase();
        let marks = Provider::BOTH.map(|provider| lower.find(&format!("@{}", provider.prefix())));
        match marks.into_iter().flatten().min() {
            Some(at) => Ok((text[..at].trim(), Some(text[at + 1..].parse()?))),
            None => Ok((text, None)),
        }
    }
}

impl FromStr for ModelName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Provider::BOTH.into_iter().find_map(|provider| {
            let id = super::policy::after_scheme(text.trim(), provider.prefix())?;
            (!id.is_empty()).then(|| Self { provider, id: id.into() })
        });
        named.ok_or(
            "a model is anthropic:NAME or openai:NAME. For llama.cpp, Ollama or vLLM, use \
             openai:NAME and set OPENAI_BASE_URL",
        )
    }
}

impl fmt::Display for ModelName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.provider.prefix(), self.id)
    }
}

/// The texts under `key` of the blocks of one type, joined.
fn joined(blocks: &[Value], kind: &str, key: &str) -> String {
    let wanted = blocks.iter().filter(|block| block["type"] == kind);
    wanted.filter_map(|block| block[key].as_str()).collect()
}
