//! The words between the items of a list, from the Unicode CLDR.

use std::fmt::Write;

use arrayvec::ArrayString;
use icu_list::ListFormatter;

/// One sort of list, joined by "and" or by "or".
pub struct Separators {
    /// What joins a pair, the middle of a longer list, and its end.
    fixed: [String; 3],
    /// Set if the last of them changes with the next word, as the Spanish "y" does to "e".
    varying: Option<ListFormatter>,
}

impl Separators {
    pub fn new(formatter: ListFormatter) -> Self {
        let fixed = [(2, 1), (3, 1), (3, 2)].map(|(length, index)| {
            let list = formatter.format_to_string(std::iter::repeat_n("§", length));
            list.split('§').nth(index).unwrap_or_default().to_owned()
        });
        let before = |word: &str| formatter.format_to_string(["", word].iter()).replace(word, "");
        let varies = ["I", "O"].into_iter().any(|word| before(word) != fixed[0]);
        Self { fixed, varying: varies.then_some(formatter) }
    }

    /// Writes what stands before item `index` of `length`, whose words start `next`.
    #[inline]
    pub fn write(&self, index: u32, length: u32, next: &str, write: impl FnOnce(&str)) {
        let (is_last, mut pair) = (index + 1 == length, ArrayString::<64>::new());
        if let Some(formatter) = self.varying.as_ref().filter(|_| is_last) {
            let next = &next[..next.floor_char_boundary(8)];
            if write!(pair, "{}", formatter.format(["", next].iter())).is_ok() {
                return write(pair.strip_suffix(next).unwrap_or(&pair));
            }
        }
        write(&self.fixed[if length == 2 { 0 } else { 1 + usize::from(is_last) }]);
    }
}
