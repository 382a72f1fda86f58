//! Shows that `sim` builds with no standard library, without needing a bare-metal target.
//!
//! This crate has a panic handler of its own. If a game or any of its dependencies links `std`,
//! there are two, and the build fails with "duplicate lang item".

#![no_std]

extern crate tickreel_core;
extern crate tickreel_deathmatch;
extern crate tickreel_garden;
extern crate tickreel_gospers;
extern crate tickreel_protozoa;
extern crate tickreel_zappy;

#[cfg(feature = "check")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
