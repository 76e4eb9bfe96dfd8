//! The thread that reads lines, so that the game can go on while it waits.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Sender},
    thread,
};

use super::{Input, terminal::LineEditor};

/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 64 * 1024;

pub struct Reader {
    prompts: Sender<String>,
}

impl Reader {
    pub fn start(mut editor: Option<LineEditor>, inputs: Sender<Input>) -> Self {
        let (prompts, requests) = mpsc::channel::<String>();
        thread::spawn(move || {
            requests.iter().try_for_each(|prompt| {
                inputs.send(match &mut editor {
                    Some(editor) => editor.read(&prompt),
                    None => read_plain().unwrap_or(Input::End),
                })
            })
        });
        Self { prompts }
    }

    pub fn request(&self, prompt: &str) {
        let _ = self.prompts.send(prompt.to_owned());
    }
}

fn read_plain() -> io::Result<Input> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Input::End);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Input::Line(String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned()))
}
