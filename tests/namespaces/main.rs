//! Real processes on machines of their own, joined by a network that loses and delays packets.
//!
//! Each machine is a network namespace, so nothing reaches the real network. The tests need root on
//! Linux and the packages in `docs/releasing.md`, and are run by `scripts/test-network.sh` and
//! `scripts/test-windows.sh`.

#![cfg(target_os = "linux")]

#[path = "../web/browser.rs"]
#[allow(dead_code, reason = "the pages' own tests use the rest")]
mod browser;
#[path = "../browser/phone.rs"]
#[allow(dead_code, reason = "the pages' own tests use the rest")]
mod phone;
#[path = "../support/mod.rs"]
mod support;

mod addresses;
mod cities;
mod discovery;
mod homes;
mod lan;
mod odd_routers;
mod outages;
mod party;
mod routers;
mod station;
mod wine;
