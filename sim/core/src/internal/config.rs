//! Declares a game's tunable numbers, each with its default and its range.

use core::ops::RangeInclusive;

use crate::ConfigError;

/// Declares a config struct: sections of numbers, and then any fields of the game's own. It gets
/// the private methods `with_defaults`, which takes those fields, and `check_numbers`.
///
/// No setting is optional in a replay, so a changed default cannot alter an old match.
#[doc(hidden)]
#[macro_export]
macro_rules! config {
    (
        $(#[$attribute:meta])*
        pub struct $config:ident { $($(#[$own_doc:meta])* pub $own:ident: $own_type:ty,)+ }
        $($(#[$section_doc:meta])* $section:ident: $name:ident {$(
            $(#[$doc:meta])* $key:ident: $type:ty = $default:tt in $range:expr,
        )+})+
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $config {
            $(
                #[doc = concat!("The table `[", stringify!($section), "]` of a settings file.")]
                pub $section: $name,
            )+
            $($(#[$own_doc])* pub $own: $own_type,)+
        }

        impl $config {
            #[allow(clippy::too_many_arguments, reason = "it has one for each field")]
            fn with_defaults($($own: $own_type),+) -> Self {
                Self { $($section: $name::default(),)+ $($own,)+ }
            }

            fn check_numbers(&self) -> Result<(), $crate::ConfigError> {
                $($(
                    let key = concat!(stringify!($section), ".", stringify!($key));
                    $crate::internal::Setting::check(self.$section.$key, key, $range)?;
                )+)+
                Ok(())
            }
        }

        $(
            #[doc = concat!("The settings of `[", stringify!($section), "]`.")]
            $(#[$section_doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            #[non_exhaustive]
            pub struct $name {
                $(
                    $(#[$doc])*
                    #[doc = ""]
                    #[doc = concat!("In `", stringify!($range), "`;")]
                    #[doc = concat!("usually `", stringify!($default), "`.")]
                    pub $key: $type,
                )+
            }

            impl Default for $name {
                fn default() -> Self {
                    Self { $($key: $default,)+ }
                }
            }
        )+
    };
}

/// What a section of a [`config!`](crate::config) may hold.
pub trait Setting {
    fn check(self, key: &str, range: RangeInclusive<i64>) -> Result<(), ConfigError>;
}

macro_rules! whole_numbers {
    ($($int:ty),+) => {$(
        impl Setting for $int {
            fn check(self, key: &str, range: RangeInclusive<i64>) -> Result<(), ConfigError> {
                ConfigError::check(key, self, range)
            }
        }
    )+};
}

whole_numbers!(bool, i32, u32);

impl<const N: usize> Setting for [i32; N] {
    fn check(self, key: &str, range: RangeInclusive<i64>) -> Result<(), ConfigError> {
        self.into_iter().try_for_each(|number| ConfigError::check(key, number, range.clone()))
    }
}
