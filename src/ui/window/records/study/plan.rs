//! Where the parts of the editor stand.

use egui::{Align2, Key, Rect, Ui, vec2};

use super::{bar::strip, command::Command};
use crate::{
    i18n::msg,
    ui::window::{blokus::Card, theme::GAP, widgets::Button},
};

pub const EDGE: f32 = 12.0;
const ADVICE: f32 = 38.0;
const STRIP: f32 = 30.0;
const NARROWEST_COLUMN: f32 = 280.0;
const WIDEST_COLUMN: f32 = 380.0;
/// From this width on, everything is shown at once.
const WIDE: f32 = 1100.0;

/// What a narrow window shows under the tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Pieces,
    Notes,
    Analysis,
}

impl Tab {
    pub fn next(self) -> Self {
        match self {
            Self::Pieces => Self::Notes,
            Self::Notes => Self::Analysis,
            Self::Analysis => Self::Pieces,
        }
    }
}

pub struct Plan {
    pub board: Rect,
    pub advice: Rect,
    pub tree: Rect,
    pub tabs: Option<Rect>,
    pub tray: Option<Rect>,
    pub tools: Option<Rect>,
    pub players: Option<Rect>,
    pub comment: Option<Rect>,
    pub analysis: Option<Rect>,
}

/// Cuts a part and a gap off the top.
fn cut(column: &mut Rect, height: f32, gap: f32) -> Rect {
    let part = column.with_max_y(column.top() + height);
    column.min.y = part.bottom() + gap;
    part
}

impl Plan {
    pub fn new(area: Rect, seats: u8, tab: Tab) -> Self {
        let is_wide = area.width() >= WIDE;
        let columns = if is_wide { 2.0 } else { 1.0 };
        let length =
            (area.width() - columns * (NARROWEST_COLUMN + EDGE)).min(area.height() - ADVICE);
        let width = ((area.width() - length) / columns - EDGE).min(WIDEST_COLUMN);
        let size =
            vec2(length + columns * (width + EDGE), area.height().min(length + 3.0 * ADVICE));
        let all = Align2::CENTER_CENTER.align_size_within_rect(size, area);
        let mut right = all.with_min_x(all.right() - width);
        let board = Rect::from_min_size(right.min - vec2(length + EDGE, 0.0), vec2(length, length));
        let advice = Rect::from_min_size(board.left_bottom(), vec2(length, ADVICE));
        let tree = cut(&mut right, all.height() * if is_wide { 0.34 } else { 0.25 }, GAP);
        let tabs = (!is_wide).then(|| cut(&mut right, STRIP, GAP));
        let mut left = if is_wide { all.with_max_x(all.left() + width) } else { right };
        let shown = |owner: Tab, part: Rect| (is_wide || tab == owner).then_some(part);
        let players = cut(&mut left, Card::COMPACT * f32::from(seats), GAP / 2.0);
        let (comment, analysis) = match left.height() {
            height if is_wide => (cut(&mut left, height * 0.36, GAP), left),
            _ => (left, right),
        };
        let (tray, tools) = right.split_top_bottom_at_y(right.bottom() - STRIP);
        Self {
            board,
            advice,
            tree,
            tabs,
            tray: shown(Tab::Pieces, tray.with_max_y(tray.bottom() - GAP)),
            tools: shown(Tab::Pieces, tools),
            players: shown(Tab::Notes, players),
            comment: shown(Tab::Notes, comment),
            analysis: shown(Tab::Analysis, analysis),
        }
    }
}

pub fn tabs(ui: &mut Ui, area: Rect, shown: Tab) -> Option<Command> {
    let tabs = [
        (Tab::Pieces, msg!("study-pieces")),
        (Tab::Notes, msg!("study-notes")),
        (Tab::Analysis, msg!("study-analysis")),
    ];
    let button = |(tab, words)| {
        (Button::new(words).hidden_key(Key::T).quiet().selected(tab == shown), Command::Show(tab))
    };
    strip(ui, area, tabs.map(button).into())
}
