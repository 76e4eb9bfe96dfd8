//! The line through the cursor, with a column for each colour and the grades beside the moves.

use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    editor::Editor,
    game::blokus::{Code, MoveLine},
    record::NodeId,
    review::{Grade, Review},
    ui::window::{
        blokus::{paint_piece, paint_sign},
        shell::trace,
        theme,
        widgets::{ListedMove, Text, panel, within},
    },
};

const ROW: f32 = 28.0;
/// A narrower cell has only a picture of its move.
const WIDE_CELL: f32 = 125.0;

#[derive(Default)]
pub struct MoveGrid {
    /// The move that was last brought into view, and the size of the view.
    followed: Option<(NodeId, Vec2)>,
}

impl MoveGrid {
    /// Returns the move that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        editor: &Editor,
        review: &Review,
    ) -> Option<NodeId> {
        let (inside, view) = (panel(ui, area).expand(4.0), (editor.cursor(), area.size()));
        let must_scroll = self.followed.replace(view) != Some(view);
        let scroll = ScrollArea::vertical().id_salt("review moves");
        let scroll = scroll.auto_shrink(false).min_scrolled_height(0.0);
        let rounds = |ui: &mut Ui| show_rounds(ui, editor, review, must_scroll);
        let clicked = within(ui, inside, |ui| scroll.show(ui, rounds).inner)?;
        // The list must not move under the pointer.
        self.followed = Some((clicked, area.size()));
        Some(clicked)
    }
}

fn show_rounds(ui: &mut Ui, editor: &Editor, review: &Review, must_scroll: bool) -> Option<NodeId> {
    let (tree, seats) = (editor.tree(), editor.record().rules().variant.seat_count());
    let nodes = editor.current_line().into_iter().filter(|&node| !tree.is_within_set_up(node));
    let lines: Vec<_> = nodes.filter_map(|node| Some((node, tree.line(node)?))).collect();
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    if must_scroll && editor.cursor() == NodeId::ROOT {
        ui.scroll_to_cursor(None);
    }
    for round in lines.chunk_by(|(_, first), (_, second)| first.seat < second.seat) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width() - 4.0, ROW));
        let size = vec2(row.width() / f32::from(seats), ROW);
        for &(node, line) in round {
            let cell =
                Rect::from_min_size(row.min + vec2(size.x * f32::from(line.seat.0), 0.0), size);
            if must_scroll && node == editor.cursor() {
                ui.scroll_to_rect(cell.expand2(vec2(0.0, ROW)), None);
            }
            if !ui.is_rect_visible(cell) {
                continue;
            }
            let response = ui.interact(cell, ui.scope_id().with(node), Sense::CLICK);
            let grade = review.verdict(node).map(|it| it.judgement.grade());
            paint_cell(ui, cell.shrink(1.0), editor, (node, line), grade, response.hovered());
            clicked = clicked
                .or(response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(node));
        }
    }
    clicked
}

fn paint_cell(
    ui: &Ui,
    cell: Rect,
    editor: &Editor,
    (node, line): (NodeId, MoveLine),
    grade: Option<Grade>,
    is_hovered: bool,
) {
    let (painter, tree, marked) = (ui.painter(), editor.tree(), grade.filter(|it| it.is_marked()));
    let at = |x: f32| cell.left_center() + vec2(x, 0.0);
    let fill = match node {
        _ if is_hovered || node == editor.cursor() => theme::RAISED,
        _ if !tree.is_on_main_line(node) => theme::WELL,
        _ => theme::PANEL,
    };
    let fill = marked.map_or(fill, |grade| theme::mix(fill, theme::ink_of(grade), 0.1));
    let edge = if node == editor.cursor() { theme::IVORY } else { fill };
    painter.rect(cell, 6, fill, (1.5, edge), StrokeKind::Inside);
    painter.text(at(20.0), Align2::RIGHT_CENTER, line.ply, theme::font(theme::TINY), theme::MUTED);
    let write = |x: f32, ink| {
        let words =
            Text::aside(line.words()).size(theme::SMALL - 1.0).rows(1).layout(ui, cell.width() - x);
        painter.galley_with_override_text_color(
            at(x) - vec2(0.0, words.size().y / 2.0),
            words,
            ink,
        );
    };
    match line.played.placement() {
        Some(placement) => {
            let Code { piece, orientation, .. } = placement.code();
            let colour = editor.record().header.seats[line.seat.index()].colour;
            paint_piece(
                painter,
                Rect::from_center_size(at(34.0), vec2(20.0, 20.0)),
                piece,
                orientation,
                colour,
            );
            if cell.width() >= WIDE_CELL {
                write(51.0, marked.map_or(theme::TEXT, theme::ink_of));
            }
        }
        None => write(26.0, theme::FAINT),
    }
    if let Some(grade) = marked {
        paint_sign(painter, at(cell.width() - 11.0), 8.5, theme::ink_of(grade), grade.sign());
    }
    if !tree.notes(node).comment.is_empty() {
        painter.circle_filled(cell.left_top() + vec2(5.0, 5.0), 2.0, theme::IVORY);
    }
    if ui.clip_rect().contains_rect(cell) {
        trace::spot(ui, format_args!("move-{}", line.ply), grade.map_or("", Grade::word), cell);
    }
}
