//! Finds every file of a world: its own, its bundles', and the translations beside them.

use std::path::{Path, PathBuf};

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::file::WorldFile;
use super::location::{Location, MAIN};
use crate::ids::Span;
use crate::language::canonical_tag;
use crate::source::{
    Fault, Faults, Folder, Located, SourceFile, Sources, composed, file_key, parse_toml,
};

/// A bundle that a crate provides: `inventory::submit!` one to make it available by name.
pub struct Bundle {
    /// What worlds call it.
    pub name: &'static str,
    /// The folder that holds `NAME.toml` and its translations.
    pub folder: fn() -> Folder,
}

/// A world that a crate provides, so that it can be loaded by name.
pub struct ShippedWorld {
    /// What users call it.
    pub name: &'static str,
    /// The folder that holds its `world.toml`.
    pub folder: fn() -> Folder,
}

/// What a world gets where its file is silent. A plugin submits one.
pub struct Defaults {
    /// The language of its text.
    pub language: &'static str,
    /// Its bundle.
    pub bundle: &'static str,
}

inventory::collect!(Bundle);
inventory::collect!(ShippedWorld);
inventory::collect!(Defaults);

/// One file of a world.
pub(super) struct Document {
    pub file: WorldFile,
    /// Its first position.
    pub span: Span,
    /// The bundle that it belongs to.
    pub bundle: Option<String>,
    pub language: Located,
    /// The translations beside it, with their tags.
    pub beside: Vec<(String, SourceFile)>,
}

/// The files of a world. Every bundle comes before those that need it, and the world's own last.
pub(super) struct Documents {
    pub list: Vec<Document>,
    /// The index of the world's main file.
    pub main: usize,
    /// The name of its file or folder.
    pub stem: String,
}

/// Gives nothing if a file cannot be parsed, since all later faults would be echoes of that one.
pub(super) fn gather(
    Location { folder, file, added, .. }: &Location,
    main: &SourceFile,
    sources: &mut Sources,
    faults: &mut Faults,
) -> Option<Documents> {
    let defaults = inventory::iter::<Defaults>.into_iter().next();
    let language = defaults.map_or("und", |defaults| defaults.language);
    let mut gatherer = Gatherer { sources, faults, language, parsed: true };
    let mut own = gatherer.unit(folder, file, main, None);
    if let (Some(first), Some(defaults)) =
        (own.first_mut().filter(|first| !first.file.bare), defaults)
    {
        let standard = Located { value: defaults.bundle.to_owned(), span: Default::default() };
        first.file.bundles.0.insert(0, standard);
    }
    let mut units = vec![(String::new(), own)];
    for (folder, name) in added {
        let name = Located { value: name.clone(), span: Span::default() };
        let file = format!("{}.toml", name.value);
        let source = gatherer.read(folder, &file, &name)?;
        units.push((name.value.clone(), gatherer.unit(folder, &file, &source, Some(&name))));
    }
    let mut needs = DiGraphMap::<usize, ()>::new();
    let mut next = 0;
    while next < units.len() {
        needs.add_node(next);
        for name in wanted_bundles(&units[next].1) {
            let known = units.iter().position(|unit| unit.0 == *name);
            let index = known.or_else(|| {
                units.push((name.value.clone(), gatherer.bundle(folder, &name)?));
                Some(units.len() - 1)
            });
            if let Some(index) = index.filter(|&index| index != next) {
                needs.add_edge(next, index, ());
            }
        }
        next += 1;
    }
    (1..=added.len()).for_each(|unit| _ = needs.add_edge(0, unit, ()));
    // Bundles that need one another come together, in the order in which they were named.
    let (rings, mut order) = (kosaraju_scc(&needs), Vec::new());
    petgraph::visit::depth_first_search(&needs, [0], |event| {
        if let petgraph::visit::DfsEvent::Finish(unit, _) = event {
            order.push(unit);
        }
    });
    let ring_of =
        |unit: usize| rings.iter().find(|ring| ring.contains(&unit)).into_iter().flatten();
    let finish = order.clone();
    order.sort_by_cached_key(|&unit| {
        (finish.iter().rposition(|other| ring_of(unit).any(|member| member == other)), unit)
    });
    let own_files = units[0].1.len();
    let list: Vec<_> = order.into_iter().flat_map(|i| std::mem::take(&mut units[i].1)).collect();
    let main = list.len() - own_files;
    gatherer.parsed.then(|| Documents { list, main, stem: stem(folder, file) })
}

fn stem(folder: &Folder, file: &str) -> String {
    let path = PathBuf::from(folder.path(file));
    let path =
        if matches!(folder, Folder::Disk(_)) { path.canonicalize().unwrap_or(path) } else { path };
    let named = if file == MAIN { path.parent().and_then(Path::file_name) } else { None };
    composed(&named.or(path.file_stem()).unwrap_or_default().to_string_lossy()).into_owned()
}

/// Naming a bundle on a thing is enough to bring it in.
fn wanted_bundles(documents: &[Document]) -> Vec<Located> {
    let in_file = |file: &'_ WorldFile| -> Vec<Located> {
        let entries = file.kinds.values().chain(file.rooms.values()).chain(file.things.values());
        let on_things = entries.chain([&file.gives]).flat_map(|entry| entry.bundles.iter());
        file.bundles.iter().chain(on_things).cloned().collect()
    };
    documents.iter().flat_map(|document| in_file(&document.file)).collect()
}

struct Gatherer<'a> {
    sources: &'a mut Sources,
    faults: &'a mut Faults,
    language: &'a str,
    parsed: bool,
}

impl Gatherer<'_> {
    /// A world's own `bundles/NAME.toml`, or else a registered bundle.
    fn bundle(&mut self, world: &Folder, name: &Located) -> Option<Vec<Document>> {
        let local = world.list(Path::new("bundles"));
        let stem =
            |file: &'_ String| Some(composed(Path::new(file).file_stem()?.to_str()?).into_owned());
        let registered = || inventory::iter::<Bundle>.into_iter();
        let mut found: Vec<(Folder, String)> = registered()
            .filter(|bundle| bundle.name == name.value)
            .map(|bundle| ((bundle.folder)(), format!("{}.toml", bundle.name)))
            .collect();
        let own = local.iter().filter(|file| file_key(file).ends_with(".toml"));
        let mine = own.clone().filter(|file| stem(file).as_ref() == Some(&name.value));
        found.extend(mine.map(|file| (world.clone(), file.clone())));
        match found.as_slice() {
            [(folder, file)] => {
                let source = self.read(folder, file, name)?;
                return Some(self.unit(folder, file, &source, Some(name)));
            }
            [] => {
                let own: Vec<String> = own.filter_map(stem).collect();
                let mut known: Vec<&str> = registered().map(|bundle| bundle.name).collect();
                known.extend(own.iter().map(String::as_str));
                known.sort_unstable();
                self.faults.push(Fault::unknown(name.span, "bundle", name, known));
            }
            [(a, first), (b, second), ..] => {
                let (first, second) = (a.path(first), b.path(second));
                let cause = format!("bundle `{}` is both {first} and {second}", name.value);
                self.faults.push(Fault::new(name.span, cause));
            }
        }
        self.parsed = false;
        None
    }

    fn read(&mut self, folder: &Folder, file: &str, named_at: &Located) -> Option<SourceFile> {
        let read = self.sources.read(folder, file).map_err(|error| {
            Fault::new(named_at.span, error.to_string().trim_start_matches("error: "))
        });
        self.parsed &= read.is_ok();
        self.faults.keep(read)
    }

    /// A main file and the files that it includes.
    fn unit(
        &mut self,
        folder: &Folder,
        file: &str,
        source: &SourceFile,
        bundle: Option<&Located>,
    ) -> Vec<Document> {
        let Some(main) = self.parse(source) else { return Vec::new() };
        let default = Located { value: self.language.to_owned(), span: Default::default() };
        let language = main.language.clone().unwrap_or(default);
        let bundle = bundle.map(|name| name.value.clone());
        let beside = self.translations(folder, file, &language);
        let mut seen = vec![PathBuf::from(file)];
        let mut documents =
            vec![Document { file: main, span: source.start(), bundle, language, beside }];
        let mut next = 0;
        while next < documents.len() {
            for name in std::mem::take(&mut documents[next].file.include).0 {
                let path = Path::new(file).with_file_name("").join(&name.value);
                if !path.components().all(|part| matches!(part, std::path::Component::Normal(_))) {
                    let cause = "an included file must be inside the folder of the main file";
                    self.faults.push(Fault::new(name.span, cause));
                } else if !seen.contains(&path) {
                    let source = self.read(folder, &path.to_string_lossy(), &name);
                    seen.push(path);
                    let Some(source) = source else { continue };
                    let Some(file) = self.parse(&source) else { continue };
                    let (bundle, inherited) = (documents[0].bundle.clone(), &documents[0].language);
                    let language = file.language.clone().unwrap_or_else(|| inherited.clone());
                    documents.push(Document {
                        file,
                        span: source.start(),
                        bundle,
                        language,
                        beside: Vec::new(),
                    });
                }
            }
            next += 1;
        }
        documents
    }

    fn parse(&mut self, source: &SourceFile) -> Option<WorldFile> {
        let root = parse_toml(source, self.faults);
        self.parsed &= root.is_some();
        Some(WorldFile::read(root?, self.faults))
    }

    /// For `X.toml`, every `X.TAG.toml` and `X.TAG.ftl`.
    fn translations(
        &mut self,
        folder: &Folder,
        file: &str,
        at: &Located,
    ) -> Vec<(String, SourceFile)> {
        let prefix = file_key(&format!("{}.", Path::new(file).with_extension("").display()));
        let names = folder.list(Path::new(file).parent().unwrap_or(Path::new("")));
        let translation = |name: &String| {
            let key = file_key(name);
            let (tag, extension) = key.strip_prefix(&prefix)?.split_once('.')?;
            let tag = canonical_tag(tag).filter(|_| matches!(extension, "toml" | "ftl"))?;
            Some((tag, self.read(folder, name, at)?))
        };
        names.iter().filter_map(translation).collect()
    }
}
