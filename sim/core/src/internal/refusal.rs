//! Refusing a file or a setting.

use alloc::string::String;

use crate::ConfigError;

pub type Checked<T = ()> = Result<T, ConfigError>;

pub fn refuse<T>(why: impl Into<String>) -> Checked<T> {
    Err(ConfigError(why.into()))
}
