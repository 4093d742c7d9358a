//! From the name that a user gives a world to its files.

use std::path::Path;
use std::sync::Arc;

use super::{Importer, ShippedWorld, Task, World, compile, gather};
use crate::language::Locale;
use crate::source::{Error, Fault, Faults, Folder, Sources, on_disk, options_as_toml, parse_toml};

/// The main file of a world that has a folder to itself.
pub(super) const MAIN: &str = "world.toml";

/// Where a world is.
#[derive(Clone)]
pub struct Location {
    /// The folder that holds its files.
    pub folder: Folder,
    /// Its main file.
    pub file: String,
    task: Option<(&'static Task, String)>,
    pub(super) added: Vec<(Folder, String)>,
}

impl Location {
    /// A file in a folder.
    pub fn new(folder: &Folder, file: &str) -> Self {
        Self { folder: folder.clone(), file: file.to_owned(), task: None, added: Vec::new() }
    }

    /// Adds the bundle `NAME.toml` of a folder, as if the world had asked for it last.
    pub fn with_bundle(mut self, folder: Folder, name: &str) -> Self {
        self.added.push((folder, name.to_owned()));
        self
    }

    /// Finds a file, a folder that holds `world.toml`, a shipped world, or a task with its options,
    /// as in `name:key=value`. A file is a world file, unless an [`Importer`] has its extension.
    pub fn find(world: &Path) -> Result<Self, Error> {
        if world.is_file() {
            let (folder, file) = Folder::holding(world);
            return Ok(Self::new(&folder, &file));
        }
        if world.join(MAIN).is_file() {
            return Ok(Self::new(&Folder::Disk(world.to_owned()), MAIN));
        }
        let whole = world.to_string_lossy();
        let (name, options) = whole.split_once(':').unwrap_or((&whole, ""));
        let (shipped, tasks) = (|| inventory::iter::<ShippedWorld>.into_iter(), Task::all());
        if let Some(found) = shipped().find(|found| found.name.eq_ignore_ascii_case(&whole)) {
            return Ok(Self::new(&(found.folder)(), MAIN));
        }
        if let Some(&task) = tasks.iter().find(|task| task.name.eq_ignore_ascii_case(name)) {
            let place = Self::new(&(task.folder)(), task.file);
            return Ok(Self { task: Some((task, options.to_owned())), ..place });
        }
        let respelt = on_disk(world);
        if respelt != world {
            return Self::find(&respelt);
        }
        if world.is_dir() {
            return Err(Error::new(format!("{whole}: the folder holds no {MAIN}")));
        }
        let mut names: Vec<&str> = shipped().map(|found| found.name).collect();
        names.extend(tasks.iter().map(|task| task.name));
        names.sort_unstable();
        let mut fault = Fault::unknown(Default::default(), "world", name, names);
        fault.cause = format!("`{whole}` is no file, folder, shipped world or task");
        Err(fault.report(&Sources::default()))
    }

    /// Compiles the main file and all that it includes. `locales` adds to the registered ones.
    pub fn load(&self, locales: &[Arc<dyn Locale>]) -> Result<Arc<World>, Error> {
        let (world, faults) = self.compile(locales, false)?;
        faults.finish(&world.sources).map(|()| world)
    }

    /// The same, and faults that would not keep it from being played count too: rooms that cannot
    /// be reached, things that cannot be told apart, cycles of remaps, and what `[lints]` forbid.
    pub fn check(&self, locales: &[Arc<dyn Locale>]) -> Result<Arc<World>, Error> {
        let (world, faults) = self.survey(locales)?;
        faults.finish(&world.sources).map(|()| world)
    }

    /// Checks it and, if only its translations have faults, gives those beside the world.
    pub fn survey(&self, locales: &[Arc<dyn Locale>]) -> Result<(Arc<World>, Faults), Error> {
        // A task's rooms are not laid out until there is a seed.
        // An imported game has no author here to advise.
        self.compile(locales, self.task.is_none() && self.importer().is_none())
    }

    /// The importer that reads its main file, if that is no world file.
    pub fn importer(&self) -> Option<&'static Importer> {
        Importer::of(Path::new(&self.file))
    }

    /// Compiles it and, if only its translations have faults, gives those beside the world.
    pub fn compile(
        &self,
        locales: &[Arc<dyn Locale>],
        lint: bool,
    ) -> Result<(Arc<World>, Faults), Error> {
        let mut world = World { serial: crate::stage::Buffers::serial(), ..World::default() };
        world.folder = Some(self.folder.clone());
        let mut faults = Faults::default();
        let main = world.sources.read(&self.folder, &self.file)?;
        let import = self.importer().map(|importer| (importer.import)(&main)).transpose()?;
        let main = match &import {
            Some(import) => world.sources.add(&format!("{} as a world", main.name), &import.world),
            None => main,
        };
        let documents = gather::gather(self, &main, &mut world.sources, &mut faults);
        let mut translations = Vec::new();
        if let Some(documents) = documents {
            let beside = documents.list.iter().flat_map(|document| &document.beside);
            translations.extend(beside.map(|(_, file)| file.base));
            compile::compile(&mut world, documents, locales, &mut faults)?;
            if lint {
                world.lint(&mut faults);
            }
        }
        let tolerated = std::mem::take(&mut faults);
        let base = |span| world.sources.file(span).map_or(0, |file| file.base);
        if !tolerated.spans().all(|span| translations.contains(&base(span))) {
            tolerated.clone().finish(&world.sources)?;
        }
        import.map_or(Ok(()), |import| (import.finish)(&mut world))?;
        if let Some((task, options)) = &self.task {
            let name = format!("task `{}:{options}`", task.name);
            let file = world.sources.add(&name, &options_as_toml(options));
            let options = parse_toml(&file, &mut faults);
            world.generator = options.and_then(|root| faults.keep((task.build)(&world, root)));
        }
        faults.finish(&world.sources).map(|()| (Arc::new(world), tolerated))
    }
}
