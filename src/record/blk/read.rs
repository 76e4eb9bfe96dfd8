//! Reads `.blk` files.

use crate::{
    game::blokus::{Code, Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    record::{
        Format, Key, ReadError, Reading, Record, Remark,
        assemble::{Parts, assemble},
        header_reader::{HeaderReader, excerpt},
        reading::Warnings,
        script::Action,
        typed::{self, Notation, Typed},
    },
};

/// `None` if the text has neither a known key nor a move line.
pub(in crate::record) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    Some(typed::read(text, blank_record)?.map_err(ReadError::from).and_then(|typed| {
        let Typed { head: blank, exits, script, warnings, stop } = typed;
        assemble(Parts { format: Format::Blk, blank, exits, script, warnings, stop })
    }))
}

/// The rules and the header, with no moves.
pub(in crate::record) fn blank_record(
    header: HeaderReader,
    warnings: &mut Warnings,
) -> Result<Record, Remark> {
    let rules = Rules {
        variant: option(&header, Key::Variant, Variant::ALL, Variant::word)?.unwrap_or_default(),
        corners: option(&header, Key::Corners, Corners::ALL, Corners::word)?
            .unwrap_or(Corners::Any),
        scoring: option(&header, Key::Scoring, Scoring::ALL, Scoring::word)?.unwrap_or_default(),
    };
    let header =
        header.finish(rules.variant.seat_count(), rules.variant.player_count(), warnings)?;
    Ok(Record { header, ..Record::new(rules) })
}

fn option<T: Copy>(
    header: &HeaderReader,
    key: Key,
    all: &[T],
    word: fn(T) -> &'static str,
) -> Result<Option<T>, Remark> {
    let Some((line, typed)) = header.word(key) else { return Ok(None) };
    all.iter().copied().find(|&option| word(option) == typed).map(Some).ok_or_else(|| {
        let choices = all.iter().map(|&option| word(option)).collect::<Vec<_>>().join(", ");
        let typed = excerpt(&typed);
        Remark::new(line, msg!("record-option", key = key.name(), typed = typed, choices = choices))
    })
}

impl Notation for Action {
    const EXAMPLE: &str = "006 02 0307j0";

    fn parse(code: &str) -> Result<Self, Message> {
        let placing = |typed: &str, action: fn(Code) -> Self| {
            typed.parse::<Code>().map(action).map_err(|error| {
                msg!("record-bad-code", typed = excerpt(code), why = error.message())
            })
        };
        match code {
            "pass" | "パス" => Ok(Self::Pass),
            "turn" | "手番" => Ok(Self::Turn),
            _ if code.contains(char::is_whitespace) => {
                Err(msg!("record-move-extra", typed = excerpt(code)))
            }
            _ => match (code.strip_prefix('+'), code.strip_prefix(['-', '−'])) {
                (Some(put), _) => placing(put, Self::Put),
                (_, Some(taken)) => placing(taken, Self::Take),
                _ => placing(code, Self::Place),
            },
        }
    }

    fn is_placement(&self) -> bool {
        matches!(self, Self::Place(_))
    }
}
