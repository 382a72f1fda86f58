//! Garden through its public interface. These are one program, since each takes a while to link.

mod campaign;
mod common;
mod files;
mod live;
mod shop;
mod tools;
mod world;
