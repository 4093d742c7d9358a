//! The `wordglass` command.

fn main() -> std::process::ExitCode {
    wordglass::cli::main()
}
