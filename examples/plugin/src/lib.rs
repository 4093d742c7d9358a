//! One plugin of each sort, written against the public API of `wordglass` alone. Each registers
//! itself, so there is nothing to export.

mod analyser;
mod bundle;
mod filter;
mod game_core;
mod remap;
mod view;
