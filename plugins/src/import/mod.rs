//! The game files of other systems. Each importer translates one format into an ordinary world.

mod alfworld;
mod ids;
mod literal;
mod textworld;
