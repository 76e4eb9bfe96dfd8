//! A few questions in a row, put to a person or to a script.

use std::io::{self, Write};

use crate::{
    i18n::{Lang, Message, msg},
    ui::text::{
        console::{Console, PROMPT, normalise},
        draw::{ALERT, BOLD, Block},
        words::parse_yes_or_no,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// In words, even through pipes.
    Menu,
    /// A script reads `prompt: WORD`.
    Command,
    /// The same, but on stderr, since stdout is for the command's result.
    Aside,
}

/// Dropping it takes its last question off the screen.
pub struct Dialogue<'a> {
    lang: Lang,
    console: &'a mut Console,
    voice: Voice,
    /// Shown over every question.
    pub heading: Option<Message>,
    /// Likewise, under the heading.
    pub preface: Block,
    /// Shown once, with the next question.
    pub notice: Option<Message>,
}

impl<'a> Dialogue<'a> {
    pub fn in_menu(lang: Lang, console: &'a mut Console) -> Self {
        Self::new(lang, console, Voice::Menu)
    }

    /// `aside` keeps the questions out of stdout, unless that is the terminal.
    pub fn in_command(lang: Lang, console: &'a mut Console, aside: bool) -> Self {
        let voice = if aside && !console.redraws() { Voice::Aside } else { Voice::Command };
        Self::new(lang, console, voice)
    }

    fn new(lang: Lang, console: &'a mut Console, voice: Voice) -> Self {
        Self { lang, console, voice, heading: None, preface: Block::default(), notice: None }
    }

    pub(super) fn is_script(&self) -> bool {
        self.voice != Voice::Menu && !self.console.is_interactive()
    }

    /// `word` is what a script is asked. `None` if there is no answer.
    pub fn ask(&mut self, word: &str, question: &Message) -> Option<String> {
        let page = match self.is_script() {
            true => {
                self.notice.take().inspect(|notice| self.warn(notice));
                Block(vec![format!("prompt: {word}")])
            }
            false => self.page(question),
        };
        if self.voice == Voice::Aside {
            let _ = write!(anstream::AutoStream::auto(io::stderr()), "{page}");
            return self.console.read_line("");
        }
        self.console.pin(&page);
        self.console.read_line(PROMPT)
    }

    /// `None` for an empty line too.
    pub(super) fn ask_password(&mut self, question: &Message) -> Option<String> {
        self.console.echo_between_lines(false);
        self.console.hide_typing(true);
        let typed = self.ask("password", question);
        self.console.hide_typing(false);
        typed.filter(|typed| !typed.is_empty())
    }

    /// Only a yes is a yes. A person who types something else is asked again.
    pub fn confirm(&mut self, word: &str, question: &Message) -> bool {
        while let Some(line) = self.ask(word, question).map(|line| normalise(&line)) {
            match parse_yes_or_no(&line) {
                Some(answer) => return answer,
                None if self.is_script() || ["", "0"].contains(&line.as_str()) => break,
                None => self.notice = Some(msg!("text-club-yes-or-no")),
            }
        }
        false
    }

    pub fn warn(&mut self, warning: &Message) {
        self.console.warn(&self.lang.text(warning));
    }

    /// For the time that a call to a club takes.
    pub fn show_waiting(&mut self) {
        if self.console.redraws() {
            let notice = self.notice.take();
            let page = self.page(&msg!("window-club-asking"));
            self.console.pin(&page);
            self.notice = notice;
        }
    }

    fn page(&mut self, question: &Message) -> Block {
        let (lang, columns) = (self.lang, self.console.size().0.saturating_sub(3));
        let wrapped = |message: &Message| Block::wrapped(&lang.text(message), columns);
        let mut page = Block::default();
        if let Some(heading) = &self.heading {
            page.append(wrapped(heading).painted(BOLD));
            page.push("");
        }
        if self.preface.height() > 0 {
            page.append(self.preface.clone());
            page.push("");
        }
        if let Some(notice) = self.notice.take() {
            page.append(wrapped(&notice).hanging("! ").painted(ALERT));
        }
        page.append(wrapped(question));
        page
    }
}

impl Drop for Dialogue<'_> {
    fn drop(&mut self) {
        self.console.echo_between_lines(true);
        self.console.pin(&Block::default());
    }
}
