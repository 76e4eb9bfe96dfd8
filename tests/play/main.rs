//! Games between real processes on loopback.

#[path = "../support/mod.rs"]
mod support;
