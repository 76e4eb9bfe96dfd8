//! The editor's loop: a line in, an edit made, the screen drawn.

use std::{mem, ops::ControlFlow, time::Duration};

use super::{
    advice,
    command::{Change, Command, Page},
    dialogue::{Dialogue, leave_draft},
    prospects,
    screen::{self, Screen},
};
use crate::{
    app::{self, Context},
    documents::{Document, Draft},
    editor::{Autoplay, Editor, Entry, Field, Go, Outcome, Refused},
    game::blokus::{Blokus, Position},
    i18n::{Message, msg},
    record::Time,
    ui::text::{
        console::{Input, PROMPT, normalise},
        draw::Block,
        picker::{Mistake, Picked, Picker},
    },
};

/// The editor closes, perhaps to play a game.
type Flow = ControlFlow<Option<Blokus>>;

pub struct Sitting<'a> {
    context: &'a Context,
    dialogue: Dialogue<'a>,
    document: Document,
    picker: Picker,
    /// Whether the next entry corrects the move at the cursor.
    fixing: bool,
    numbered: bool,
    /// Asked for by the last line, and shown in place of the board.
    page: Option<Page>,
    notices: Vec<Message>,
}

impl From<Refused> for Mistake {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::Illegal(illegal) => illegal.into(),
            Refused::Because(why) => Self("edit", why),
        }
    }
}

impl<'a> Sitting<'a> {
    pub fn new(
        context: &'a Context,
        dialogue: Dialogue<'a>,
        document: Document,
        notices: Vec<Message>,
    ) -> Self {
        let picker = Picker::default();
        Self {
            context,
            dialogue,
            document,
            picker,
            fixing: false,
            numbered: false,
            page: None,
            notices,
        }
    }

    pub fn run(mut self) -> Option<Blokus> {
        loop {
            self.notices.extend(self.document.keep_draft().err());
            self.draw();
            let line = self.dialogue.console.read_line(PROMPT);
            let can_ask = self.is_interactive() && !self.dialogue.console.is_interrupted();
            let flow = match line {
                Some(line) => self.take(&line),
                None if can_ask => self.obey(Command::Quit),
                None => {
                    if self.document.has_unsaved_work() {
                        self.dialogue.say(&leave_draft(&mut self.document));
                    }
                    return None;
                }
            };
            match flow {
                Ok(Flow::Break(game)) => {
                    self.dialogue.console.print(&Block::default());
                    return game;
                }
                Ok(Flow::Continue(())) => {}
                Err(Mistake(_, why)) if self.is_interactive() => self.notices.push(why),
                Err(Mistake(code, why)) => {
                    self.tell_script(format!("refused: {code} {}", self.context.lang.text(&why)))
                }
            }
        }
    }

    fn is_interactive(&self) -> bool {
        self.dialogue.console.is_interactive()
    }

    fn editor(&mut self) -> &mut Editor {
        &mut self.document.editor
    }

    /// Where the next entry is judged.
    fn position(&self) -> Position {
        let editor = &self.document.editor;
        editor.correction_position().filter(|_| self.fixing).unwrap_or_else(|| editor.position())
    }

    /// On one row, however long.
    fn tell_script(&mut self, line: String) {
        self.dialogue.console.print(&Block(vec![line]));
    }

    fn draw(&mut self) {
        let (lang, notices) = (self.context.lang, mem::take(&mut self.notices));
        let screen = Screen {
            document: &self.document,
            position: self.position(),
            picker: &self.picker,
            fixing: self.fixing,
            numbered: self.numbered,
            notices: &notices,
            lang,
            size: self.dialogue.console.size(),
        };
        let console = &mut *self.dialogue.console;
        match self.page {
            Some(Page::Tree) => console.print(&screen.tree()),
            Some(Page::Header) => console.print(&screen.header()),
            Some(Page::Comment) => console.print(&screen.comment()),
            Some(Page::Analysis) => {
                console.print(&notices.iter().map(|it| lang.text(it)).collect())
            }
            Some(Page::Help) => console.print(&screen::help(lang)),
            None if !console.is_interactive() && self.picker.preview().is_none() => {
                let editor = &self.document.editor;
                let place = editor.record().whereabouts(editor.cursor());
                console.print(&notices.iter().chain([&place]).map(|it| lang.text(it)).collect());
            }
            Some(Page::Board) | None => {
                let (lasting, pinned) = screen.board();
                console.show(&lasting, &pinned);
            }
        }
    }

    fn take(&mut self, line: &str) -> Result<Flow, Mistake> {
        let (words, position) = (normalise(line), self.position());
        if self.page.take().is_some_and(|page| page != Page::Board) && words.is_empty() {
            return Ok(Flow::Continue(()));
        }
        let picked = position.turn().and_then(|seat| self.picker.read(&words, &position, seat));
        let command = match picked {
            Some(Picked::Redraw) => return Ok(Flow::Continue(())),
            Some(Picked::Refused(mistake)) => return Err(mistake),
            Some(Picked::Place(code)) => Some(Command::Change(Change::Enter(Entry::Place(code)))),
            None => Command::parse(line, position.rules()),
        };
        self.obey(command.ok_or_else(|| Mistake("syntax", msg!("editor-unknown-command")))?)
    }

    fn obey(&mut self, command: Command) -> Result<Flow, Mistake> {
        let unsaved = |why| Mistake("not-saved", why);
        match command {
            Command::Show(page) => self.page = Some(page),
            Command::Numbers => self.numbered = !self.numbered,
            Command::Save(path) => {
                let saved = self.dialogue.save(&mut self.document, path.as_deref());
                self.notices.push(saved.map_err(unsaved)?);
            }
            Command::Quit => {
                self.dialogue.settle(&mut self.document).map_err(unsaved)?;
                return Ok(Flow::Break(None));
            }
            Command::Play => {
                let game = self.editor().game_from_here();
                let game = game.ok_or_else(|| Mistake("game-over", msg!("editor-play-over")))?;
                self.dialogue.settle(&mut self.document).map_err(unsaved)?;
                return Ok(Flow::Break(Some(game)));
            }
            Command::Change(change) => {
                let was_fixing = mem::take(&mut self.fixing);
                self.picker.clear();
                let notices = self.change(change, was_fixing)?;
                self.notices.extend(notices);
            }
        }
        Ok(Flow::Continue(()))
    }

    fn change(&mut self, change: Change, was_fixing: bool) -> Outcome {
        let editor = &mut self.document.editor;
        let done = |succeeded: bool, why: Message| {
            if succeeded { Ok(Vec::new()) } else { Err(why.into()) }
        };
        match change {
            Change::Go(step) => done(editor.go(step), msg!("editor-no-further")),
            Change::Step(plies) => {
                let ply = editor.tree().ply(editor.cursor()).saturating_add_signed(plies);
                done(editor.go(Go::Ply(ply)), msg!("editor-no-further"))
            }
            Change::Choose(number) => {
                let choice = editor.choices().get(number.wrapping_sub(1)).copied();
                done(
                    choice.is_some_and(|it| editor.go(Go::Node(it))),
                    msg!("editor-no-such-choice"),
                )
            }
            Change::Enter(entry) => self.enter(entry, was_fixing),
            Change::Fix(Some(entry)) => self.enter(entry, true),
            Change::Fix(None) => {
                self.fixing = editor.correction_position().is_some();
                done(self.fixing, msg!("editor-no-move-here"))
            }
            Change::Resume(seat) => editor.resume(seat),
            Change::Out(player, reason) => editor.put_out(player, reason),
            Change::RemoveOut => editor.remove_out(),
            Change::Undo => done(editor.undo(), msg!("editor-nothing-to-undo")),
            Change::Redo => done(editor.redo(), msg!("editor-nothing-to-redo")),
            Change::Promote => editor.promote(),
            Change::Raise => editor.move_up(),
            Change::Lower => editor.move_down(),
            Change::Delete => editor.delete(),
            Change::DeleteVariation => editor.delete_variation(),
            Change::Set(field @ (Field::Start | Field::End), text) if normalise(&text) == "now" => {
                editor.set_field(field, &Time::from(app::wall_time()).to_string())
            }
            Change::Set(field, text) => editor.set_field(field, &text),
            Change::Colour(seat, colour) => editor.set_colour(seat, colour),
            Change::Rules(rules) => editor.set_rules(rules),
            Change::Hint => {
                let (best, list) =
                    advice::hint(&editor.position()).ok_or_else(|| msg!("illegal-game-over"))?;
                self.picker.show(best);
                Ok(vec![list])
            }
            Change::Analyse(simulations) => self.analyse(simulations),
            Change::Recover => self.recover(),
            Change::Comment(text) => {
                editor.set_comment(&text);
                Ok(Vec::new())
            }
            Change::AddComment(line) => {
                editor.set_comment(&format!("{}\n{line}", editor.comment()));
                Ok(Vec::new())
            }
            Change::Autoplay(pace) => {
                self.autoplay(pace);
                Ok(Vec::new())
            }
            Change::Cancel => Ok(Vec::new()),
        }
    }

    fn enter(&mut self, entry: Entry, fixing: bool) -> Outcome {
        let outcome = if fixing { self.editor().correct(entry) } else { self.editor().play(entry) };
        // The squares at fault are marked, and another try is of the same kind.
        if let (Err(Refused::Illegal(_)), Entry::Place(code), true) =
            (&outcome, entry, self.is_interactive())
        {
            self.picker.show(code);
            self.fixing = fixing;
        }
        outcome
    }

    fn analyse(&mut self, simulations: u32) -> Outcome {
        let (editor, lang) = (&mut self.document.editor, self.context.lang);
        let analysis = advice::analyse(&mut self.dialogue, editor.record(), simulations);
        analysis.0.first().ok_or_else(|| msg!("editor-nothing-analysed"))?;
        self.dialogue.console.print(&prospects::report(editor.record(), &analysis.0, lang));
        self.page = Some(Page::Analysis);
        editor.annotate(&analysis, lang)
    }

    fn recover(&mut self) -> Outcome {
        let (drafts, warnings) = Draft::abandoned(&self.context.data);
        let draft = drafts.into_iter().next().ok_or_else(|| msg!("editor-no-draft"))?;
        self.dialogue.settle(&mut self.document)?;
        self.document = Document::recover(&self.context.data, draft);
        Ok(warnings)
    }

    /// At a terminal, Enter stops it.
    fn autoplay(&mut self, pace: Duration) {
        let mut autoplay = Autoplay::start(self.editor(), pace, app::now());
        while let Some(wait) = autoplay.tick(&mut self.document.editor, app::now()) {
            self.notices.extend(self.is_interactive().then(|| msg!("editor-autoplaying")));
            self.draw();
            if self.is_interactive() {
                self.dialogue.console.request(PROMPT);
            }
            if self.dialogue.console.wait(Some(wait)) != Input::Wake {
                return;
            }
        }
    }
}
