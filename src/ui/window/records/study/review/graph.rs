//! The course of a game, as a line for each side.

use egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2,
};

use super::Coach;
use crate::{
    editor::Editor,
    i18n::Message,
    present::review::{Graph, Series},
    record::NodeId,
    review::Grade,
    ui::window::{
        shell::trace,
        theme::{self, GAP},
        widgets::{Button, Text, Words, panel, row, swatch, within},
    },
};

/// With less room than this for each, the graphs take turns.
const LOWEST: f32 = 130.0;
const HEAD: f32 = 22.0;
const TICKS: f32 = 34.0;
const NAMES: f32 = 56.0;
const NAME_HEIGHT: f32 = 13.0;
const LINE_WIDTH: f32 = 1.8;

impl Coach {
    /// Returns the move that was clicked or dragged to.
    pub(super) fn show_graphs(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        editor: &Editor,
    ) -> Option<NodeId> {
        let (graphs, verdicts) = (&self.summary.graphs, &self.summary.review.verdicts);
        let is_shown = |node| verdicts.iter().position(|it| it.node == node);
        let shown = editor.tree().ancestry(editor.cursor()).find_map(is_shown);
        let mut inside = panel(ui, area).expand(4.0);
        let (each, mut picked) = (inside.height() / graphs.len() as f32, None);
        if each >= LOWEST {
            for (measure, graph) in graphs {
                let head = inside.with_max_y(inside.top() + HEAD).shrink2(vec2(8.0, 0.0));
                Text::label(Message::from(*measure)).line(ui, head, Align2::LEFT_CENTER);
                let body =
                    inside.with_min_y(head.bottom() + 2.0).with_max_y(inside.top() + each - 2.0);
                picked = picked.or(show(ui, body, graph, shown));
                inside.min.y += each + 2.0;
            }
        } else {
            let (head, body) = inside.split_top_bottom_at_y(inside.top() + HEAD);
            let switches = |ui: &mut Ui| {
                for (index, (measure, _)) in graphs.iter().enumerate() {
                    let button = Button::new(Message::from(*measure)).quiet();
                    let button = button.size((head.width() - GAP) / graphs.len() as f32, HEAD);
                    if button.selected(index == self.graph_shown).show(ui) {
                        self.graph_shown = index;
                        ui.ctx().request_repaint();
                    }
                }
            };
            within(ui, head, |ui| row(ui, HEAD, switches));
            picked =
                show(ui, body.with_min_y(body.top() + 4.0), &graphs[self.graph_shown].1, shown);
        }
        Some(verdicts.get(picked?)?.node).filter(|&node| node != editor.cursor())
    }
}

/// `shown` and the answer are indices of verdicts.
fn show(ui: &Ui, area: Rect, graph: &Graph, shown: Option<usize>) -> Option<usize> {
    let (painter, count) = (ui.painter(), graph.series.first().map_or(0, |it| it.heights.len()));
    painter.rect_filled(area, theme::ROUND, theme::WELL);
    let plot = area.shrink(10.0).with_min_x(area.left() + TICKS).with_max_x(area.right() - NAMES);
    let last = count.checked_sub(1)?.max(1) as f32;
    trace::spot(ui, "graph", count, plot);
    let point =
        |index: usize, height: f32| plot.lerp_inside(vec2(index as f32 / last, 1.0 - height));
    for (height, label) in &graph.ticks {
        let (y, font) = (point(0, *height).y, theme::font(theme::TINY - 1.0));
        painter.hline(plot.x_range(), y, (1.0, theme::RAISED));
        painter.text(pos2(plot.left() - 4.0, y), Align2::RIGHT_CENTER, label, font, theme::FAINT);
    }
    let id = ui.scope_id().with(("graph", area.top() as i32));
    let mut response = ui.interact(area, id, Sense::CLICK | Sense::DRAG);
    let marks = graph.marks.iter();
    let marks = marks.map(|it| (it, point(it.index, graph.series[it.series].heights[it.index])));
    let index_at = |at: Pos2| {
        let nearest = ((at.x - plot.left()) / plot.width() * last).round().max(0.0) as usize;
        let on_mark = marks.clone().find(|(_, place)| place.distance(at) < 6.0);
        on_mark.map_or(nearest.min(count - 1), |(mark, _)| mark.index)
    };
    let hovered = response.hover_pos().map(index_at);
    for (index, ink) in [(hovered, theme::LINE), (shown, theme::IVORY)] {
        let across = plot.y_range().expand(4.0);
        index.iter().for_each(|&it| _ = painter.vline(point(it, 0.0).x, across, (1.2, ink)));
    }
    for series in &graph.series {
        let points = series.heights.iter().enumerate().map(|(index, &it)| point(index, it));
        paint_line(painter, points.collect(), series);
    }
    // Where the moves are crowded, full-sized marks would hide the lines.
    let scale = (plot.width() / last / 4.5).clamp(0.6, 1.0);
    marks.clone().for_each(|(mark, at)| paint_mark(painter, at, mark.grade, scale));
    paint_names(ui, area, &graph.series, |series| point(count - 1, series.heights[count - 1]).y);

    if let Some(index) = hovered {
        let value = |it: &Series| {
            format!("{}  {}", Words::from(it.name.clone()).text(ui), it.values[index])
        };
        response =
            response.on_hover_text(Vec::from_iter(graph.series.iter().map(value)).join("\n"));
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response
        .interact_pointer_pos()
        .filter(|_| response.clicked() || response.dragged())
        .map(index_at)
}

fn paint_line(painter: &Painter, points: Vec<Pos2>, series: &Series) {
    let stroke = Stroke::new(LINE_WIDTH, theme::paint_of(series.colour));
    if series.dashes.is_empty() {
        painter.add(Shape::line(points, stroke));
        return;
    }
    let pairs = series.dashes.chunks(2).map(|it| (it[0] * LINE_WIDTH, it[1] * LINE_WIDTH));
    let (dashes, gaps): (Vec<_>, Vec<_>) = pairs.unzip();
    painter.extend(Shape::dashed_line_with_offset(&points, stroke, &dashes, &gaps, 0.0));
}

/// A triangle that points down, larger for a worse move.
fn paint_mark(painter: &Painter, at: Pos2, grade: Grade, scale: f32) {
    let size = match grade {
        Grade::Blunder => 5.5,
        Grade::Mistake => 4.2,
        _ => 2.8,
    };
    let corners =
        [vec2(-1.0, -0.75), vec2(1.0, -0.75), vec2(0.0, 1.0)].map(|it| at + it * size * scale);
    let edge = Stroke::new(0.8_f32, Color32::BLACK);
    painter.add(Shape::convex_polygon(corners.into(), theme::ink_of(grade), edge));
}

/// Each line ends at its side's emblem and name. Those that would collide move apart.
fn paint_names(ui: &Ui, area: Rect, all: &[Series], end_of: impl Fn(&Series) -> f32) {
    let mut ends: Vec<_> = all.iter().map(|series| (end_of(series), series)).collect();
    ends.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut highest = area.top();
    for (above, &(end, series)) in ends.iter().enumerate() {
        let lowest = area.bottom() - NAME_HEIGHT * (ends.len() - above) as f32 + 4.0;
        let y = end.min(lowest).max(highest);
        highest = y + NAME_HEIGHT;
        let (left, ink) = (area.right() - NAMES, theme::paint_of(series.colour));
        swatch(ui.painter(), pos2(left + 11.0, y), 11.0, series.colour);
        let name = Text::aside(series.name.clone()).size(theme::TINY - 1.0).colour(ink).rows(1);
        let name = name.layout(ui, NAMES - 21.0);
        ui.painter().galley(pos2(left + 19.0, y - name.size().y / 2.0), name, ink);
    }
}
