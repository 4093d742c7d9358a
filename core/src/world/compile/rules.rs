//! Gathers the rules from actions, needs and rule tables, orders them, and compiles each for the
//! actions that it names.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Builder;
use crate::ids::{ActionId, Id, Property, RuleId};
use crate::order::stable_order;
use crate::rules::{Audience, Compiler, Effect, Expr, Frame, Operator, Rule, Scope, Screen, Type};
use crate::source::{Fault, Located};
use crate::world::file::{ActionEntry, After, RuleEntry};

/// When a rule runs. Gates are asked in the order of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Early,
    Instead,
    Check,
    Late,
    Default,
    CarryOut,
    React,
    Opening,
    EveryTurn,
    Timer,
}

#[derive(Clone)]
struct Draft<'a> {
    name: Located,
    entry: Cow<'a, RuleEntry>,
    document: usize,
    phase: Phase,
    /// The actions that it is for, each with the role that a need calls `it`.
    targets: Vec<(ActionId, Option<usize>)>,
    /// Whether it is for all actions, and so cannot use their roles' names.
    wildcard: bool,
}

impl<'a> Builder<'a> {
    /// Timers and `once` need variables, which must exist before any expression is compiled.
    pub(super) fn declare_rule_memory(&mut self) {
        for draft in self.drafts() {
            for (needed, prefix) in
                [(draft.entry.once, "_fired"), (draft.phase == Phase::Timer, "_timer")]
            {
                if needed {
                    self.allocate(
                        &format!("{prefix} {}", draft.name.value),
                        draft.name.span,
                        Type::Number,
                        0,
                    );
                }
            }
        }
    }

    pub(super) fn define_actions(&mut self) {
        for (index, (_, _, entry)) in self.action_entries().into_iter().enumerate() {
            self.define_roles(ActionId::at(index), entry);
        }
        let drafts = self.drafts();
        let remaps = self.documents.iter().flat_map(|document| &document.file.remaps);
        for name in
            drafts.iter().map(|draft| &draft.name).chain(remaps.clone().map(|remap| remap.0))
        {
            match self.world.rules.id(name) {
                Some(old) => {
                    self.faults.push(Fault::clash(name.span, self.world.rules[old], "rule", name).help("rename it: each action has a rule of its own name, and `replaces` takes a rule's place"))
                }
                None => drop(self.world.rules.insert(name, name.span)),
            }
        }
        let named_off = self.documents.iter().flat_map(|document| document.file.off.iter());
        let replaced = drafts.iter().filter_map(|draft| draft.entry.replaces.as_ref());
        let off: FxHashSet<RuleId> = named_off
            .chain(replaced)
            .filter_map(|name| self.find(|world| &world.rules, "rule", name))
            .collect();
        let is_on = |this: &Self, name: &str| {
            this.world.rules.id(name).is_some_and(|id| !off.contains(&id))
        };
        for draft in self.ordered(drafts) {
            let clashes = self
                .world
                .rules
                .id(&draft.name)
                .is_some_and(|id| self.world.rules[id] != draft.name.span);
            if is_on(self, &draft.name) && !clashes {
                self.install(&draft);
            }
        }
        for (name, entry) in remaps {
            let remap = self.define_remap(name, entry).filter(|_| is_on(self, name));
            self.world.remaps.extend(remap);
        }
        for index in 0..self.world.actions.len() {
            let action = &mut self.world.actions[ActionId::at(index)];
            let outright = |gate: &&Arc<Rule>| {
                gate.refuses && gate.first.is_none() && gate.guard.clone().roles_read() == 0
            };
            action.outright = action.gates.iter().take_while(outright).count();
            let listed = &self.world.listed;
            let (unlisted, accepting): (Vec<_>, Vec<_>) =
                action.gates.iter().partition(|gate| gate.is_unlisted(listed));
            let exception = |gate: &Arc<Rule>| (gate.clone(), Screen::of(gate));
            action.exceptions = accepting.into_iter().map(exception).collect();
            action.is_closed = unlisted.iter().any(|gate| gate.guard == Expr::TRUE);
            action.screen = Screen::against(unlisted.into_iter().map(|gate| &**gate));
            if listed.contains(&ActionId::at(index)) {
                let others = action.exceptions.iter_mut().map(|pair| &mut pair.1);
                for screen in others.chain([&mut action.screen]) {
                    screen.number(action.roles.len(), &mut self.world.listed_tests);
                }
            }
        }
    }

    fn drafts(&mut self) -> Vec<Draft<'a>> {
        let mut drafts = Vec::new();
        let mut needing: FxHashMap<&Located, Vec<_>> = FxHashMap::default();
        for (index, (document, id, entry)) in self.action_entries().into_iter().enumerate() {
            let action = ActionId::at(index);
            let own = |name: Located, entry, phase| Draft {
                name,
                entry,
                document,
                phase,
                targets: vec![(action, None)],
                wildcard: false,
            };
            for (name, check) in &entry.checks {
                let phase = if check.early { Phase::Early } else { Phase::Check };
                drafts.push(own(qualified(id, name), Cow::Borrowed(check), phase));
            }
            let phase = if entry.refuse.is_empty() { Phase::CarryOut } else { Phase::Default };
            drafts.push(own(id.clone(), Cow::Owned(main_rule(entry)), phase));
            for (role, details) in &entry.roles {
                for need in details.needs.iter() {
                    needing.entry(need).or_default().push((action, self.slot_named(action, role)));
                }
            }
        }
        for (document, file) in self.documents.iter().map(|document| &document.file).enumerate() {
            for (id, need) in &file.needs {
                let targets = needing.remove(id).unwrap_or_default();
                let phase = if need.early { Phase::Early } else { Phase::Late };
                drafts.extend(need.checks.iter().map(|(name, check)| {
                    let (name, entry) = (qualified(id, name), Cow::Borrowed(check));
                    Draft {
                        name,
                        entry,
                        document,
                        phase,
                        targets: targets.clone(),
                        wildcard: false,
                    }
                }));
            }
            drafts.extend(
                file.rules.iter().filter_map(|(name, entry)| self.draft(document, name, entry)),
            );
        }
        let needs = || {
            self.documents
                .iter()
                .flat_map(|document| document.file.needs.keys())
                .map(|id| id.as_str())
        };
        needing
            .keys()
            .for_each(|need| self.faults.push(Fault::unknown(need.span, "need", need, needs())));
        drafts
    }

    fn draft(
        &mut self,
        document: usize,
        name: &Located,
        entry: &'a RuleEntry,
    ) -> Option<Draft<'a>> {
        let check = if entry.early { Phase::Early } else { Phase::Check };
        let lists = [
            (check, &entry.check),
            (Phase::Instead, &entry.instead),
            (Phase::CarryOut, &entry.carry_out),
            (Phase::React, &entry.react),
        ];
        let switches = [
            (Phase::Opening, entry.opening),
            (Phase::EveryTurn, entry.every_turn),
            (Phase::Timer, entry.timer),
        ];
        let lists =
            lists.into_iter().filter(|pair| !pair.1.is_empty()).map(|pair| (pair.0, &pair.1[..]));
        let kinds: Vec<_> = lists
            .chain(switches.into_iter().filter(|pair| pair.1).map(|pair| (pair.0, &[][..])))
            .collect();
        let [(phase, actions)] = kinds[..] else {
            let help = "give it exactly one of check, instead, carry_out, react, every_turn, timer and opening";
            self.faults.push(Fault::new(name.span, "it is unclear when this rule runs").help(help));
            return None;
        };
        let wildcard = actions.iter().any(|action| action.as_str() == "*");
        let mut find = |names: &[Located]| -> Vec<ActionId> {
            let named = names.iter().filter(|name| name.as_str() != "*");
            named.filter_map(|name| self.action_named(name)).collect()
        };
        let (named, excepted) = (find(actions), find(&entry.except));
        let all = self
            .world
            .actions
            .iter()
            .filter(|(id, action)| (wildcard && !action.meta) || named.contains(id));
        let targets =
            all.filter(|(id, _)| !excepted.contains(id)).map(|(id, _)| (id, None)).collect();
        Some(Draft {
            name: name.clone(),
            entry: Cow::Borrowed(entry),
            document,
            phase,
            targets,
            wildcard,
        })
    }

    /// By phase and declaration, except that a world's instead rules come before its bundles', and
    /// that `before`, `after` and `replaces` have the last word.
    fn ordered(&mut self, mut drafts: Vec<Draft<'a>>) -> Vec<Draft<'a>> {
        let position = |drafts: &[Draft<'_>], name: &Located| {
            drafts.iter().position(|draft| draft.name == *name)
        };
        drafts.sort_by_key(|draft| {
            let of_bundle = self.documents[draft.document].bundle.is_some();
            (
                draft.phase,
                draft.phase == Phase::Instead && of_bundle,
                draft.phase == Phase::Early && !draft.wildcard,
            )
        });
        let mut constraints = Vec::new();
        for (index, draft) in drafts.iter().enumerate() {
            let entry = &draft.entry;
            let sides = entry.before.iter().chain(&entry.replaces).map(|name| (name, true));
            for (name, before) in sides.chain(entry.after.iter().map(|name| (name, false))) {
                self.find(|world| &world.rules, "rule", name);
                constraints.extend(
                    position(&drafts, name)
                        .map(|other| if before { (index, other) } else { (other, index) }),
                );
            }
        }
        match stable_order(drafts.len(), &constraints) {
            Ok(order) => order.into_iter().map(|index| drafts[index].clone()).collect(),
            Err(ring) => {
                let names: Vec<&str> =
                    ring.iter().map(|&index| drafts[index].name.as_str()).collect();
                let cause =
                    format!("these rules must each come before another: {}", names.join(", "));
                self.faults.push(Fault::new(drafts[ring[0]].name.span, cause));
                drafts
            }
        }
    }

    fn install(&mut self, draft: &Draft<'_>) {
        self.current = draft.document;
        self.check_keys(draft);
        if draft.phase >= Phase::Opening {
            let rule = self.rule(draft, Scope::default(), &[]).map(Arc::new);
            let countdown = self
                .memory("_timer", draft)
                .zip(rule.as_ref())
                .map(|(timer, rule)| countdown(timer, rule.id));
            let list = if draft.phase == Phase::Opening {
                &mut self.world.opening
            } else {
                &mut self.world.every_turn
            };
            return list.extend(rule.into_iter().chain(countdown));
        }
        // Needs and wildcards compile alike for many actions, so each shape is compiled once.
        let mut shapes: FxHashMap<_, Option<Arc<Rule>>> = FxHashMap::default();
        for &(action, it) in &draft.targets {
            let roles = self.world.actions[action].roles.clone();
            let shared = it.is_some() || draft.wildcard;
            let kinds = roles.iter().take(2).map(|role| ("", role.takes.type_in_rules()));
            let texts: Vec<bool> =
                kinds.clone().map(|role| role.1 == Type::Thing && draft.wildcard).collect();
            let rule =
                shapes.entry((it, (!shared).then_some(action), texts)).or_insert_with(|| {
                    let names: Vec<String> = roles
                        .iter()
                        .map(|spec| self.world.roles.name(spec.role).to_owned())
                        .collect();
                    let (scope, offered) = match it {
                        Some(slot) => (
                            Scope::default().with("it", Frame::ROLES + slot, Type::Thing),
                            vec!["it"],
                        ),
                        None if draft.wildcard => (Scope::of_roles(kinds), Vec::new()),
                        None if draft.targets.len() > 1 => (self.scope_of(action), Vec::new()),
                        None => (self.scope_of(action), names.iter().map(String::as_str).collect()),
                    };
                    self.rule(draft, scope, &offered).map(Arc::new)
                });
            let (action, rule) = (&mut self.world.actions[action], rule.iter().cloned());
            match (draft.phase, draft.entry.outcome) {
                (Phase::CarryOut, _) => action.carry_out.extend(rule),
                (Phase::React, After::Done) => action.after_done.extend(rule),
                (Phase::React, After::Refused) => action.after_refused.extend(rule),
                (Phase::React, After::Any) => {
                    action.after_done.extend(rule.clone());
                    action.after_refused.extend(rule);
                }
                _ => action.gates.extend(rule),
            }
        }
    }

    fn check_keys(&mut self, draft: &Draft<'_>) {
        let entry = &draft.entry;
        let is_check = matches!(draft.phase, Phase::Early | Phase::Check | Phase::Late);
        let speaks = !(entry.say.is_empty() && entry.report.is_empty() && entry.others.is_empty());
        let faults = [
            (
                is_check && entry.refuse.is_empty(),
                "a check needs `refuse`, even if it also has `first`",
            ),
            (
                is_check && (speaks || entry.once || !entry.effects.is_empty()),
                "a check only tests; an instead rule can also act and speak",
            ),
            (!is_check && entry.first.is_some(), "only a check can have `first`"),
            (
                draft.phase != Phase::Instead && entry.redirect.is_some(),
                "only an instead rule can have `redirect`",
            ),
            (
                draft.phase != Phase::Instead && entry.listed.is_some(),
                "only an instead rule can have `listed`",
            ),
            (
                draft.phase > Phase::Default && !entry.refuse.is_empty(),
                "only a check or an instead rule can refuse",
            ),
            (
                draft.phase != Phase::React && entry.outcome != After::Done,
                "only a react rule has `outcome`",
            ),
            (!entry.say.is_empty() && !entry.refuse.is_empty(), "give `say` or `refuse`, not both"),
        ];
        for (_, cause) in faults.into_iter().filter(|fault| fault.0) {
            self.faults.push(Fault::new(draft.name.span, cause));
        }
    }

    fn memory(&self, prefix: &str, draft: &Draft<'_>) -> Option<Property> {
        self.world.properties.id(&format!("{prefix} {}", draft.name.value))
    }

    fn rule(&mut self, draft: &Draft<'_>, scope: Scope, offered: &[&str]) -> Option<Rule> {
        let (entry, name) = (&*draft.entry, draft.name.as_str());
        let (fired, timer) = (self.memory("_fired", draft), self.memory("_timer", draft));
        let faults = &mut *self.faults;
        let mut compiler = Compiler::new(self.world, scope);
        let mut guards: Vec<Expr> =
            fired.map(|fired| compared(fired, Operator::Equal, 0)).into_iter().collect();
        guards.extend(timer.map(|timer| compared(timer, Operator::Equal, 1)));
        guards.extend(
            entry.guard.as_ref().and_then(|guard| faults.keep(compiler.typed(guard, Type::Flag))),
        );
        let first = entry.first.as_ref().and_then(|call| faults.keep(compiler.attempt(call)));
        let redirect = entry.redirect.as_ref().and_then(|call| faults.keep(compiler.attempt(call)));
        let mut sources: Vec<Expr> =
            entry.at.iter().filter_map(|at| faults.keep(compiler.typed(at, Type::Thing))).collect();
        sources.extend(entry.at.is_empty().then_some(Expr::Slot(Frame::ACTOR)));
        let speaker =
            entry.speaker.as_ref().and_then(|who| faults.keep(compiler.typed(who, Type::Thing)));
        let speech = (speaker.is_some() || entry.voice.is_some()).then(|| {
            (speaker.unwrap_or(Expr::Slot(Frame::ACTOR)), entry.voice.unwrap_or_default())
        });
        let mut effects: Vec<Effect> =
            fired.map(|fired| Effect::Set(fired, Vec::new(), Expr::TRUE)).into_iter().collect();
        effects.extend(timer.map(|timer| Effect::Set(timer, Vec::new(), Expr::Constant(0))));
        effects.extend(
            entry.effects.iter().filter_map(|text| faults.keep(compiler.effects(text))).flatten(),
        );
        for (name, text) in &entry.with {
            let (value, holds) =
                faults.keep(compiler.value(text)).unwrap_or((Expr::Constant(0), Type::Thing));
            compiler.scope.define(name, value, holds);
        }
        let (scope, changed) = (compiler.scope, compiler.changed);
        self.note_changes(changed);
        let texts = [
            (Audience::Actor, &entry.refuse, "refuse"),
            (Audience::All, &entry.report, "report"),
            (Audience::Actor, &entry.say, "say"),
            (Audience::Onlookers, &entry.others, "others"),
        ];
        let offered: Vec<&str> =
            offered.iter().copied().chain(entry.with.keys().map(|name| name.as_str())).collect();
        let tells = texts.into_iter().filter(|text| !text.1.is_empty()).enumerate().map(
            |(index, (audience, text, key))| {
                let id = if index == 0 { name.to_owned() } else { format!("{name}-{key}") };
                (audience, self.text(&id, text, &scope, &offered))
            },
        );
        let tells = tells.collect();
        let guard = if guards.len() == 1 { guards.remove(0) } else { Expr::And(guards) };
        let (id, refuses) = (self.world.rules.id(name)?, !entry.refuse.is_empty());
        let unlisted = entry.listed == Some(false);
        Some(Rule {
            id,
            guard,
            first,
            redirect,
            refuses,
            unlisted,
            effects,
            tells,
            sources,
            speech,
        })
    }
}

fn qualified(owner: &Located, name: &Located) -> Located {
    Located { value: format!("{}-{}", owner.value, name.value), span: name.span }
}

/// The rule that an action's own `do` and texts make.
fn main_rule(action: &ActionEntry) -> RuleEntry {
    RuleEntry {
        effects: action.effects.clone(),
        say: action.say.clone(),
        report: action.report.clone(),
        others: action.others.clone(),
        refuse: action.refuse.clone(),
        at: action.at.clone(),
        voice: action.voice,
        speaker: action.speaker.clone(),
        with: action.with.clone(),
        ..RuleEntry::default()
    }
}

fn compared(variable: Property, operator: Operator, value: i32) -> Expr {
    Expr::Binary(operator, [Expr::Get(variable, Vec::new()), Expr::Constant(value)].into())
}

/// Counts a timer down. It also ends one whose rule did not apply when it ran out.
fn countdown(timer: Property, id: RuleId) -> Arc<Rule> {
    Arc::new(Rule {
        id,
        guard: compared(timer, Operator::Greater, 0),
        first: None,
        speech: None,
        redirect: None,
        refuses: false,
        unlisted: false,
        effects: vec![Effect::Set(timer, Vec::new(), compared(timer, Operator::Minus, 1))],
        tells: Vec::new(),
        sources: Vec::new(),
    })
}
