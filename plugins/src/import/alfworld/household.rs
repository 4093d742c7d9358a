//! What `household.toml` holds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::pddl::{Condition, Pddl};

pub static HOUSEHOLD: LazyLock<Household> = LazyLock::new(|| {
    toml::from_str(include_str!("household.toml")).expect("the embedded file is valid")
});

#[derive(Deserialize)]
pub struct Household {
    sight: BTreeMap<String, String>,
    pub commands: BTreeMap<String, Vec<String>>,
    pub reasons: BTreeMap<String, String>,
}

/// What the agent can see, in the terms of one game.
pub struct Sight {
    /// The agent, an object, and a receptacle.
    pub variables: [usize; 3],
    /// That the object is held, that it is in the receptacle, and that the agent can see into that.
    pub conditions: [Condition; 3],
}

impl Household {
    /// Gives nothing for a domain with other predicates, where everything is in sight.
    pub fn sight(&self, pddl: &mut Pddl) -> Option<Sight> {
        let texts =
            ["variables", "held", "inside", "exposed"].map(|key| self.sight[key].to_lowercase());
        let (variables, conditions) =
            pddl.query(&texts[0], [&texts[1], &texts[2], &texts[3]]).ok()?;
        Some(Sight {
            variables: variables.try_into().ok()?,
            conditions: conditions.try_into().ok()?,
        })
    }
}
