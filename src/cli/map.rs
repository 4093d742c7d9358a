//! `map`: a world's rooms and exits as a drawing.

use std::io::Write;
use std::path::Path;

use petgraph::dot::{Config, Dot};
use petgraph::graphmap::DiGraphMap;

use super::Outcome;
use crate::state::{Link, flag};
use crate::{Error, Id, ThingId, World};

/// Beyond this many rooms, laying out an SVG takes too long to wait for.
const SVG_ROOMS: usize = 400;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Svg,
    Dot,
    Mermaid,
}

/// The exits between two rooms, drawn as one line.
#[derive(Debug)]
struct Passage {
    label: String,
    two_way: bool,
}

pub fn map(world: &Path, format: Format, out: &mut impl Write) -> Outcome {
    let world = World::load(world)?;
    // The SVG layout has no line with two heads, so there each exit is an arrow of its own.
    let (rooms, name) =
        (rooms(&world, !matches!(format, Format::Svg)), |room| world.things.name(room));
    if let Format::Mermaid = format {
        writeln!(out, "flowchart TD")?;
        rooms
            .nodes()
            .try_for_each(|room| writeln!(out, "    room{}[\"{}\"]", room.index(), name(room)))?;
        for (from, to, Passage { label, two_way }) in rooms.all_edges() {
            writeln!(
                out,
                "    room{} {}-->|\"{label}\"| room{}",
                from.index(),
                if *two_way { "<" } else { "" },
                to.index()
            )?;
        }
        return Ok(());
    }
    // Ids hold only letters, digits, `_` and `-`, so they need no escaping in any of the formats.
    let edge = |_, (_, _, passage): (_, _, &Passage)| {
        format!(
            "label=\"{}\" dir={} ",
            passage.label,
            if passage.two_way { "both" } else { "forward" }
        )
    };
    let node = |_, (room, _): (ThingId, _)| {
        let shade = if world.start.thing(room).is(flag::DARK) { "gray" } else { "white" };
        format!("label=\"{}\" shape=box style=filled fillcolor={shade} ", name(room))
    };
    let dot = format!(
        "{:?}",
        Dot::with_attr_getters(&rooms, &[Config::NodeNoLabel, Config::EdgeNoLabel], &edge, &node)
    );
    if let Format::Dot = format {
        return Ok(write!(out, "{dot}")?);
    }
    if rooms.node_count() > SVG_ROOMS {
        return Err(Error::new(format!(
            "an SVG is limited to {SVG_ROOMS} rooms; use --format dot with Graphviz"
        ))
        .into());
    }
    let (mut builder, mut svg) =
        (layout::gv::GraphBuilder::new(), layout::backends::svg::SVGWriter::new());
    builder.visit_graph(&layout::gv::DotParser::new(&dot).process()?);
    builder.get().do_it(false, false, false, &mut svg);
    Ok(write!(out, "{}", svg.finalize())?)
}

/// `merge` draws an exit and its way back as one line.
fn rooms(world: &World, merge: bool) -> DiGraphMap<ThingId, Passage> {
    let (state, mut rooms) = (&world.start, DiGraphMap::<ThingId, Passage>::new());
    for room in state.things().filter(|&room| state.thing(room).is(flag::ROOM)) {
        rooms.add_node(room);
    }
    for &Link { room, way, via, to } in state.all_links().iter().filter(|link| link.way.exists()) {
        let way = world.things.name(way);
        if let Some(back) = rooms.edge_weight_mut(to, room).filter(|_| to != room && merge) {
            back.label += &format!(" / {way}");
            back.two_way = true;
        } else if let Some(same) = rooms.edge_weight_mut(room, to) {
            same.label += &format!(", {way}");
        } else {
            let door =
                if via.exists() { format!("({}) ", world.things.name(via)) } else { String::new() };
            rooms.add_edge(room, to, Passage { label: door + way, two_way: false });
        }
    }
    rooms
}
