//! Paths as they are typed at a prompt or dragged onto a terminal, with no shell to read them.

use std::path::PathBuf;

use url::Url;

/// The whole text is one path, so spaces need no quotes.
pub fn path_from(typed: &str) -> PathBuf {
    let word = typed_words(typed).and_then(|words| <[String; 1]>::try_from(words).ok());
    let path = word.as_ref().map_or(typed, |[word]| word);
    let in_home = || Some(std::env::home_dir()?.join(path.strip_prefix("~/")?));
    let of_url = || Url::parse(path).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok();
    in_home().or_else(of_url).unwrap_or_else(|| path.into())
}

/// Splits a line at spaces outside quotes. `None` if a quote is not closed.
///
/// Terminals put a dragged path in quotes, or escape it with backslashes as Terminal.app does. Any
/// other backslash is part of a name or of a Windows path, and so is the apostrophe in `O'Brien`.
pub fn typed_words(line: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut chars = line.char_indices();
    while let Some((at, c)) = chars.next() {
        let is_apostrophe = c == '\''
            && line[..at].ends_with(char::is_alphanumeric)
            && line[at + 1..].starts_with(char::is_alphanumeric);
        let literal = match (c, quote) {
            _ if is_apostrophe => Some(c),
            ('"' | '\'', _) if quote.is_none_or(|open| open == c) => {
                quote = quote.xor(Some(c));
                None
            }
            ('\\', None) if word.as_deref().is_some_and(is_unix_path) => {
                Some(chars.next().map_or(c, |(_, escaped)| escaped))
            }
            (_, None) if c.is_whitespace() => {
                words.extend(word.take());
                continue;
            }
            _ => Some(c),
        };
        word.get_or_insert_default().extend(literal);
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// Also as the value in `--flag=/path`.
fn is_unix_path(word: &str) -> bool {
    let flag = word.strip_prefix("--").and_then(|flag| flag.split_once('='));
    let path = flag.map_or(word, |(_, value)| value);
    cfg!(unix) && (path.starts_with('/') || path.starts_with("~/"))
}
