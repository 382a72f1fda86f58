//! Declares enums that are words in files and bytes in replays.

/// An enum whose variants have names. The names are stored, so they must not change.
pub(crate) trait Named: Copy + 'static {
    const EVERY: &'static [Self];

    fn name(self) -> &'static str;

    /// In any letter case, with spaces or hyphens for underscores.
    fn named(name: &str) -> Option<Self> {
        let name = name.trim().replace([' ', '-'], "_");
        Self::EVERY.iter().copied().find(|one| one.name().eq_ignore_ascii_case(&name))
    }

    /// The same, or else an error that lists the choices.
    fn parse(name: &str, what: &str) -> Result<Self, alloc::string::String> {
        Self::named(name).ok_or_else(|| {
            let names: alloc::vec::Vec<_> = Self::EVERY.iter().map(|one| one.name()).collect();
            let name: alloc::string::String = name.chars().take(30).collect();
            alloc::format!("there is no {what} called \"{name}\": choose from {}", names.join(", "))
        })
    }
}

/// A [`wire_enum!`](tickreel_core::wire_enum) that is [`Named`], and a word to serde.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident as $what:literal { $($(#[$doc:meta])* $variant:ident = $word:literal),+ $(,)? }
    ) => {
        tickreel_core::wire_enum! {
            $(#[$attribute])*
            #[derive(PartialOrd, Ord)]
            pub enum $name { $($(#[$doc])* $variant),+ }
        }

        impl $crate::Named for $name {
            const EVERY: &'static [Self] = Self::ALL;

            fn name(self) -> &'static str {
                [$($word),+][self as usize]
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                f.write_str($crate::Named::name(*self))
            }
        }

        impl core::str::FromStr for $name {
            type Err = alloc::string::String;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::Named::parse(text, $what)
            }
        }

        $crate::encoding::serde_as_text!($name);
    };
}

/// Has serde use a type's `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($name:ident) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(&alloc::string::ToString::to_string(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text = <alloc::string::String as serde::Deserialize>::deserialize(input)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use {named_enum, serde_as_text};
