//! Runs the rules for one attempt.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Turn;
use super::witness::{self, Summons};
use crate::ids::{RuleId, TextId, ThingId};
use crate::limits::ATTEMPT_DEPTH;
use crate::message::Layout;
use crate::perception::{Scene, Voice};
use crate::rules::{Attempt, Body, Effect, Expr, Frame, Rule};
use crate::state::Value;

/// What an attempt or a rule costs, beside one unit for a step of a loop.
const WEIGHT: u32 = 20;

/// An attempt was done, or refused by a rule.
pub(super) type Ruling = Result<(), Option<RuleId>>;

pub(super) struct Performer<'t, 'a> {
    turn: &'t mut Turn<'a>,
    depth: usize,
    layout: Layout,
    /// Whose speech the texts of the rule at hand hold.
    speech: Option<(ThingId, Voice)>,
}

impl Attempt {
    /// The frame in which this attempt runs, when a rule running in `outer` makes it.
    pub(super) fn frame(&self, scene: &Scene<'_>, outer: &mut Frame) -> Frame {
        let actor = self.actor.as_ref().map(|actor| actor.thing(scene, outer));
        let mut frame = Frame::new(scene, actor.unwrap_or(outer.actor()));
        frame.0[Frame::ISSUER] = actor.unwrap_or(outer.issuer()).value();
        frame.0[Frame::ACTION] = self.action.0 as Value;
        for (slot, arg) in self.args.iter().enumerate() {
            *frame.role(slot) = arg.value(scene, outer);
        }
        frame
    }
}

impl<'t, 'a> Performer<'t, 'a> {
    pub fn new(turn: &'t mut Turn<'a>) -> Self {
        Self { turn, depth: 0, layout: Layout::Sentence, speech: None }
    }

    pub fn attempt(&mut self, frame: Frame) -> Ruling {
        let cost = if self.depth < ATTEMPT_DEPTH { WEIGHT } else { u32::MAX };
        if !self.turn.fuel.burn(cost) || !frame.actor().exists() {
            return Err(None);
        }
        let action = &self.turn.world.actions[frame.action()];
        self.depth += 1;
        let ruling = self.gates(&action.gates, frame).unwrap_or_else(|| {
            self.apply_all(&action.carry_out, frame);
            Ok(())
        });
        let layout = std::mem::replace(&mut self.layout, Layout::Sentence);
        self.apply_all(
            if ruling.is_ok() { &action.after_done } else { &action.after_refused },
            frame,
        );
        (self.depth, self.layout) = (self.depth - 1, layout);
        ruling
    }

    /// The ruling of the first gate that applies. After an implicit action they are asked afresh.
    fn gates(&mut self, gates: &[Arc<Rule>], mut frame: Frame) -> Option<Ruling> {
        let mut tried: SmallVec<[Frame; 2]> = SmallVec::new();
        loop {
            let scene = self.turn.scene();
            let gate = gates.iter().find(|gate| gate.guard.holds(&scene, &mut frame))?;
            let first = gate.first.as_ref().map(|first| first.frame(&scene, &mut frame));
            let Some(first) = first.filter(|first| tried.iter().all(|old| old.0 != first.0)) else {
                return Some(self.rule_on(gate, frame));
            };
            tried.push(first);
            self.turn.events.fired.push(gate.id);
            let layout = std::mem::replace(&mut self.layout, Layout::Aside);
            let ruling = self.attempt(first);
            self.layout = layout;
            if ruling.is_err() || self.turn.is_over() {
                return Some(ruling);
            }
        }
    }

    fn rule_on(&mut self, gate: &Rule, mut frame: Frame) -> Ruling {
        let layout = if gate.refuses { Layout::Sentence } else { self.layout };
        self.apply(gate, &mut frame, layout);
        match &gate.redirect {
            Some(redirect) => self.attempt(redirect.frame(&self.turn.scene(), &mut frame)),
            None if gate.refuses => Err(Some(gate.id)),
            None => Ok(()),
        }
    }

    /// Runs each rule whose condition holds when its time comes, until the game ends.
    pub fn apply_all(&mut self, rules: &[Arc<Rule>], frame: Frame) {
        let was_over = self.turn.is_over();
        for rule in rules {
            let mut frame = frame;
            let running = !self.turn.is_over() || (was_over && self.depth > 0);
            if running && rule.guard.holds(&self.turn.scene(), &mut frame) {
                self.apply(rule, &mut frame, self.layout);
            }
        }
    }

    /// What a rule says comes before whatever its effects set off, and is worded after them.
    fn apply(&mut self, rule: &Rule, frame: &mut Frame, layout: Layout) {
        self.turn.events.fired.push(rule.id);
        let first = self.turn.events.list.len();
        let speech = rule
            .speech
            .as_ref()
            .map(|(speaker, voice)| (speaker.thing(&self.turn.scene(), frame), *voice));
        for &(audience, _) in &rule.tells {
            witness::summon(self.turn, Summons { audience, sources: &rule.sources, speech }, frame);
        }
        let outer = std::mem::replace(&mut self.speech, speech);
        self.effects(&rule.effects, frame);
        self.speech = outer;
        for (event, (audience, text)) in (first..).zip(&rule.tells) {
            witness::word(self.turn, event, *audience, text, frame, layout);
        }
    }

    fn effects(&mut self, effects: &[Effect], frame: &mut Frame) {
        for effect in effects {
            if self.turn.fuel.burn(1) {
                self.effect(effect, frame);
            }
        }
    }

    fn effect(&mut self, effect: &Effect, frame: &mut Frame) {
        let (world, scene) = (self.turn.world, self.turn.scene());
        match effect {
            Effect::Set(property, things, value) => {
                let (cell, value) =
                    (Expr::cell(*property, things, &scene, frame), value.value(&scene, frame));
                self.turn.state.set(world, cell, value);
            }
            Effect::Let(slot, value) => frame.0[*slot] = value.value(&scene, frame),
            Effect::Call(function, args, result) => {
                let args = Expr::values(args, &scene, frame);
                let value = match function.body {
                    Body::Test(test) => test(&scene, frame.actor(), args),
                    Body::Effect(effect) => effect(self.turn, frame.actor(), args),
                };
                result.iter().for_each(|&slot| frame.0[slot] = value);
            }
            Effect::Try(attempt) => {
                let inner = attempt.frame(&scene, frame);
                let _ = self.attempt(inner);
            }
            Effect::Show(owner, property) => {
                let owner = owner.thing(&scene, frame);
                let text = &world.texts[TextId(scene.state.get(world, *property, owner) as u32)];
                witness::say(
                    self.turn,
                    text,
                    &mut frame.about(owner),
                    Layout::Sentence,
                    self.speech,
                );
            }
            Effect::If(condition, yes, no) => {
                let branch = if condition.holds(&scene, frame) { yes } else { no };
                self.effects(branch, frame);
            }
            Effect::For(slot, domain, body) => {
                // The body may move what is being looped over.
                let mut things: SmallVec<[ThingId; 32]> = SmallVec::new();
                domain.each(&scene, frame, |thing, _| {
                    things.push(thing);
                    true
                });
                for thing in things {
                    frame.0[*slot] = thing.value();
                    self.effects(body, frame);
                }
            }
            Effect::While(condition, body) => {
                while self.turn.fuel.burn(WEIGHT)
                    && !self.turn.is_over()
                    && condition.holds(&self.turn.scene(), frame)
                {
                    self.effects(body, frame);
                }
            }
        }
    }
}
