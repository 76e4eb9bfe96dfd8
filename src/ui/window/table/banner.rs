//! A strip for whatever stands in the way of play, with the buttons that deal with it.

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Action;

use super::{Request, TableUi, dialogs::Dialog};
use crate::{
    i18n::{Message, msg},
    present::{Intent, Notice, Offer, Tone},
    ui::window::{
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Icon, Text, within},
    },
};

/// Three rows of text.
const HEIGHT: f32 = 58.0;
/// One row, with a little to spare.
const ROW: f32 = 20.0;
const PADDING: f32 = 12.0;
const SEAM: f32 = 4.0;
/// The buttons go one above another where side by side they would take more of the width.
const MOST_FOR_BUTTONS: f32 = 0.45;

/// The keys are far from those that turn a piece.
pub fn button(offer: &Offer) -> Button {
    Button::new(offer.label.clone()).key(match (&offer.intent, offer.action()) {
        (Intent::Leave, _) => Key::Q,
        (Intent::Send(_), _) => Key::L,
        (Intent::TakeOver, _) => Key::U,
        (Intent::Seats(_), _) | (_, Some(Action::Start)) => Key::O,
        (_, Some(Action::Resume)) => Key::P,
        (_, Some(Action::AnswerTakeback(true) | Action::AnswerRematch(true))) => Key::Y,
        (_, Some(Action::AnswerTakeback(false) | Action::AnswerRematch(false))) => Key::N,
        _ => Key::J,
    })
}

/// All that a notice says, in reading order.
pub fn sentences(notice: &Notice) -> impl Iterator<Item = Message> {
    notice.cause.iter().chain([&notice.text]).chain(&notice.detail).cloned()
}

/// Adds it to a page's layout, as tall as it needs to be.
pub fn add(ui: &mut Ui, table_ui: &mut TableUi) {
    let Some(notice) = &table_ui.view.notice else { return };
    let height = HEIGHT.max(height_for(ui, notice, ui.available_width()) + GAP);
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), height));
    show(ui, strip, table_ui, notice, None);
}

/// Whether a strip of this width has room for it under a heading. A question gets more air.
pub fn is_at_ease(ui: &Ui, notice: &Notice, width: f32) -> bool {
    height_for(ui, notice, width) <= if notice.tone == Tone::Question { ROW } else { 2.0 * ROW }
}

/// The height in which a strip of this width says everything.
fn height_for(ui: &Ui, notice: &Notice, width: f32) -> f32 {
    let strip = Rect::from_min_size(egui::Pos2::ZERO, vec2(width, HEIGHT));
    let (words, _) = divide(ui, strip, &notice.remedies);
    sentences(notice).map(|it| line(it).layout(ui, words.width()).size().y).sum()
}

/// Keeps to the strip. What has no room there is behind a button. `heading` is shown if it fits.
pub fn show(
    ui: &mut Ui,
    strip: Rect,
    table_ui: &mut TableUi,
    notice: &Notice,
    heading: Option<Text>,
) {
    let edge = (1.5, theme::CAUTION);
    ui.painter().rect(strip, theme::PANEL_ROUND, theme::PANEL, edge, egui::StrokeKind::Inside);
    let (mut words, places) = divide(ui, strip, &notice.remedies);
    for (index, (offer, place)) in notice.remedies.iter().zip(places).enumerate() {
        let button = if index == 0 { button(offer).primary() } else { button(offer) };
        within(ui, place, |ui| {
            table_ui.offer(ui, button.size(place.width(), place.height()), offer)
        });
    }
    if height_for(ui, notice, strip.width()) > words.height() {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(30.0), words);
        let more = Button::icon_only(Icon::Info, msg!("table-details")).hidden_key(Key::I).quiet();
        let is_asked = within(ui, place, |ui| more.size(place.width(), place.height()).show(ui));
        table_ui.request(is_asked, Request::Open(Dialog::Notice));
        words.max.x = place.left();
    }
    say(ui, words, notice, heading);
}

fn line(message: Message) -> Text {
    Text::aside(message).colour(theme::CAUTION)
}

/// The room for the words, and each button's place.
fn divide(ui: &Ui, strip: Rect, remedies: &[Offer]) -> (Rect, Vec<Rect>) {
    /// A button's padding, and its key.
    const TRIMMINGS: f32 = 48.0;
    let width_of = |offer: &Offer| {
        let label = Text::bold(offer.label.clone(), theme::BODY - 1.0);
        label.layout(ui, f32::INFINITY).size().x.ceil() + TRIMMINGS
    };
    let side_by_side: f32 = remedies.iter().map(width_of).sum();
    let in_a_column = if side_by_side > MOST_FOR_BUTTONS * strip.width() { 2 } else { 1 };
    let (mut words, mut places) = (strip.shrink2(vec2(PADDING, 0.0)), Vec::new());
    for column in remedies.chunks(in_a_column) {
        let (width, count) = (column.iter().map(width_of).fold(0.0, f32::max), column.len() as f32);
        let each = ((HEIGHT - SEAM) / count).min(CONTROL_HEIGHT + SEAM);
        for row in 0..column.len() {
            let middle = words.center().y + (row as f32 - (count - 1.0) / 2.0) * each;
            let centre = egui::pos2(words.right() - width / 2.0, middle);
            places.push(Rect::from_center_size(centre, vec2(width, each - SEAM)));
        }
        words.max.x -= width + GAP;
    }
    (words, places)
}

/// The notice's text, and then as many of the other lines as fit whole.
fn say(ui: &Ui, mut area: Rect, notice: &Notice, heading: Option<Text>) {
    let width = area.width();
    let height = |text: &Text| text.layout(ui, width).size().y;
    let text = line(notice.text.clone()).fitted(ui, area.size());
    let mut spare = area.height() - height(&text);
    let [cause, detail, heading] =
        [notice.cause.clone().map(line), notice.detail.clone().map(line), heading].map(|it| {
            let fitting = it.filter(|it| height(it) <= spare)?;
            spare -= height(&fitting);
            Some(fitting)
        });
    area.min.y += spare / 2.0;
    for text in [heading, cause, Some(text), detail].into_iter().flatten() {
        area.min.y = text.put(ui, area, Align2::LEFT_TOP).bottom();
    }
}
