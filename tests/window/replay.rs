//! Replaying a HexaFlip record.

use std::fs;

use crate::{driver::Window, support::Machine};

#[test]
#[ignore = "needs Xvfb"]
fn a_hexaflip_record_opens_from_the_library_and_steps_with_the_editors_keys() {
    let home = Machine::new();
    fs::create_dir_all(home.data().join("records")).unwrap();
    fs::copy("tests/golden/hexaflip/whole.hexaflip", home.data().join("records/a.hexaflip"))
        .unwrap();
    let mut window = Window::open(&home, &[]);
    window.click(&["study-records", "a.hexaflip"]);
    window.see_lines(25);
    window.look("hexaflip-replay");
    for (key, lines) in [("Left", 24), ("shift+Left", 14), ("Next", 15), ("Home", 0), ("space", 2)]
    {
        window.press(key);
        window.see_lines(lines);
    }
    window.press("Escape");
    window.see("study-search");
}
