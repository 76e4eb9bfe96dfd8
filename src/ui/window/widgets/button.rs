//! The one button.

use egui::{Align2, Color32, CursorIcon, Key, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use yosumi_protocol::Colour;

use super::{Icon, Text, Words, key_cap, keys, page::place_in};
use crate::{
    i18n::Message,
    ui::window::{shell::trace, theme},
};

const PADDING: f32 = 14.0;
const SPACING: f32 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Usual,
    Primary,
    Quiet,
    Danger,
    Selected,
}

pub struct Button {
    words: Words,
    detail: Option<Words>,
    look: Look,
    icon: Option<Icon>,
    labelled: bool,
    key: Option<Key>,
    shows_key: bool,
    with_command: bool,
    size: Vec2,
    enabled: bool,
    focused_first: bool,
}

impl Button {
    pub fn new(words: impl Into<Words>) -> Self {
        Self {
            words: words.into(),
            detail: None,
            look: Look::Usual,
            icon: None,
            labelled: true,
            key: None,
            shows_key: false,
            with_command: false,
            size: vec2(0.0, theme::CONTROL_HEIGHT),
            enabled: true,
            focused_first: false,
        }
    }

    /// The words become its tooltip.
    pub fn icon_only(icon: Icon, words: impl Into<Words>) -> Self {
        Self { labelled: false, ..Self::new(words).icon(icon) }
    }

    /// A square of a colour.
    pub fn swatch(colour: Colour) -> Self {
        Self::icon_only(Icon::Swatch(colour), Message::from(colour)).quiet()
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// The chosen one of several.
    pub fn selected(self, selected: bool) -> Self {
        Self { look: if selected { Look::Selected } else { self.look }, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn danger(self) -> Self {
        Self { look: Look::Danger, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A second line. The button fills the width, like an entry of a list.
    pub fn detail(self, detail: impl Into<Words>) -> Self {
        Self { detail: Some(detail.into()), ..self.size(f32::INFINITY, 60.0) }
    }

    /// A key that presses it, shown on it. Tab then passes it by.
    pub fn key(self, key: Key) -> Self {
        Self { shows_key: true, ..self.hidden_key(key) }
    }

    /// Like `key`, where there is no room for the key but in the tooltip.
    pub fn hidden_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Like `hidden_key`, with Ctrl or Cmd held.
    pub fn command_key(self, key: Key) -> Self {
        Self { with_command: true, ..self.hidden_key(key) }
    }

    /// A width of 0 fits the words, and none exceeds the room that there is.
    pub fn size(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    pub fn wide(self) -> Self {
        let height = self.size.y;
        self.size(f32::INFINITY, height)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// It has the keyboard until something else takes it.
    pub fn focused_first(self) -> Self {
        Self { focused_first: true, ..self }
    }

    pub(super) fn focused_if_safe(self) -> Self {
        Self { focused_first: self.look != Look::Danger, ..self }
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let natural =
            self.content_width(ui, f32::INFINITY) + 2.0 * if self.labelled { PADDING } else { 9.0 };
        let least = if self.labelled { 80.0 } else { 0.0 };
        let width = if self.size.x > 0.0 { self.size.x } else { natural.max(least) };
        let sense = match (self.enabled, self.key) {
            (false, _) => Sense::hover(),
            (true, Some(_)) => Sense::CLICK,
            (true, None) => Sense::click(),
        };
        let in_row = ui.layout().is_horizontal();
        let height = if in_row { self.size.y.min(ui.max_rect().height()) } else { self.size.y };
        let room = ui.available_width().max(theme::CONTROL_HEIGHT / 2.0);
        let (_, rect) = ui.allocate_space(vec2(width.min(room), height));
        // egui would number the buttons, and then hand a click to another one if news from the
        // table changed the screen between the press and the release.
        let id = ui.scope_id().with((self.words.name(), place_in(ui, rect)));
        let response = ui.interact(rect, id, sense);
        let (fill, ink) = self.colours(&response);
        ui.painter().rect_filled(rect, theme::ROUND, fill);
        if self.look == Look::Selected {
            ui.painter().rect_stroke(rect, theme::ROUND, (1.5, theme::IVORY), StrokeKind::Inside);
        }
        match &self.detail {
            Some(detail) => self.paint_entry(ui, rect, detail, ink),
            None => self.paint_centred(ui, rect, ink),
        }
        keys::focus_ring(ui, &response);
        if !self.enabled {
            return false;
        }
        if self.focused_first {
            keys::focus_if_free(ui, &response);
        }
        let mut response = response.on_hover_cursor(CursorIcon::PointingHand);
        if !self.labelled || self.with_command {
            response = response.on_hover_text(self.tooltip(ui));
        }
        let take = if self.with_command { keys::commanded } else { keys::pressed };
        response.clicked() || self.key.is_some_and(|key| take(ui, key).is_some())
    }

    fn tooltip(&self, ui: &Ui) -> String {
        let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let held = if self.with_command { command } else { "" };
        match self.key.filter(|_| !self.shows_key) {
            Some(key) => format!("{} ({held}{})", self.words.text(ui), key_name(key)),
            None => self.words.text(ui),
        }
    }

    fn colours(&self, response: &Response) -> (Color32, Color32) {
        let (fill, ink) = match self.look {
            Look::Quiet if !self.enabled => return (Color32::TRANSPARENT, theme::LINE),
            _ if !self.enabled => {
                return (theme::mix(theme::PANEL, theme::RAISED, 0.45), theme::FAINT);
            }
            Look::Quiet if !response.hovered() => (Color32::TRANSPARENT, theme::MUTED),
            Look::Usual | Look::Quiet => (theme::RAISED, theme::TEXT),
            Look::Selected => (theme::mix(theme::RAISED, theme::IVORY, 0.14), theme::IVORY),
            Look::Primary => (theme::IVORY, theme::BACKGROUND),
            Look::Danger => (theme::mix(theme::PANEL, Color32::RED, 0.2), theme::BAD),
        };
        let glow = if self.look == Look::Primary { 0.8 } else { 0.08 };
        match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => (theme::mix(fill, Color32::BLACK, 0.15), ink),
            (_, true) => (theme::mix(fill, Color32::WHITE, glow), ink),
            _ => (fill, ink),
        }
    }

    fn label(&self) -> Text {
        let size = if self.size.y > 44.0 { theme::BODY + 2.0 } else { theme::BODY - 1.0 };
        match self.look == Look::Primary || self.size.y > 44.0 {
            true => Text::bold(self.words.clone(), size).rows(1),
            false => Text::body(self.words.clone()).size(size).rows(1),
        }
    }

    fn cap(&self) -> Option<&'static str> {
        self.key.filter(|_| self.shows_key).map(key_name)
    }

    /// The width of the icon and the key, with the space after each.
    fn trimmings(&self, ui: &Ui) -> f32 {
        let cap = self.cap().map(|name| key_cap(ui, name, None, theme::TEXT));
        self.icon.map(|_| Icon::SIZE).into_iter().chain(cap).map(|width| width + SPACING).sum()
    }

    fn content_width(&self, ui: &Ui, room: f32) -> f32 {
        let trimmings = self.trimmings(ui);
        match self.labelled {
            true => trimmings + self.label().layout(ui, room - trimmings).size().x,
            false => trimmings - SPACING,
        }
    }

    fn paint_centred(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let room = rect.width() - SPACING;
        let mut left = rect.center() - vec2(self.content_width(ui, room) / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), left + vec2(Icon::SIZE / 2.0, 0.0), ink);
            left.x += Icon::SIZE + SPACING;
        }
        if self.labelled {
            let area = rect.with_min_x(left.x).with_max_x(left.x + room - self.trimmings(ui));
            left.x = self.label().colour(ink).put(ui, area, Align2::LEFT_CENTER).right() + SPACING;
        } else {
            trace::spot(ui, self.words.name(), self.cap().unwrap_or_default(), rect);
        }
        if let Some(name) = self.cap() {
            key_cap(ui, name, Some(left), ink.gamma_multiply(0.75));
        }
    }

    fn paint_entry(&self, ui: &Ui, rect: Rect, detail: &Words, ink: Color32) {
        let arrow = rect.right_center() - vec2(20.0, 0.0);
        Icon::Right.paint(ui.painter(), arrow, ink.gamma_multiply(0.6));
        let inside = rect.shrink2(vec2(theme::MARGIN, 10.0)).with_max_x(rect.right() - 32.0);
        self.label().colour(ink).put(ui, inside, Align2::LEFT_TOP);
        let detail = Text::aside(detail.clone()).colour(ink.gamma_multiply(0.7));
        detail.line(ui, inside, Align2::LEFT_BOTTOM);
    }
}

fn key_name(key: Key) -> &'static str {
    if key == Key::Escape { "Esc" } else { key.name() }
}
