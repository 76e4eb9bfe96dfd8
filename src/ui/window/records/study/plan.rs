//! Where the parts of the editor stand.

use egui::{Align2, Key, Rect, Ui, vec2};

use super::{bar::strip, command::Command};
use crate::{
    game::blokus::Variant,
    i18n::{Message, msg},
    ui::window::{
        blokus::Card,
        theme::GAP,
        widgets::{Button, pressed},
    },
};

pub const EDGE: f32 = 12.0;
pub const TABLE_ROW: f32 = 22.0;
const ADVICE: f32 = 38.0;
const STRIP: f32 = 30.0;
const TALLEST_CARD: f32 = 104.0;
const SHORTEST_COMMENT: f32 = 76.0;
/// At the window's foot, it leaves an input method room for its candidates.
const COMMENT_IN_TAB: f32 = 150.0;
/// Enough for three reasons.
const VERDICT: f32 = 250.0;
const NARROWEST_COLUMN: f32 = 280.0;
const WIDEST_COLUMN: f32 = 380.0;
/// From this width on, there is a column on each side of the board.
const WIDE: f32 = 1100.0;

/// A wide window shows the first two together, and likewise the last two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Pieces,
    Notes,
    Review,
    Moves,
}

impl Tab {
    pub fn is_review(self) -> bool {
        matches!(self, Self::Review | Self::Moves)
    }

    fn words(self) -> Message {
        match self {
            Self::Pieces => msg!("study-pieces"),
            Self::Notes => msg!("study-notes"),
            Self::Review => msg!("study-review"),
            Self::Moves => msg!("window-moves"),
        }
    }
}

/// The panels that are in view.
#[derive(Default)]
pub struct Parts {
    pub tree: Option<Rect>,
    pub tray: Option<Rect>,
    pub tools: Option<Rect>,
    pub players: Option<Rect>,
    pub comment: Option<Rect>,
    pub accuracy: Option<Rect>,
    pub graphs: Option<Rect>,
    pub moves: Option<Rect>,
    pub verdict: Option<Rect>,
    pub best_moves: Option<Rect>,
    pub actions: Option<Rect>,
    pub legend: Option<Rect>,
}

pub struct Plan {
    pub board: Rect,
    /// Under the board.
    pub advice: Rect,
    pub tabs: Rect,
    pub parts: Parts,
    is_wide: bool,
}

/// Cuts a part and a gap off the top.
fn cut(column: &mut Rect, height: f32) -> Option<Rect> {
    let part = column.with_max_y(column.top() + height.round());
    column.min.y = part.bottom() + GAP;
    Some(part)
}

fn cut_bottom(column: &mut Rect, height: f32) -> Option<Rect> {
    let part = column.with_min_y(column.bottom() - height.round());
    column.max.y = part.top() - GAP;
    Some(part)
}

/// The height of a table with a heading.
fn table(rows: u8) -> f32 {
    TABLE_ROW * f32::from(rows + 1) + 14.0
}

impl Plan {
    pub fn new(area: Rect, variant: Variant, tab: Tab) -> Self {
        let is_wide = area.width() >= WIDE;
        let columns = if is_wide { 2.0 } else { 1.0 };
        let length =
            (area.width() - columns * (NARROWEST_COLUMN + EDGE)).min(area.height() - ADVICE);
        let width = ((area.width() - length) / columns - EDGE).min(WIDEST_COLUMN);
        let size =
            vec2(length + columns * (width + EDGE), area.height().min(length + 3.0 * ADVICE));
        let all = Align2::CENTER_CENTER.align_size_within_rect(size, area);
        let (tabs, right) =
            all.with_min_x(all.right() - width).split_top_bottom_at_y(all.top() + STRIP);
        let board = Rect::from_min_size(tabs.min - vec2(length + EDGE, 0.0), vec2(length, length));
        let advice = Rect::from_min_size(board.left_bottom(), vec2(length, ADVICE));
        let (left, right) = (
            is_wide.then(|| all.with_max_x(all.left() + width)),
            right.with_min_y(right.top() + GAP),
        );
        let parts = match tab.is_review() {
            true => Parts::for_review(left, right, variant, tab),
            false => Parts::for_editing(left, right, variant, tab),
        };
        Self { board, advice, tabs, parts, is_wide }
    }

    pub fn show_tabs(&self, ui: &mut Ui, shown: Tab) -> Option<Command> {
        let (tabs, shown): (&[Tab], _) = match self.is_wide {
            true if shown.is_review() => (&[Tab::Pieces, Tab::Review], Tab::Review),
            true => (&[Tab::Pieces, Tab::Review], Tab::Pieces),
            false => (&[Tab::Pieces, Tab::Notes, Tab::Review, Tab::Moves], shown),
        };
        let next = tabs.iter().cycle().skip_while(|&&tab| tab != shown).nth(1).copied();
        let typed = pressed(ui, Key::T).and(next).map(Command::Show);
        let button = |&tab: &Tab| {
            let button = Button::new(tab.words()).hidden_key(Key::T).quiet().selected(tab == shown);
            match tab {
                Tab::Review if shown.is_review() => (button, Command::Show(tab)),
                Tab::Review if self.is_wide => (button.key(Key::A), Command::Review),
                Tab::Review => (button, Command::Review),
                _ => (button, Command::Show(tab)),
            }
        };
        strip(ui, self.tabs, tabs.iter().map(button).collect()).or(typed)
    }
}

impl Parts {
    fn for_editing(left: Option<Rect>, mut right: Rect, variant: Variant, tab: Tab) -> Self {
        let tree_height = right.height() * 0.265;
        let mut parts = Self { tree: cut(&mut right, tree_height), ..Self::default() };
        if let Some(mut column) = left.or((tab == Tab::Notes).then_some(right)) {
            let seats = f32::from(variant.seat_count());
            let others = SHORTEST_COMMENT + table(3) + VERDICT + 2.0 * GAP;
            let below = if left.is_some() { others } else { COMMENT_IN_TAB };
            let card = ((column.height() - below) / seats).clamp(Card::COMPACT, TALLEST_CARD);
            parts.players = cut(&mut column, card * seats);
            // The last card has a gap of its own.
            column.min.y -= GAP / 2.0;
            if left.is_some() {
                parts.best_moves = cut_bottom(&mut column, table(3));
                let height = (column.height() - GAP - SHORTEST_COMMENT).min(VERDICT);
                parts.verdict = cut_bottom(&mut column, height);
            }
            parts.comment = Some(column);
        }
        if left.is_some() || tab == Tab::Pieces {
            parts.tools = cut_bottom(&mut right, STRIP);
            parts.tray = Some(right);
        }
        parts
    }

    fn for_review(left: Option<Rect>, mut right: Rect, variant: Variant, tab: Tab) -> Self {
        let verdict_height = (right.height() - 335.0).clamp(185.0, 285.0);
        let mut parts = Self { actions: cut_bottom(&mut right, STRIP), ..Self::default() };
        let has_moves = left.is_some() || tab == Tab::Moves;
        if has_moves {
            parts.best_moves = cut_bottom(&mut right, table(3));
        }
        parts.verdict = cut_bottom(&mut right, verdict_height);
        parts.moves = has_moves.then_some(right);
        if let Some(mut column) = left.or((!has_moves).then_some(right)) {
            parts.accuracy = cut(&mut column, table(variant.player_count()));
            if left.is_some() {
                let height = (column.height() * 0.32).max(table(variant.seat_count()));
                parts.comment = cut_bottom(&mut column, height);
            }
            parts.graphs = Some(column);
        }
        parts
    }

    /// The map's legend takes the place of a panel that can be spared.
    pub fn make_room_for_legend(&mut self) {
        let spare = [&mut self.players, &mut self.comment, &mut self.graphs, &mut self.moves];
        self.legend = spare.into_iter().find_map(Option::take);
    }
}
