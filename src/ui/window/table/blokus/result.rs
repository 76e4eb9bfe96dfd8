//! The ranking with the parts of each score, where the record went, and the vote on a rematch.

use egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};
use yosumi_protocol::{Action, OutReason, Phase, Player, Rematch};

use super::super::{Deed, Sitting};
use crate::{
    client::{Ending, Link, Table},
    game::blokus::{Blokus, SeatScore, Standing},
    i18n::{Message, msg},
    ui::window::{
        theme::{self, GAP},
        widgets::{Button, Text, panel, swatch, within},
    },
};

const VOTE_HEIGHT: f32 = 92.0;

pub fn show(ui: &mut Ui, area: Rect, sitting: &mut Sitting, game: &Blokus) {
    let inside = panel(ui, area).shrink(4.0);
    let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - VOTE_HEIGHT);
    let mut standings = game.position().standings();
    standings.sort_by_key(|standing| standing.rank);
    within(ui, upper.with_max_y(upper.bottom() - GAP), |ui| {
        ScrollArea::vertical().id_salt("result").show(ui, |ui| {
            Text::bold(headline(sitting.table, &standings), theme::HEADING + 3.0)
                .colour(theme::IVORY)
                .rows(2)
                .show(ui);
            ui.spacing_mut().item_spacing.y = 6.0;
            standings.iter().for_each(|standing| place(ui, sitting.table, game, standing));
            if let Some(path) = &sitting.model.record {
                ui.add_space(4.0);
                Text::bold(msg!("window-record-saved"), theme::SMALL).colour(theme::MUTED).show(ui);
                Text::aside(msg!("window-path", path = path)).size(theme::SMALL - 1.0).show(ui);
                if Button::new(msg!("window-copy-path")).key(Key::C).size(0.0, 28.0).show(ui) {
                    ui.ctx().copy_text(path.display().to_string());
                }
            }
        })
    });
    vote(ui, lower, sitting);
}

fn headline(table: &Table, standings: &[Standing]) -> Message {
    let mut winners =
        standings.iter().filter(|it| it.rank == 1).filter_map(|it| table.person(it.player));
    match (winners.next(), winners.next()) {
        (Some(winner), None) if winner.mine && table.mine().count() == 1 => msg!("window-you-win"),
        (Some(winner), None) => msg!("window-wins", name = &winner.name),
        _ => msg!("window-tie"),
    }
}

fn place(ui: &mut Ui, table: &Table, game: &Blokus, standing: &Standing) {
    let Some(person) = table.person(standing.player) else { return };
    let parts = parts(game, standing.player);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), 34.0 + 15.0 * parts.len() as f32));
    let is_first = standing.rank == 1;
    let fill = if is_first {
        theme::mix(theme::PANEL, theme::paint_of(person.colour), 0.22)
    } else {
        theme::RAISED
    };
    ui.painter().rect_filled(area, theme::ROUND, fill);
    let inside = area.shrink2(vec2(10.0, 7.0));
    let rank = Text::bold(standing.rank.to_string(), theme::HEADING);
    rank.colour(if is_first { theme::IVORY } else { theme::MUTED }).put(
        ui,
        inside,
        Align2::LEFT_CENTER,
    );
    swatch(ui.painter(), inside.left_center() + vec2(32.0, 0.0), 20.0, person.colour);
    let score = Text::bold(standing.score.to_string().replace('-', "−"), theme::HEADING);
    let right = score.put(ui, inside, Align2::RIGHT_CENTER).left() - 4.0;
    let mut words = Rect::from_x_y_ranges(inside.left() + 51.0..=right, inside.y_range());
    words.min.y = Text::bold(person.name.to_string(), theme::BODY)
        .rows(1)
        .put(ui, words, Align2::LEFT_TOP)
        .bottom();
    for part in parts {
        Text::aside(part).size(theme::SMALL - 1.0).rows(1).put(ui, words, Align2::LEFT_TOP);
        words.min.y += 15.0;
    }
}

/// A line for each thing that went into a player's place.
fn parts(game: &Blokus, player: Player) -> Vec<Message> {
    let scores = game.rules().variant.seats_of(player).map(|seat| game.position().score(seat));
    let sum = |part: fn(SeatScore) -> u8| scores.clone().map(part).sum::<u8>();
    let (all_placed, monomino) = (sum(|it| it.all_placed_bonus), sum(|it| it.monomino_last_bonus));
    let out = game.outs().find(|out| out.player == player).map(|out| match out.reason {
        OutReason::Resigned => msg!("window-out-resigned"),
        OutReason::Time => msg!("window-out-time"),
        OutReason::Forfeit => msg!("window-out-forfeit"),
    });
    let parts = [
        Some(msg!("window-part-left", count = sum(|it| it.squares_left))),
        (all_placed > 0).then(|| msg!("window-part-all-placed", bonus = all_placed)),
        (monomino > 0).then(|| msg!("window-part-monomino", bonus = monomino)),
        out,
    ];
    parts.into_iter().flatten().collect()
}

fn vote(ui: &mut Ui, area: Rect, sitting: &mut Sitting) {
    let asks = sitting.table.asks_rematch() && sitting.is_live();
    let (upper, lower) = area.split_top_bottom_at_y(area.top() + 50.0);
    let tall = |button: Button| button.size(f32::INFINITY, 42.0);
    if asks {
        if within(ui, upper, |ui| {
            tall(Button::new(msg!("window-rematch")).key(Key::Y).primary()).show(ui)
        }) {
            sitting.act(Action::AnswerRematch(true));
        }
        if within(ui, lower, |ui| tall(Button::new(msg!("window-no-rematch")).key(Key::N)).show(ui))
        {
            sitting.act(Action::AnswerRematch(false));
        }
        return;
    }
    if let Some(state) = state_of_vote(sitting) {
        Text::aside(state).colour(theme::CAUTION).rows(2).put(ui, upper, Align2::CENTER_CENTER);
    }
    if within(ui, lower, |ui| tall(Button::new(msg!("window-main-menu")).key(Key::Q)).show(ui)) {
        sitting.deeds.push(Deed::LeaveNow);
    }
}

fn state_of_vote(sitting: &Sitting) -> Option<Message> {
    let (model, table) = (sitting.model, sitting.table);
    let name = |player: &Player| table.person(*player).map(|person| &person.name);
    let Phase::Over { rematch, .. } = &table.phase else { return None };
    Some(match (&model.ending, &model.link, rematch) {
        (Some(ending), ..) => ending.message(),
        (_, _, Rematch::DeclinedBy(player)) => Ending::NoRematch(name(player).cloned()).message(),
        (_, _, Rematch::NotOffered) => Ending::NoRematch(None).message(),
        (_, Link::Lost(trouble), _) => trouble.message(),
        (_, _, Rematch::Offered { awaited }) => {
            let names: Vec<&str> =
                awaited.iter().filter_map(name).map(|name| name.as_str()).collect();
            msg!("window-rematch-awaits", names = names.join(", "))
        }
    })
}
