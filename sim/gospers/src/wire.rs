//! The byte encoding of plain enums.

/// Declares an enum with a list of `ALL` its variants, stored as their places in that list. The
/// order is therefore part of the rules.
macro_rules! wire_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident),+ $(,)? }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        $visibility enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            $visibility const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl tickreel_core::Wire for $name {
            fn write(&self, out: &mut tickreel_core::Sink) {
                out.put(&[*self as u8]);
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                Self::ALL.get(usize::from(<u8 as tickreel_core::Wire>::read(input)?)).copied()
            }
        }
    };
}

pub(crate) use wire_enum;
