//! `new`: a small working game to start from.

use std::io::Write;
use std::path::Path;

use super::Outcome;
use crate::Error;
use crate::world::file::WorldFile;

pub fn new(dir: &Path, out: &mut impl Write) -> Outcome {
    let shown = dir.display();
    let files = [
        ("world.toml", include_str!("starter/world.toml").to_owned()),
        ("transcripts/win.txt", include_str!("starter/transcripts/win.txt").to_owned()),
        ("world.schema.json", format!("{:#}\n", WorldFile::schema())),
    ];
    if let Some((name, _)) = files.iter().find(|file| dir.join(file.0).exists()) {
        return Err(Error::new(format!(
            "{} exists already; nothing was written",
            dir.join(name).display()
        ))
        .into());
    }
    let failed = |cause| Error::new(format!("{shown}: {cause}"));
    std::fs::create_dir_all(dir.join("transcripts")).map_err(failed)?;
    for (name, text) in files {
        std::fs::write(dir.join(name), text).map_err(failed)?;
    }
    Ok(writeln!(
        out,
        "Wrote {}. Try it with: wordglass play {shown}",
        dir.join("world.toml").display()
    )?)
}
