/// It hands a dropped trace's memory back to the system, which glibc's allocator does not.
#[cfg(feature = "gui")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    searchlab::run()
}
