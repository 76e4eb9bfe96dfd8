//! What holds for the source tree as a whole.

mod layers;
mod manual;
mod translations;

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each file below a folder of the package, with its text.
fn files_in(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() {
        true => files_in(path),
        false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    });
    let files: Vec<_> = files.collect();
    assert!(!files.is_empty());
    files
}
