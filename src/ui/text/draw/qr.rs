//! A QR code, two modules to a character.

use std::io::{self, IsTerminal};

use anstyle::AnsiColor;
use yosumi_protocol::Name;

use super::Block;
use crate::{
    host::HandOver,
    i18n::{Lang, msg},
    qr::QrCode,
};

/// Nothing through a pipe. The light modules are the ink, so it also reads on a dark terminal that
/// shows no colours.
pub fn qr_code(link: &str) -> Block {
    let code = QrCode::new(link).filter(|_| io::stdout().is_terminal());
    let rows = code.map(|code| code.rows).unwrap_or_default();
    let line = |pair: &[Vec<bool>]| {
        let is_light = |y: usize, x: usize| pair.get(y).is_some_and(|row| !row[x]);
        let both = |x| match (is_light(0, x), is_light(1, x)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        (0..pair[0].len()).map(both).collect()
    };
    rows.chunks(2).map(line).collect::<Block>().painted(AnsiColor::BrightWhite.on(AnsiColor::Black))
}

pub fn hand_over_lines(lang: Lang, name: &Name, link: &str) -> Block {
    let advice = lang.text(&msg!("hand-over-scan", name = name, minutes = HandOver::MINUTES));
    let mut lines = Block(vec![format!("# {advice}"), format!("phone: {link}")]);
    lines.append(qr_code(link));
    lines
}
