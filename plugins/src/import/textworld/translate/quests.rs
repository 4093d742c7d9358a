//! Writes the quests as the action `judge`, which the game's rules try once they have run.

use super::Translation;
use super::join::{all, any};
use crate::import::textworld::game::Fact;
use crate::import::textworld::rules::Rule;

const GAIN: &str = "The score {-goes} up by {$change}.";
const LOSS: &str = "The score {-goes} down by {$change}.";

impl Translation<'_> {
    /// A repeatable quest scores after every command for as long as its facts hold.
    pub(super) fn may_score(&self, rule: &Rule) -> bool {
        let is_added = |fact: &Fact| rule.adds.iter().any(|it| it.predicate == fact.predicate);
        self.game.quests.iter().any(|quest| {
            quest.repeatable || quest.wins.iter().chain(&quest.fails).flatten().any(is_added)
        })
    }

    /// A quest is settled by the first turn on which it is won or fails, and both can happen then.
    pub(super) fn judge(&self, lines: &mut Vec<String>) {
        let (mut statements, mut required) = (vec!["let earlier = score".to_owned()], Vec::new());
        lines.push("[variables]\nhas_won = false\nhas_lost = false".to_owned());
        for (index, quest) in self.game.quests.iter().enumerate() {
            let (over, won) = (format!("quest-n{index}-over"), format!("quest-n{index}-won"));
            lines.push(format!("{over} = false\n{won} = false"));
            let ends = if quest.repeatable { String::new() } else { format!("; {over} = true") };
            let loses = if quest.optional { "" } else { "; has_lost = true" };
            let (wins, fails) = (self.happens(&quest.wins), self.happens(&quest.fails));
            let change = if quest.reward < 0 { "-=" } else { "+=" };
            statements.push(format!(
                "if not {over} {{ if {wins} {{ score {change} {}; {won} = true{ends} }}; \
                 if {fails} {{ {over} = true{loses} }} }}",
                quest.reward.saturating_abs()
            ));
            required.extend(quest.is_required().then_some(won));
        }
        if !self.game.quests.is_empty() {
            statements.push(format!("has_won = {}", all(required.iter().map(String::as_str))));
        }
        statements.push("if has_lost { lose() } else if has_won { win() }".to_owned());
        let fixed = self.game.predicates.iter().enumerate().filter(|it| it.1.arity == 0);
        for (predicate, _) in fixed {
            let holds = self.game.start.contains(&Fact { predicate, terms: Default::default() });
            lines.push(format!("{} = {holds}", self.ids.predicates[predicate]));
        }
        lines.push(format!("[actions.judge]\ndo = {statements:?}"));
        lines.push(format!(
            "with.change = 'if score > earlier then score - earlier else earlier - score'\n\
             say = [{{ if = 'score > earlier', text = '{GAIN}' }}, \
             {{ if = 'score < earlier', text = '{LOSS}' }}]"
        ));
        lines.push("[rules.begin]\nopening = true\ndo = 'try judge'".to_owned());
    }

    fn happens(&self, events: &[Vec<Fact>]) -> String {
        let event = |facts: &Vec<Fact>| {
            let cells = facts.iter().map(|fact| self.cell(fact, |thing| &self.ids.things[thing]));
            all(cells.collect::<Vec<_>>().iter().map(String::as_str))
        };
        any(events.iter().map(event).collect::<Vec<_>>().iter().map(String::as_str))
    }
}
