//! The whole `wordglass` command, with this crate's plugins in it.

// The linker leaves out a crate that is never named.
use tavern as _;

fn main() -> std::process::ExitCode {
    wordglass::cli::main()
}
