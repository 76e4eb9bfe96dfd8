//! What is decided alike on every system, apart from the systems' calls so that any can test it.

pub mod composition;
pub mod layout;
pub mod size;
pub mod wheel;
