//! What the review says of the move shown.

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};

use super::{super::players::name_of_seat, Coach, Pointed};
use crate::{
    editor::{Editor, Go},
    i18n::{Message, msg},
    present::review::Explanation,
    record::{NodeId, Record},
    review::Grade,
    ui::window::{
        blokus::{paint_piece, paint_sign, paint_star},
        theme::{self, GAP},
        widgets::{Icon, Text, panel, swatch, within},
    },
};

/// The room for a picture before each paragraph.
const INDENT: f32 = 28.0;

impl Coach {
    pub(super) fn show_verdict(&self, ui: &mut Ui, area: Rect, editor: &Editor) -> Option<Pointed> {
        let inside = panel(ui, area).shrink2(vec2(4.0, 0.0));
        if let Some(job) = &self.job {
            paint_progress(ui, inside, job.progress());
            return None;
        }
        let (head, body) = inside.split_top_bottom_at_y(inside.top() + 24.0);
        let node = self.replayed.as_ref().map_or(editor.cursor(), |&(node, _)| node);
        paint_head(ui, head.with_max_y(head.top() + 18.0), editor.record(), node);
        let scroll = ScrollArea::vertical().id_salt(("verdict", node));
        let scroll = scroll.auto_shrink(false).min_scrolled_height(0.0);
        let contents = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            match self.explaining.answer() {
                Some(said) => show_explanation(ui, editor.record(), said),
                None if self.explaining.is_working() => None,
                None => {
                    Text::aside(self.why_nothing_is_said(editor)).show(ui);
                    None
                }
            }
        };
        within(ui, body.with_max_y(area.bottom() - 4.0), |ui| scroll.show(ui, contents).inner)
    }

    fn why_nothing_is_said(&self, editor: &Editor) -> Message {
        let review = self.review();
        match review.marked().count() {
            _ if self.judging.is_working() => msg!("study-thinking"),
            _ if review.verdicts.is_empty() && self.summary.is_complete => msg!("study-no-moves"),
            _ if review.verdicts.is_empty() => msg!("study-review-text"),
            _ if editor.destination(Go::MainLine).is_some() => msg!("study-review-variation"),
            0 => msg!("study-no-mistakes"),
            count => msg!("study-mistake-count", count = count),
        }
    }
}

fn show_explanation(ui: &mut Ui, record: &Record, said: &Explanation) -> Option<Pointed> {
    let (ink, mut pointed) = (theme::ink_of(said.grade), None);
    let headline = Text::bold(said.headline.clone(), theme::BODY - 1.0).colour(ink);
    let (icon, _) = paragraph(ui, headline, false);
    match said.grade {
        Grade::Best => paint_star(ui.painter(), icon.center(), 10.0),
        Grade::Good => Icon::Tick.paint(ui.painter(), icon.center(), ink),
        grade => paint_sign(ui.painter(), icon.center(), 10.0, ink, grade.sign()),
    }
    for why in &said.reasons {
        let (words, has_cells) = (Text::aside(why.words.clone()), !why.cells.is_empty());
        let (icon, is_pointed) = paragraph(ui, words.colour(theme::TEXT), has_cells);
        pointed = pointed.or(is_pointed.then_some(Pointed::Cells(why.cells)));
        let ring = if is_pointed { theme::IVORY } else { theme::FAINT };
        match why.piece {
            Some((seat, piece)) => {
                let colour = record.header.seats[seat.index()].colour;
                paint_piece(ui.painter(), icon.expand(1.0), piece, piece.flattest(), colour);
            }
            None if has_cells => _ = ui.painter().circle_stroke(icon.center(), 5.5, (2.0, ring)),
            None => _ = ui.painter().circle_filled(icon.center(), 2.5, theme::MUTED),
        }
    }
    said.cost.iter().for_each(|cost| _ = paragraph(ui, Text::aside(cost.clone()), false));
    if said.line.is_some() && said.grade.is_marked() {
        let words = Text::aside(msg!("study-better-line")).colour(theme::GOOD);
        let (icon, is_pointed) = paragraph(ui, words, true);
        paint_star(ui.painter(), icon.center(), 8.0);
        pointed = pointed.or(is_pointed.then_some(Pointed::BetterLine));
    }
    pointed
}

/// Returns the place for its picture, and whether the pointer is on it, if it `responds`.
fn paragraph(ui: &mut Ui, text: Text, responds: bool) -> (Rect, bool) {
    let width = ui.available_width();
    let height = text.layout(ui, width - INDENT).size().y.max(18.0) + 4.0;
    let (area, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let is_pointed = responds && response.hovered();
    if is_pointed {
        ui.painter().rect_filled(area, 6, theme::RAISED);
    }
    text.put(ui, area.with_min_x(area.left() + INDENT), Align2::LEFT_CENTER);
    (Rect::from_min_size(area.min + vec2(1.0, 1.0), vec2(20.0, 20.0)), is_pointed)
}

/// Whose move it was.
fn paint_head(ui: &Ui, area: Rect, record: &Record, node: NodeId) {
    let Some(line) = record.tree().line(node).filter(|it| it.played.placement().is_some()) else {
        Text::label(msg!("study-this-game")).line(ui, area, Align2::LEFT_CENTER);
        return;
    };
    let colour = record.header.seats[line.seat.index()].colour;
    swatch(ui.painter(), area.left_center() + vec2(11.0, 0.0), 14.0, colour);
    let words = msg!("study-move-by", ply = line.ply, name = name_of_seat(record, line.seat));
    Text::label(words).line(ui, area.with_min_x(area.left() + INDENT), Align2::LEFT_CENTER);
}

fn paint_progress(ui: &Ui, area: Rect, (done, all): (usize, usize)) {
    let track =
        Rect::from_center_size(area.center() + vec2(0.0, GAP), vec2(area.width() - 24.0, 8.0));
    let filled = track.with_max_x(track.left() + track.width() * done as f32 / all.max(1) as f32);
    ui.painter().rect_filled(track, 4, theme::WELL);
    ui.painter().rect_filled(filled, 4, theme::IVORY);
    let words = Text::aside(msg!("study-reviewing", done = done, all = all));
    words.put(ui, area.with_max_y(track.top() - GAP), Align2::CENTER_BOTTOM);
}
