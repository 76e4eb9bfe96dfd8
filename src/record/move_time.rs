//! A move's time, as a record holds it.
//!
//! It is the first comment line under the move, `* [%time 12.3] [%left 287.7]`, so that a reader that
//! knows nothing of it still keeps it with that move.

use std::fmt::Write;

use yosumi_protocol::MoveTime;

use super::Comment;

const USED: &str = "[%time ";
const LEFT: &str = "[%left ";

/// In seconds, with no more decimals than it needs.
pub(super) fn seconds(ms: u32) -> String {
    (f64::from(ms) / 1000.0).to_string()
}

/// Seconds with up to three decimals, as milliseconds.
pub(super) fn parse_seconds(typed: &str) -> Option<u32> {
    let (whole, decimals) = typed.trim().split_once('.').unwrap_or((typed.trim(), ""));
    let digits = format!("{whole}{decimals:0<3}");
    let is_plain =
        !whole.is_empty() && decimals.len() <= 3 && digits.bytes().all(|it| it.is_ascii_digit());
    is_plain.then(|| digits.parse().ok())?
}

/// `None` unless the comment line is a move's time and nothing else.
pub(super) fn parse(line: &str) -> Option<MoveTime> {
    let mut rest = line.trim();
    let mut take = |tag: &str| {
        let (number, after) = rest.strip_prefix(tag)?.split_once(']')?;
        let ms = parse_seconds(number)?;
        rest = after.trim_start();
        Some(ms)
    };
    let time = MoveTime { used_ms: take(USED), left_ms: take(LEFT) };
    (rest.is_empty() && time != MoveTime::default()).then_some(time)
}

/// Adds the lines that go under a placement.
pub(super) fn write_with(time: MoveTime, comment: &Comment, text: &mut String) {
    // A blank line, which readers drop, keeps a comment from passing for the time.
    if time != MoveTime::default() || comment.lines().next().and_then(parse).is_some() {
        text.push('*');
        for (tag, ms) in [(USED, time.used_ms), (LEFT, time.left_ms)] {
            ms.inspect(|&ms| _ = write!(text, " {tag}{}]", seconds(ms)));
        }
        text.push('\n');
    }
    comment.write_to(text);
}
