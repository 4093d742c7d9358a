//! Writes a command as an action. Each of its rules is an instead rule, so the first that applies
//! is the one that runs. Its checks are reached only when none does, and say why.

use wordglass_core::source::Fault;

use super::join::{Join, ROLES, Test, all, any};
use super::{Translation, quoted};
use crate::import::literal::Piece;
use crate::import::textworld::game::Fact;
use crate::import::textworld::house::{HOUSE, Verb};
use crate::import::textworld::limits::CONDITION;
use crate::import::textworld::rules::{Command, Rule};

/// A rule whose needs have been written.
struct Draft<'a> {
    rule: &'a Rule,
    /// For each role, that its thing is of the right type.
    types: Vec<String>,
    tests: Vec<Test<'a>>,
    join: Join<'a>,
}

impl Translation<'_> {
    pub(super) fn action(&self, index: usize, lines: &mut Vec<String>) -> Result<(), Fault> {
        let (command, id) = (&self.game.commands[index], &self.ids.actions[index]);
        let verb = HOUSE.verbs.get(index);
        let drafts = command.rules.iter().map(|&rule| {
            let rule = &self.game.rules[rule];
            let mut join = Join::new(self, rule);
            let types = rule.roles.iter().map(|&role| join.typed(role)).collect();
            Draft { rule, types, tests: join.tests(), join }
        });
        let drafts: Vec<_> = drafts.collect();
        let unfit = verb.and_then(|verb| verb.unfit.as_deref()).unwrap_or(refusal(command));
        lines.push(format!("[actions.{id}]\nrefuse = {}", quoted(unfit)));
        lines.push(format!("commands = {}", toml::Value::from(patterns(command, verb))));
        for (slot, role) in ROLES.iter().enumerate().take(command.roles()) {
            let likely = likely(&drafts, slot);
            lines.push(format!("roles.{role}.likely = {likely:?}"));
            if slot == 0 {
                lines.push(format!("roles.{role}.takes = 'things'\nroles.{role}.ask = true"));
                lines.push(format!("roles.{role}.all = '{}'", likely[1]));
            }
        }
        self.checks(command, &drafts, lines);
        for (draft, &rule) in drafts.iter().zip(&command.rules) {
            let tests = draft.tests.iter().map(|test| &test.code.text);
            let condition = all(draft.types.iter().chain(tests).map(String::as_str));
            if condition.len() > CONDITION {
                let cause = format!("written out, this rule passes the limit of {CONDITION} bytes");
                return Err(Fault::new(draft.rule.span, cause));
            }
            lines.push(format!("[rules.{}]\ninstead = '{id}'", self.ids.rules[rule]));
            lines.push(format!("if = '{condition}'\ndo = {:?}", self.statements(draft.rule, verb)));
            let report = match verb {
                Some(verb) if verb.report.is_some() || verb.shows.is_some() => verb.report.clone(),
                _ => Some(self.report(command, draft.rule)),
            };
            lines.extend(report.map(|text| format!("report = {}", quoted(&text))));
        }
        Ok(())
    }

    /// The standard help tells of commands that the game lacks.
    pub(super) fn help(&self) -> String {
        let commands = self.game.commands.iter().filter(|command| !command.rules.is_empty());
        let commands =
            commands.map(|command| format!("“{}”", wording(command, |_| "…".to_owned())));
        format!("This game has the commands {}.", commands.collect::<Vec<_>>().join(", "))
    }

    /// The reason is the first missing fact of the first rule that is for things of these types.
    fn checks(&self, command: &Command, drafts: &[Draft<'_>], lines: &mut Vec<String>) {
        let mut names = Vec::new();
        for (index, Draft { types, tests, join, .. }) in drafts.iter().enumerate() {
            if drafts[..index].iter().any(|earlier| earlier.types == *types) {
                continue;
            }
            for (test, fact) in tests.iter().filter_map(|it| Some((&it.code.text, it.fact?))) {
                let stem = format!("not_{}", self.ids.predicates[fact.predicate]);
                let name = match names.iter().filter(|name| **name == stem).count() {
                    0 => stem.clone(),
                    earlier => format!("{stem}-again{earlier}"),
                };
                names.push(stem);
                let missing = format!("not {test}");
                let guard = all(types.iter().chain([&missing]).map(String::as_str));
                let [one, two] = [0, 1].map(|at| fact.terms.get(at).map(|&it| join.text(it)));
                lines.push(format!(
                    "checks.{name} = {{ if = '{guard}', with.one = '{}', with.two = '{}', refuse = {} }}",
                    one.unwrap_or("nothing"),
                    two.unwrap_or("nothing"),
                    self.reason(command, fact, join),
                ));
            }
        }
    }

    fn reason(&self, command: &Command, fact: &Fact, join: &Join<'_>) -> toml::Value {
        let name = &self.game.predicates[fact.predicate].name;
        let known = HOUSE.reasons.get(&format!("{name}/{}", fact.terms.len()));
        known.cloned().unwrap_or_else(|| match fact.terms[..] {
            [thing] if join.values[thing].is_some() => match name.strip_prefix("not_") {
                Some(state) => format!("{{$one}} {{-be}} {}.", words(state)).into(),
                None => format!("{{$one}} {{-be}} not {}.", words(name)).into(),
            },
            _ => refusal(command).into(),
        })
    }

    /// The command as a sentence, and then what its things have become.
    fn report(&self, command: &Command, rule: &Rule) -> String {
        let sentence = wording(command, |role| format!("{{${role}}}"));
        let (verb, rest) = sentence.split_at(sentence.find(' ').unwrap_or(sentence.len()));
        let mut text = format!("{{$actor}} {{VERB(\"{verb}\")}}{rest}.");
        for (role, &variable) in ROLES.iter().zip(&rule.roles) {
            let states = rule.adds.iter().filter(|fact| fact.terms[..] == [variable]);
            let states = states.map(|fact| words(&self.game.predicates[fact.predicate].name));
            let states = match &states.collect::<Vec<_>>()[..] {
                [] => continue,
                [only] => only.clone(),
                [others @ .., last] => format!("{} and {last}", others.join(", ")),
            };
            text += &format!(" {{${role}}} {{-be}} now {states}.");
        }
        text
    }

    fn statements(&self, rule: &Rule, verb: Option<&Verb>) -> Vec<String> {
        let (mut join, changes) = (Join::new(self, rule), || rule.adds.iter().chain(&rule.removes));
        let mut statements = if changes().next().is_some() { join.choose() } else { Vec::new() };
        for fact in &rule.removes {
            statements.push(format!("{} = false", join.cell(fact)));
            let moves = |thing| rule.adds.iter().any(|it| self.places.placed(it) == Some(thing));
            let gone = self.places.placed(fact).filter(|&thing| !moves(thing));
            statements.extend(gone.map(|thing| format!("remove({})", join.text(thing))));
        }
        for fact in &rule.adds {
            statements.push(format!("{} = true", join.cell(fact)));
            if let Some(thing) = self.places.placed(fact) {
                statements.push(format!(
                    "move({}, {})",
                    join.text(thing),
                    join.holder(fact.terms[1])
                ));
            }
        }
        statements.extend(verb.and_then(|verb| verb.shows.clone()));
        statements.extend(self.may_score(rule).then(|| "try judge".to_owned()));
        statements
    }
}

/// Only the letters and digits of a text, in words of lower case.
fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

fn wording(command: &Command, role: impl Fn(&str) -> String) -> String {
    let parts = command.pieces.iter().map(|piece| match piece {
        Piece::Words(text) => words(text),
        Piece::Role(slot) => role(ROLES[*slot]),
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The game's own, which is the printed one, and then the others that mean it.
fn patterns(command: &Command, verb: Option<&Verb>) -> Vec<String> {
    // The parser reads these words in their short forms.
    let own = wording(command, |role| format!("{{{role}}}"));
    let own = own.replace(" into ", " into|in ").replace(" onto ", " onto|on ");
    [own].into_iter().chain(verb.into_iter().flat_map(|verb| verb.commands.clone())).collect()
}

fn refusal(command: &Command) -> &'static str {
    match command.roles() {
        0 => "{$actor} {-cannot} do that now.",
        _ => "{$actor} {-cannot} do that with {$item}.",
    }
}

/// What makes a thing likely in a role: first its type, and then that some rule is ready for it.
fn likely(drafts: &[Draft<'_>], slot: usize) -> [String; 2] {
    let ready = drafts.iter().map(|Draft { types, tests, .. }| {
        let own = tests.iter().map(|test| &test.code).filter(|code| code.roles >> slot == 1);
        all([&types[slot]].into_iter().chain(own.map(|code| &code.text)).map(String::as_str))
    });
    let ready: Vec<_> = ready.collect();
    [any(drafts.iter().map(|it| it.types[slot].as_str())), any(ready.iter().map(String::as_str))]
}
