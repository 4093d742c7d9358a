//! Reads the language in which a game states its types, rules and commands.

use wordglass_core::Span;
use wordglass_core::source::{Fault, Located, SourceFile};

use super::limits::{ALIASES, FACTS, RULES, TYPES};

#[derive(Default)]
pub struct Logic {
    pub types: Vec<Type>,
    /// Sorted by name, which is the order in which they are tried. Aliases are written out.
    pub rules: Vec<Rule>,
    /// The name of a rule, and the template of its command.
    pub commands: Vec<(Located, Located)>,
    aliases: Vec<(Pattern, Vec<Pattern>)>,
}

pub struct Type {
    pub name: Located,
    pub parents: Vec<Located>,
}

pub struct Rule {
    pub name: Located,
    pub before: Vec<Pattern>,
    /// It includes those that `$` keeps.
    pub after: Vec<Pattern>,
}

/// A fact with placeholders for its things.
#[derive(Clone)]
pub struct Pattern {
    pub name: Located,
    pub places: Vec<Placeholder>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Placeholder {
    pub name: String,
    pub kind: String,
}

impl Logic {
    pub fn read(file: &SourceFile) -> Result<Self, Fault> {
        let mut reader = Reader { file, rest: &file.text, logic: Self::default() };
        while !reader.peek().is_empty() {
            reader.expect("type")?;
            reader.kind()?;
        }
        let mut logic = reader.logic;
        let mut rules = std::mem::take(&mut logic.rules);
        for side in rules.iter_mut().flat_map(|rule| [&mut rule.before, &mut rule.after]) {
            for pattern in std::mem::take(side) {
                logic.expand(pattern, 0, side)?;
            }
        }
        rules.sort_by(|a, b| a.name.value.cmp(&b.name.value));
        Ok(Self { rules, ..logic })
    }

    /// An alias applies only to placeholders of the very types that it was written for.
    fn expand(&self, pattern: Pattern, depth: usize, out: &mut Vec<Pattern>) -> Result<(), Fault> {
        let beyond = |cause| Err(Fault::new(pattern.name.span, cause));
        let fits = |head: &Pattern| {
            let kinds = head.places.iter().map(|place| &place.kind);
            head.name == pattern.name && kinds.eq(pattern.places.iter().map(|place| &place.kind))
        };
        match self.aliases.iter().find(|alias| fits(&alias.0)) {
            None if out.len() == FACTS => {
                return beyond(format!("a side of a rule can have at most {FACTS} facts"));
            }
            None => out.push(pattern),
            Some(_) if depth == ALIASES => {
                return beyond(format!("aliases can be nested at most {ALIASES} deep"));
            }
            Some((head, body)) => {
                for mut part in body.iter().cloned() {
                    for place in &mut part.places {
                        if let Some(at) = head.places.iter().position(|own| own == place) {
                            *place = pattern.places[at].clone();
                        }
                    }
                    self.expand(part, depth + 1, out)?;
                }
            }
        }
        Ok(())
    }
}

struct Reader<'a> {
    file: &'a SourceFile,
    rest: &'a str,
    logic: Logic,
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_/-'".contains(c)
}

impl<'a> Reader<'a> {
    /// The next token, which is empty at the end.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |parts| parts.1.trim_start());
        }
        let rest = self.rest;
        let quoted = |mark: &str| Some(rest.strip_prefix(mark)?.find(mark)? + 2 * mark.len());
        let sign = ["::", "->"].into_iter().find(|sign| rest.starts_with(sign)).map(str::len);
        let word = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
        let plain = word.max(rest.chars().next().map_or(0, char::len_utf8));
        &rest[..quoted("\"\"\"").or_else(|| quoted("\"")).or(sign).unwrap_or(plain)]
    }

    fn next(&mut self) -> Located {
        let token = self.peek();
        let start = self.file.base + self.file.text.len() - self.rest.len();
        self.rest = &self.rest[token.len()..];
        Located { value: token.to_owned(), span: Span::new(start, start + token.len()) }
    }

    fn unexpected<T>(&mut self, wanted: &str) -> Result<T, Fault> {
        let Located { value, span } = self.next();
        let found = match value.lines().next() {
            Some(token) => format!("`{token}`"),
            None => "the end of the logic".to_owned(),
        };
        Err(Fault::new(span, format!("expected {wanted}, and found {found}")))
    }

    fn take(&mut self, token: &str) -> bool {
        (self.peek() == token).then(|| self.next()).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), Fault> {
        if self.take(token) { Ok(()) } else { self.unexpected(&format!("`{token}`")) }
    }

    fn name(&mut self) -> Result<Located, Fault> {
        let token = self.peek();
        let is_name = !token.is_empty() && token.chars().all(is_in_name);
        if is_name { Ok(self.next()) } else { self.unexpected("a name") }
    }

    fn string(&mut self) -> Result<Located, Fault> {
        match self.peek().strip_prefix('"').and_then(|token| token.strip_suffix('"')) {
            Some(inside) => Ok(Located { value: inside.to_owned(), ..self.next() }),
            None => self.unexpected("a text in quotation marks"),
        }
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut items = vec![item(self)?];
        while self.take(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn block(&mut self, mut item: impl FnMut(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        self.expect("{")?;
        while !self.take("}") {
            item(self)?;
        }
        Ok(())
    }

    fn statements(&mut self, item: fn(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        self.block(|this| item(this).and_then(|()| this.expect(";")))
    }

    /// Passes over a statement that has no part in play.
    fn skip(&mut self) -> Result<(), Fault> {
        while !["", ";", "{", "}"].contains(&self.peek()) {
            self.next();
        }
        Ok(())
    }

    fn kind(&mut self) -> Result<(), Fault> {
        let name = self.name()?;
        admit(&name, "type", self.logic.types.iter().map(|kind| &kind.name), TYPES)?;
        let parents = if self.take(":") { self.separated(",", Self::name)? } else { Vec::new() };
        self.logic.types.push(Type { name, parents });
        self.block(|this| match this.peek() {
            "predicates" => this.section(Self::predicate),
            "rules" => this.section(Self::rule),
            // These guide only the making of games.
            "reverse_rules" | "constraints" => this.section(Self::skip),
            "inform7" => this.expect("inform7").and_then(|()| this.block(Self::inform)),
            _ => this
                .unexpected("`predicates`, `rules`, `reverse_rules`, `constraints` or `inform7`"),
        })
    }

    fn section(&mut self, item: fn(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        self.next();
        self.statements(item)
    }

    fn inform(&mut self) -> Result<(), Fault> {
        match self.peek() {
            "commands" => self.section(Self::command),
            "type" | "predicates" => self.section(Self::skip),
            "code" => self.skip().and_then(|()| self.expect(";")),
            _ => self.unexpected("`type`, `predicates`, `commands` or `code`"),
        }
    }

    fn command(&mut self) -> Result<(), Fault> {
        let rule = self.name()?;
        admit(&rule, "command", self.logic.commands.iter().map(|command| &command.0), RULES)?;
        self.expect("::")?;
        let template = self.string()?;
        self.logic.commands.push((rule, template));
        self.expect("::")?;
        self.string().map(drop)
    }

    fn predicate(&mut self) -> Result<(), Fault> {
        let head = self.pattern()?;
        if self.take("=") {
            let body = self.separated("&", Self::pattern)?;
            self.logic.aliases.push((head, body));
        }
        Ok(())
    }

    fn rule(&mut self) -> Result<(), Fault> {
        let (name, mut after) = (self.name()?, Vec::new());
        admit(&name, "rule", self.logic.rules.iter().map(|rule| &rule.name), RULES)?;
        self.expect("::")?;
        let before = self.separated("&", |this| {
            let (kept, pattern) = (this.take("$"), this.pattern()?);
            after.extend(kept.then(|| pattern.clone()));
            Ok(pattern)
        })?;
        self.expect("->")?;
        after.extend(self.separated("&", Self::pattern)?);
        self.logic.rules.push(Rule { name, before, after });
        Ok(())
    }

    /// `!lit` does not ask that `lit` be absent. It is another fact, named `not_lit`.
    fn pattern(&mut self) -> Result<Pattern, Fault> {
        let (negated, mut name) = (self.take("!"), self.name()?);
        if negated {
            let plain = name.value.strip_prefix("not_").map(str::to_owned);
            name.value = plain.unwrap_or_else(|| format!("not_{}", name.value));
        }
        self.expect("(")?;
        let places =
            if self.peek() == ")" { Vec::new() } else { self.separated(",", Self::placeholder)? };
        self.expect(")")?;
        Ok(Pattern { name, places })
    }

    fn placeholder(&mut self) -> Result<Placeholder, Fault> {
        let name = self.name()?.value;
        let kind =
            if self.take(":") { self.name()?.value } else { name.trim_end_matches('\'').into() };
        Ok(Placeholder { name, kind })
    }
}

/// Refuses a name that is taken, or that is one too many.
fn admit<'a>(
    name: &Located,
    what: &str,
    mut earlier: impl ExactSizeIterator<Item = &'a Located>,
    limit: usize,
) -> Result<(), Fault> {
    if earlier.len() == limit {
        return Err(Fault::new(name.span, format!("a game can have at most {limit} {what}s")));
    }
    let other = earlier.find(|other| *other == name);
    other.map_or(Ok(()), |other| Err(Fault::clash(name.span, other.span, what, name)))
}
