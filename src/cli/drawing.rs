//! Boxes and arrows, as SVG, DOT or Mermaid.

use std::io::Write;

use petgraph::dot::{Config, Dot};
use petgraph::graph::{DiGraph, EdgeReference};
use petgraph::visit::EdgeRef;

use super::Outcome;
use crate::Error;

/// Beyond this many boxes, laying out an SVG takes too long to wait for.
const SVG_BOXES: usize = 400;
/// Beyond this many, the layout spends no time on making fewer lines cross.
const UNTANGLED_BOXES: usize = 100;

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
    /// The SVG layout has no line with two heads.
    pub two_way: bool,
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
        Format::Svg => {
            let mut builder = layout::gv::GraphBuilder::new();
            let mut svg = layout::backends::svg::SVGWriter::new();
            builder.visit_graph(&layout::gv::DotParser::new(&dot(drawing)).process()?);
            let tangled = drawing.node_count() > UNTANGLED_BOXES;
            builder.get().do_it(false, tangled, false, &mut svg);
            Ok(write!(out, "{}", svg.finalize())?)
        }
    }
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
        let (Edge { label, two_way }, from, to) =
            (edge.weight(), &drawing[edge.source()], &drawing[edge.target()]);
        let label = if label.is_empty() { String::new() } else { format!("|{}|", quoted(label)) };
        writeln!(out, "    {} {}-->{label} {}", from.id, if *two_way { "<" } else { "" }, to.id)
    })
}

fn dot(drawing: &Drawing) -> String {
    let escaped = |text: &str| text.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
    let edge = |_, edge: EdgeReference<'_, Edge>| {
        let Edge { label, two_way } = edge.weight();
        format!("label=\"{}\" dir={} ", escaped(label), if *two_way { "both" } else { "forward" })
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
