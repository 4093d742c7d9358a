//! What is wrong with a file, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::text::{lines_around, lookalike};
use super::{SourceFile, Sources};
use crate::ids::Span;

/// Beyond this many, faults are counted and not quoted.
const QUOTED: usize = 200;
/// Beyond this many, valid names are not listed.
const LISTED: usize = 30;

/// A finished report of why a world, pipeline, locale or save could not be used.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// A report that points into no file.
    pub fn new(cause: impl std::fmt::Display) -> Self {
        Self(format!("error: {cause}"))
    }
}

// `unwrap` and `main` print this form, and a quoted, escaped report is unreadable.
impl std::fmt::Debug for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it is.
    pub span: Span,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The other side of a clash.
    pub other: Option<Span>,
}

impl Fault {
    /// A fault at `span`.
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), help: None, other: None }
    }

    /// `name` is no known `what`: suggests the nearest of `known`, and lists them if they are few.
    pub fn unknown<'a>(
        span: Span,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let guess = nearest(name, &known).map(|near| format!("did you mean `{near}`?"));
        let list = (1..=LISTED).contains(&known.len());
        let list = list.then(|| format!("the known ones are: {}", known.join(", ")));
        let help = [guess, list].into_iter().flatten().reduce(|a, b| format!("{a}\n{b}"));
        Self { help, ..Self::new(span, format!("unknown {what} `{name}`")) }
    }

    /// A syntax error at these bytes of a file. It names a character there that only looks right.
    pub fn syntax(file: &SourceFile, at: Range<usize>, cause: impl Into<String>) -> Self {
        let (before, rest) = file.text.split_at(file.text.floor_char_boundary(at.start));
        let help = rest.chars().take(1).chain(before.chars().next_back()).find_map(lookalike);
        Self { help, ..Self::new(Span::new(file.base + at.start, file.base + at.end), cause) }
    }

    /// Two definitions share a name.
    pub fn clash(span: Span, other: Span, what: &str, name: &str) -> Self {
        Self { other: Some(other), ..Self::new(span, format!("{what} `{name}` is defined twice")) }
    }

    /// Adds advice.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The report of this fault alone.
    pub fn report(self, sources: &Sources) -> Error {
        Error(self.render(sources))
    }

    fn render(&self, sources: &Sources) -> String {
        let quote = |span: Span, label: Option<&'static str>| {
            let file = sources.file(span)?;
            let within = |at: u32| file.text.floor_char_boundary(at as usize - file.base);
            let (start, end) = (within(span.start), within(span.end));
            // The renderer indexes all that it is given, for each fault.
            let lines = lines_around(&file.text, start..end);
            let mark = AnnotationKind::Primary.span(start - lines.start..end - lines.start);
            let number = 1 + file.text[..lines.start].bytes().filter(|&byte| byte == b'\n').count();
            let quoted = Snippet::source(&file.text[lines]).line_start(number);
            Some(quoted.path(&file.name).annotation(mark.label(label)))
        };
        let report = Level::ERROR
            .primary_title(&self.cause)
            .elements(quote(self.span, None))
            .elements(self.other.and_then(|other| quote(other, Some("the other one"))))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[report])
    }
}

/// Every mistake found so far, so that an author sees them all at once.
#[derive(Clone, Debug, Default)]
pub struct Faults(Vec<Fault>);

impl Faults {
    /// Records a fault.
    pub fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    /// The value of `result`, or nothing once its fault is recorded.
    pub fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    /// Where each fault is.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.0.iter().map(|fault| fault.span)
    }

    /// Whether enough faults are known that looking for suggestions is wasted work.
    pub fn is_full(&self) -> bool {
        self.0.len() > QUOTED
    }

    /// Succeeds if there are no faults, and otherwise reports them in file order.
    pub fn finish(mut self, sources: &Sources) -> Result<(), Error> {
        self.0.sort_by(|a, b| (a.span.start, &a.cause).cmp(&(b.span.start, &b.cause)));
        self.0.dedup();
        let mut reports: Vec<_> = self.0.iter().take(QUOTED).map(|f| f.render(sources)).collect();
        if self.0.len() > QUOTED {
            reports.push(format!("error: and {} more faults", self.0.len() - QUOTED));
        }
        if reports.is_empty() { Ok(()) } else { Err(Error(reports.join("\n\n"))) }
    }
}

/// The name among `known` that `typed` most resembles, if any is close.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let close = typed.chars().count().div_ceil(3).max(1);
    let similar = known.iter().filter(|name| name.len().abs_diff(typed.len()) <= 4 * close);
    let scored = similar.map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), *name));
    let best = scored.filter(|(distance, _)| *distance <= close).min_by_key(|pair| pair.0);
    let containing = || known.iter().copied().find(|name| typed.len() > 2 && name.contains(&typed));
    best.map(|pair| pair.1).or_else(containing)
}
