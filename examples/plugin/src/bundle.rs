//! A bundle, which a world asks for with `bundles = ["tavern"]`.

use wordglass::source::Folder;
use wordglass::world::Bundle;

wordglass::inventory::submit!(Bundle {
    name: "tavern",
    folder: || Folder::Memory(vec![("tavern.toml".into(), include_str!("tavern.toml").into())]),
});
