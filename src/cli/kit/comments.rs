//! The comments `# id = original` under which translators write.

use std::ops::Range;

use super::Item;

/// One such comment in a file.
pub struct Comment<'a> {
    pub id: &'a str,
    pub original: String,
    /// The TOML table that it stands in.
    pub table: &'a str,
    /// Where its first line is.
    pub range: Range<usize>,
}

/// The comment for an item. Without its `# `, it is a line that the file can hold.
pub fn write(item: &Item, key: &str) -> String {
    let lines = format!("{key} = {}", item.original);
    lines
        .split('\n')
        .map(|line| format!("#{}{line}\n", if line.is_empty() { "" } else { " " }))
        .collect()
}

/// The lines of a comment after its first are blank or indented.
pub fn read(text: &str) -> Vec<Comment<'_>> {
    let (mut comments, mut table, mut at, mut open) = (Vec::<Comment<'_>>::new(), "", 0, false);
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_end();
        table = header(line).unwrap_or(table);
        let body = line.strip_prefix('#');
        match (comments.last_mut(), body) {
            (Some(last), Some(more)) if open && (more.is_empty() || more.starts_with("  ")) => {
                last.original += &format!(" {more}");
            }
            _ => {
                let new = body.and_then(assignment).map(|(id, original)| Comment {
                    id,
                    original: original.to_owned(),
                    table,
                    range: at..at + line.len(),
                });
                open = new.is_some();
                comments.extend(new);
            }
        }
        at += whole.len();
    }
    comments
}

fn assignment(body: &str) -> Option<(&str, &str)> {
    let body = body.strip_prefix(' ')?;
    if let Some(quoted) = body.strip_prefix('"') {
        return quoted.split_once("\" =");
    }
    body.split_once(" =").filter(|(id, _)| !id.contains(' '))
}

/// The name in a line such as `[nouns]`.
pub fn header(line: &str) -> Option<&str> {
    let name = line.split('#').next()?.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    name.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(name)
}
