//! Inflected words on their way to the page.

use super::Layout;
use crate::ids::ThingId;

/// The words of a reply, before sentences, lists and styles are laid out.
#[derive(Clone, Debug, Default)]
pub struct Phrases {
    /// All the words, end to end.
    pub text: String,
    /// What to do at given positions of the text, in order.
    pub marks: Vec<(u32, Mark)>,
    /// Commands that the observer could give.
    pub commands: Lines,
}

/// An instruction to the textual view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A percept starts here.
    Start(Layout),
    /// A sentence starts here, with a word that is not yet capitalised.
    Capital,
    /// The name of a thing starts here.
    Name(ThingId),
    /// The name ends here.
    NameEnd,
    /// The next item of a list starts here.
    Item {
        /// Its position, from one for the second item.
        index: u32,
        /// The length of the list.
        of: u32,
        /// Whether the items are alternatives.
        or: bool,
    },
}

impl Phrases {
    /// Forgets everything.
    pub fn clear(&mut self) {
        self.text.clear();
        self.marks.clear();
        self.commands.clear();
    }

    /// Sets a mark at the end of the text so far.
    #[inline]
    pub fn mark(&mut self, mark: Mark) {
        self.marks.push((self.text.len() as u32, mark));
    }
}

/// What an observer reads.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// One text for each section. A reply has one; an observation has two.
    pub texts: Lines,
    /// Commands that the observer could give.
    pub commands: Lines,
}

impl Page {
    /// Forgets everything.
    pub fn clear(&mut self) {
        self.texts.clear();
        self.commands.clear();
    }
}

/// Many strings in one reusable buffer.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// All strings end to end, and then the one being written.
    pub buffer: String,
    ends: Vec<u32>,
}

impl Lines {
    /// Forgets every string.
    pub fn clear(&mut self) {
        self.buffer.clear();
        self.ends.clear();
    }

    /// Ends the string being written.
    #[inline]
    pub fn finish(&mut self) {
        self.ends.push(self.buffer.len() as u32);
    }

    /// How many strings there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The string at `index`, or an empty one past the end.
    pub fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).and_then(|before| self.ends.get(before)).unwrap_or(&0);
        self.ends.get(index).map_or("", |&end| &self.buffer[*start as usize..end as usize])
    }

    /// Every string.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }
}

impl Clone for Lines {
    fn clone(&self) -> Self {
        Self { buffer: self.buffer.clone(), ends: self.ends.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.clear();
        if !source.buffer.is_empty() || !source.is_empty() {
            self.buffer.push_str(&source.buffer);
            self.ends.extend_from_slice(&source.ends);
        }
    }
}
