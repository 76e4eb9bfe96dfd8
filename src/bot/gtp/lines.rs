//! Lines from a peer that may never send a newline.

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
