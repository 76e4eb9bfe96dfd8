//! How large the window opens, and how large things are drawn in it.

use egui::{Vec2, vec2};

/// In points.
pub const FIRST_SIZE: Vec2 = vec2(1280.0, 800.0);
/// The least room, in points, that a screen must fit in.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// Beyond this room everything grows with the window.
const ROOMY: Vec2 = vec2(1180.0, 720.0);

/// The pixels inside the window's `frame`, on a desktop whose panels leave `room` free.
pub fn first_size(density: f32, room: Vec2, frame: Vec2) -> Vec2 {
    (FIRST_SIZE * density).min(room - frame).max(Vec2::splat(1.0)).round()
}

/// Pixels to a point: the screen's own density where the window has room for it, and more in a
/// large window. It moves in steps, because each change redraws every glyph.
pub fn scale_for(pixels: Vec2, density: f32) -> f32 {
    let filling = |room: Vec2| (pixels / room).min_elem();
    let scale = filling(ROOMY).max(filling(SMALLEST).min(density));
    ((scale * 16.0).floor() / 16.0).max(0.25)
}
