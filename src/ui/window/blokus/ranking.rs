//! The ranking, with the parts of each score.

use egui::Ui;
use yosumi_protocol::{Colour, Player};

use crate::{
    game::blokus::{Blokus, SeatScore, Standing},
    i18n::{Message, msg},
    ui::window::widgets::{Placing, out_words},
};

/// `who` gives a player's name and colour.
pub fn ranking(ui: &mut Ui, game: &Blokus, who: impl Fn(Player) -> Option<(String, Colour)>) {
    let mut standings = game.position().standings();
    standings.sort_by_key(|standing| standing.rank);
    ui.spacing_mut().item_spacing.y = 6.0;
    for Standing { player, rank, score, .. } in standings {
        if let Some((name, colour)) = who(player) {
            Placing { rank, name, colour, score, parts: parts(game, player) }.show(ui);
        }
    }
}

/// A line for each thing that went into a player's place.
fn parts(game: &Blokus, player: Player) -> Vec<Message> {
    let scores = game.rules().variant.seats_of(player).map(|seat| game.position().score(seat));
    let sum = |part: fn(SeatScore) -> u8| scores.clone().map(part).sum::<u8>();
    let (all_placed, monomino) = (sum(|it| it.all_placed_bonus), sum(|it| it.monomino_last_bonus));
    let out = game.outs().find(|out| out.player == player).map(|out| out_words(out.reason));
    let parts = [
        Some(msg!("window-part-left", count = sum(|it| it.squares_left))),
        (all_placed > 0).then(|| msg!("window-part-all-placed", bonus = all_placed)),
        (monomino > 0).then(|| msg!("window-part-monomino", bonus = monomino)),
        out,
    ];
    parts.into_iter().flatten().collect()
}
