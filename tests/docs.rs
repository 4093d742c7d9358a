//! Runs the examples in the README and the manual. The word after a block's language says what it is:
//!
//! - `toml world` starts a world, `toml more` adds to it, and `toml NAME` or `ftl NAME` is a file beside it;
//! - `toml pipeline` is a pipeline file;
//! - `text play [ARGUMENTS]` is a transcript, without the opening, of that world or of a shipped one.

use std::path::Path;

use crate::cli::wordglass;

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn run_page(page: &Path) -> usize {
    let (text, mut dir, mut examples) =
        (std::fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap(), 0);
    for block in text.split("\n```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        let write = |dir: &Path, name: &str, text: &str| {
            std::fs::create_dir_all(dir.join(name).parent().unwrap()).unwrap();
            std::fs::write(dir.join(name), text).unwrap();
        };
        let check = |dir: &Path, name: &str| {
            let (status, _, errors) = wordglass(dir, &format!("check {name}"), b"");
            assert_eq!(status, 0, "{}:\n{body}\n{errors}", page.display());
        };
        match info.split_whitespace().collect::<Vec<_>>()[..] {
            ["toml", kind @ ("world" | "more")] => {
                if kind == "world" {
                    dir = tempfile::tempdir().unwrap();
                }
                let earlier =
                    std::fs::read_to_string(dir.path().join("world.toml")).unwrap_or_default();
                write(dir.path(), "world.toml", &format!("{earlier}\n{body}\n"));
            }
            ["toml", "pipeline"] => {
                write(dir.path(), "pipeline.toml", body);
                check(dir.path(), "pipeline.toml");
            }
            ["toml" | "ftl", name] => write(dir.path(), name, &format!("{body}\n")),
            ["text", "play", ref arguments @ ..] => {
                let own = arguments.first().is_none_or(|first| first.starts_with('-'));
                if own {
                    check(dir.path(), ".");
                }
                let commands: String = body
                    .lines()
                    .filter_map(|line| Some(line.strip_prefix("> ")?.to_owned() + "\n"))
                    .collect();
                let run = format!("run {} {}", if own { "." } else { "" }, arguments.join(" "));
                let (_, output, errors) = wordglass(dir.path(), &run, commands.as_bytes());
                let played = output.find("\n> ").map_or(errors.as_str(), |start| &output[start..]);
                assert_eq!(squeeze(played), squeeze(body), "{}", page.display());
            }
            ["toml" | "ftl"] => panic!("{}: this example is not run:\n{body}", page.display()),
            _ => continue,
        }
        examples += 1;
    }
    examples
}

#[test]
fn every_example_runs() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|page| page.unwrap().path())
        .chain([root.join("README.md")]);
    assert!(pages.map(|page| run_page(&page)).sum::<usize>() > 20);
}
