//! What the generators choose from: `catalogue.toml`, with its names resolved for one split.

use std::collections::BTreeMap;

use serde::Deserialize;
use wordglass_core::{KindId, World};

use super::options::Split;
use super::{Loaded, find};

#[derive(Debug)]
pub struct Catalogue {
    /// The kitchen is first.
    pub rooms: Vec<Room<KindId>>,
    pub doors: Vec<KindId>,
    pub belongings: Vec<Stock>,
    pub foods: Vec<Stock>,
    pub wares: Vec<Ware>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Room<Kind> {
    pub kind: Kind,
    /// The rooms that it would best be entered from.
    pub adjoins: Vec<Kind>,
    pub fixtures: Vec<Kind>,
}

/// A kind of thing, and the kind of fixture where it is kept.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    pub kind: KindId,
    pub home: KindId,
}

/// A kind of thing, and the same in each colour.
#[derive(Debug)]
pub struct Ware {
    pub plain: KindId,
    pub coloured: Vec<KindId>,
}

type Splits = BTreeMap<Split, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    doors: Vec<String>,
    colours: Vec<String>,
    rooms: Vec<Room<String>>,
    belongings: BTreeMap<String, Splits>,
    foods: BTreeMap<String, Splits>,
    wares: Splits,
}

impl Catalogue {
    pub fn load(world: &World, split: Split) -> Loaded<Self> {
        let file: File = toml::from_str(include_str!("../../tasks/catalogue.toml"))
            .map_err(|error| ("", format!("catalogue.toml: {error}")))?;
        let kind = |name: &String| find(&world.kinds, name);
        let kinds = |names: &[String]| names.iter().map(kind).collect::<Loaded<Vec<_>>>();
        let room = |room: &Room<String>| {
            let (adjoins, fixtures) = (kinds(&room.adjoins)?, kinds(&room.fixtures)?);
            Ok(Room { kind: kind(&room.kind)?, adjoins, fixtures })
        };
        let stocks = |homes: &BTreeMap<String, Splits>| -> Loaded<Vec<Stock>> {
            let named = homes
                .iter()
                .flat_map(|(home, splits)| splits[&split].iter().map(move |name| (name, home)));
            named.map(|(name, home)| Ok(Stock { kind: kind(name)?, home: kind(home)? })).collect()
        };
        let ware = |name: &String| {
            let coloured = file.colours.iter().map(|colour| kind(&format!("{colour}_{name}")));
            Ok(Ware { plain: kind(name)?, coloured: coloured.collect::<Loaded<_>>()? })
        };
        Ok(Self {
            rooms: file.rooms.iter().map(room).collect::<Loaded<_>>()?,
            doors: kinds(&file.doors)?,
            belongings: stocks(&file.belongings)?,
            foods: stocks(&file.foods)?,
            wares: file.wares[&split].iter().map(ware).collect::<Loaded<_>>()?,
        })
    }
}
