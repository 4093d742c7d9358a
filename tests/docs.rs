//! Runs the examples in the README, the manual and the examples' READMEs, in a folder that has a
//! copy of `examples`. The words after a block's fence say what it is:
//!
//! | Block | Is |
//! |---|---|
//! | `toml world`, `toml more` | The start of the world `mill`, and more of it |
//! | `toml NAME`, `ftl NAME`, `text transcripts/NAME` | A file beside it |
//! | `toml pipeline` | A pipeline file |
//! | `text play [ARGUMENTS]` | A transcript, without the opening, of that world or of a shipped one |
//! | `text fault` | How `check` begins, once the world has the line that it quotes |
//! | `sh` | Commands that succeed |
//! | `console` | Commands after `$`, each with what it prints |
//! | `rust`, `python`, `pycon`, `toml experiment NAME`, `text summary` | Run by another test, which must name the page |
//! | `caddyfile`, `nginx` | The settings of another program, which are not run |
//! | `text`, with lines drawn in it | A diagram |

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::cli::wordglass;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const DOCTESTS: &[&str] = &["src/lib.rs"];
const PLUGIN_TESTS: &[&str] = &["examples/plugin/tests/plugins.rs"];
const LAB_TESTS: &[&str] = &["python/tests/lab/test_manual.py"];
const PYTHON_TESTS: &[&str] =
    &["python/tests/test_docs.py", "python/tests/test_alfworld.py", LAB_TESTS[0]];

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// A reader on their way down one page.
struct Reader<'a> {
    page: &'a str,
    home: tempfile::TempDir,
    /// Whether a file of the world has changed since it was checked.
    unchecked: bool,
}

impl<'a> Reader<'a> {
    fn read(page: &'a str, text: &str) {
        let mut reader = Self { page, home: tempfile::tempdir().unwrap(), unchecked: false };
        copy(&Path::new(ROOT).join("examples"), &reader.home.path().join("examples"));
        let mut lines = text.lines();
        while let Some(info) = lines.find_map(|line| line.trim_start().strip_prefix("```")) {
            let body = lines.by_ref().take_while(|line| line.trim() != "```");
            reader.block(info, &body.map(|line| format!("{line}\n")).collect::<String>());
        }
        reader.check_world();
    }

    fn block(&mut self, info: &str, body: &str) {
        match info.split_whitespace().collect::<Vec<_>>()[..] {
            ["toml", "world"] => {
                self.check_world();
                _ = fs::remove_dir_all(self.mill());
                self.write("world.toml", body);
            }
            ["toml", "more"] => self.write("world.toml", &format!("{}\n{body}", self.world())),
            ["toml", "pipeline"] => {
                fs::write(self.home.path().join("pipeline.toml"), body).unwrap();
                self.shell("wordglass check pipeline.toml");
            }
            ["toml" | "ftl", name] => self.write(name, body),
            ["text", name] if name.starts_with("transcripts/") => self.write(name, body),
            ["text", "play", ref arguments @ ..] => self.play(arguments, body),
            ["text", "fault"] => self.fault(body),
            ["sh"] => {
                let script: Vec<_> = body.lines().filter_map(|line| self.runnable(line)).collect();
                self.shell(&script.join("\n"));
            }
            ["console"] => self.console(body),
            ["rust" | "rust,no_run"] => self.leave_to(DOCTESTS),
            ["python" | "pycon"] => self.leave_to(PYTHON_TESTS),
            ["toml", "experiment", _] | ["text", "summary"] => self.leave_to(LAB_TESTS),
            ["caddyfile" | "nginx"] => {}
            ["text"] if body.contains('─') => {}
            _ => panic!("{}: no test runs a block of the sort `{info}`:\n{body}", self.page),
        }
    }

    fn play(&mut self, arguments: &[&str], transcript: &str) {
        let own = arguments.first().is_none_or(|first| first.starts_with('-'));
        let dir = if own { self.mill() } else { self.home.path().into() };
        let commands: String = transcript
            .lines()
            .filter_map(|line| Some(line.strip_prefix("> ")?.to_owned() + "\n"))
            .collect();
        self.check_world();
        let run = format!("run {} {}", if own { "." } else { "" }, arguments.join(" "));
        let (_, output, errors) = wordglass(&dir, &run, commands.as_bytes());
        let played = output.find("\n> ").map_or(errors.as_str(), |start| &output[start..]);
        assert_eq!(squeeze(played), squeeze(transcript), "{}", self.page);
    }

    fn fault(&mut self, report: &str) {
        let quoted = report.lines().find_map(|line| {
            let (number, text) = line.split_once(" | ")?;
            Some((number.parse::<usize>().ok()?, text))
        });
        let ((number, faulty), sound) = (quoted.unwrap(), self.world());
        let mut lines: Vec<_> = sound.lines().collect();
        lines[number - 1] = faulty;
        self.write("world.toml", &lines.join("\n"));
        let (_, _, errors) = wordglass(self.home.path(), "check mill", b"");
        assert!(squeeze(&errors).starts_with(&squeeze(report)), "{}:\n{errors}", self.page);
        self.write("world.toml", &sound);
    }

    fn console(&self, session: &str) {
        assert!(session.starts_with("$ "), "{}: no command in\n{session}", self.page);
        for exchange in session[2..].split("\n$ ") {
            let (line, printed) = exchange.split_once('\n').unwrap_or((exchange, ""));
            if let Some(line) = self.runnable(line) {
                assert_eq!(squeeze(&self.shell(&line)), squeeze(printed), "{}", self.page);
            }
        }
    }

    /// The line, unless another test runs it or none can.
    fn runnable(&self, line: &str) -> Option<String> {
        let line = line.replace("cargo run --release -- ", "wordglass ");
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            // These install, build, run the tests themselves, or need other programs.
            [] | ["pip" | "./test" | "ray" | "fuzz/run", ..] => {}
            ["cargo", "new" | "add" | "install" | "test" | "bench" | "doc", ..] => {}
            ["python", script, ..] if script.starts_with("benches/") => {}
            // These need a cluster, or never end.
            ["wordglass", "experiment", .., "--ray"] | ["wordglass", "serve", ..] => {}
            ["wordglass", "experiment", ..] | ["python", ..] => self.leave_to(LAB_TESTS),
            _ if line.contains("cargo run -p tavern") => self.leave_to(PLUGIN_TESTS),
            ["wordglass" | "cd" | "echo" | "printf", ..] => return Some(line),
            _ => panic!("{}: no test runs the line `{line}`", self.page),
        }
        None
    }

    fn leave_to(&self, tests: &[&str]) {
        let names = |test: &&str| {
            fs::read_to_string(Path::new(ROOT).join(test)).unwrap().contains(self.page)
        };
        assert!(tests.iter().any(names), "{}: no test runs this page, of {tests:?}", self.page);
    }

    /// Gives what the script printed.
    fn shell(&self, script: &str) -> String {
        let output = Command::new("sh")
            .args(["-ec", &format!("wordglass() {{ \"$WORDGLASS\" \"$@\"; }}\n{script}")])
            .env("WORDGLASS", env!("CARGO_BIN_EXE_wordglass"))
            .current_dir(&self.home)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let [printed, errors] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.success(), "{}:\n{script}\n{printed}{errors}", self.page);
        printed
    }

    fn mill(&self) -> std::path::PathBuf {
        self.home.path().join("mill")
    }

    fn world(&self) -> String {
        fs::read_to_string(self.mill().join("world.toml")).unwrap()
    }

    fn write(&mut self, name: &str, text: &str) {
        let path = self.mill().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self.unchecked = true;
    }

    fn check_world(&mut self) {
        if std::mem::take(&mut self.unchecked) {
            self.shell("wordglass check mill");
        }
    }
}

#[test]
fn every_example_runs() {
    let within = |folder: &'static str| {
        let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
        entries.map(move |it| format!("{folder}/{}", it.unwrap().file_name().display()))
    };
    let pages = within("docs")
        .chain(within("examples").map(|example| example + "/README.md"))
        .chain(["README.md".into()])
        .filter(|page| page.ends_with(".md") && Path::new(ROOT).join(page).exists());
    let pages: Vec<String> = pages.collect();
    assert!(pages.len() > 20, "{pages:?}");
    for page in &pages {
        Reader::read(page, &fs::read_to_string(Path::new(ROOT).join(page)).unwrap());
    }
}

#[test]
fn an_example_that_is_wrong_or_that_no_test_runs_fails() {
    for (block, complaint) in [
        ("yaml\nkey: value", "no test runs a block"),
        ("\nwordglass stages", "no test runs a block"),
        ("text\nSome output.", "no test runs a block"),
        ("rust\nfn main() {}", "no test runs this page"),
        ("sh\nmake", "no test runs the line"),
        ("sh\nwordglass play nowhere\nwordglass stages", "nowhere"),
        ("console\n$ echo yes\nno", "left == right"),
        ("toml world\nrooms.yard.exits.north = 'nowhere'", "nowhere"),
    ] {
        let read = || Reader::read("docs/new.md", &format!("```{block}\n```\n"));
        let panic = std::panic::catch_unwind(read).expect_err(block);
        assert!(panic.downcast_ref::<String>().unwrap().contains(complaint), "{block}");
    }
}
