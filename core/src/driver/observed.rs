//! The observations of recent states, since play often returns to one.

use std::sync::Arc;

use super::Wanted;
use crate::message::Page;
use crate::pipeline::Seats;

/// How many pages are kept for one game, how many more for each further one, and the most in all.
const KEPT: [usize; 3] = [64, 16, 1 << 14];
/// Keeping many pages that are longer than this would take more memory than it is worth.
const SHORT: usize = 16 << 10;

/// A state's fingerprint, a seat, and what was wanted.
type Source = (u64, usize, Wanted);

#[derive(Default)]
pub(super) struct Observed {
    /// These are held, so that no others can come to have their address.
    seats: Option<Arc<Seats>>,
    /// How often they have been replaced. Pages from before that are void.
    era: u64,
    /// Each with all that it was made from, if that is known. The first takes the long ones.
    pages: Vec<(Option<(u64, Source)>, Page)>,
}

impl Observed {
    #[inline]
    pub fn make_room(&mut self, games: usize) {
        let kept = games.saturating_mul(KEPT[1]).clamp(KEPT[0], KEPT[2]);
        if self.pages.len() < kept {
            self.pages.resize_with(kept, Default::default);
        }
    }

    /// The place of the page that was made from all this, if it is still kept.
    pub fn find(&mut self, seats: &Arc<Seats>, source: Source) -> Option<usize> {
        if !self.seats.as_ref().is_some_and(|own| Arc::ptr_eq(own, seats)) {
            (self.seats, self.era) = (Some(seats.clone()), self.era + 1);
            self.make_room(1);
        }
        [self.place(source), 0].into_iter().find(|&at| self.pages[at].0 == Some((self.era, source)))
    }

    /// Copies a page, and gives its place.
    pub fn keep(&mut self, page: &Page, source: Option<Source>) -> usize {
        let is_short = page.texts.buffer.len() + page.commands.buffer.len() <= SHORT;
        let place = source.filter(|_| is_short).map_or(0, |source| self.place(source));
        let (own_source, own) = &mut self.pages[place];
        *own_source = source.map(|source| (self.era, source));
        own.texts.clone_from(&page.texts);
        own.commands.clone_from(&page.commands);
        place
    }

    pub fn page(&self, place: usize) -> &Page {
        &self.pages[place].1
    }

    fn place(&self, (fingerprint, seat, _): Source) -> usize {
        ((fingerprint as u32).wrapping_add(seat as u32) % self.pages.len() as u32) as usize
    }
}
