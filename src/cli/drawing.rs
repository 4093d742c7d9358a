//! Boxes and arrows, as SVG, DOT or Mermaid.

use std::io::Write;

use layout::backends::svg::SVGWriter;
use layout::core::base::Orientation;
use layout::core::color::Color;
use layout::core::style::StyleAttr;
use layout::std_shapes::render::get_shape_size;
use layout::std_shapes::shapes::{Arrow, Element, LineEndKind, ShapeKind};
use layout::topo::layout::VisualGraph;
use petgraph::dot::{Config, Dot};
use petgraph::graph::{DiGraph, EdgeReference};
use petgraph::visit::{Bfs, EdgeRef, Walker};

use super::Outcome;
use crate::Error;

/// Beyond this many boxes, laying out an SVG takes too long to wait for.
const SVG_BOXES: usize = 400;
const FONT_SIZE: usize = 14;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Svg,
    Dot,
    Mermaid,
}

#[derive(Debug)]
pub struct Node {
    /// What Mermaid calls it.
    pub id: String,
    pub label: String,
    pub shaded: bool,
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub label: String,
    /// The label of the way back, if the line has two heads.
    pub back: Option<String>,
}

impl Edge {
    fn caption(&self) -> String {
        self.back.iter().fold(self.label.clone(), |label, back| format!("{label} / {back}"))
    }
}

pub type Drawing = DiGraph<Node, Edge>;

pub fn write(drawing: &Drawing, format: Format, out: &mut impl Write) -> Outcome {
    match format {
        Format::Mermaid => Ok(mermaid(drawing, out)?),
        Format::Dot => Ok(write!(out, "{}", dot(drawing))?),
        Format::Svg if drawing.node_count() > SVG_BOXES => {
            let cause =
                format!("an SVG is limited to {SVG_BOXES} boxes; use the dot format with Graphviz");
            Err(Error::new(cause).into())
        }
        Format::Svg => Ok(write!(out, "{}", svg(drawing))?),
    }
}

/// The layout looks for a cycle along every path from each line's end, which takes for ever in a
/// grid. So it gets lines that all lead away from the first box, and whose ends lead nowhere yet.
fn svg(drawing: &Drawing) -> String {
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    graph.dag.set_validate(false);
    let add = |Node { label, shaded, .. }: &Node| {
        let (shape, way) = (ShapeKind::new_box(label), Orientation::LeftToRight);
        let fill = Color::fast(if *shaded { "gray" } else { "white" });
        let look = StyleAttr::new(Color::fast("black"), 1, Some(fill), 0, FONT_SIZE);
        let size = get_shape_size(way, &shape, FONT_SIZE, false);
        graph.add_node(Element::create(shape, look, way, size))
    };
    let boxes: Vec<_> = drawing.node_weights().map(add).collect();
    let (ranks, mut lines) = (ranks(drawing), Vec::from_iter(drawing.edge_references()));
    lines.sort_by_key(|line| ranks[line.source().index()].min(ranks[line.target().index()]));
    for line in lines {
        let (edge, from, to) = (line.weight(), line.source().index(), line.target().index());
        let downward = ranks[from] <= ranks[to];
        let label = match &edge.back {
            Some(back) if !downward => format!("{back} / {}", edge.label),
            _ => edge.caption(),
        };
        let start = if edge.back.is_some() { LineEndKind::Arrow } else { LineEndKind::None };
        let look = StyleAttr::new(Color::fast("black"), 1, None, 0, FONT_SIZE);
        let arrow = Arrow { start, look, ..Arrow::simple(&label) };
        match downward {
            true => graph.add_edge(arrow, boxes[from], boxes[to]),
            false => graph.add_edge(arrow.reverse(), boxes[to], boxes[from]),
        }
    }
    let mut writer = SVGWriter::new();
    graph.do_it(false, false, false, &mut writer);
    writer.finalize()
}

/// For each box, its place in a breadth-first walk along the lines.
fn ranks(drawing: &Drawing) -> Vec<usize> {
    let mut ways = drawing.map(|_, _| (), |_, _| ());
    let two_way = drawing.edge_references().filter(|line| line.weight().back.is_some());
    ways.extend_with_edges(two_way.map(|line| (line.target(), line.source())));
    let (mut ranks, mut places) = (vec![None; drawing.node_count()], 0..);
    for first in ways.node_indices() {
        for node in Bfs::new(&ways, first).iter(&ways) {
            ranks[node.index()] = ranks[node.index()].or_else(|| places.next());
        }
    }
    ranks.into_iter().flatten().collect()
}

fn mermaid(drawing: &Drawing, out: &mut impl Write) -> std::io::Result<()> {
    let quoted = |text: &str| {
        let entities =
            [("#", "#35;"), ("\"", "#quot;"), ("<", "#lt;"), (">", "#gt;"), ("\n", "<br>")];
        format!(
            "\"{}\"",
            entities.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
        )
    };
    writeln!(out, "flowchart TD")?;
    for Node { id, label, .. } in drawing.node_weights() {
        writeln!(out, "    {id}[{}]", quoted(label))?;
    }
    drawing.edge_references().try_for_each(|edge| {
        let (from, to) = (&drawing[edge.source()], &drawing[edge.target()]);
        let (label, two_way) = (&edge.weight().caption(), edge.weight().back.is_some());
        let label = if label.is_empty() { String::new() } else { format!("|{}|", quoted(label)) };
        writeln!(out, "    {} {}-->{label} {}", from.id, if two_way { "<" } else { "" }, to.id)
    })
}

fn dot(drawing: &Drawing) -> String {
    let escaped = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
    let edge = |_, edge: EdgeReference<'_, Edge>| {
        let (label, two_way) = (&edge.weight().caption(), edge.weight().back.is_some());
        format!("label=\"{}\" dir={} ", escaped(label), if two_way { "both" } else { "forward" })
    };
    let node = |_, (_, node): (_, &Node)| {
        let shade = if node.shaded { "gray" } else { "white" };
        format!("label=\"{}\" shape=box style=filled fillcolor={shade} ", escaped(&node.label))
    };
    format!(
        "{:?}",
        Dot::with_attr_getters(drawing, &[Config::NodeNoLabel, Config::EdgeNoLabel], &edge, &node)
    )
}
