//! HexaFlip: its catalogue, rules, record, computer player and text mode.

mod catalogue;
mod computer;
mod entrant;
mod games;
mod ranking;
mod record;
mod rules;
mod scripts;
#[path = "../support/mod.rs"]
mod support;
mod views;
