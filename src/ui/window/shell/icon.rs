//! The icon of the window, and of its place in the taskbar or the Dock.

use macroquad::miniquad::conf::Icon;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

const DRAWING: &str =
    include_str!("../../../../assets/desktop/share/icons/hicolor/scalable/apps/yosumi.svg");

pub fn icon() -> Option<Icon> {
    let tree = Tree::from_str(DRAWING, &Options::default(), &Resolvers::default()).ok()?;
    Some(Icon { small: pixels(&tree)?, medium: pixels(&tree)?, big: pixels(&tree)? })
}

fn pixels<const BYTES: usize>(tree: &Tree) -> Option<[u8; BYTES]> {
    let side = (BYTES / 4).isqrt() as u32;
    let mut pixmap = Pixmap::new(side, side)?;
    let scale = side as f32 / tree.size().width();
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.take_demultiplied().try_into().ok()
}
