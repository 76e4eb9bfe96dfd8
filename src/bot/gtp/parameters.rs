//! `param` and `param_base`. Most of Pentobi's parameters are about parts that this engine lacks.

use super::server::Answer;

/// Each is always 0 here, for this reason.
const USE_BOOK: (&str, &str) = ("use_book", "it has no opening book");
const BASE: [(&str, &str); 2] =
    [("accept_illegal", "it takes only legal moves"), ("resign", "it never resigns")];

const OF_PENTOBI_S_SEARCH: [&str; 6] = [
    "avoid_symmetric_draw",
    "exploration_constant",
    "rave_child_max",
    "rave_parent_max",
    "rave_weight",
    "reuse_subtree",
];

/// With 0 simulations, the level decides.
pub(super) fn param(fixed_simulations: &mut u32, arguments: &[&str]) -> Answer {
    match arguments {
        [] => Ok(format!("fixed_simulations {fixed_simulations}\n{} 0", USE_BOOK.0)),
        ["fixed_simulations", count] => {
            *fixed_simulations = count.parse().map_err(|_| "the count must be a whole number")?;
            Ok(String::new())
        }
        [name, _] if OF_PENTOBI_S_SEARCH.contains(name) => {
            Err(format!("parameter '{name}' means nothing to yosumi: it tunes Pentobi's search"))
        }
        _ => keep_off(&[USE_BOOK], arguments),
    }
}

pub(super) fn param_base(arguments: &[&str]) -> Answer {
    match arguments {
        [] => Ok(BASE.map(|(name, _)| format!("{name} 0")).join("\n")),
        _ => keep_off(&BASE, arguments),
    }
}

fn keep_off(known: &[(&str, &str)], arguments: &[&str]) -> Answer {
    let &[name, value] = arguments else { return Err("give a parameter and its value".into()) };
    match known.iter().find(|(known, _)| *known == name) {
        None => Err(format!("unknown parameter '{name}'")),
        Some(_) if value == "0" => Ok(String::new()),
        Some((_, why)) => {
            Err(format!("parameter '{name}' means nothing to yosumi unless 0: {why}"))
        }
    }
}
