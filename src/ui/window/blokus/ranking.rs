//! The ranking, with the parts of each score.

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::{Colour, OutReason, Player};

use crate::{
    game::blokus::{Blokus, SeatScore, Standing},
    i18n::{Message, msg},
    ui::window::{
        theme,
        widgets::{Text, swatch},
    },
};

/// `who` gives a player's name and colour.
pub fn ranking(ui: &mut Ui, game: &Blokus, who: impl Fn(Player) -> Option<(String, Colour)>) {
    let mut standings = game.position().standings();
    standings.sort_by_key(|standing| standing.rank);
    ui.spacing_mut().item_spacing.y = 6.0;
    for standing in &standings {
        who(standing.player).into_iter().for_each(|who| place(ui, game, standing, who));
    }
}

fn place(ui: &mut Ui, game: &Blokus, standing: &Standing, (name, colour): (String, Colour)) {
    let parts = parts(game, standing.player);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), 34.0 + 15.0 * parts.len() as f32));
    let is_first = standing.rank == 1;
    let fill = if is_first {
        theme::mix(theme::PANEL, theme::paint_of(colour), 0.22)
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
    swatch(ui.painter(), inside.left_center() + vec2(32.0, 0.0), 20.0, colour);
    let score = Text::bold(standing.score.to_string().replace('-', "−"), theme::HEADING);
    let right = score.put(ui, inside, Align2::RIGHT_CENTER).left() - 4.0;
    let mut words = Rect::from_x_y_ranges(inside.left() + 51.0..=right, inside.y_range());
    words.min.y = Text::bold(name, theme::BODY).rows(1).put(ui, words, Align2::LEFT_TOP).bottom();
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
