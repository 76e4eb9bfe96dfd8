//! The script's own words. It needs them before it reaches the host, so they come as a module.

use serde_json::{Map, Value};

use crate::i18n::{Lang, Message, msg};

/// The source of `words.js`: for each language, the messages by their keys without `page-`.
pub(super) fn module() -> String {
    let words = |lang: Lang| {
        let word = |it: &Message| (it.key().replacen("page-", "", 1), lang.text(it).into());
        (lang.code().to_owned(), Value::Object(messages().iter().map(word).collect()))
    };
    format!("export default {};", Value::Object(Map::from_iter(Lang::ALL.map(words))))
}

/// The script fills in what stands in braces.
#[rustfmt::skip]
fn messages() -> Vec<Message> {
    vec![
        msg!("page-language"), msg!("page-sentences", first = "{first}", second = "{second}"),
        msg!("page-blue"), msg!("page-yellow"), msg!("page-red"), msg!("page-green"),
        msg!("page-ok"), msg!("page-no"), msg!("page-cancel"), msg!("page-close"),
        msg!("page-you"), msg!("page-leave"), msg!("page-connecting"), msg!("page-unreachable"),
        msg!("page-lost"), msg!("page-lost-long"), msg!("page-not-sent"), msg!("page-play-here"),
        msg!("page-title-table", name = "{name}"), msg!("page-title-club", name = "{name}"),
        msg!("page-welcome-table"), msg!("page-welcome-club"), msg!("page-welcome-tournament"),
        msg!("page-name"), msg!("page-name-missing"), msg!("page-join"), msg!("page-enter"),
        msg!("page-watch"), msg!("page-only-watch"), msg!("page-tables"), msg!("page-no-tables"),
        msg!("page-pick-table"), msg!("page-new-table"), msg!("page-open-table"),
        msg!("page-empty-seat"), msg!("page-level"), msg!("page-awaiting-start"),
        msg!("page-watching-next"),
        msg!("page-invite"), msg!("page-invite-about"), msg!("page-copy"), msg!("page-copied"),
        msg!("page-standings"), msg!("page-last-game"), msg!("page-menu"), msg!("page-seats"),
        msg!("page-players"), msg!("page-moves"), msg!("page-download"), msg!("page-help"),
        msg!("page-help-touch"), msg!("page-help-keys"), msg!("page-sound"), msg!("page-on"),
        msg!("page-off"), msg!("page-theme"), msg!("page-theme-auto"), msg!("page-theme-light"),
        msg!("page-theme-dark"), msg!("page-language-label"), msg!("page-input"),
        msg!("page-input-board"), msg!("page-input-lists"), msg!("page-board"),
        msg!("page-your-pieces"), msg!("page-shared"), msg!("page-left", count = "{count}"),
        msg!("page-owned", count = "{count}"), msg!("page-low-time"), msg!("page-turn"),
        msg!("page-flip"), msg!("page-next-fit"), msg!("page-place"), msg!("page-queue"),
        msg!("page-unqueue"), msg!("page-queued-dropped"), msg!("page-advice-pick"),
        msg!("page-advice-prepare"), msg!("page-advice-carry"), msg!("page-advice-fits"),
        msg!("page-advice-misfit"), msg!("page-advice-nowhere"), msg!("page-advice-confirm"),
        msg!("page-advice-prepared"), msg!("page-advice-queued"), msg!("page-advice-sending"),
        msg!("page-advice-unsent"), msg!("page-advice-watching"), msg!("page-advice-done"),
        msg!("page-placed", name = "{name}", colour = "{colour}", piece = "{piece}", cells = "{cells}"),
        msg!("page-passed", name = "{name}", colour = "{colour}"),
        msg!("page-set-up-put", colour = "{colour}", piece = "{piece}", cells = "{cells}"),
        msg!("page-set-up-take", colour = "{colour}", piece = "{piece}", cells = "{cells}"),
        msg!("page-set-up-turn", colour = "{colour}"),
        msg!("page-team-left", sum = "{sum}"),
        msg!("page-blokus-touch"), msg!("page-blokus-keys"), msg!("page-use-lists"),
        msg!("page-use-board"), msg!("page-list-piece"), msg!("page-list-place"),
        msg!("page-list-none"), msg!("page-list-option", piece = "{piece}", count = "{count}"),
        msg!("page-tile", name = "{name}", values = "{values}"), msg!("page-advice-tile"),
        msg!("page-advice-cell"), msg!("page-flips", count = "{count}"), msg!("page-flips-none"),
        msg!("page-flipped", cells = "{cells}"),
        msg!("page-cell-flips", cell = "{cell}", count = "{count}"),
        msg!("page-pick-advice", count = "{count}"), msg!("page-pick-best"),
        msg!("page-pick-ready", picked = "{picked}", count = "{count}"),
        msg!("page-take", tile = "{tile}"), msg!("page-hexaflip-rules"),
        msg!("page-hexaflip-touch"), msg!("page-hexaflip-keys"), msg!("page-replay"),
        msg!("page-review"), msg!("page-reviewing"), msg!("page-tab-game"), msg!("page-tab-move"),
        msg!("page-tab-reach"), msg!("page-review-move", ply = "{ply}", name = "{name}"),
        msg!("page-mistake"), msg!("page-my-mistake"), msg!("page-played"), msg!("page-best-few"),
        msg!("page-accuracy", percent = "{percent}"), msg!("page-reach-all"), msg!("page-reach-one"),
        msg!("page-record"), msg!("page-looking-back", shown = "{shown}", total = "{total}"),
        msg!("page-first-move"), msg!("page-earlier-move"), msg!("page-later-move"),
        msg!("page-last-move"), msg!("page-to-game"), msg!("page-to-result"),
        msg!("page-change-game"),
        msg!("page-retry"), msg!("page-hint-dots"),
        msg!("retry-column-prospects"), msg!("retry-column-lead"),
    ]
}
