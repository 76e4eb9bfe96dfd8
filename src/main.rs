fn main() -> std::process::ExitCode {
    yosumi::run()
}
