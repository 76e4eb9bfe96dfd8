//! The panel that sets the task, says how a move did, and offers what to do next.

use egui::{Align2, Color32, Key, Rect, ScrollArea, Ui, vec2};

use crate::{
    i18n::msg,
    present::practice::{Action, Figures, Offer, PracticeView, Tone},
    ui::window::{
        theme::{self, GAP},
        widgets::{Button, Icon, Text, Words, panel, row, within},
    },
};

const BUTTON: f32 = 34.0;
const SEAM: f32 = 6.0;
/// Enough for a verdict, and for one with figures. More would part the buttons from the words.
const TALLEST: (f32, f32) = (380.0, 560.0);

pub fn show(ui: &mut Ui, area: Rect, view: &PracticeView) -> Option<Action> {
    let tallest = if view.figures.is_empty() { TALLEST.0 } else { TALLEST.1 };
    let area = area.with_max_y(area.bottom().min(area.top() + tallest));
    let mut rest = panel(ui, area);
    let mut from_the_bottom = || {
        let line = rest.with_min_y(rest.bottom() - BUTTON);
        rest.max.y = line.top() - SEAM;
        line
    };
    let offers =
        view.offers.iter().filter(|it| !matches!(it.action, Action::Earlier | Action::Later));
    let (main, others): (Vec<_>, Vec<_>) = offers.partition(|offer| offer.is_main);
    let mut asked = None;
    for offers in [others, main].iter().filter(|offers| !offers.is_empty()) {
        asked = asked.or(buttons(ui, from_the_bottom(), offers));
    }
    if view.step.is_some() {
        asked = asked.or(stepper(ui, from_the_bottom(), view));
    }
    within(ui, rest.shrink(4.0), |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| words(ui, view))
    });
    asked
}

/// Right and wrong have a sign as well as a colour.
fn look(tone: Tone) -> (Color32, Option<Icon>) {
    match tone {
        Tone::Plain | Tone::Answer => (theme::TEXT, None),
        Tone::Right => (theme::GOOD, Some(Icon::Tick)),
        Tone::Closer => (theme::CAUTION, Some(Icon::Up)),
        Tone::Wrong => (theme::BAD, Some(Icon::Cross)),
    }
}

fn words(ui: &mut Ui, view: &PracticeView) {
    let (ink, icon) = look(view.tone);
    ui.horizontal_top(|ui| {
        if let Some(icon) = icon {
            let (_, place) = ui.allocate_space(vec2(Icon::SIZE, 22.0));
            icon.paint(ui.painter(), place.center(), ink);
        }
        Text::bold(view.headline.clone(), theme::BODY + 2.0).colour(ink).show(ui);
    });
    // A hint comes first, so that it is seen without scrolling.
    if let Some(hint) = &view.hint {
        Text::body(hint.words.clone()).size(theme::BODY - 1.0).colour(theme::GOOD).show(ui);
    }
    if !view.figures.is_empty() {
        table(ui, &view.figures);
    }
    for detail in &view.details {
        Text::muted(detail.clone()).size(theme::BODY - 1.0).show(ui);
    }
}

fn table(ui: &mut Ui, rows: &[Figures]) {
    const ROW: f32 = 20.0;
    const LEAD: f32 = 64.0;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW * (rows.len() + 1) as f32));
    let mut line = area.with_max_y(area.top() + ROW);
    let before_lead = |line: Rect| line.with_max_x(line.right() - LEAD);
    Text::aside(msg!("retry-column-prospects")).line(ui, before_lead(line), Align2::RIGHT_CENTER);
    Text::aside(msg!("retry-column-lead")).line(ui, line, Align2::RIGHT_CENTER);
    ui.painter().hline(line.x_range(), line.bottom(), (1.0, theme::LINE));
    let cell = |words: Words| Text::body(words).size(theme::BODY - 1.0);
    for Figures { label, prospects, lead } in rows {
        line = line.translate(vec2(0.0, ROW));
        cell(label.clone().into()).line(ui, line, Align2::LEFT_BOTTOM);
        cell(prospects.clone().into()).line(ui, before_lead(line), Align2::RIGHT_BOTTOM);
        cell(lead.clone().into()).line(ui, line, Align2::RIGHT_BOTTOM);
    }
}

fn buttons(ui: &mut Ui, area: Rect, offers: &[&Offer]) -> Option<Action> {
    let width = (area.width() + SEAM) / offers.len() as f32 - SEAM;
    let button = |offer: &Offer| {
        let button = Button::new(offer.label.clone()).size(width, BUTTON);
        match offer.action {
            _ if offer.is_main => button.primary().key(Key::Enter),
            Action::Hint => button.key(Key::H),
            Action::Answer => button.key(Key::A),
            Action::Again => button.key(Key::T),
            _ => button.key(Key::N),
        }
    };
    within(ui, area, |ui| {
        row(ui, BUTTON, |ui| {
            ui.spacing_mut().item_spacing.x = SEAM;
            offers.iter().fold(None, |asked, it| button(it).show(ui).then_some(it.action).or(asked))
        })
    })
}

/// Steps through the line on the board.
fn stepper(ui: &mut Ui, area: Rect, view: &PracticeView) -> Option<Action> {
    const WIDTH: f32 = 52.0;
    let between = area.shrink2(vec2(WIDTH + GAP, 0.0));
    Text::aside(view.step.clone()?).line(ui, between, Align2::CENTER_CENTER);
    let mut step = |action, icon, words, key, place: Rect| {
        let is_offered = view.offers.iter().any(|offer| offer.action == action);
        let button = Button::icon_only(icon, words).hidden_key(key).size(WIDTH, BUTTON);
        within(ui, place, |ui| button.enabled(is_offered).show(ui)).then_some(action)
    };
    let right = area.with_min_x(area.right() - WIDTH);
    let earlier = step(Action::Earlier, Icon::Left, msg!("practice-earlier"), Key::ArrowLeft, area);
    earlier.or(step(Action::Later, Icon::Right, msg!("practice-later"), Key::ArrowRight, right))
}
