//! Gospers: creatures on a grid of tiles, whose bodies and minds evolve.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

pub mod map;
