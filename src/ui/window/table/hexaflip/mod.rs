//! A game of HexaFlip at a table: the hands, the board, the trophy and the result.

mod outcome;
mod players;

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::{Action, Payload, Player};

use super::{
    Sitting,
    frame::{ADVICE, EDGE, Frame},
    result, words,
};
use crate::{
    client::Table,
    game::hexaflip::{HexaFlip, PLAYERS, Stage, hand_payload, opponent, trophy_payload},
    i18n::{Message, msg},
    ui::window::{
        hexaflip::{Areas, Bench, BoardView, HandPicker, Scene, TrophyPicker, Turn, keys_help},
        theme::{self, GAP},
        widgets::{MoveList, Text, panel, within},
    },
};

const SIDE_WIDTHS: (f32, f32) = (290.0, 400.0);

#[derive(Default)]
pub struct HexaFlipTable {
    board: BoardView,
    picker: HandPicker,
    bench: Bench,
    moves: MoveList,
    trophy: TrophyPicker,
    farewell: outcome::Farewell,
}

struct Plan {
    board: Rect,
    advice: Rect,
    players: Rect,
    /// For the hand, and later the trophy.
    side: Rect,
}

impl Plan {
    fn new(area: Rect) -> Self {
        let width = (0.32 * area.width()).clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1);
        let (left, column) = area.split_left_right_at_x(area.right() - width);
        let left = left.with_max_x(left.right() - EDGE);
        let (board, advice) = left.split_top_bottom_at_y(left.bottom() - ADVICE);
        let (players, side) = column.split_top_bottom_at_y(column.top() + 2.0 * players::HEIGHT);
        Self { board, advice: advice.translate(vec2(0.0, 2.0)), players, side }
    }
}

impl HexaFlipTable {
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting, game: &HexaFlip) {
        let (frame, table) = (Frame::begin(ui, sitting), sitting.table);
        let (plan, scene) =
            (Plan::new(frame.inside), Scene { game, colours: &table.seat_colours() });
        let me = table.mine().next().map(|me| me.player);
        let picks = me.filter(|&me| game.stage() == Stage::Hands && !game.has_picked(me));
        let may_choose = sitting.is_live() && !sitting.model.pending && table.my_choice().is_some();
        let action = match picks {
            Some(me) => {
                let areas = [plan.board, plan.advice, plan.side];
                let hand = self.picker.show(ui, areas, scene, me, may_choose);
                hand.map(|hand| Action::Choose(me, hand_payload(&hand)))
            }
            None => self.show_game(ui, sitting, scene, &plan, may_choose),
        };
        action.into_iter().for_each(|action| sitting.act(action));
        if table.is_over() {
            let about = |ui: &mut Ui| outcome::show(ui, table, game);
            result::show(
                ui,
                plan.players.union(plan.side),
                sitting,
                outcome::headline(table, game),
                about,
            );
            self.farewell.tend(ui, sitting, game);
        } else {
            players::show(ui, plan.players, table, game);
        }
        frame.end(ui, sitting, keys_help, |_| {});
    }

    fn show_game(
        &mut self,
        ui: &mut Ui,
        sitting: &Sitting,
        scene: Scene,
        plan: &Plan,
        may_choose: bool,
    ) -> Option<Action> {
        let (table, game) = (sitting.table, scene.game);
        let options = &sitting.desk.context.settings.window;
        let total = game.lines().len();
        self.moves.take_keys(ui, total);
        let earlier = self.moves.looking_at.map(|moves| game.after(moves));
        let shown = Scene { game: earlier.as_ref().unwrap_or(game), ..scene };
        let grid = self.board.show(ui, plan.board, shown, options);
        if earlier.is_some() {
            self.moves.show_way_back(ui, plan.advice, total);
        }
        let me = table.mine().next().map(|me| me.player);
        match game.stage() {
            Stage::New | Stage::Hands | Stage::Moves => {
                let player = me.unwrap_or(game.board().mover());
                let turn = Turn { player, may_place: sitting.model.my_turn().is_some() };
                let areas = Areas { grid, advice: plan.advice, hand: plan.side };
                let played = self.bench.show(ui, &areas, scene, turn, &mut self.moves, options)?;
                Some(Action::Play(played.to_payload()))
            }
            Stage::Trophy => {
                let choice = self.show_trophy(ui, plan, table, scene, may_choose)?;
                Some(Action::Choose(me?, choice))
            }
            Stage::Over => None,
        }
    }

    fn show_trophy(
        &mut self,
        ui: &mut Ui,
        plan: &Plan,
        table: &Table,
        scene: Scene,
        may_choose: bool,
    ) -> Option<Payload> {
        let winner = table.person(scene.game.winner()?)?;
        let loser = table.person(opponent(winner.player))?;
        let about = match () {
            () if winner.mine => msg!("window-trophy-choose"),
            () if loser.mine => msg!("window-trophy-wait", name = &winner.name),
            () => msg!("window-trophy-watch", winner = &winner.name, loser = &loser.name),
        };
        let inside = panel(ui, plan.side);
        let below = within(ui, inside.shrink2(vec2(4.0, 0.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            result::heading(outcome::headline(table, scene.game)).rows(1).show(ui);
            Text::aside(about).rows(3).show(ui).bottom()
        });
        if !winner.mine {
            return None;
        }
        if self.moves.looking_at.is_none() {
            let advice = Text::aside(msg!("window-trophy-advice")).rows(2);
            advice.colour(theme::MUTED).put(ui, plan.advice, Align2::CENTER_CENTER);
        }
        self.trophy.show(ui, inside.with_min_y(below + GAP), scene, may_choose).map(trophy_payload)
    }
}

/// What is going on while nobody is to move.
pub fn status_of_choices(table: &Table, game: &HexaFlip) -> Message {
    let is_awaited = |player: &Player| table.rules().must_choose(*player);
    let awaited: Vec<_> =
        PLAYERS.into_iter().filter(is_awaited).filter_map(|it| table.person(it)).collect();
    match (game.stage(), awaited.iter().any(|person| person.mine), &awaited[..]) {
        (Stage::Trophy, true, _) => msg!("window-status-your-trophy"),
        (Stage::Trophy, _, [one]) => {
            msg!("window-status-their-trophy", name = words::short(&one.name))
        }
        (_, true, _) => msg!("window-status-your-hand"),
        (_, _, [one]) => msg!("window-status-their-hand", name = words::short(&one.name)),
        (_, _, []) => msg!("window-status-fetching"),
        _ => msg!("window-status-hands"),
    }
}
