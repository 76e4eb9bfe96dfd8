//! The tree of variations. Only the moves in view are drawn.

use std::ops::Range;

use egui::{
    Align2, CursorIcon, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2,
};

use crate::{
    editor::{Editor, Layout, Revision},
    game::blokus::{Change, Move},
    record::NodeId,
    review::Review,
    ui::window::{blokus::paint_sign, shell::trace, theme, widgets::Tiles},
};

const STEP: f32 = 28.0;
const TILE: f32 = 21.0;

#[derive(Default)]
pub struct TreeView {
    layout: Option<(Revision, Layout)>,
    /// How far the view has been moved over the tree, in points.
    offset: Vec2,
    /// The cursor's column and row, and the size of the view, when it was last brought into view.
    followed: Option<((usize, usize), Vec2)>,
}

/// The tree as it lies on the screen.
struct Sheet<'a> {
    layout: &'a Layout,
    corner: Pos2,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl TreeView {
    /// Returns the move that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        editor: &Editor,
        review: &Review,
    ) -> Option<NodeId> {
        self.layout.take_if(|(revision, _)| *revision != editor.revision());
        let (_, layout) =
            self.layout.get_or_insert_with(|| (editor.revision(), Layout::new(editor.tree())));
        let response = ui.interact(area, ui.scope_id().with("tree"), Sense::CLICK | Sense::DRAG);
        let room =
            (vec2(layout.columns as f32, layout.rows as f32) * STEP - area.size()).max(Vec2::ZERO);
        self.offset -= response.drag_delta();
        if response.hovered() {
            // The wheel goes along a tree that has nothing below the view.
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            self.offset[usize::from(room.y > 0.0)] -= wheel;
        }
        let place = layout.place_of(editor.cursor()).unwrap_or_default();
        if self.followed.replace((place, area.size())) != Some((place, area.size())) {
            let middle = vec2(place.0 as f32 + 0.5, place.1 as f32 + 0.5) * STEP;
            let margin = (vec2(3.5, 1.5) * STEP).min(area.size() / 2.0);
            self.offset = self.offset.max(middle + margin - area.size()).min(middle - margin);
        }
        self.offset = self.offset.clamp(Vec2::ZERO, room).round();
        let span = |axis: usize| {
            (self.offset[axis] / STEP) as usize
                ..((self.offset + area.size())[axis] / STEP) as usize + 1
        };
        let sheet =
            Sheet { layout, corner: area.min - self.offset, columns: span(0), rows: span(1) };
        let hovered = response.hover_pos().and_then(|at| sheet.node_at(at));

        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
        ui.set_clip_rect(area);
        ui.painter().rect_filled(area, theme::ROUND, theme::WELL);
        sheet.paint_links(ui);
        sheet.paint_moves(ui, editor, review, hovered);
        paint_extent(ui, area, self.offset, room);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(hovered?)
    }
}

impl Sheet<'_> {
    fn middle(&self, column: usize, row: usize) -> Pos2 {
        self.corner + vec2(column as f32 + 0.5, row as f32 + 0.5) * STEP
    }

    fn node_at(&self, at: Pos2) -> Option<NodeId> {
        let steps = (at - self.corner) / STEP;
        self.layout.node_at(steps.x as usize, steps.y as usize)
    }

    fn paint_links(&self, ui: &Ui) {
        let stroke = Stroke::new(2.0_f32, theme::LINE);
        let branches = &self.layout.branches;
        // Thousands of lines below the view may hang from one move, and share one stem here.
        let mut has_stem = vec![false; self.layout.columns];
        for branch in &branches[branches.partition_point(|it| it.row < self.rows.start)..] {
            let fork = branch.column.saturating_sub(1);
            if self.rows.contains(&branch.row) {
                let end = self.middle(branch.column + branch.nodes.len() - 1, branch.row);
                ui.painter().line_segment([self.middle(fork, branch.row), end], stroke);
            }
            if let Some(top) = branch.parent_row.filter(|&top| top < self.rows.end)
                && self.columns.contains(&fork)
                && (branch.row < self.rows.end || !std::mem::replace(&mut has_stem[fork], true))
            {
                let ends =
                    [top.max(self.rows.start.saturating_sub(1)), branch.row.min(self.rows.end)];
                ui.painter().line_segment(ends.map(|row| self.middle(fork, row)), stroke);
            }
        }
    }

    fn paint_moves(&self, ui: &Ui, editor: &Editor, review: &Review, hovered: Option<NodeId>) {
        let (tree, painter) = (editor.tree(), ui.painter());
        let (current, colours) = (editor.current_line(), editor.record().colours());
        let places =
            self.rows.clone().flat_map(|row| self.columns.clone().map(move |it| (it, row)));
        for (column, row) in places {
            let Some(node) = self.layout.node_at(column, row) else { continue };
            let rect = Rect::from_center_size(self.middle(column, row), Vec2::splat(TILE));
            let is_current = column.checked_sub(1).and_then(|it| current.get(it)) == Some(&node);
            match tree.line(node) {
                None => _ = painter.circle(rect.center(), 6.0, theme::WELL, (2.5, theme::MUTED)),
                Some(line) => {
                    let (colour, fade) =
                        (colours[line.seat.index()], if is_current { 0.0 } else { 0.4 });
                    let ink =
                        if matches!(line.played, Move::Place(_) | Move::SetUp(_, Change::Put(_))) {
                            Tiles::new(colour)
                                .blank()
                                .tinted(theme::WELL, fade)
                                .paint(painter, [rect]);
                            theme::WELL
                        } else {
                            let ink = theme::mix(theme::paint_of(colour), theme::WELL, fade);
                            painter.rect(rect, 4, theme::WELL, (1.0, ink), StrokeKind::Inside);
                            ink
                        };
                    let font = theme::bold(theme::TINY);
                    let label = match line.played {
                        Move::SetUp(_, Change::Put(_)) => "+".to_owned(),
                        Move::SetUp(_, Change::Take(_)) => "−".to_owned(),
                        Move::SetUp(_, Change::Turn) => "→".to_owned(),
                        _ => line.ply.to_string(),
                    };
                    painter.text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
                }
            }
            if node == editor.cursor() || hovered == Some(node) {
                let ink = if node == editor.cursor() { theme::IVORY } else { theme::FAINT };
                painter.rect_stroke(rect.expand(1.0), 4, (2.0, ink), StrokeKind::Outside);
            }
            if !tree.notes(node).comment.is_empty() {
                painter.circle(rect.right_top(), 3.0, theme::IVORY, (1.5, theme::WELL));
            }
            let grade = review.verdict(node).map(|verdict| verdict.judgement.grade());
            if let Some(grade) = grade.filter(|grade| grade.is_marked()) {
                let corner = rect.right_bottom() - vec2(1.0, 0.0);
                paint_sign(painter, corner, 6.5, theme::ink_of(grade), grade.sign());
            }
            if ui.clip_rect().contains_rect(rect) {
                let state = if node == editor.cursor() { "shown" } else { "" };
                trace::spot(ui, format_args!("node-{column}-{row}"), state, rect);
            }
        }
    }
}

/// Thin bars that show which part of the tree is in view.
fn paint_extent(ui: &Ui, area: Rect, offset: Vec2, room: Vec2) {
    for axis in (0..2).filter(|&axis| room[axis] > 0.0) {
        let track = area.size()[axis] - 12.0;
        let length = (track * track / (track + room[axis])).max(16.0);
        let mut from = pos2(area.right() - 2.0, area.bottom() - 2.0);
        from[axis] = area.min[axis] + 6.0 + (track - length) * offset[axis] / room[axis];
        let mut to = from;
        to[axis] += length;
        ui.painter().line_segment([from, to], (2.0, theme::FAINT));
    }
}
