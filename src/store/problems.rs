//! Which problems are solved: `problems.toml` in the data folder.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{DataDir, toml_file};
use crate::{
    i18n::Message,
    problems::{ProblemId, Progress, Solved},
};

const VERSION: u32 = 1;

/// The lists hold problems' ids. An unknown key is kept.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct File {
    version: u32,
    unaided: Vec<u32>,
    with_help: Vec<u32>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl File {
    fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        self.unaided.iter().for_each(|&id| progress.note(ProblemId(id), Solved::Unaided));
        self.with_help.iter().for_each(|&id| progress.note(ProblemId(id), Solved::WithHelp));
        progress
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.root().join("problems.toml")
}

pub fn load_progress(data: &DataDir) -> Result<Progress, Message> {
    Ok(toml_file::load::<File>(&path(data), VERSION)?.progress())
}

/// Adds to the file as it is now, which another process may have written since it was loaded. A file
/// that cannot be read is left alone.
pub fn keep_solved(data: &DataDir, id: ProblemId, solved: Solved) -> Result<(), Message> {
    let file: File = toml_file::load(&path(data), VERSION)?;
    let mut progress = file.progress();
    progress.note(id, solved);
    let ids = |wanted| progress.0.iter().filter(|it| *it.1 == wanted).map(|it| it.0.0).collect();
    let (unaided, with_help) = (ids(Solved::Unaided), ids(Solved::WithHelp));
    toml_file::save(&path(data), &File { version: VERSION, unaided, with_help, ..file })
}
