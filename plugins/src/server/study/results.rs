//! The folder of results. The database is the record, and these files are written from it.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;
use wordglass_core::Error;

use super::file::Plan;
use crate::server::database::fault;

const LOG: &str = "episodes.jsonl";
const CODES: &str = "codes.csv";

pub struct Results {
    folder: PathBuf,
    /// The lock that `wordglass experiment` takes too.
    _lock: File,
    /// Set once a write has failed, since a line may then be half there.
    failure: Option<Error>,
}

impl Results {
    pub fn lock(folder: &Path) -> Result<Self, Error> {
        let lock =
            std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
        let lock = lock.map_err(|cause| fault(folder, cause))?;
        lock.try_lock().map_err(|_| fault(folder, "another run is writing to this folder"))?;
        Ok(Self { folder: folder.to_owned(), _lock: lock, failure: None })
    }

    /// Writes every file afresh, unless the log has an episode that is not among `known`.
    /// `ended` has each visitor's code and record.
    pub fn rewrite(
        &self,
        plan: &Plan,
        known: &HashSet<String>,
        ended: &[(String, String)],
    ) -> Result<(), Error> {
        let path = self.folder.join(LOG);
        let old = if path.exists() { std::fs::read(&path) } else { Ok(Vec::new()) };
        let old = old.map_err(|cause| fault(&path, cause))?;
        let lines = old.split_inclusive(|&byte| byte == b'\n').filter(|it| it.ends_with(b"\n"));
        if let Some((_, number)) = lines.zip(1..).find(|it| !known.contains(&id(it.0))) {
            return Err(Error::new(format!(
                "{}:{number}: this episode is not from this study's database. Give the study \
                 another folder with `out`, or name its database with --db.",
                path.display()
            )));
        }
        let codes: String = ended.iter().map(|(code, record)| row(code, record)).collect();
        let log: String = ended.iter().flat_map(|(_, record)| [record, "\n"]).collect();
        self.replace(Path::new(CODES), format!("code,episode\n{codes}").as_bytes())?;
        self.replace(Path::new(LOG), log.as_bytes())?;
        plan.title
            .iter()
            .try_for_each(|title| self.replace("title.txt".as_ref(), title.as_bytes()))?;
        plan.copies.0.iter().try_for_each(|(path, bytes)| self.replace(path, bytes))
    }

    pub fn append(&mut self, code: &str, record: &str) -> Result<(), Error> {
        let append = |name, text: String| {
            let path = self.folder.join(name);
            let file = File::options().append(true).open(&path);
            file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(|cause| {
                let advice = "The database has it all, and the next start writes this again.";
                fault(&path, format!("{cause}\n{advice}"))
            })
        };
        if self.failure.is_none() {
            let both =
                append(LOG, format!("{record}\n")).and_then(|()| append(CODES, row(code, record)));
            self.failure = both.err();
        }
        self.check()
    }

    pub fn check(&self) -> Result<(), Error> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn replace(&self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        let (path, draft) = (self.folder.join(name), self.folder.join(".study.partial"));
        let write = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            let mut file = File::create(&draft)?;
            file.write_all(bytes).and_then(|()| file.sync_all())?;
            std::fs::rename(&draft, &path)
        };
        write().map_err(|cause| fault(&path, cause))
    }
}

/// `TASK/PIPELINE/AGENT/SEED`.
pub fn id_of(setup: &Value, seed: impl std::fmt::Display) -> String {
    let [task, pipeline, agent] =
        ["task", "pipeline", "agent"].map(|key| setup[key].as_str().unwrap_or_default());
    format!("{task}/{pipeline}/{agent}/{seed}")
}

fn id(record: &[u8]) -> String {
    let record: Value = serde_json::from_slice(record).unwrap_or_default();
    id_of(&record, &record["seed"])
}

fn row(code: &str, record: &str) -> String {
    format!("{code},\"{}\"\n", id(record.as_bytes()).replace('"', "\"\""))
}
