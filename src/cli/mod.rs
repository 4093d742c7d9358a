//! The command line. A crate whose `main` calls [`main`] gets all of it, with its own plugins in.

mod bench;
mod check;
mod drawing;
mod kit;
mod lines;
mod map;
mod new;
mod play;
mod run;
#[cfg(feature = "server")]
mod serve;
mod session;
mod stages;
mod trace;
mod transcripts;
mod translate;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// The world that `play` starts without being told one.
const SHOWCASE: &str = "lighthouse";

/// Parser text games, for every player in their own language.
#[derive(Parser)]
#[command(name = "wordglass", version)]
enum Command {
    /// Play a game in the terminal
    Play {
        /// A file, a folder, or the name of a shipped world
        #[arg(default_value = SHOWCASE)]
        world: PathBuf,
        #[command(flatten)]
        setup: session::Setup,
    },
    /// Read one input per line from standard input, and print the transcript
    Run {
        /// A file, a folder, or the name of a shipped world
        world: PathBuf,
        #[command(flatten)]
        setup: session::Setup,
        #[command(flatten)]
        output: run::Output,
    },
    /// Start a world in a new folder
    New {
        /// The folder
        dir: PathBuf,
    },
    /// Report every fault in a world, a pipeline or a locale
    Check(check::Options),
    /// Write the skeleton of a locale or of a world's translation, or add what it lacks
    Translate {
        /// The language or dialect: a tag such as pt-BR, or a locale's folder
        #[arg(value_name = "TAG")]
        locale: String,
        /// The world to translate. Without one, the locale itself is written.
        world: Option<PathBuf>,
        /// The folder for the copy of a shipped world or task. By default it has the world's name.
        #[arg(long, value_name = "DIR", requires = "world")]
        into: Option<PathBuf>,
    },
    /// Replay a world's transcripts, and show where the game now differs
    Test {
        /// A file, a folder, or the name of a shipped world
        world: PathBuf,
        /// Rewrite the transcripts to match the game
        #[arg(long)]
        bless: bool,
    },
    /// Draw a world's rooms and exits
    Map {
        /// A file, a folder, or the name of a shipped world
        world: PathBuf,
        /// What to draw it as
        #[arg(long, value_enum, default_value_t)]
        format: drawing::Format,
        /// For a task, which game
        #[arg(long, default_value_t, value_name = "N")]
        seed: u64,
    },
    /// Host a world for many players, over telnet and the web
    #[cfg(feature = "server")]
    Serve(Box<serve::Options>),
    /// Measure steps, new games, memory and forks
    Bench(bench::Options),
    /// List every registered stage and locale, with its options
    Stages,
    /// Print the JSON Schema of world files, for editors
    Schema,
}

/// Why a command failed.
enum Failure {
    /// A bad file or a failed check.
    Fault(Box<dyn std::error::Error + Send + Sync>),
    /// A bad argument.
    Usage(crate::Error),
}

impl<E: Into<Box<dyn std::error::Error + Send + Sync>>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.into())
    }
}

type Outcome = Result<(), Failure>;

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs the command that `args` give, after the program's name. Gives the exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let command = match Command::try_parse_from(args) {
        Ok(command) => command,
        Err(error) => {
            error.print().ok();
            return error.exit_code() as u8;
        }
    };
    let out = &mut std::io::BufWriter::new(std::io::stdout());
    let outcome = match command {
        Command::Play { world, setup } => play::play(&world, &setup),
        Command::Run { world, setup, output } => run::run(&world, &setup, &output, out),
        Command::New { dir } => new::new(&dir, out),
        Command::Check(options) => check::check(&options, out),
        Command::Translate { locale, world, into } => {
            translate::translate(&locale, world.as_deref(), into.as_deref(), out)
        }
        Command::Test { world, bless } => transcripts::test(&world, bless, out),
        Command::Map { world, format, seed } => map::map(&world, format, seed, out),
        Command::Bench(options) => bench::bench(&options, out),
        #[cfg(feature = "server")]
        Command::Serve(options) => serve::serve(*options, out),
        Command::Stages => stages::stages(out),
        Command::Schema => {
            writeln!(out, "{:#}", crate::world::file::WorldFile::schema()).map_err(Failure::from)
        }
    };
    let flushed = out.flush().map_err(Failure::from);
    match outcome.and(flushed) {
        Ok(()) => 0,
        Err(Failure::Usage(error)) => {
            eprintln!("{error}");
            2
        }
        Err(Failure::Fault(error)) => match error.downcast_ref::<std::io::Error>() {
            // Whoever reads the output has had enough, as `head` does.
            Some(error) if error.kind() == ErrorKind::BrokenPipe => 0,
            _ => {
                eprintln!("{}{error}", if error.is::<crate::Error>() { "" } else { "error: " });
                1
            }
        },
    }
}
