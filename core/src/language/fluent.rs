//! Messages written back in Fluent syntax, for translators to read.

use std::fmt::{Display, Formatter, Result};

use super::{Piece, Template};

/// What follows `id = ` in an `.ftl` file. It reads back as the same pieces.
impl Display for Template {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(&pattern(&self.pieces, "    "))
    }
}

fn pattern(pieces: &[Piece], indent: &str) -> String {
    let mut out = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => text.chars().for_each(|letter| write(letter, indent, &mut out)),
            other => {
                if out.ends_with('\n') {
                    out += indent;
                }
                out += &format!("{{{}}}", placeable(other, indent));
            }
        }
    }
    // Fluent drops the space at the end of a pattern, and has no empty one.
    let end = out.split_off(out.trim_end_matches([' ', '\n']).len());
    if out.is_empty() || !end.is_empty() {
        out += &literal(&end);
    }
    out
}

fn write(letter: char, indent: &str, out: &mut String) {
    let new_line = out.ends_with('\n') && letter != '\n';
    let special = match letter {
        '{' | '}' | '\r' => true,
        '\n' => out.is_empty(),
        ' ' => out.is_empty() || new_line,
        '[' | '*' | '.' => new_line,
        _ => false,
    };
    if new_line {
        *out += indent;
    }
    if special { *out += &literal(&letter.to_string()) } else { out.push(letter) }
}

fn literal(text: &str) -> String {
    format!("{{{}}}", quoted(text))
}

fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{}\"", escaped.replace('\n', r"\u000A").replace('\r', r"\u000D"))
}

fn placeable(piece: &Piece, indent: &str) -> String {
    match piece {
        Piece::Text(text) => quoted(text),
        Piece::Value(name, features) => {
            features.iter().fold(format!("${name}"), |inner, feature| {
                let function = if feature == "indef" { "A".into() } else { feature.to_uppercase() };
                format!("{function}({inner})")
            })
        }
        Piece::Verb(lemma, None) if is_term(lemma) => format!("-{lemma}"),
        Piece::Verb(lemma, None) => format!("VERB({})", quoted(lemma)),
        Piece::Verb(lemma, Some(subject)) => format!("VERB({}, ${subject})", quoted(lemma)),
        Piece::Adjective(lemma, of) => format!("AGREE({}, ${of})", quoted(lemma)),
        Piece::Measure(name, unit) => format!("UNIT(${name}, {})", quoted(unit)),
        Piece::Select(name, cases, default) => {
            let deeper = format!("{indent}        ");
            let cases = cases.iter().enumerate().map(|(index, (key, pieces))| {
                let mark = if index == *default { '*' } else { ' ' };
                format!("{indent}   {mark}[{key}] {}\n", pattern(pieces, &deeper))
            });
            format!("${name} ->\n{}{indent}", cases.collect::<String>())
        }
    }
}

fn is_term(lemma: &str) -> bool {
    !lemma.is_empty() && lemma.bytes().all(|byte| byte.is_ascii_alphabetic())
}
