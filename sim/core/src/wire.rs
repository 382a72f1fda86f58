//! The byte encoding of commands and states.
//!
//! Hashes are taken over these bytes, so they are part of every game's rules and cannot be left
//! to a library. Each value has exactly one encoding.

use alloc::{string::String, vec::Vec};

use crate::{Brads, Seat, Tick, Vec2};

/// A growing run of bytes that values are written to.
#[derive(Clone, Debug, Default)]
pub struct Sink(Vec<u8>);

impl Sink {
    /// Appends bytes as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// All that has been written.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Empties it, and keeps its room.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// A value with a fixed byte encoding. [`wire_struct!`](crate::wire_struct) makes one for a struct.
pub trait Wire: Sized {
    /// Appends the value's bytes.
    fn write(&self, out: &mut Sink);

    /// Takes one value from the front of `input`; `None` if the bytes there are not one.
    fn read(input: &mut &[u8]) -> Option<Self>;

    /// The value that `bytes` hold, with nothing left over.
    fn read_all(mut bytes: &[u8]) -> Option<Self> {
        Self::read(&mut bytes).filter(|_| bytes.is_empty())
    }
}

/// Implements [`Wire`] for a struct as its fields in the order given here. Reordering the struct
/// cannot change a hash, and a field left out does not compile.
#[macro_export]
macro_rules! wire_struct {
    ($name:ident { $($field:tt),+ $(,)? }) => {
        impl $crate::Wire for $name {
            #[inline]
            fn write(&self, out: &mut $crate::Sink) {
                $($crate::Wire::write(&self.$field, out);)+
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: $crate::Wire::read(input)?),+ })
            }
        }
    };
}

/// Declares an enum with a list of `ALL` its variants, stored as their places in that list. The
/// order is therefore part of the rules.
#[macro_export]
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

        impl $crate::Wire for $name {
            fn write(&self, out: &mut $crate::Sink) {
                out.put(&[*self as u8]);
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                Self::ALL.get(usize::from(<u8 as $crate::Wire>::read(input)?)).copied()
            }
        }
    };
}

wire_struct!(Tick { 0 });
wire_struct!(Seat { 0 });
wire_struct!(Brads { 0 });
wire_struct!(Vec2 { x, y });

/// These types are little-endian at their full width.
macro_rules! fixed_width {
    ($($int:ty),+) => {$(
        impl Wire for $int {
            #[inline]
            fn write(&self, out: &mut Sink) {
                out.put(&self.to_le_bytes());
            }

            fn read(input: &mut &[u8]) -> Option<Self> {
                let (bytes, rest) = input.split_first_chunk()?;
                *input = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )+};
}

fixed_width!(u8, u16, i16, i32, u64, i64);

/// A `u32` is a count, and most counts are small: it is written as the shortest LEB128.
impl Wire for u32 {
    #[inline]
    fn write(&self, out: &mut Sink) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.put(&[rest as u8 | 0x80]);
            rest >>= 7;
        }
        out.put(&[rest as u8]);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let mut value = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let byte = u8::read(input)?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                let padded = byte == 0 && shift > 0;
                return if padded { None } else { value.try_into().ok() };
            }
        }
        None
    }
}

impl Wire for bool {
    #[inline]
    fn write(&self, out: &mut Sink) {
        u8::from(*self).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        u8::read(input).filter(|&byte| byte < 2).map(|byte| byte == 1)
    }
}

impl<T: Wire> Wire for Option<T> {
    #[inline]
    fn write(&self, out: &mut Sink) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        if bool::read(input)? { T::read(input).map(Some) } else { Some(None) }
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    #[inline]
    fn write(&self, out: &mut Sink) {
        self.iter().for_each(|item| item.write(out));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        (0..N).map(|_| T::read(input)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Sink) {
        (self.len() as u32).write(out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        // Nothing is reserved up front, since the count may be a lie.
        (0..u32::read(input)?).map(|_| T::read(input)).collect()
    }
}

impl Wire for String {
    fn write(&self, out: &mut Sink) {
        write_counted(self.as_bytes(), out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        core::str::from_utf8(read_counted(input)?).ok().map(String::from)
    }
}

/// Writes a length and then that many bytes.
pub(crate) fn write_counted(bytes: &[u8], out: &mut Sink) {
    (bytes.len() as u32).write(out);
    out.put(bytes);
}

pub(crate) fn read_counted<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::read(input)?;
    input.split_off(..length as usize)
}
