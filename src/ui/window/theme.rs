//! The palette, the type scale and egui's style.

use egui::{
    Color32, CornerRadius, FontFamily, FontId, Stroke, TextStyle, Visuals,
    epaint::FontColorTransferFunction, vec2,
};
use yosumi_protocol::Colour;

use crate::review::Grade;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

// The four bright colours belong to the players, so the furniture is slate and ivory.
pub const BACKGROUND: Color32 = rgb(0x11151e);
pub const PANEL: Color32 = rgb(0x1b212e);
pub const RAISED: Color32 = rgb(0x2a3244);
pub const WELL: Color32 = rgb(0x0d1017);
pub const LINE: Color32 = rgb(0x39435a);
pub const TEXT: Color32 = rgb(0xeef1f7);
pub const MUTED: Color32 = rgb(0x9ba6bc);
pub const FAINT: Color32 = rgb(0x667189);
pub const IVORY: Color32 = rgb(0xf5eedc);
pub const GOOD: Color32 = rgb(0x8fe3b0);
pub const CAUTION: Color32 = rgb(0xffcf87);
pub const BAD: Color32 = rgb(0xff9494);

pub const DISPLAY: f32 = 38.0;
pub const TITLE: f32 = 26.0;
pub const HEADING: f32 = 19.0;
pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
pub const TINY: f32 = 11.0;

pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 16.0;
pub const CONTROL_HEIGHT: f32 = 36.0;
pub const ROUND: u8 = 8;
pub const PANEL_ROUND: u8 = 12;

pub fn paint_of(colour: Colour) -> Color32 {
    match colour {
        Colour::Blue => rgb(0x3d86f5),
        Colour::Yellow => rgb(0xf7c531),
        Colour::Red => rgb(0xea4850),
        Colour::Green => rgb(0x2fb977),
    }
}

/// `base` with this share of `other` in it.
pub fn mix(base: Color32, other: Color32, share: f32) -> Color32 {
    base.lerp_to_gamma(other, share)
}

/// Lighter above 0, and darker below.
pub fn shade(paint: Color32, light: f32) -> Color32 {
    mix(paint, if light > 0.0 { Color32::WHITE } else { rgb(0x140818) }, light.abs())
}

pub fn font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(ctx: &egui::Context) {
    ctx.set_theme(egui::Theme::Dark);
    // egui would drop a click that is held for 0.8 s, or whose release a slow frame delays.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    ctx.global_style_mut(|style| {
        for text_style in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text_style, font(BODY));
        }
        // Each of egui's fades and blinks would keep an idle window drawing.
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.visuals = visuals();
        #[cfg(debug_assertions)]
        {
            style.debug.show_unaligned = false;
        }
    });
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    visuals.override_text_color = Some(TEXT);
    visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.8);
    visuals.extreme_bg_color = WELL;
    visuals.window_fill = RAISED;
    visuals.window_stroke = Stroke::new(1.0_f32, LINE);
    visuals.selection.bg_fill = mix(LINE, paint_of(Colour::Blue), 0.5);
    // A whole width, or a field changes height as it loses the keyboard. The button under the
    // pointer then moves between the press and the release, and the click is lost.
    visuals.selection.stroke = Stroke::new(2.0_f32, IVORY);
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0_f32, IVORY);
    let widgets = &mut visuals.widgets;
    for (state, edge) in
        [(&mut widgets.inactive, LINE), (&mut widgets.hovered, FAINT), (&mut widgets.active, IVORY)]
    {
        state.corner_radius = CornerRadius::same(ROUND);
        state.bg_stroke = Stroke::new(1.0_f32, edge);
        state.bg_fill = LINE;
        state.expansion = 0.0;
    }
    visuals
}

pub fn ink_of(grade: Grade) -> Color32 {
    match grade {
        Grade::Best | Grade::Good => GOOD,
        Grade::Inaccuracy => rgb(0xa9d6ff),
        Grade::Mistake => CAUTION,
        Grade::Blunder => BAD,
    }
}
