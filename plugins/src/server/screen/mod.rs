//! What one player is shown: styled text and, on the web page, links, answers and a map.

mod chart;
mod links;
mod styled;
mod voice;

use std::sync::Arc;

use serde_json::json;
use wordglass_core::message::{Datum, Happening, Layout, Notice, Phrases, StageError};
use wordglass_core::{Game, Scratch};

pub use chart::{Chart, Place};
pub use styled::Styled;
pub use voice::Voice;

use super::client::{Client, Message};
use super::texts::Texts;

pub struct Screen {
    pub client: Arc<Client>,
    pub voice: Arc<Voice>,
    pub seat: usize,
    /// Whether it shows links, answers and the map.
    pub aids: bool,
}

impl Screen {
    /// `asks` is whether the phrases are the reply to this player's own line.
    pub fn text(&self, game: &Game, phrases: &Phrases, asks: bool) -> Result<Styled, StageError> {
        let mut styled = self.voice.typeset(phrases)?;
        if self.aids {
            let (state, reader) = (game.state(), game.seats()[self.seat].actor);
            styled.links = links::links(&self.voice, state, reader, phrases);
            let pending = state.conversation(reader).and_then(|talk| talk.pending.as_ref());
            if let Some(pending) = pending.filter(|_| asks) {
                styled.answers = links::answers(&self.voice, pending, phrases);
            }
        }
        Ok(styled)
    }

    /// Some places of a chart, named in this screen's language. It replaces the text in `scratch`.
    pub fn map(
        &self,
        game: &mut Game,
        scratch: &mut Scratch,
        chart: &Chart,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<Message, StageError> {
        let mut shown = Vec::new();
        for index in places {
            let place = &chart.places[index];
            let mut ways = Vec::new();
            for (way, to) in &place.ways {
                let name = self.name(game, scratch, way)?;
                ways.push(json!({ "way": way, "name": name, "to": to }));
            }
            let name = match &place.seen_as {
                Some(name) => name.clone(),
                None => self.name(game, scratch, &place.room)?,
            };
            shown.push(json!({ "index": index, "name": name, "ways": ways }));
        }
        Ok(Message::Data(json!({ "map": { "places": shown, "here": chart.here } })))
    }

    fn name(&self, game: &mut Game, scratch: &mut Scratch, id: &str) -> Result<String, StageError> {
        let Some(thing) = chart::find(game, id) else { return Ok("?".to_owned()) };
        game.intervene(self.seat, scratch, |_, turn, _| {
            let title = Happening::Told(Notice::RoomTitle.into(), Layout::Heading);
            turn.tell(turn.issuer, title, [Datum::Thing(thing)]);
            Ok(())
        })?;
        let phrases = scratch.phrases(self.seat);
        let name = links::names(&phrases.marks).next();
        Ok(name.map_or("?", |name| &phrases.text[name.words]).to_owned())
    }
}

/// Tells the page its title, its labels and the languages on offer.
pub fn page(mode: &str, title: &str, language: &str, languages: &[String]) -> Message {
    Message::Data(json!({ "page": {
        "mode": mode,
        "title": title,
        "language": language,
        "languages": languages,
        "labels": Texts::of(language).of_page(),
        "limit": super::limits::LINE_BYTES,
    }}))
}
