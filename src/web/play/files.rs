//! The page's files, built into the program. Their URLs are relative, so a proxy may move them.

use std::sync::LazyLock;

use super::words;

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/web/play/", $name)))),*]
    };
}

const STYLES: &[(&str, &str)] =
    files!["base.css", "board.css", "pages.css", "review.css", "table.css"];
#[rustfmt::skip]
const SCRIPTS: &[(&str, &str)] = files![
    "app.js", "blokus.js", "blokus-input.js", "blokus-picture.js", "clocks.js", "dom.js",
    "entrance.js", "geometry.js", "hand.js", "help.js", "hexaflip.js", "hexaflip-tile.js", "link.js",
    "lobby.js", "menu.js", "move.js", "paint.js", "panels.js", "play-areas.js",
    "players.js", "pointer.js", "retry.js", "review.js", "review-board.js", "review-tabs.js",
    "settings.js", "sheet.js", "signals.js", "state.js", "table.js", "tray.js",
];
const SCRIPT: &str = "text/javascript; charset=utf-8";

static WORDS: LazyLock<String> = LazyLock::new(words::module);

/// It names every module, or a distant browser would find them one round trip after another.
static HTML: LazyLock<String> = LazyLock::new(|| {
    let names = SCRIPTS.iter().map(|it| it.0).chain(["words.js"]);
    let links = names.map(|name| format!("<link rel=\"modulepreload\" href=\"play/{name}\">\n"));
    let html = include_str!("../../../assets/web/play/index.html");
    html.replace("<!-- modules -->\n", &String::from_iter(links))
});

/// The media type and the body at a path, which is empty for the page itself.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    if path.is_empty() {
        return Some(("text/html; charset=utf-8", &HTML));
    }
    let name = path.strip_prefix("play/")?;
    let among = |files: &[(&str, &'static str)]| Some(files.iter().find(|it| it.0 == name)?.1);
    match name {
        "icon.svg" => Some(("image/svg+xml", include_str!("../../../assets/web/icon.svg"))),
        "words.js" => Some((SCRIPT, &WORDS)),
        _ => (among(SCRIPTS).map(|body| (SCRIPT, body)))
            .or(among(STYLES).map(|body| ("text/css; charset=utf-8", body))),
    }
}
