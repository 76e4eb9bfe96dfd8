//! Any bytes, as a roster.

#![no_main]

#[path = "../../tests/tournament/roster/soundness.rs"]
mod soundness;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| soundness::check_roster(bytes));
