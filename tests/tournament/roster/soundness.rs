//! What must hold for any bytes as a roster. The fuzz target shares this file.

use std::{collections::BTreeSet, path::Path};

use yosumi::unstable::{
    name::name_key,
    roster::{RosterImport, RosterStep},
};

/// Nothing panics, every question can be answered, and the names can all be entered.
pub fn check_roster(bytes: &[u8]) {
    let Ok(mut import) = RosterImport::from_bytes(Path::new("FILE"), bytes, None) else { return };
    let mut asked = Vec::new();
    for turn in bytes.len()..bytes.len() + 20 {
        match import.step() {
            Err(_) => return,
            Ok(RosterStep::Ready(roster)) => {
                let keys = BTreeSet::from_iter(roster.names.iter().map(|name| name_key(name)));
                assert!(!keys.is_empty() && keys.len() == roster.names.len() && !keys.contains(""));
                return;
            }
            Ok(RosterStep::Ask(question)) => {
                assert!(!question.choices.is_empty() && !asked.contains(&question), "{question:?}");
                let shown = question.for_terminal().to_string();
                assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
                import.answer(&question, &[turn % question.choices.len()]);
                asked.push(question);
            }
        }
    }
}
