//! The hierarchy of types.

use wordglass_core::Span;
use wordglass_core::source::Fault;

use super::logic::Logic;

/// Level by level, and by name among the children of one parent. The reference tries things in
/// this order.
pub struct Types(pub Vec<Type>);

pub struct Type {
    pub name: String,
    pub parent: Option<usize>,
    /// Itself, and all that it refines through any of its parents.
    pub lineage: Vec<usize>,
}

impl Type {
    /// Such a type has one thing, of the same name, as the player `P` is.
    pub fn is_constant(&self) -> bool {
        !self.name.starts_with(char::is_lowercase)
    }
}

impl Types {
    pub fn new(logic: &Logic) -> Result<Self, Fault> {
        let (mut types, mut waiting) = (Self(Vec::new()), Vec::from_iter(&logic.types));
        loop {
            let ready = waiting.iter().enumerate().filter_map(|(index, kind)| {
                let parents: Vec<_> =
                    kind.parents.iter().map(|name| types.position(name)).collect::<Option<_>>()?;
                Some((parents.iter().copied().min(), &kind.name.value, parents, index))
            });
            let Some((parent, name, parents, index)) = ready.min() else { break };
            let inherited = parents.iter().flat_map(|&parent| types.0[parent].lineage.clone());
            let mut lineage: Vec<_> = inherited.chain([types.0.len()]).collect();
            lineage.sort_unstable();
            lineage.dedup();
            types.0.push(Type { name: name.clone(), parent, lineage });
            waiting.remove(index);
        }
        let declared = || logic.types.iter().map(|kind| kind.name.as_str());
        let mut parents = waiting.iter().flat_map(|kind| &kind.parents);
        if let Some(name) = parents.find(|name| declared().all(|own| own != name.as_str())) {
            return Err(Fault::unknown(name.span, "type", name, declared()));
        }
        match waiting.first() {
            Some(kind) => Err(Fault::new(kind.name.span, "its parents go round in a circle")),
            None => Ok(types),
        }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|kind| kind.name == name)
    }

    pub fn find(&self, name: &str, at: Span) -> Result<usize, Fault> {
        let known = self.0.iter().map(|kind| kind.name.as_str());
        self.position(name).ok_or_else(|| Fault::unknown(at, "type", name, known))
    }

    pub fn is_a(&self, kind: usize, ancestor: usize) -> bool {
        self.0[kind].lineage.contains(&ancestor)
    }
}
