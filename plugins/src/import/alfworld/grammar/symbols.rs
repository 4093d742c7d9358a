//! The notation of a grammar's texts: words, `#rule#`, `{value | condition}` and `[{…}]`.
//! A fault here is only a cause, and the caller knows the place.

/// What ends a run of words.
const MARKS: [char; 10] = [';', '|', '"', '<', '>', '[', ']', '#', '{', '}'];

pub enum Symbol {
    Words(String),
    Rule(String),
    /// The name of the object that a variable stands for.
    Name(String),
    /// Its id.
    Id(String),
    /// Symbols, once for each way to meet a condition.
    Each {
        body: Vec<Symbol>,
        given: Vec<Pattern>,
        listed: bool,
    },
}

/// One part of a condition, such as `holds(a:agent, o:object)`.
pub struct Pattern {
    pub predicate: String,
    /// The name and the type of each.
    pub variables: Vec<[String; 2]>,
}

/// Like the reference, this skips space and `//` comments at the start, and stops at a mark that
/// starts nothing.
pub fn symbols(text: &str) -> Result<Vec<Symbol>, String> {
    let (mut text, mut symbols) = (text.trim_start(), Vec::new());
    while text.starts_with("//") {
        text = text.split_once('\n').map_or("", |line| line.1).trim_start();
    }
    loop {
        text = text.trim_start_matches('\t');
        let enclosed = |open: &str, close: &str| {
            let unclosed = || format!("`{open}` is not closed by `{close}`");
            text[open.len()..].split_once(close).ok_or_else(unclosed)
        };
        let (symbol, rest) = match text.find(MARKS).unwrap_or(text.len()) {
            0 if text.starts_with("[{") => {
                let (inner, rest) = enclosed("[{", "}]")?;
                (each(inner, true)?, rest)
            }
            0 if text.starts_with('{') => {
                let (inner, rest) = enclosed("{", "}")?;
                (each(inner, false)?, rest)
            }
            0 if text.starts_with('#') => {
                let (name, rest) = enclosed("#", "#")?;
                (Symbol::Rule(name.to_owned()), rest)
            }
            0 if text.starts_with('"') => match enclosed("\"", "\"") {
                Ok((words, rest)) if !words.contains(MARKS) => (Symbol::Words(words.into()), rest),
                _ => return Ok(symbols),
            },
            0 => return Ok(symbols),
            end => (Symbol::Words(text[..end].to_owned()), &text[end..]),
        };
        symbols.push(symbol);
        text = rest;
    }
}

fn each(inner: &str, listed: bool) -> Result<Symbol, String> {
    let (value, given) = inner.split_once('|').unwrap_or((inner, ""));
    let body = match value.trim_end().strip_prefix('#').and_then(|name| name.strip_suffix('#')) {
        Some(name) => vec![Symbol::Rule(name.to_owned())],
        None => expression(value).ok_or_else(|| {
            format!(
                "`{}` is not supported: a value has only names, texts, `+` and `or`",
                value.trim()
            )
        })?,
    };
    Ok(Symbol::Each { body, given: condition(given)?, listed })
}

/// Sums joined by `or`. A name is never empty, so it is known at once which one counts.
fn expression(mut text: &str) -> Option<Vec<Symbol>> {
    let mut sums = vec![Vec::new()];
    loop {
        let (symbol, rest) = operand(text.trim_start())?;
        sums.last_mut()?.push(symbol);
        let rest = rest.trim_start();
        if rest.is_empty() {
            let is_empty = |symbol: &Symbol| matches!(symbol, Symbol::Words(it) if it.is_empty());
            return Some(
                sums.into_iter().find(|sum| !sum.iter().all(is_empty)).unwrap_or_default(),
            );
        }
        sums.extend(rest.starts_with("or ").then(Vec::new));
        text = rest.strip_prefix('+').or(rest.strip_prefix("or "))?;
    }
}

fn operand(text: &str) -> Option<(Symbol, &str)> {
    if let Some(quote) = text.chars().next().filter(|mark| matches!(mark, '\'' | '"')) {
        let (words, rest) = text[1..].split_once(quote).filter(|it| !it.0.contains('\\'))?;
        return Some((Symbol::Words(words.to_owned()), rest));
    }
    let end = text.find(|c| !is_letter(c) && c != '.').unwrap_or(text.len());
    let (variable, field) = text[..end].split_once('.').unwrap_or((&text[..end], "name"));
    let symbol = match field {
        _ if variable.is_empty() => return None,
        "name" => Symbol::Name(variable.to_owned()),
        "id" => Symbol::Id(variable.to_owned()),
        "definite" => Symbol::Words("the".to_owned()),
        "indefinite" => Symbol::Words("a".to_owned()),
        _ => return None,
    };
    Some((symbol, &text[end..]))
}

/// Patterns joined by `&`.
pub fn condition(text: &str) -> Result<Vec<Pattern>, String> {
    let word = |text: &str| {
        Some(text.trim().to_owned()).filter(|it| !it.is_empty() && it.chars().all(is_letter))
    };
    let variable = |text: &str| {
        let (name, kind) = text.split_once(':').unwrap_or((text, text));
        Some([word(name)?, word(kind)?])
    };
    let pattern = |text: &str| {
        let (predicate, places) = text.trim().strip_suffix(')')?.split_once('(')?;
        let variables = places.split_terminator(',').map(variable).collect::<Option<_>>()?;
        Some(Pattern { predicate: word(predicate)?, variables })
    };
    let unknown = |part: &str| format!("`{}` is not supported as a condition", part.trim());
    text.trim().split_terminator('&').map(|it| pattern(it).ok_or_else(|| unknown(it))).collect()
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}
