//! Encodes an enum whose variants have fields.

/// Implements `Wire` for an enum with named fields: a byte, and then the fields in this order.
#[doc(hidden)]
#[macro_export]
macro_rules! wire_variants {
    ($name:ident { $($tag:literal => $variant:ident { $($field:ident),* }),+ $(,)? }) => {
        impl $crate::Wire for $name {
            fn write(&self, out: &mut $crate::Sink) {
                match self {
                    $(Self::$variant { $($field),* } => {
                        out.put(&[$tag]);
                        $($crate::Wire::write($field, out);)*
                    })+
                }
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                match <u8 as $crate::Wire>::read(input)? {
                    $($tag => Some(Self::$variant { $($field: $crate::Wire::read(input)?),* }),)+
                    _ => None,
                }
            }
        }
    };
}
