//! Games between real processes on loopback.

mod calls;
mod games;
mod hostile;
mod joining;
mod outages;
mod party;
mod running;
mod scripts;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
