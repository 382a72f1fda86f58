//! What the standard library would provide, at a fraction of its download.

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

/// Ignoring the message lets the compiler drop every panic's text and formatting. Little is lost:
/// the engine is deterministic, so the native program stops at the same place and says why.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    web_sys::console::error_1(
        &"Tickreel's engine has hit a bug: tickreel verify may say where".into(),
    );
    core::arch::wasm32::unreachable()
}
