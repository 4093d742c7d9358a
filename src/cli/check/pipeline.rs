//! Checking and drawing a pipeline.

use std::io::Write;
use std::path::Path;

use super::{Folders, Options, with_folders};
use crate::cli::drawing::{self, Drawing, Edge, Node};
use crate::cli::kit::{samples, squeeze};
use crate::cli::{Failure, Outcome};
use crate::pipeline::{Entry, Preset};
use crate::source::{Faults, Folder, Sources, parse_toml};
use crate::stage::Slot;
use crate::world::Location;
use crate::{PipelineSpec, inventory};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Dot,
    Mermaid,
    Svg,
}

/// A pipeline file is known by its keys, since it has the same extension as a world. One that
/// cannot be parsed is whatever the options expect.
pub fn is_pipeline(path: &Path, expected: bool) -> Result<bool, Failure> {
    if !path.is_file() {
        let shipped = inventory::iter::<Preset>.into_iter().any(|own| Path::new(own.name) == path);
        return Ok(if expected {
            Location::find(path).is_err() || shipped
        } else {
            shipped && Location::find(path).is_err()
        });
    }
    let (folder, file) = Folder::holding(path);
    let file = Sources::default().read(&folder, &file)?;
    let root = parse_toml(&file, &mut Faults::default());
    let mut keys = Slot::ALL.map(Slot::name).into_iter().chain(["extends", "remove", "locale"]);
    Ok(root.map_or(expected, |root| {
        root.get_ref().get("rooms").is_none() && keys.any(|key| root.get_ref().get(key).is_some())
    }))
}

pub fn check(
    options: &Options,
    tags: &[String],
    folders: &Folders,
    out: &mut impl Write,
) -> Outcome {
    let mut spec = with_folders(PipelineSpec::load(&options.path)?, folders);
    let world =
        options.world.as_ref().map(|world| Location::find(world)?.load(folders)).transpose()?;
    let mut doubts = Vec::new();
    if let Some(world) = &world {
        spec = spec.in_world(world);
        spec.build(world)?;
        tags.iter().try_for_each(|tag| spec.clone().locale(tag).build(world).map(drop))?;
    } else {
        doubts = spec.rehearse(&samples::empty()?)?;
    }
    let stages = spec.ordered()?;
    let format = match options.draw {
        Some(Format::Text) => return Ok(write!(out, "{}", text(&stages))?),
        Some(Format::Dot) => drawing::Format::Dot,
        Some(Format::Mermaid) => drawing::Format::Mermaid,
        Some(Format::Svg) => drawing::Format::Svg,
        None => {
            for doubt in doubts {
                let doubt = doubt.to_string();
                let mut lines = doubt.lines().map(|line| {
                    line.trim_start_matches("error:").trim_start_matches([' ', '-', '>'])
                });
                let (cause, place) =
                    (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
                writeln!(
                    out,
                    "note: {place}: {cause}, unless a world has it; check that with --world"
                )?;
            }
            let path = options.path.display();
            return Ok(writeln!(
                out,
                "{path}: no faults in this pipeline, which comes to:\n\n{}",
                spec.to_toml()?
            )?);
        }
    };
    drawing::write(&graph(&stages), format, out)
}

/// The stages of the way in, up to the core, and those of the way out.
fn ways<'a>(stages: &[&'a Entry]) -> [Vec<&'a Entry>; 2] {
    let of = |slot: Slot| {
        stages.iter().copied().filter(move |stage| stage.spec.registration().slot == slot)
    };
    let filters = || of(Slot::Cultural).chain(of(Slot::Environmental));
    let inward =
        of(Slot::Objectifier).chain(filters()).chain(of(Slot::Analyser)).chain(of(Slot::Core));
    let outward = of(Slot::ObjectView)
        .chain(filters().rev())
        .chain(of(Slot::LexicalView))
        .chain(of(Slot::TextualView));
    [inward.collect(), outward.collect()]
}

fn repairs<'a>(stages: &[&'a Entry]) -> impl Iterator<Item = &'a Entry> {
    stages.iter().copied().filter(|stage| stage.spec.registration().slot == Slot::Repairs)
}

/// Its slot, its name, and its condition.
fn label(stage: &Entry) -> [String; 3] {
    let registration = stage.spec.registration();
    let name = match stage.name() {
        name if name == registration.name => name.to_owned(),
        id => format!("{id} ({})", registration.name),
    };
    let when = stage.when.as_ref().map(|when| format!("when {}", squeeze(when)));
    [registration.slot.name().to_owned(), name, when.unwrap_or_default()]
}

fn text(stages: &[&Entry]) -> String {
    let widest = |column: usize| {
        stages.iter().map(|stage| label(stage)[column].chars().count()).max().unwrap_or(0)
    };
    let (slots, names) = (widest(0), widest(1));
    let line = |arrow: &str, stage: &Entry| {
        let [slot, name, when] = label(stage);
        format!("{}\n", format!("  {arrow} {slot:slots$}  {name:names$}  {when}").trim_end())
    };
    let [inward, outward] =
        ways(stages).map(|way| way.into_iter().map(|stage| line("↓", stage)).collect::<String>());
    let repairs: String = repairs(stages).map(|stage| line("↺", stage)).collect();
    format!("typed text\n{inward}{repairs}events, once for each observer\n{outward}text to read\n")
}

fn graph(stages: &[&Entry]) -> Drawing {
    let mut drawing = Drawing::new();
    let add = |drawing: &mut Drawing, label: String, shaded| {
        drawing.add_node(Node { id: format!("stage{}", drawing.node_count()), label, shaded })
    };
    let named = |stage: &Entry| {
        let [slot, name, when] = label(stage);
        format!("{slot}: {name}\n{when}").trim_end().to_owned()
    };
    let edge = |label: &str| Edge { label: label.to_owned(), back: None };
    let [inward, outward] = ways(stages);
    let mut nodes = vec![add(&mut drawing, "typed text".into(), true)];
    nodes.extend(inward.iter().chain(&outward).map(|stage| add(&mut drawing, named(stage), false)));
    nodes.push(add(&mut drawing, "text to read".into(), true));
    for (index, pair) in nodes.windows(2).enumerate() {
        drawing.add_edge(pair[0], pair[1], edge(if index == inward.len() { "events" } else { "" }));
    }
    for stage in repairs(stages) {
        let repair = add(&mut drawing, named(stage), false);
        drawing.add_edge(nodes[inward.len()], repair, edge("unknown word"));
        drawing.add_edge(repair, nodes[1], edge(""));
    }
    drawing
}
