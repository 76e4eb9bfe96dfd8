//! The presenter's words, joined and coloured as the window shows them.

pub use crate::present::clock::time_left as clock;
use crate::{
    i18n::{Message, msg},
    present::{SeatView, clock::Clock},
    ui::window::{theme, widgets::Text},
};

/// With dots between them.
pub fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
    let and = |first: Message, second: Message| msg!("window-and", first = first, second = second);
    parts.into_iter().reduce(and).unwrap_or_else(|| Message::verbatim(""))
}

/// Whatever is worth knowing about who is in a seat, and whether it is trouble.
pub fn remark(seat: &SeatView) -> Option<(Message, bool)> {
    let you = seat.is_mine.then(|| msg!("window-seat-you"));
    let kind = || Some((joined(you.into_iter().chain([seat.kind.clone()?])), false));
    seat.trouble.clone().map(|trouble| (trouble, true)).or_else(kind)
}

pub fn clock_text(Clock { left, is_running, is_low }: Clock) -> Text {
    let ink = match is_running {
        _ if is_low => theme::BAD,
        true => theme::TEXT,
        false => theme::MUTED,
    };
    Text::bold(clock(left), theme::BODY).colour(ink)
}
