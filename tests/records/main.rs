//! Records: their formats, the commands on them, the editor and the library.

mod boards;
mod commands;
mod damaged;
mod documents;
mod editing;
mod foreign;
mod formats;
mod golden;
mod library;
mod newer;
mod pentobi;
mod pictures;
mod properties;
mod samples;
mod set_ups;
mod soundness;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod text_editor;
mod times;
mod typed;
