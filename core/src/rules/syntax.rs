//! The grammar of conditions and statements.

use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::error::ContextError;
use winnow::prelude::*;
use winnow::stream::{LocatingSlice, Location};
use winnow::token::{one_of, take_till, take_while};

use super::{Operator, Quantifier};
use crate::language::is_letter;
use crate::limits::NESTING;

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = Result<T, SyntaxError>;

/// What was expected, and where in the text.
pub struct SyntaxError {
    pub at: usize,
    pub cause: String,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub at: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub shape: Shape,
    pub at: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Number(i32),
    Quoted(String),
    Name(Name),
    Property(Box<Node>, Name),
    Call(Name, Vec<Node>),
    Is(Box<Node>, Name),
    Not(Box<Node>),
    And(Vec<Node>),
    Or(Vec<Node>),
    Binary(Operator, Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    Quantified(Quantifier, Binding, Box<Node>),
}

/// `x in box`, `x within box` or `x of kind`.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Name,
    pub range: Reach,
    pub of: Box<Node>,
}

#[derive(Clone, Copy, Debug)]
pub enum Reach {
    In,
    Within,
    Of,
}

#[derive(Debug)]
pub enum Statement {
    Assign(Node, Option<Operator>, Node),
    Let(Name, Node),
    Call(Node),
    Try(Option<Node>, Node),
    Show(Node),
    If(Node, Vec<Statement>, Vec<Statement>),
    For(Binding, Vec<Statement>),
    While(Node, Vec<Statement>),
}

pub fn parse_expression(text: &str) -> Parsed<Node> {
    let input = &mut LocatingSlice::new(text);
    let node = expression(input, 0)?;
    expect(input, eof, "an operator, or the end")?;
    Ok(node)
}

pub fn parse_statements(text: &str) -> Parsed<Vec<Statement>> {
    let input = &mut LocatingSlice::new(text);
    let statements = statements(input, 0)?;
    expect(input, eof, "a statement")?;
    Ok(statements)
}

/// Takes the next token if `parser` accepts it.
fn accept<'a, T>(
    input: &mut Input<'a>,
    parser: impl Parser<Input<'a>, T, ContextError>,
) -> Option<T> {
    opt(preceded(spaces, parser)).parse_next(input).ok().flatten()
}

fn expect<'a, T>(
    input: &mut Input<'a>,
    parser: impl Parser<Input<'a>, T, ContextError>,
    wanted: &str,
) -> Parsed<T> {
    accept(input, parser).ok_or_else(|| fail(input, format!("expected {wanted}")))
}

fn fail(input: &mut Input<'_>, cause: String) -> SyntaxError {
    SyntaxError { at: position(input), cause }
}

fn position(input: &mut Input<'_>) -> usize {
    accept(input, "");
    input.current_token_start()
}

/// Text that was copied from a web page has no-break spaces.
fn spaces<'a>(input: &mut Input<'a>) -> winnow::Result<&'a str> {
    take_while(0.., char::is_whitespace).parse_next(input)
}

fn word<'a>(input: &mut Input<'a>) -> winnow::Result<&'a str> {
    let letters = || take_while(1.., |c: char| is_letter(c) || c == '_');
    let hyphenated =
        repeat::<_, _, (), _, _>(0.., ('-', peek(one_of(char::is_alphabetic)), letters()));
    (not(digit1), letters(), hyphenated).take().parse_next(input)
}

fn name(input: &mut Input<'_>) -> winnow::Result<Name> {
    word.with_span().map(|(text, at)| Name { text: text.to_owned(), at }).parse_next(input)
}

fn keyword<'a>(wanted: &'static str) -> impl Parser<Input<'a>, &'a str, ContextError> {
    word.verify(move |found: &str| found == wanted)
}

fn deeper(input: &mut Input<'_>, depth: usize) -> Parsed<usize> {
    if depth < NESTING {
        Ok(depth + 1)
    } else {
        Err(fail(input, format!("this nests more than {NESTING} levels deep")))
    }
}

fn node(input: &Input<'_>, start: usize, shape: Shape) -> Node {
    Node { shape, at: start..input.previous_token_end().max(start) }
}

fn expression(input: &mut Input<'_>, depth: usize) -> Parsed<Node> {
    let depth = deeper(input, depth)?;
    let all = |input: &mut Input<'_>, depth| joined(input, depth, "and", Shape::And, negation);
    joined(input, depth, "or", Shape::Or, all)
}

fn joined(
    input: &mut Input<'_>,
    depth: usize,
    joiner: &'static str,
    shape: fn(Vec<Node>) -> Shape,
    part: fn(&mut Input<'_>, usize) -> Parsed<Node>,
) -> Parsed<Node> {
    let mut parts = vec![part(input, depth)?];
    while accept(input, keyword(joiner)).is_some() {
        parts.push(part(input, depth)?);
    }
    let start = parts[0].at.start;
    Ok(if parts.len() == 1 { parts.remove(0) } else { node(input, start, shape(parts)) })
}

fn negation(input: &mut Input<'_>, depth: usize) -> Parsed<Node> {
    let start = position(input);
    if accept(input, keyword("not")).is_some() {
        let depth = deeper(input, depth)?;
        let inner = negation(input, depth)?;
        return Ok(node(input, start, Shape::Not(inner.into())));
    }
    let left = binary(input, depth, 0)?;
    if accept(input, keyword("is")).is_none() {
        return Ok(left);
    }
    let negated = accept(input, keyword("not")).is_some();
    let kind = expect(input, name, "a kind")?;
    let test = node(input, start, Shape::Is(left.into(), kind));
    Ok(if negated { node(input, start, Shape::Not(test.into())) } else { test })
}

/// The operators, from the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 3] = [
    &[
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("<", Operator::Less),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[("*", Operator::Times), ("/", Operator::Divided), ("%", Operator::Remainder)],
];

fn binary(input: &mut Input<'_>, mut depth: usize, level: usize) -> Parsed<Node> {
    let Some(operators) = LEVELS.get(level) else { return postfix(input, depth) };
    let mut left = binary(input, depth, level + 1)?;
    while let Some(&(_, operator)) =
        operators.iter().find(|pair| accept(input, terminated(pair.0, not('='))).is_some())
    {
        depth = deeper(input, depth)?;
        let (start, right) = (left.at.start, binary(input, depth, level + 1)?);
        left = node(input, start, Shape::Binary(operator, [left, right].into()));
    }
    Ok(left)
}

fn postfix(input: &mut Input<'_>, mut depth: usize) -> Parsed<Node> {
    let start = position(input);
    let shape = primary(input, depth)?;
    let mut owner = node(input, start, shape);
    while accept(input, '.').is_some() {
        depth = deeper(input, depth)?;
        let property = expect(input, name, "a property")?;
        owner = node(input, start, Shape::Property(owner.into(), property));
    }
    Ok(owner)
}

fn primary(input: &mut Input<'_>, depth: usize) -> Parsed<Shape> {
    if let Some(digits) = accept(input, (opt('-'), digit1).take()) {
        let too_large = || fail(input, format!("{digits} does not fit in 32 bits"));
        return digits.parse().ok().map(Shape::Number).ok_or_else(too_large);
    }
    let quoted = |open: char, close: char| delimited(open, take_till(0.., close), close);
    let quotes = (quoted('"', '"'), quoted('\'', '\''), quoted('“', '”'), quoted('‘', '’'));
    if let Some(text) = accept(input, alt(quotes)) {
        return Ok(Shape::Quoted(text.to_owned()));
    }
    if accept(input, '(').is_some() {
        let inner = expression(input, depth)?;
        expect(input, ')', "`)`")?;
        return Ok(inner.shape);
    }
    let first = expect(input, name, "a name, a number or `(`")?;
    if first.text == "if" {
        let condition = expression(input, depth)?;
        expect(input, keyword("then"), "`then`")?;
        let yes = expression(input, depth)?;
        expect(input, keyword("else"), "`else`")?;
        return Ok(Shape::If([condition, yes, expression(input, depth)?].into()));
    }
    if let Some(quantifier) = quantifier(&first.text)
        && let Some(binding) = binding(input, depth)?
    {
        let always = node(input, first.at.end, Shape::Name(Name { text: "true".into(), ..first }));
        let body = if accept(input, ':').is_some() { expression(input, depth)? } else { always };
        return Ok(Shape::Quantified(quantifier, binding, body.into()));
    }
    if !input.starts_with('(') {
        return Ok(Shape::Name(first));
    }
    accept(input, '(');
    let mut args = Vec::new();
    while accept(input, ')').is_none() {
        if !args.is_empty() {
            expect(input, ',', "`,` or `)`")?;
        }
        args.push(expression(input, depth)?);
    }
    Ok(Shape::Call(first, args))
}

fn quantifier(word: &str) -> Option<Quantifier> {
    Some(match word {
        "some" => Quantifier::Some,
        "all" => Quantifier::All,
        "count" => Quantifier::Count,
        "first" => Quantifier::First,
        "sum" => Quantifier::Sum,
        _ => return None,
    })
}

fn binding(input: &mut Input<'_>, depth: usize) -> Parsed<Option<Binding>> {
    let reach = alt((
        keyword("in").value(Reach::In),
        keyword("within").value(Reach::Within),
        keyword("of").value(Reach::Of),
    ));
    let Some((name, _, range)) = accept(input, (name, spaces, reach)) else { return Ok(None) };
    let depth = deeper(input, depth)?;
    Ok(Some(Binding { name, range, of: postfix(input, depth)?.into() }))
}

fn statements(input: &mut Input<'_>, depth: usize) -> Parsed<Vec<Statement>> {
    let mut list = Vec::new();
    while accept(input, peek(alt((eof, "}")))).is_none() {
        list.push(statement(input, depth)?);
        accept(input, ';');
    }
    Ok(list)
}

/// `: statement`, or `{ statements }`.
fn block(input: &mut Input<'_>, depth: usize) -> Parsed<Vec<Statement>> {
    let depth = deeper(input, depth)?;
    let colon = accept(input, ':').is_some();
    if accept(input, '{').is_some() {
        let list = statements(input, depth)?;
        expect(input, '}', "`}`")?;
        Ok(list)
    } else if colon {
        Ok(vec![statement(input, depth)?])
    } else {
        Err(fail(input, "expected `:` or `{`".to_owned()))
    }
}

fn statement(input: &mut Input<'_>, depth: usize) -> Parsed<Statement> {
    let starters = ["if", "for", "while", "let", "try", "show"];
    match accept(input, word.verify(|word: &str| starters.contains(&word))) {
        Some("if") => {
            let (condition, yes) = (expression(input, depth)?, block(input, depth)?);
            let no = match accept(input, keyword("else")) {
                Some(_) if accept(input, peek(keyword("if"))).is_some() => {
                    let depth = deeper(input, depth)?;
                    vec![statement(input, depth)?]
                }
                Some(_) => block(input, depth)?,
                None => Vec::new(),
            };
            Ok(Statement::If(condition, yes, no))
        }
        Some("for") => match binding(input, depth)? {
            Some(binding) => Ok(Statement::For(binding, block(input, depth)?)),
            None => Err(fail(input, "expected a name, then `in`, `within` or `of`".to_owned())),
        },
        Some("while") => Ok(Statement::While(expression(input, depth)?, block(input, depth)?)),
        Some("let") => {
            let name = expect(input, name, "a name")?;
            expect(input, '=', "`=`")?;
            Ok(Statement::Let(name, expression(input, depth)?))
        }
        Some("try") => Ok(Statement::Try(None, postfix(input, depth)?)),
        Some(_) => Ok(Statement::Show(postfix(input, depth)?)),
        None => {
            let target = postfix(input, depth)?;
            let plus = "+=".value(Some(Operator::Plus));
            let assign =
                alt((plus, "-=".value(Some(Operator::Minus)), ('=', not('=')).value(None)));
            if let Some(operator) = accept(input, assign) {
                Ok(Statement::Assign(target, operator, expression(input, depth)?))
            } else if accept(input, keyword("tries")).is_some() {
                Ok(Statement::Try(Some(target), postfix(input, depth)?))
            } else if matches!(target.shape, Shape::Call(..)) {
                Ok(Statement::Call(target))
            } else {
                Err(fail(input, "expected `=`, `+=`, `-=`, `tries` or `(`".to_owned()))
            }
        }
    }
}
