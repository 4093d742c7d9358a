//! Fluent's names are ASCII, and those of messages, verbs and values can have any letters.

/// A text, and a copy for Fluent to parse in which such names are masked. Positions stay as they are.
pub(super) struct Masked<'a> {
    text: &'a str,
    copy: String,
}

impl<'a> Masked<'a> {
    pub fn new(text: &'a str) -> Self {
        let in_name = |letter: char| match letter.is_ascii() {
            true => letter.is_ascii_alphanumeric() || "_-".contains(letter),
            false => !letter.is_whitespace(),
        };
        let (mut copy, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(start) = rest.find(in_name) {
            copy += &rest[..start];
            let length = rest[start..].find(|letter| !in_name(letter));
            let (name, after) = rest[start..].split_at(length.unwrap_or(rest.len() - start));
            let starts_line = copy.is_empty() || copy.ends_with('\n');
            if !name.is_ascii()
                && (copy.ends_with('$')
                    || (name.starts_with('-') && copy.trim_end().ends_with('{'))
                    || (starts_line && after.trim_start_matches([' ', '\u{a0}']).starts_with('=')))
            {
                copy.extend(name.bytes().map(|byte| if byte == b'-' { '-' } else { 'x' }));
            } else {
                copy += name;
            }
            rest = after;
        }
        Self { text, copy: copy + rest }
    }

    /// What Fluent parses.
    pub fn as_str(&self) -> &str {
        &self.copy
    }

    /// Fluent's tree keeps no positions, but its strings are slices of what it parsed.
    pub fn position(&self, slice: &str) -> usize {
        slice.as_ptr() as usize - self.copy.as_ptr() as usize
    }

    /// What was written where a string of the tree is.
    pub fn original(&self, slice: &str) -> &'a str {
        &self.text[self.position(slice)..][..slice.len()]
    }
}
