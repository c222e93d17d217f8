fn main() -> std::process::ExitCode {
    bullpen::run()
}
