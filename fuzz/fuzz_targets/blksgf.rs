//! Bytes that begin as SGF does, so that all of them reach that reader.

#![no_main]

#[path = "../../tests/records/soundness.rs"]
mod soundness;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let opening: &[u8] = if bytes.starts_with(b"(") { b"" } else { b"(;" };
    soundness::check_bytes(&[opening, bytes].concat());
});
