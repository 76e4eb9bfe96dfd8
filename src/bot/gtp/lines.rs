//! Lines from a peer that may never send a newline, and their words.

use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: u64 = 64 << 10;

/// The next line, without its end, or `None` at the end of the input. The rest of a line that is
/// far too long is dropped.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).trim_end().to_owned()))
}

/// The words of a command, up to any comment. Double quotes hold a word together.
pub fn words(line: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() && !rest.starts_with('#') {
        // A file's name may have a `#` inside it.
        let is_path = matches!(words.last(), Some(&("loadsgf" | "savesgf")));
        let ends_word = |c: char| c.is_whitespace() || (c == '#' && !is_path);
        let (word, after) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => rest.split_at(rest.find(ends_word).unwrap_or(rest.len())),
        };
        words.push(word);
        rest = after.trim_start();
    }
    words
}
