//! The window among the desktop's other programs: input methods, layouts, dialogs and file managers.

mod files;
mod portable;
mod typing;

use std::{fs, path::Path};

use crate::{
    driver::{Display, Window},
    support::Machine,
};

const TWO_MOVES: &str = "001 01 0101a0\n002 02 2001a0\n";

fn display() -> Display {
    Display::start([800, 600], &[])
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// At the end of a record, which is opened by its name alone, as the desktop entry does it.
fn editor_on(display: Display, home: &Machine) -> Window {
    write(&home.data().join("game.blk"), TWO_MOVES);
    let mut window = Window::open_on(display, home, &["--lang", "en", "game.blk"]).filling();
    window.see("board");
    window.press("End");
    window.see_lines(2);
    window
}
