//! Whether a description fits a thing.

use crate::ids::{Concept, Span, ThingId};
use crate::message::{Link, Noun, PhraseId, Pronoun, Term};
use crate::perception::{Look, Perception, Scene};
use crate::rules::Frame;
use crate::state::flag;
use crate::world::Meaning;

/// How well a description fits. Earlier fields weigh more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// A word is the thing's noun, not only one of its adjectives.
    pub named: bool,
    /// It is directly in the place or on the owner that was named.
    pub direct: bool,
    /// How many words that might have been padding are part of its name.
    pub padding: u8,
    /// The words are its whole name.
    pub exact: bool,
    /// A word fits it only as a synonym, and may be what another thing is called.
    pub borrowed: bool,
    /// How many of its places and owners were given their whole name.
    pub exact_places: u8,
}

/// Compares descriptions with things, as one actor perceives them.
#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) perception: Perception<'a>,
    pub(super) issuer: ThingId,
    addressee: ThingId,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hit {
    State,
    Adjective(usize),
    Synonym,
    Noun,
    /// The noun, with this set of its adjectives.
    Compound(u32),
}

impl<'a> Matcher<'a> {
    /// For a command that `issuer` gave to `addressee`, and that `actor` carries out.
    pub fn new(scene: Scene<'a>, actor: ThingId, issuer: ThingId, addressee: ThingId) -> Self {
        Self { scene, perception: scene.perception(actor), issuer, addressee }
    }

    /// Whether the words of a phrase could mean `thing`, wherever it is.
    pub fn could_mean(&self, phrase: PhraseId, thing: ThingId) -> bool {
        let mut heads = self.scene.said.items(phrase).map(|item| &item[0]);
        thing.exists()
            && heads.any(|noun| {
                let says_something = !noun.terms.is_empty() || noun.pronoun.is_some();
                says_something && !noun.excepted && self.words(thing, noun).is_some()
            })
    }

    /// A qualifier is tried as a place or owner, and failing that as more words of the name, so
    /// that "the cup of tea" and "the key on the table" need no knowledge of the world to parse.
    #[inline]
    pub(super) fn fit(&self, thing: ThingId, item: &[Noun]) -> Option<Fit> {
        let fit = Fit { direct: true, ..self.words(thing, &item[0])? };
        if item.len() == 1 { Some(fit) } else { self.qualify(fit, thing, item) }
    }

    #[inline(never)]
    fn qualify(&self, mut fit: Fit, thing: ThingId, item: &[Noun]) -> Option<Fit> {
        let (state, mut at) = (self.scene.state, thing);
        // What further words of a name would belong to: in "my key of brass", not to me.
        let mut latest = (thing, &item[0]);
        for qualifier in &item[1..] {
            let fits = |&other: &ThingId| {
                other.exists()
                    && self.words(other, qualifier).is_some_and(|fit| {
                        fit.named || fit.padding > 0 || self.is_described(qualifier)
                    })
                    && self.perception.perceives(other)
            };
            let found = match qualifier.qualifies {
                Some(Link::Near) => Some(state.thing(at).near).filter(fits),
                _ => state.ancestors(at).find(fits),
            };
            let is_direct = found.is_some_and(|found| {
                [state.thing(at).parent, state.thing(at).near].contains(&found)
            });
            match found {
                Some(found) => {
                    let is_exact = self.words(found, qualifier).is_some_and(|fit| fit.exact);
                    (at, fit.exact_places) = (found, fit.exact_places + u8::from(is_exact));
                    if qualifier.pronoun.is_none() {
                        latest = (found, qualifier);
                    }
                }
                // "His book" may have changed hands.
                None if matches!(qualifier.pronoun, Some(Pronoun::Recent { .. }))
                    && qualifier.qualifies == Some(Link::Owner) => {}
                None if !self.is_described(qualifier) => return None,
                // "The one of brass" can be the brass key, but "the one on the table" is no table.
                None => {
                    let (bearer, start) = latest;
                    let named = self.words(bearer, qualifier)?.named;
                    if named && !self.is_described(&item[0]) {
                        return None;
                    }
                    fit.named |= named;
                    if !named && self.is_whole_name(bearer, start, qualifier) {
                        fit.exact |= bearer == thing;
                        fit.exact_places += u8::from(bearer != thing);
                        continue;
                    }
                }
            }
            fit.direct &= is_direct;
        }
        Some(fit)
    }

    /// Whether two nouns in a row are together the whole name of a thing, as in "llave de latón".
    fn is_whole_name(&self, thing: ThingId, first: &Noun, second: &Noun) -> bool {
        let terms = Span { end: second.terms.end, ..first.terms };
        first.terms.end == second.terms.start
            && self.words(thing, &Noun { terms, ..*first }).is_some_and(|fit| fit.exact)
    }

    #[inline]
    pub(super) fn words(&self, thing: ThingId, noun: &Noun) -> Option<Fit> {
        if let Some(pronoun) = noun.pronoun {
            return self.points_at(pronoun, thing).then_some(Fit { named: true, ..Fit::default() });
        }
        let (look, world) = (self.perception.look(thing), self.scene.world);
        let name = look.name(world);
        let (mut fit, mut adjectives, mut nouns) = (Fit::default(), 0u32, 0);
        for term in self.scene.said.terms(noun) {
            let Some((hit, own)) = self.hit(thing, look, term) else {
                if term.optional {
                    continue;
                }
                return None;
            };
            fit.padding = fit.padding.saturating_add(term.optional.into());
            fit.borrowed |= !own;
            fit.named |= hit >= Hit::Synonym;
            nouns += usize::from(hit >= Hit::Noun);
            adjectives |= match hit {
                Hit::Adjective(index) => 1 << index,
                Hit::Compound(set) => set,
                // In "the orange orange" and "the orange one", the noun is also the adjective.
                Hit::Noun if noun.terms.range().len() > 1 => name
                    .adjectives
                    .iter()
                    .position(|&word| word == name.noun)
                    .map_or(0, |index| 1 << index),
                _ => 0,
            };
        }
        let said = |(index, &word): (usize, &Concept)| {
            adjectives >> index & 1 == 1 || !look.shows(world, word)
        };
        let repeats = nouns > 1
            && matches!(self.scene.said.terms(noun), [.., a, b] if a.concepts == b.concepts && self.scene.said.typed(a.span) == self.scene.said.typed(b.span));
        fit.exact = nouns > 0
            && (!repeats || name.adjectives.contains(&name.noun))
            && name.adjectives.iter().enumerate().all(said);
        Some(fit)
    }

    fn is_described(&self, noun: &Noun) -> bool {
        noun.pronoun.is_none() && self.scene.said.has_words(noun)
    }

    /// A quick test that everything which fits `noun` passes, and that most other things fail.
    pub(super) fn sieve(&self, noun: &Noun) -> impl Fn(ThingId) -> bool + use<'a, '_> {
        let Self { scene, perception, .. } = self;
        let bits = |&concept: &Concept| match &scene.world.concepts[concept] {
            Meaning { state: Some(_), .. } => u64::MAX,
            Meaning { parts, .. } => parts.as_ref().map_or(concept, |parts| parts.0).bit(),
        };
        let needed =
            scene.said.terms(noun).iter().rfind(|term| !term.optional && noun.pronoun.is_none());
        let wanted = needed
            .map_or(u64::MAX, |term| term.concepts.iter().map(bits).fold(0, |all, bit| all | bit));
        move |thing| {
            let look = perception.look(thing);
            look.name(scene.world).bits & wanted != 0 || look.flags & flag::LABELLED != 0
        }
    }

    /// Whether one word fits a thing.
    pub(super) fn answers_to(&self, thing: ThingId, term: &Term) -> bool {
        self.hit(thing, self.perception.look(thing), term).is_some()
    }

    /// Whether an end of a list, other than `own`, has the noun of a thing.
    pub(super) fn has_noun_in(&self, thing: ThingId, ends: [&Noun; 2], own: &Noun) -> bool {
        let (said, look) = (self.scene.said, self.perception.look(thing));
        let others = ends.into_iter().filter(|noun| noun.terms != own.terms);
        let mut terms = others.flat_map(|noun| said.terms(noun));
        terms.any(|term| self.hit(thing, look, term).is_some_and(|hit| hit.0 >= Hit::Synonym))
    }

    /// How a word fits a thing, and whether it is the word that is printed.
    #[inline]
    fn hit(&self, thing: ThingId, look: Look, term: &Term) -> Option<(Hit, bool)> {
        let mut best = None;
        for (index, &concept) in (0..).zip(&term.concepts) {
            let [own, as_noun] =
                [term.borrowed, term.adjectival].map(|set| set.unbounded_shr(index) & 1 == 0);
            best = best.max(self.hit_concept(thing, look, concept, as_noun).map(|hit| (hit, own)));
        }
        if let (None, Some(label)) = (best, look.label(&self.scene, thing)) {
            let typed = self.scene.said.typed(term.span).chars().flat_map(char::to_lowercase);
            let same = |word: &str| word.chars().flat_map(char::to_lowercase).eq(typed.clone());
            return label.split_whitespace().any(same).then_some((Hit::Noun, true));
        }
        best.filter(|&(hit, _)| !(term.doubtful && matches!(hit, Hit::State | Hit::Synonym)))
    }

    #[inline]
    fn hit_concept(
        &self,
        thing: ThingId,
        look: Look,
        concept: Concept,
        as_noun: bool,
    ) -> Option<Hit> {
        let (world, name) = (self.scene.world, look.name(self.scene.world));
        let position = |word: Concept| {
            name.adjectives.iter().position(|&own| own == word).filter(|_| look.shows(world, word))
        };
        if concept == name.noun && as_noun {
            return Some(Hit::Noun);
        }
        if look.veils(world, concept) {
            return None;
        }
        if let Some(index) = position(concept) {
            return Some(Hit::Adjective(index));
        }
        if name.synonyms.contains(&concept) {
            return Some(Hit::Synonym);
        }
        let meaning = &self.scene.world.concepts[concept];
        if let Some((noun, adjectives)) = &meaning.parts {
            let mut shown = adjectives.iter().map(|&word| position(word));
            return shown
                .try_fold(0, |set, index| Some(set | 1 << index?))
                .filter(|_| *noun == name.noun)
                .map(Hit::Compound);
        }
        let leads = |link: &crate::state::Link| {
            link.via == thing && link.way.exists() && self.perception.name(link.way).noun == concept
        };
        if self.scene.state.thing(thing).is(flag::SHARED)
            && self.scene.state.links(self.perception.horizon).iter().any(leads)
        {
            return Some(Hit::State);
        }
        let state = meaning.state.as_ref()?;
        let mut frame = Frame::new(&self.scene, self.perception.observer).about(thing);
        state.holds(&self.scene, &mut frame).then_some(Hit::State)
    }

    fn points_at(&self, pronoun: Pronoun, thing: ThingId) -> bool {
        let own = self.scene.state.thing(thing);
        match pronoun {
            Pronoun::Speaker => thing == self.issuer,
            Pronoun::Addressee => thing == self.addressee,
            Pronoun::Everyone => own.is(flag::ANIMATE) && thing != self.perception.observer,
            Pronoun::Agreeing(_) => false,
            Pronoun::Recent { admits, group, sex } => {
                let talk = self.scene.state.conversation(self.issuer);
                (self.perception.look(thing).flags & sex != 0 && thing != self.issuer)
                    || self.recent(admits).any(|(_, recent)| recent == thing)
                    || (group && talk.is_some_and(|talk| talk.group.contains(&thing)))
            }
        }
    }

    /// The things that a pronoun admits, newest first, each with its age.
    pub(super) fn recent(
        &self,
        admits: u16,
    ) -> impl Iterator<Item = (usize, ThingId)> + Clone + use<'a> {
        let talk = self.scene.state.conversation(self.issuer);
        let recent = talk.into_iter().flat_map(|talk| talk.recent.iter().copied().enumerate());
        recent.filter(move |(age, _)| admits >> age & 1 == 1)
    }
}
