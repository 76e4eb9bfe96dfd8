//! The club: its rules, its database on SQLite and on a server, its desk and its commands.
//!
//! The tests that start a database server run with `-- --ignored`.

mod backup;
mod commands;
mod database_worker;
mod fixtures;
mod golden;
mod locked;
mod outage;
mod owner;
mod remote;
mod rules;
#[cfg(unix)]
mod server;
mod sign_in;
mod store;
#[path = "../support/mod.rs"]
mod support;
mod tournament;
