//! Greedy best-first search. A state is as good as the plan from it would be short if no step ever
//! undid anything. The steps of that plan are tried before all others, or the search could lose
//! itself among the ways to leave doors open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::ground::{Ground, Literal, Step, WON};
use crate::import::alfworld::limits::SEARCH;

/// The literals that hold.
type Situation = FixedBitSet;

pub enum Failure {
    Unwinnable,
    TooLong,
}

struct Search<'a> {
    ground: &'a Ground,
    steps: Vec<&'a Step>,
    /// For each literal, the steps that need it.
    users: Vec<Vec<usize>>,
}

impl Ground {
    /// The steps that win. The first try leaves out those that only restore what is lacking at the
    /// start, as putting anything anywhere restores empty hands.
    pub fn plan(&self) -> Result<Vec<&Step>, Failure> {
        let literals = self.start.iter().enumerate().map(|(fact, &it)| 2 * fact + usize::from(!it));
        let mut start = Situation::with_capacity(2 * self.start.len());
        start.extend(literals);
        let quick = Search::new(self, |literal| literal % 2 == 0 || !start[literal]);
        quick.run(&start).or_else(|_| Search::new(self, |_| true).run(&start))
    }
}

impl<'a> Search<'a> {
    /// Keeps the steps that lead to winning by way of literals that are `pursued`.
    fn new(ground: &'a Ground, pursued: impl Fn(Literal) -> bool) -> Self {
        let literals = 2 * ground.start.len();
        let (mut wanted, mut rest) =
            (FixedBitSet::with_capacity(literals), Vec::from_iter(&ground.steps));
        let mut search = Self { ground, steps: Vec::new(), users: vec![Vec::new(); literals] };
        wanted.insert(WON);
        loop {
            let useful: Vec<_> =
                rest.extract_if(.., |step| step.makes.iter().any(|&it| wanted[it])).collect();
            if useful.is_empty() {
                return search;
            }
            for step in useful {
                wanted.extend(
                    step.needs.iter().copied().filter(|&it| step.act.is_none() || pursued(it)),
                );
                step.needs.iter().for_each(|&it| search.users[it].push(search.steps.len()));
                search.steps.push(step);
            }
        }
    }

    fn run(&self, start: &Situation) -> Result<Vec<&'a Step>, Failure> {
        // Each situation, with the one before it and the step between them.
        let mut nodes = vec![(start.clone(), None::<(usize, &'a Step)>)];
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut queue = BinaryHeap::from([Reverse((false, 0, 0, 0))]);
        while let Some(Reverse((_, _, length, node))) = queue.pop() {
            let here = nodes[node].0.clone();
            let promising = self.sketch(&here).unwrap_or_default();
            for step in self.choices(&here) {
                if step.act.is_none() {
                    let path = std::iter::successors(nodes[node].1, |link| nodes[link.0].1);
                    return Ok(path
                        .map(|link| link.1)
                        .collect::<Vec<_>>()
                        .into_iter()
                        .rev()
                        .collect());
                }
                let mut next = here.clone();
                for &literal in &step.makes {
                    next.insert(literal);
                    next.remove(literal ^ 1);
                }
                if seen.len() * (self.steps.len() + self.users.len()) > SEARCH {
                    return Err(Failure::TooLong);
                }
                if seen.insert(next.clone())
                    && let Some(sketch) = self.sketch(&next)
                {
                    let aside = !promising.iter().any(|&it| std::ptr::eq(self.steps[it], step));
                    queue.push(Reverse((aside, sketch.len(), length + 1, nodes.len())));
                    nodes.push((next, Some((node, step))));
                }
            }
        }
        Err(Failure::Unwinnable)
    }

    /// The steps that can be taken. Where several have one command, the rules take the first.
    fn choices(&self, here: &Situation) -> Vec<&'a Step> {
        let is_ready = |step: &&Step| step.needs.iter().all(|&it| here[it]);
        let ready: Vec<&Step> = self.ground.steps.iter().filter(is_ready).collect();
        let is_first = |step: &&Step| {
            !ready.iter().any(|other| other.act == step.act && other.binding < step.binding)
        };
        self.steps.iter().copied().filter(is_ready).filter(is_first).collect()
    }

    /// A plan that wins if nothing is ever undone, if there is one.
    fn sketch(&self, situation: &Situation) -> Option<Vec<usize>> {
        let mut lacking: Vec<usize> = self.steps.iter().map(|step| step.needs.len()).collect();
        let mut makers = vec![None; self.users.len()];
        let mut ready: Vec<usize> = (0..lacking.len()).filter(|&it| lacking[it] == 0).collect();
        let mut reach = |literal: Literal, ready: &mut Vec<usize>| {
            for &user in &self.users[literal] {
                lacking[user] -= 1;
                ready.extend((lacking[user] == 0).then_some(user));
            }
        };
        situation.ones().for_each(|literal| reach(literal, &mut ready));
        let mut next = 0;
        while makers[WON].is_none() {
            let step = *ready.get(next)?;
            for &literal in self.steps[step].makes.iter().filter(|&&it| !situation[it]) {
                if makers[literal].is_none() {
                    makers[literal] = Some(step);
                    reach(literal, &mut ready);
                }
            }
            next += 1;
        }
        let (mut plan, mut wanted) = (Vec::new(), vec![WON]);
        while let Some(literal) = wanted.pop() {
            if let Some(step) = makers[literal].filter(|step| !plan.contains(step)) {
                plan.push(step);
                wanted.extend(&self.steps[step].needs);
            }
        }
        Some(plan)
    }
}
