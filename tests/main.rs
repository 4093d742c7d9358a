//! End-to-end tests, in one binary so that they are linked once.

mod alfworld;
mod allocation;
mod authoring;
mod bundles;
mod caches;
mod cli;
mod cloak;
mod docs;
mod faults;
mod filters;
mod kit;
mod languages;
mod laws;
mod leaks;
mod limits;
mod messages;
mod orders;
mod parser;
mod pipelines;
mod remaps;
mod saves;
mod scenarios;
mod suitcase;
mod table;
mod tasks;
mod textworld;
