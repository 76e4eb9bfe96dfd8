//! Checking how a screen looks, and taking its picture for `scripts/screenshots`.

use std::env;

use super::{Spot, Window};

pub fn language() -> String {
    env::var("SCREENSHOT_LANG").unwrap_or("en".into())
}

pub fn size() -> [u32; 2] {
    let size = env::var("SCREENSHOT_SIZE").unwrap_or("800x600".into());
    <[&str; 2]>::from(size.split_once('x').unwrap()).map(|side| side.parse().unwrap())
}

fn overlap(a: &Spot, b: &Spot) -> bool {
    let shared =
        |axis: usize| a.area[axis + 2].min(b.area[axis + 2]) - a.area[axis].max(b.area[axis]);
    // A line's box is taller than its letters.
    shared(0) > 2.0 && shared(1) > 0.3 * (a.area[3] - a.area[1]).min(b.area[3] - b.area[1])
}

impl Window {
    /// For a screen that may shorten its texts.
    pub fn picture(&self, picture: &str) {
        if let Ok(folder) = env::var("SCREENSHOT_DIR") {
            // Only a picture needs the animations to have ended.
            std::thread::sleep(std::time::Duration::from_millis(900));
            self.display.run("import", &["-window", "root", &format!("{folder}/{picture}.png")]);
        }
    }

    /// Holds that nothing is clipped, overlapping or short of a glyph.
    #[track_caller]
    pub fn look(&mut self, picture: &str) {
        self.picture(picture);
        self.catch_up();
        let on_board = |spot: &&Spot| ["ghost", "fault"].contains(&spot.name.as_str());
        let spots: Vec<&Spot> = self.frame.spots.iter().filter(|spot| !on_board(spot)).collect();
        for (index, spot) in spots.iter().enumerate() {
            assert!(spot.whole, "{picture}: {spot:?} is cut off, or lacks a glyph");
            let other = spots[..index].iter().find(|other| overlap(spot, other));
            assert!(other.is_none(), "{picture}: {spot:?} overlaps {other:?}");
        }
    }
}
