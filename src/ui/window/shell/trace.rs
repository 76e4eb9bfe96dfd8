//! With `YOSUMI_WINDOW_TRACE` set, each frame is described by a line of JSON on stdout. Tests,
//! benchmarks and the screenshot script read there what is on the screen and where to click.

use std::{io::Write, sync::LazyLock, time::Duration};

use egui::{Context, Galley, Id, Rect, Ui};
use serde::Serialize;

use crate::ui::window::theme;

static ENABLED: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("YOSUMI_WINDOW_TRACE").is_some());

#[derive(Clone, Serialize)]
struct Spot {
    name: String,
    text: String,
    /// Left, top, right and bottom, in pixels.
    area: [f32; 4],
    /// Whether all of it is in view and every character has a glyph.
    whole: bool,
}

pub(super) fn begin_pass(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Vec<Spot>>(Id::NULL));
}

/// Reports something on the screen, unless a dialog covers it.
pub fn spot(ui: &Ui, name: impl ToString, text: impl ToString, rect: Rect) {
    add(ui, name, text, rect, false);
}

pub fn words(ui: &Ui, name: &str, galley: &Galley, rect: Rect) {
    add(ui, name, galley.text(), rect, galley.elided);
}

fn add(ui: &Ui, name: impl ToString, text: impl ToString, rect: Rect, elided: bool) {
    if !*ENABLED || !ui.is_visible() || !ui.memory(|it| it.allows_interaction(ui.layer_id())) {
        return;
    }
    let text = text.to_string();
    let has_glyphs =
        ui.fonts_mut(|fonts| fonts.has_glyphs(&theme::font(theme::BODY), &text.replace('\n', "")));
    let whole = has_glyphs && !elided && ui.clip_rect().expand(1.0).contains_rect(rect);
    let Rect { min, max } = rect * ui.pixels_per_point();
    let spot = Spot { name: name.to_string(), text, area: [min.x, min.y, max.x, max.y], whole };
    ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<Spot>>(Id::NULL).push(spot));
}

pub(super) fn report(ctx: &Context, title: &str, took: Duration) {
    if *ENABLED {
        let spots = ctx.data(|data| data.get_temp::<Vec<Spot>>(Id::NULL)).unwrap_or_default();
        let size = ctx.content_rect().size() * ctx.pixels_per_point();
        let frame = serde_json::json!({
            "title": title,
            "size": [size.x.round() as u32, size.y.round() as u32],
            "seconds": took.as_secs_f64(),
            "spots": spots,
            "is_idle": !ctx.has_requested_repaint(),
        });
        let _ = writeln!(std::io::stdout(), "{frame}");
    }
}
