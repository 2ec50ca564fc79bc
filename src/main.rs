fn main() -> std::process::ExitCode {
    searchlab::run()
}
