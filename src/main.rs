#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

/// It hands a dropped trace's memory back to the system, which glibc's allocator does not.
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    searchlab::run()
}
