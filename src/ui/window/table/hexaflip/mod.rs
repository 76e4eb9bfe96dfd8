//! A game of HexaFlip at a table: the hands, the board, the trophy and the result.

mod players;

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::{Action, Player, Seat};

use super::{
    Request, TableUi,
    frame::{ABOVE_ADVICE, ADVICE, EDGE, Frame},
    result,
    shield::shield,
};
use crate::{
    client::{Command, Table},
    game::hexaflip::{HexaFlip, MoveLine, Stage, Tile, hand_payload, trophy_payload},
    i18n::{Message, msg},
    present::TableView,
    ui::window::{
        app_state::AppState,
        hexaflip::{Areas, Bench, BoardView, HandPicker, Scene, TrophyPicker, Turn},
        hint::HexaFlipHints,
        theme::{self, GAP},
        widgets::{ListedMove, MoveList, Text, Words, key_line, key_lines, panel, within},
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
    hints: HexaFlipHints,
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
        Self { board, advice: advice.translate(vec2(0.0, ABOVE_ADVICE)), players, side }
    }
}

impl HexaFlipTable {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table_ui: &mut TableUi,
        (table, view): (&Table, &TableView),
        game: &HexaFlip,
    ) {
        let frame = Frame::begin(ui);
        let (plan, scene) =
            (Plan::new(frame.inside), Scene { game, colours: &table.seat_colours() });
        let me = view.seats.iter().find(|seat| seat.is_mine).map(|me| me.player);
        let action = match me.filter(|&me| game.stage() == Stage::Hands && !game.has_picked(me)) {
            Some(me) => {
                let areas = [plan.board, plan.advice, plan.side];
                let hand = self.picker.show(ui, areas, scene, me, view.may_choose);
                hand.map(|hand| Action::Choose(me, hand_payload(&hand)))
            }
            None => self.show_game(ui, table_ui.app, view, scene, &plan, me),
        };
        table_ui.requests.extend(action.map(|it| Request::Send(Command::Act(it))));
        match view.final_result() {
            Some(it) => result::show(ui, plan.players.union(plan.side), table_ui, it),
            None => players::show(ui, plan.players, view, game),
        }
        shield(ui, "side", plan.side, (view.result.is_some(), view.final_result().is_some()));
        frame.end(ui, table_ui, view, keys_help, |_| {});
    }

    fn show_game(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        view: &TableView,
        scene: Scene,
        plan: &Plan,
        me: Option<Player>,
    ) -> Option<Action> {
        let (game, options) = (scene.game, &app.context.settings.window);
        let total = game.lines().len();
        self.moves.take_keys(ui, total);
        let earlier = self.moves.looking_at.map(|moves| game.after(moves));
        let shown = Scene { game: earlier.as_ref().unwrap_or(game), ..scene };
        let grid = self.board.show(ui, plan.board, shown, options);
        if earlier.is_some() {
            self.moves.show_way_back(ui, plan.advice, total);
        }
        if view.result.is_some() {
            let trophy = self.show_trophy(ui, plan, view, scene, me)?;
            return Some(Action::Choose(me?, trophy_payload(trophy)));
        }
        let turn = Turn { player: me.unwrap_or(game.board().mover()), may_place: view.may_move };
        let mut areas = Areas { grid, advice: plan.advice, hand: plan.side };
        let asked = (view.may_ask_hint && earlier.is_none()).then_some(game);
        if let Some(hint) = self.hints.beside(ui, &mut areas.advice, &app.wake, asked) {
            self.bench.hold(game, turn.player, hint);
        }
        let played = self.bench.show(ui, &areas, scene, turn, &mut self.moves, options)?;
        Some(Action::Play(played.to_payload()))
    }

    fn show_trophy(
        &mut self,
        ui: &mut Ui,
        plan: &Plan,
        view: &TableView,
        scene: Scene,
        me: Option<Player>,
    ) -> Option<Tile> {
        let result = view.result.as_ref()?;
        let Some((about, None)) = result.trophy.clone() else { return None };
        let inside = panel(ui, plan.side);
        let below = within(ui, inside.shrink2(vec2(4.0, 0.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            result::heading(result.headline.clone()).rows(1).show(ui);
            Text::aside(about).rows(3).show(ui).bottom()
        });
        me.filter(|_| me == scene.game.winner())?;
        if self.moves.looking_at.is_none() {
            let advice = Text::aside(msg!("window-trophy-advice"));
            advice.fit(ui, plan.advice, Align2::CENTER_CENTER);
        }
        self.trophy.show(ui, inside.with_min_y(below + GAP), scene, view.may_choose)
    }
}

fn keys_help(ui: &mut Ui) {
    for words in [msg!("window-hexaflip-rules"), msg!("window-hexaflip-stakes")] {
        Text::body(words).size(theme::BODY - 1.0).colour(theme::MUTED).show(ui);
    }
    ui.add_space(GAP / 2.0);
    let lines = [
        (vec![msg!("window-help-drag").into()], msg!("window-hexaflip-help-drag")),
        key_line(&["Tab", "←", "→"], msg!("window-hexaflip-help-tab")),
        key_line(&["1–25"], msg!("window-hexaflip-help-number")),
        key_line(&["Enter"], msg!("window-help-enter")),
        key_line(&["PageUp", "PageDown"], msg!("window-help-history")),
        key_line(&["Esc"], msg!("window-help-escape")),
    ];
    key_lines(ui, lines);
}

impl ListedMove for MoveLine {
    fn ply(&self) -> u32 {
        self.ply
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn words(&self) -> Words {
        let (cell, values) = (self.played.cell.number(), self.played.values);
        let tile = Tile::from_values(values)
            .map_or_else(|| Message::verbatim(values.to_string()), Tile::name);
        msg!("window-hexaflip-move", tile = tile, cell = cell, count = self.flipped.len()).into()
    }
}
