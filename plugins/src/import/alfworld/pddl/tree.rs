//! PDDL's nested lists, each part with its place.

use wordglass_core::Span;
use wordglass_core::source::Fault;

use crate::import::alfworld::limits::NESTING;

/// A word, or a list.
pub struct Tree<'a> {
    /// Empty for a list.
    pub word: &'a str,
    pub items: Vec<Tree<'a>>,
    /// For a list, its opening bracket.
    pub span: Span,
}

impl<'a> Tree<'a> {
    /// Reads the one list of a text that starts at position `base`.
    pub fn parse(text: &'a str, base: usize) -> Result<Self, Fault> {
        let list = |span| Self { word: "", items: Vec::new(), span };
        let (mut inner, mut outer, mut at) = (list(Span::new(base, base)), Vec::new(), 0);
        while let Some(&byte) = text.as_bytes().get(at) {
            let rest = &text.as_bytes()[at + 1..];
            let length = match byte {
                b';' => rest.iter().take_while(|&&next| next != b'\n').count(),
                b'(' | b')' => 0,
                _ if byte.is_ascii_whitespace() => 0,
                _ => rest.iter().take_while(|&&next| continues_word(next)).count(),
            };
            let (start, end) = (at, at + 1 + length);
            let span = Span::new(base + start, base + end);
            match byte {
                b'(' if outer.len() == NESTING => {
                    return Err(Fault::new(span, format!("this nests more than {NESTING} deep")));
                }
                b'(' => outer.push(std::mem::replace(&mut inner, list(span))),
                b')' => {
                    let parent =
                        outer.pop().ok_or_else(|| Fault::new(span, "this closes nothing"))?;
                    let done = std::mem::replace(&mut inner, parent);
                    inner.items.push(done);
                }
                _ if byte == b';' || byte.is_ascii_whitespace() => {}
                _ => inner.items.push(Self { word: &text[start..end], ..list(span) }),
            }
            at = end;
        }
        if !outer.is_empty() {
            return Err(inner.fault("the text ends before this bracket is closed"));
        }
        match inner.items.get(1) {
            Some(extra) => Err(extra.fault("this stands after the end of the definition")),
            None => inner.items.pop().ok_or_else(|| inner.fault("the text is empty")),
        }
    }

    /// The first word of a list, and the items after it.
    pub fn split(&self) -> Result<(&'a str, &[Self]), Fault> {
        match self.list()?.split_first() {
            Some((head, rest)) => Ok((head.name()?, rest)),
            None => Err(self.fault("this list is empty")),
        }
    }

    pub fn list(&self) -> Result<&[Self], Fault> {
        match self.word {
            "" => Ok(&self.items),
            word => Err(self.fault(format!("expected a list, found `{word}`"))),
        }
    }

    pub fn name(&self) -> Result<&'a str, Fault> {
        match (self.word, self.items.first()) {
            ("", Some(head)) if head.word == "either" => Err(self.unsupported()),
            ("", _) => Err(self.fault("expected a name, found a list")),
            (word, _) => Ok(word),
        }
    }

    /// The items after the first word, of which there must be `N`.
    pub fn operands<const N: usize>(&self) -> Result<&[Self; N], Fault> {
        let (head, rest) = self.split()?;
        let cause = |_| self.fault(format!("`{head}` takes {N}, not {} items", rest.len()));
        rest.try_into().map_err(cause)
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.span, cause)
    }

    /// Refuses a word, or the list that starts with it.
    pub fn unsupported(&self) -> Fault {
        let head = self.items.first().unwrap_or(self);
        head.fault(format!("`{}` is not supported here", head.word))
    }
}

fn continues_word(byte: u8) -> bool {
    !matches!(byte, b'(' | b')' | b';' | b'?') && !byte.is_ascii_whitespace()
}
