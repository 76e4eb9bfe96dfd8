//! Any bytes, as a `.blk` file or a list of GPCC codes.

#![no_main]

#[path = "../../tests/records/soundness.rs"]
mod soundness;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| soundness::check_bytes(bytes));
