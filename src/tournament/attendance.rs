//! What only a running host knows of its entrants. It crosses to the organiser as JSON.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Entrants are given by their [`EntrantId`](super::EntrantId).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    /// The event's id. Another event of the same data folder may have taken its port.
    pub id: String,
    pub connected: BTreeSet<u32>,
    /// Those whose table waits for their move.
    pub on_turn: BTreeSet<u32>,
}

impl Attendance {
    /// What asks for it, in place of a command.
    pub const QUESTION: &str = "\"attendance\"";
}
