//! Real processes on machines of their own, joined by a network that loses and delays packets.
//!
//! Each machine is a network namespace, so nothing reaches the real network. The tests need root on
//! Linux and the packages in `docs/platforms.md`, and are run by `scripts/test-network.sh` and
//! `scripts/test-windows.sh`.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod addresses;
mod discovery;
mod lan;
mod outages;
mod party;
mod station;
mod wine;
