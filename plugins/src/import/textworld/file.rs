//! The JSON of a game, as far as play needs it.

use serde::Deserialize;
use wordglass_core::Error;
use wordglass_core::source::SourceFile;

/// The only version of the format that there is.
const VERSION: u32 = 1;

#[derive(Deserialize)]
pub struct GameFile {
    #[serde(rename = "KB")]
    pub knowledge: Knowledge,
    version: Option<u32>,
    pub world: Vec<Proposition>,
    pub quests: Vec<Quest>,
    pub infos: Vec<(String, Info)>,
    #[serde(default)]
    metadata: serde_json::Value,
    objective: Option<String>,
}

#[derive(Deserialize)]
pub struct Knowledge {
    pub logic: String,
}

#[derive(Deserialize)]
pub struct Proposition {
    pub name: String,
    pub arguments: Vec<Argument>,
}

#[derive(Deserialize)]
pub struct Argument {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
}

#[derive(Deserialize)]
pub struct Quest {
    desc: Option<String>,
    pub reward: Option<i32>,
    pub win_events: Vec<Event>,
    pub fail_events: Vec<Event>,
    #[serde(default)]
    pub optional: bool,
    #[serde(default)]
    pub repeatable: bool,
}

#[derive(Deserialize)]
pub struct Event {
    pub condition: Condition,
}

#[derive(Deserialize)]
pub struct Condition {
    pub preconditions: Vec<Proposition>,
}

#[derive(Clone, Default, Deserialize)]
pub struct Info {
    pub name: Option<String>,
    pub desc: Option<String>,
    pub indefinite: Option<String>,
    pub synonyms: Option<Vec<String>>,
}

impl GameFile {
    pub fn read(source: &SourceFile) -> Result<Self, Error> {
        let name = &source.name;
        let file: Self = serde_json::from_str(&source.text).map_err(|cause| {
            let what =
                if cause.is_eof() { "the file is cut short" } else { "this is no TextWorld game" };
            Error::new(format!("{name}:{}:{}: {what}: {cause}", cause.line(), cause.column()))
        })?;
        match file.version {
            None | Some(VERSION) => Ok(file),
            Some(other) => Err(Error::new(format!(
                "{name} (version): version {other} is not supported, only {VERSION}"
            ))),
        }
    }

    pub fn objective(&self) -> String {
        let aims: Vec<_> = self.quests.iter().filter_map(|quest| quest.desc.as_deref()).collect();
        self.objective.clone().unwrap_or_else(|| aims.join("\n"))
    }

    pub fn walkthrough(&self) -> Vec<String> {
        Vec::deserialize(&self.metadata["walkthrough"]).unwrap_or_default()
    }
}
