//! Each player's prospects through a game.

use egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2,
};

use crate::{
    bot::Verdict,
    editor::Editor,
    record::NodeId,
    ui::window::{shell::trace, theme},
};

/// A triangle that points down, like the prospects.
pub fn mark_costly(painter: &Painter, at: Pos2, fill: Color32) {
    let corners = [vec2(-5.5, -4.0), vec2(5.5, -4.0), vec2(0.0, 5.5)].map(|it| at + it);
    painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.2_f32, theme::TEXT)));
}

/// Returns the move that was clicked or dragged to.
pub fn show(ui: &Ui, area: Rect, editor: &Editor, verdicts: &[Verdict]) -> Option<NodeId> {
    let (painter, record) = (ui.painter(), editor.record());
    painter.rect_filled(area, theme::ROUND, theme::WELL);
    trace::spot(ui, "graph", verdicts.len(), area);
    let plot = area.shrink(10.0).with_min_x(area.left() + 36.0);
    let last = verdicts.len().saturating_sub(1).max(1) as f32;
    let point = |index: usize, share: f32| plot.lerp_inside(vec2(index as f32 / last, 1.0 - share));
    for percent in [0_u8, 50, 100] {
        let y = point(0, f32::from(percent) / 100.0).y;
        painter.hline(plot.x_range(), y, (1.0, theme::RAISED));
        let font = theme::font(theme::TINY - 1.0);
        let place = pos2(plot.left() - 4.0, y);
        painter.text(place, Align2::RIGHT_CENTER, format!("{percent}%"), font, theme::FAINT);
    }
    let response = ui.interact(area, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
    let index_at =
        |at: Pos2| ((at.x - plot.left()) / plot.width() * last).round().clamp(0.0, last) as usize;
    let is_shown = |node| verdicts.iter().position(|it| it.node == node);
    let shown = editor.tree().ancestry(editor.cursor()).find_map(is_shown);
    for (index, ink) in [(response.hover_pos().map(index_at), theme::LINE), (shown, theme::IVORY)] {
        index
            .into_iter()
            .for_each(|it| _ = painter.vline(point(it, 0.0).x, plot.y_range(), (1.5, ink)));
    }
    let paint = |player: usize| theme::paint_of(record.header.seats[player].colour);
    // Partners have the same prospects.
    for player in 0..usize::from(record.rules().variant.side_count()) {
        let points =
            verdicts.iter().enumerate().map(|(index, it)| point(index, it.prospects[player]));
        painter.add(Shape::line(points.collect(), Stroke::new(1.8_f32, paint(player))));
    }
    let costly = verdicts.iter().enumerate().filter(|(_, it)| it.better.is_some());
    let marks =
        costly.map(|(index, it)| (index, point(index, it.prospects[it.mover.index()]), it.mover));
    marks.clone().for_each(|(_, at, mover)| mark_costly(painter, at, paint(mover.index())));

    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let at =
        response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    let mut near = marks.filter(|(_, mark, _)| response.clicked() && mark.distance(at) < 7.0);
    let node = verdicts.get(near.next().map_or(index_at(at), |(index, ..)| index))?.node;
    Some(node).filter(|&node| node != editor.cursor())
}
