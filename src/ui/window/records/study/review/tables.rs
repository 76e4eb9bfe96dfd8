//! The review's two small tables: how well each player did, and the legend of the map.

use egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};
use yosumi_protocol::Colour;

use super::{
    super::{command::Command, plan::TABLE_ROW, players::name_of_seat},
    Mistake, Summary,
};
use crate::{
    game::blokus::Position,
    i18n::{Message, msg},
    present::review::reach_words,
    record::Record,
    review::{Grade, Reach},
    ui::window::{
        blokus::paint_sign,
        shell::trace,
        theme,
        widgets::{Text, Words, panel, swatch},
    },
};

/// Splits a row into what is left of some columns of one width, and those columns.
fn columns<const N: usize>(row: Rect, width: f32) -> (Rect, [Rect; N]) {
    let left = row.right() - width * N as f32;
    let column = |index| {
        Rect::from_min_size(
            row.min + vec2(left - row.left() + width * index as f32, 0.0),
            vec2(width, row.height()),
        )
    };
    (row.with_max_x(left), std::array::from_fn(column))
}

/// The heading's row is the first.
fn rows(ui: &Ui, area: Rect) -> impl Fn(usize) -> Rect + use<> {
    let inside = panel(ui, area).expand2(vec2(-4.0, 3.0));
    move |index| {
        let top = inside.top() + TABLE_ROW * index as f32;
        Rect::from_x_y_ranges(inside.x_range(), top..=top + TABLE_ROW)
    }
}

fn paint_name(ui: &Ui, area: Rect, colour: Colour, name: Message) {
    swatch(ui.painter(), area.left_center() + vec2(7.0, 0.0), 14.0, colour);
    let name = Text::body(name).size(theme::BODY - 1.0);
    name.line(ui, area.with_min_x(area.left() + 21.0), Align2::LEFT_CENTER);
}

fn explain(ui: &Ui, area: Rect, words: Message) {
    let id = ui.scope_id().with(("explained", area.left() as i32, area.top() as i32));
    ui.interact(area, id, Sense::hover()).on_hover_text(Words::from(words).text(ui));
}

/// A click on a count goes to that player's next move of that grade.
pub fn accuracy(ui: &Ui, area: Rect, summary: &Summary) -> Option<Command> {
    const COUNT: f32 = 30.0;
    let row = rows(ui, area);
    let (title, heads) = columns::<3>(row(0), COUNT);
    let is_partial = !summary.is_complete && !summary.review.verdicts.is_empty();
    let words = if is_partial { msg!("study-accuracy-so-far") } else { msg!("study-accuracy") };
    Text::label(words).line(ui, title, Align2::LEFT_CENTER);
    for (head, grade) in heads.into_iter().zip(Grade::MARKED) {
        paint_sign(ui.painter(), head.center(), 9.0, theme::ink_of(grade), grade.sign());
        explain(ui, head, grade.into());
    }
    let mut asked = None;
    for (index, player) in (1..).zip(&summary.players) {
        let (rest, cells) = columns::<3>(row(index), COUNT);
        explain(ui, rest, player.words.clone());
        let (name, [percent]) = columns(rest.with_max_x(rest.right() - theme::GAP), 48.0);
        paint_name(ui, name, player.colour, player.name.clone());
        let Some(accuracy) = player.accuracy else { continue };
        Text::bold(msg!("study-percent", percent = accuracy), theme::BODY).line(
            ui,
            percent,
            Align2::RIGHT_CENTER,
        );
        for (cell, (grade, count)) in cells.into_iter().zip(player.counts) {
            let name = format!("count-{index}-{}", grade.word());
            if count > 0 {
                let response = ui.interact(cell, ui.scope_id().with(&name), Sense::CLICK);
                if response.hovered() {
                    ui.painter().rect_filled(cell, 6, theme::RAISED);
                }
                if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    asked = Some(Command::Mistake(Mistake::NextOf(player.player, grade)));
                }
            }
            let ink = if count > 0 { theme::ink_of(grade) } else { theme::FAINT };
            let font = theme::bold(theme::SMALL);
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, count, font, ink);
            trace::spot(ui, name, count, cell);
        }
    }
    asked
}

pub fn reach(ui: &Ui, area: Rect, record: &Record, position: &Position, reach: &Reach) {
    const FIGURE: f32 = 72.0;
    let (row, colours) = (rows(ui, area), record.colours());
    let (title, heads) = columns::<2>(row(0), FIGURE);
    Text::label(msg!("study-map")).line(ui, title, Align2::LEFT_CENTER);
    for (head, words) in heads.into_iter().zip([msg!("study-map-reaches"), msg!("study-map-first")])
    {
        Text::aside(words).line(ui, head, Align2::RIGHT_CENTER);
    }
    for (seat, words) in reach_words(position, reach, &colours) {
        let (name, cells) = columns::<2>(row(seat.index() + 1), FIGURE);
        paint_name(ui, name, colours[seat.index()], name_of_seat(record, seat));
        for (cell, squares) in cells.into_iter().zip([reach.cells(seat), reach.room(seat)]) {
            Text::bold(squares.count().to_string(), theme::SMALL).line(
                ui,
                cell,
                Align2::RIGHT_CENTER,
            );
        }
        explain(ui, row(seat.index() + 1), words);
    }
    let below = row(colours.len() + 1).translate(vec2(0.0, 4.0)).with_max_y(area.bottom() - 6.0);
    let key = Text::aside(msg!("study-map-key")).size(theme::SMALL - 1.0);
    if key.layout(ui, below.width()).size().y <= below.height() {
        key.put(ui, below, Align2::LEFT_TOP);
    }
}
