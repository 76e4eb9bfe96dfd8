//! The library and the editor in text mode.
