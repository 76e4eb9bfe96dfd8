//! The club: its rules, its database on SQLite and MariaDB, its desk and its commands.
//!
//! The tests that start a MariaDB server run with `-- --ignored`.

mod clerk;
mod commands;
mod fixtures;
mod golden;
#[cfg(unix)]
mod mariadb;
mod remote;
mod rules;
mod sign_in;
mod store;
#[path = "../support/mod.rs"]
mod support;
