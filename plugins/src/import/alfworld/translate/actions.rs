//! Writes a PDDL action as an action of the world. The parameters that its command names are its
//! roles, the agent is the actor, and the precondition settles the others.

use super::conditions::{Open, Test, Writer};
use super::{Translation, quoted};
use crate::import::alfworld::NARRATE;
use crate::import::alfworld::grammar::{Piece, Script};
use crate::import::alfworld::household::HOUSEHOLD;
use crate::import::alfworld::pddl::{Action, Condition, Effect, Term};

/// One thing that must hold.
struct Check {
    name: String,
    test: Test,
    refusal: String,
    /// The roles that it is about.
    roles: Vec<usize>,
    /// Whether its answer never changes in play.
    fixed: bool,
}

struct Draft<'a> {
    translation: &'a Translation<'a>,
    action: &'a Action,
    script: &'a Script,
    roles: Vec<&'a str>,
    writer: Writer<'a>,
}

impl Translation<'_> {
    pub(super) fn action(&self, index: usize, lines: &mut Vec<String>) {
        let (action, script) = (&self.game.pddl.actions[index], &self.game.scripts[index]);
        let roles =
            script.roles.iter().map(|&it| self.ids.variables[action.parameters[it]].as_str());
        let (roles, writer) = (roles.collect(), Writer::new(self));
        let mut draft = Draft { translation: self, action, script, roles, writer };
        let (checks, open) = draft.checks();
        lines.push(format!("[actions.{}]", self.ids.actions[index]));
        lines.push(format!("commands = {}", toml::Value::from(draft.commands())));
        lines.push(format!("do = {:?}", draft.statements(index, open)));
        for (slot, role) in draft.roles.iter().enumerate() {
            lines.push(format!("roles.{role}.likely = {:?}", likely(&checks, slot)));
        }
        for (number, Check { name, test, refusal, .. }) in checks.iter().enumerate() {
            let namesakes = checks[..number].iter().filter(|other| other.name == *name).count();
            let (name, refusal) = (name.clone() + &"_".repeat(namesakes), quoted(refusal));
            lines.push(format!("checks.{name} = {{ if = 'not {test}', refuse = {refusal} }}"));
        }
    }
}

impl<'a> Draft<'a> {
    /// Its own command, which is the printed one, and then the others that mean it.
    fn commands(&self) -> Vec<String> {
        let own = self.script.command.iter().map(|piece| match piece {
            Piece::Words(words) => words.to_lowercase().replace('/', "|"),
            Piece::Role(slot) => format!(" {{{}}} ", self.roles[*slot]),
        });
        let own = own.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
        let more = HOUSEHOLD.commands.get(&self.action.name).into_iter().flatten();
        let roles: Vec<_> = self.roles.iter().map(|role| Some((*role).to_owned())).collect();
        std::iter::once(own).chain(more.filter_map(|pattern| fill(pattern, &roles))).collect()
    }

    /// Also gives the parameters that only a search can settle.
    fn checks(&mut self) -> (Vec<Check>, Open<'a>) {
        let (mut checks, mut variables) = (Vec::new(), Vec::new());
        for (position, &parameter) in self.action.parameters.iter().enumerate() {
            if let Some(slot) = self.script.roles.iter().position(|&it| it == position) {
                self.writer.name(parameter, self.roles[slot]).role = Some(slot);
                let (test, refusal) = (self.writer.is_typed(parameter), self.refusal(&[slot]));
                let name = self.writer.kind(parameter).to_owned();
                checks.push(Check { name, test, refusal, roles: vec![slot], fixed: true });
            } else if self.translation.game.agent_of(self.action) == Some(position) {
                self.writer.name(parameter, "actor");
            } else {
                variables.push(parameter);
            }
        }
        let mut open = Open { variables, parts: self.action.needs.iter().collect() };
        for (part, test) in self.writer.settle(&mut open) {
            checks.push(self.check(part, test));
        }
        if !open.variables.is_empty() {
            let test = self.writer.exists(open.clone());
            let whole = Condition::All(open.parts.iter().copied().cloned().collect());
            checks.push(self.check(&whole, test));
        }
        // These refuse nothing that the others allow, but spare an action list most of its tests.
        let Translation { game, ids, .. } = self.translation;
        for (slot, &position) in self.script.roles.iter().enumerate() {
            let objects = &game.survey.candidates[self.action.parameters[position]];
            for (name, _) in ids.sieves.iter().filter(|sieve| sieve.1 == *objects).cloned() {
                let test = Test::When(format!("{}.{name}", self.roles[slot]));
                let refusal = self.refusal(&[slot]);
                checks.push(Check { name, test, refusal, roles: vec![slot], fixed: true });
            }
        }
        checks.retain(|check| !matches!(check.test, Test::Always(true)));
        (checks, open)
    }

    /// The reason for a compound condition is that for its last fact.
    fn check(&self, condition: &Condition, test: Test) -> Check {
        let Translation { game, ids, .. } = self.translation;
        let role = |term: &Term| self.writer.value(*term).role;
        let roles: Vec<usize> = condition.terms().iter().filter_map(role).collect();
        let (mut name, mut key, mut about) =
            ("needless".to_owned(), self.action.name.clone(), Vec::new());
        about.extend((0..self.roles.len()).map(Some));
        condition.walk(&mut |part| {
            if let Condition::Fact(truth, atom) = part {
                let sign = if *truth { "" } else { "not_" };
                name = format!("{sign}{}", ids.predicates[atom.predicate]);
                key = format!("{sign}{}", game.pddl.predicates[atom.predicate].name);
                about = atom.terms.iter().map(role).collect();
            }
        });
        let values: Vec<_> =
            about.iter().map(|it| it.map(|it| format!("${}", self.roles[it]))).collect();
        let reason = HOUSEHOLD.reasons.get(&key).and_then(|text| fill(text, &values));
        let reads_state = condition.reads(|predicate| !game.survey.fixed[predicate]);
        let follows_state = condition.terms().iter().any(|term| {
            let value = self.writer.value(*term);
            value.role.is_none() && value.text.contains('.')
        });
        let (refusal, fixed) =
            (reason.unwrap_or_else(|| self.refusal(&roles)), !reads_state && !follows_state);
        Check { name, test, refusal, roles, fixed }
    }

    fn refusal(&self, roles: &[usize]) -> String {
        match roles.first() {
            Some(&slot) => {
                format!("{{$actor}} {{-cannot}} do that with {{${}}}.", self.roles[slot])
            }
            None => "{$actor} {-cannot} do that now.".to_owned(),
        }
    }

    /// All is read before anything is written, and facts are undone before others are made.
    fn statements(&mut self, index: usize, mut open: Open<'a>) -> Vec<String> {
        let (Translation { game, ids, sight, .. }, action) = (self.translation, self.action);
        let mut statements = Vec::new();
        while !open.variables.is_empty() {
            let variable = open.variables.remove(0);
            let (id, kind) = (&ids.variables[variable], self.writer.kind(variable));
            self.writer.name(variable, id);
            let test = self.writer.exists(open.clone());
            statements.push(format!("let {id} = first {id} of {kind}: {test}"));
            self.writer.settle(&mut open);
        }
        let told = self.script.told.iter().map(|&it| Term::Variable(action.parameters[it]));
        let changed = action.effects.iter().flat_map(|effect| effect.atom.terms.iter().copied());
        for term in changed.chain(told.clone()) {
            let text = self.writer.value(term).text;
            if let (Term::Variable(variable), true) = (term, text.contains('.')) {
                statements.push(format!("let {} = {text}", ids.variables[variable]));
                self.writer.name(variable, &ids.variables[variable]);
            }
        }
        let (mut guards, mut changes) = (Vec::new(), Vec::new());
        for effect in &action.effects {
            let mut change = self.change(effect);
            if let Some(condition) = &effect.when {
                if !guards.contains(&condition) {
                    let test = self.writer.test(condition);
                    statements.push(format!("let when-n{} = {test}", guards.len()));
                    guards.push(condition);
                }
                let guard = guards.iter().take_while(|&&it| it != condition).count();
                change = format!("if when-n{guard} {{ {change} }}");
            }
            changes.push((effect.adds, change));
        }
        changes.sort_by_key(|change| change.0);
        statements.extend(changes.into_iter().map(|change| change.1));
        let things = told.map(|term| self.writer.value(term).text);
        let things: Vec<_> =
            things.chain(std::iter::repeat("nothing".to_owned())).take(3).collect();
        statements.push(format!("{NARRATE}({index}, {})", things.join(", ")));
        let [feels, fills, exposes] = sight
            .map_or([false; 3], |sight| sight.conditions.each_ref().map(|it| action.affects(it)));
        statements.extend(feels.then(|| "try feel".to_owned()));
        statements.extend((feels || fills || exposes).then(|| "try survey".to_owned()));
        statements.extend(action.affects(&game.pddl.goal).then(|| "try judge".to_owned()));
        statements
    }

    fn change(&self, Effect { adds, atom, .. }: &Effect) -> String {
        let Translation { game, ids, .. } = self.translation;
        let id = &ids.predicates[atom.predicate];
        let own = if game.survey.single[atom.predicate] {
            let value =
                if *adds { self.writer.value(atom.terms[1]).text } else { "nothing".into() };
            format!("{} = {value}", self.writer.cell(id, &atom.terms[..1]))
        } else {
            format!("{} = {adds}", self.writer.cell(id, &atom.terms))
        };
        match &ids.undone[atom.predicate] {
            Some(undone) => format!("{own}; {} = {}", self.writer.cell(undone, &atom.terms), !adds),
            None => own,
        }
    }
}

/// What makes a thing likely in a role: first that it suits the role and the earlier roles, and then
/// that it is ready for it.
fn likely(checks: &[Check], slot: usize) -> [String; 2] {
    let own = checks.iter().filter(|check| check.roles.iter().max() == Some(&slot));
    let suits = |check: &&Check| check.fixed || check.roles.iter().any(|&other| other != slot);
    let (first, second): (Vec<_>, Vec<_>) = own.partition(suits);
    let whole =
        |tier: Vec<&Check>| Test::all(tier.iter().map(|it| Test::When(it.test.to_string())));
    [first, second].map(|tier| whole(tier).to_string())
}

/// Puts values in place of `$1`, `$2` and `$3`, if there is one for each that the text has.
fn fill(text: &str, values: &[Option<String>]) -> Option<String> {
    ["$1", "$2", "$3"].iter().enumerate().try_fold(text.to_owned(), |text, (index, mark)| {
        if text.contains(mark) {
            Some(text.replace(mark, values.get(index)?.as_ref()?))
        } else {
            Some(text)
        }
    })
}
