//! The loop at a table: take the news, show it, and wait for a line or for more news.

use std::{collections::VecDeque, sync::Arc};

use yosumi_protocol::{Action, Level, Name};

use super::{
    Manner, NoTable, Outcome,
    game_text::text_of,
    leaving::Leaving,
    screen::{Aids, Page, Screen},
    script::{Cue, Script},
    status::News,
};
use crate::{
    app::{Context, HostPlan, Session},
    client::{Command, Model, Question, Table},
    i18n::{Message, msg},
    present::{Intent, Prompt, Signal, Signals, View},
    ui::{
        session,
        text::{
            console::{Console, Input, PROMPT, USUAL_SIZE},
            draw::{Block, DIM, paint},
            hosting, invite,
            picker::Mistake,
        },
    },
};

pub struct TableLoop<'a> {
    pub context: &'a mut Context,
    pub console: &'a mut Console,
    pub session: Session,
    pub manner: Manner,
    /// The computer plays this client's seat, so nobody is prompted.
    pub by_computer: bool,
    /// People at this machine who are still to be seated.
    pub companions: Vec<Name>,
    pub bot_level: Level,
    pub model: Option<Arc<Model>>,
    pub aids: Aids,
    pub script: Script,
    /// The cue that has been printed, and not acted on yet.
    pub cue: Option<Cue>,
    /// The actions that await the host's word.
    pub unanswered: VecDeque<Action>,
    /// A move or a choice to send again when its cue is back.
    pub postponed: Option<(Cue, Action)>,
    /// A move that a script gave at a takeback prompt. It is for its next turn.
    pub next_move: Option<Action>,
    /// Whether the model's question has been answered already.
    pub answered: bool,
    /// Whether the present game's record could not be written.
    pub record_failed: bool,
    pub input_ended: bool,
    /// Whether the line that is awaited was asked for without a cue.
    pub reads_ahead: bool,
    pub signals: Signals,
    /// Rows for the next drawing, which stay on the screen.
    pub lasting: Block,
    pub pinned: Option<Block>,
    pub outcome: Outcome,
    pub leaving: Option<Leaving>,
}

impl<'a> TableLoop<'a> {
    pub fn new(
        context: &'a mut Context,
        console: &'a mut Console,
        session: Session,
        manner: Manner,
    ) -> Self {
        Self {
            context,
            console,
            session,
            manner,
            by_computer: false,
            companions: Vec::new(),
            bot_level: HostPlan::DEFAULT_LEVEL,
            model: None,
            aids: Aids::default(),
            script: Script::default(),
            cue: None,
            unanswered: VecDeque::new(),
            postponed: None,
            next_move: None,
            answered: false,
            record_failed: false,
            input_ended: false,
            reads_ahead: false,
            signals: Signals::default(),
            lasting: Block::default(),
            pinned: None,
            outcome: Outcome::default(),
            leaving: None,
        }
    }

    pub fn run(mut self) -> Result<Outcome, NoTable> {
        while self.leaving.is_none() {
            while let Some(snapshot) = self.session.poll() {
                self.absorb(snapshot);
                self.ring();
            }
            let warnings =
                Vec::from_iter(self.session.server().into_iter().flat_map(hosting::warnings));
            warnings.into_iter().for_each(|warning| self.warn(warning));
            if self.model.as_ref().is_some_and(|model| model.ending.is_some()) {
                break;
            }
            self.print_invite();
            self.prompt();
            self.read_ahead();
            self.draw();
            self.ring();
            let shown =
                self.model.as_deref().filter(|_| self.is_attended() && self.console.redraws());
            match self.console.wait(shown.and_then(|model| self.view(model).refresh_in)) {
                Input::Wake => {}
                input => self.obey(input),
            }
        }
        self.finish()
    }

    /// Not before `listening on`, which comes with the first table.
    fn print_invite(&mut self) {
        let has_arrived = self.table().is_some();
        if let Some(server) = self.session.server().filter(|_| has_arrived)
            && invite::print_news(self.context.lang, self.console, server)
        {
            self.pinned = None;
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.model.as_ref()?.table.as_ref()
    }

    pub fn is_attended(&self) -> bool {
        self.console.is_interactive() && !self.manner.unattended
    }

    /// Prints `turn:` or `prompt:` once for each occasion, and asks for a line when one is due.
    fn prompt(&mut self) {
        let Some(model) = self.model.clone().filter(|_| self.unanswered.is_empty()) else { return };
        let recorded = model.record.is_some() || self.record_failed;
        let cue = Cue::of(&model)
            .filter(|cue| recorded || !matches!(cue, Cue::Rematch(_)))
            .filter(|_| !self.by_computer && !self.manner.unattended);
        let Some(cue) = cue else {
            self.cue.take_if(|_| !self.console.is_reading());
            return;
        };
        if let Some((_, action)) = self.postponed.take().filter(|(then, _)| *then == cue) {
            self.cue = Some(cue);
            return self.act(action);
        }
        if self.cue.replace(cue) != Some(cue) {
            let table = model.table.as_ref().filter(|_| !self.is_attended());
            self.lasting.0.extend(table.and_then(|it| text_of(it).options_line(it)));
            self.lasting.push(cue.line());
            // A new host must be able to read out its address.
            if self.aids.page != Page::Info {
                self.aids.page = Page::Board;
            }
        }
        if let Some(action) = self.next_move.take_if(|_| matches!(cue, Cue::Turn { .. })) {
            return self.act(action);
        }
        if !self.is_attended() {
            self.draw();
            self.reads_ahead = false;
            self.console.request(PROMPT);
        }
    }

    /// While the game may be at another host, no cue need ever come. A script's next line is read
    /// all the same, in case it says where to go.
    fn read_ahead(&mut self) {
        let is_script = !self.is_attended() && !self.by_computer && !self.manner.unattended;
        if !is_script || self.console.is_reading() || self.console.has_unread() {
            return;
        }
        let notice = self.model.as_deref().and_then(|model| self.view(model).notice);
        let mut remedies = notice.iter().flat_map(|it| &it.remedies);
        if remedies.any(|it| matches!(it.intent, Intent::Follow(_) | Intent::Ask(Prompt::Follow))) {
            self.reads_ahead = true;
            self.console.request(PROMPT);
        }
    }

    /// A bell has one sound, so it is kept for what the player must know.
    fn ring(&mut self) {
        let is_heard = self.is_attended() && !self.by_computer;
        let Some(model) = self.model.clone().filter(|_| is_heard) else { return };
        let view = self.view(&model);
        let is_called = self.signals.news(&model, &view).iter().any(|&it| it != Signal::Move);
        if is_called && !self.context.settings.muted {
            self.console.ring_bell();
        }
    }

    pub fn draw(&mut self) {
        let lasting = std::mem::take(&mut self.lasting);
        if !self.is_attended() {
            return self.console.print(&lasting);
        }
        let question = self.model.as_ref().and_then(|model| model.question.as_ref());
        self.console.hide_typing(matches!(question, Some(Question::Password { .. })));
        let mut screen =
            self.model.as_ref().map(|model| self.screen(model).draw()).unwrap_or_default();
        let ((columns, rows), usual) = (self.console.size(), USUAL_SIZE);
        // A screen that fills a small terminal has lost its top or its panel.
        if (columns < usual.0 || rows < usual.1) && screen.height() + 2 >= rows {
            let advice = msg!("text-too-small", columns = usual.0, rows = usual.1);
            screen.push(paint(DIM, self.context.lang.text(&advice)));
        }
        if lasting.height() > 0 || self.pinned.as_ref() != Some(&screen) {
            self.console.show(&lasting, &screen);
            self.pinned = Some(screen);
        }
        // A password may be asked next, and a Windows console goes on echoing a line once begun.
        let may_ask =
            self.model.as_ref().is_none_or(|it| !it.is_admitted() && it.question.is_none());
        if self.console.redraws() || !may_ask {
            self.console.request(PROMPT);
        }
    }

    pub fn view(&self, model: &Model) -> View {
        session::view(&self.session, model, self.bot_level)
    }

    pub fn screen<'s>(&'s self, model: &'s Model) -> Screen<'s> {
        let (columns, rows) = self.console.size();
        Screen {
            lang: self.context.lang,
            model,
            view: self.view(model),
            server: session::own_server(&self.session, model),
            aids: &self.aids,
            // The last column and the last row are the cursor's.
            size: (columns.saturating_sub(1), rows.saturating_sub(1)),
            is_log: !self.is_attended(),
        }
    }

    pub fn act(&mut self, action: Action) {
        self.unanswered.push_back(action.clone());
        self.session.send(Command::Act(action));
    }

    pub fn refuse(&mut self, Mistake(code, message): Mistake) {
        if !self.manner.unattended {
            self.lasting.push(format!("refused: {code} {}", self.context.lang.text(&message)));
        }
        self.aids.news = Some(News::Refusal(message));
    }

    /// Text for people begins with `#`, so that no name can pass for a script's line.
    pub fn remark(&mut self, block: Block) {
        if !self.manner.unattended {
            self.lasting
                .0
                .extend(block.0.iter().map(|row| format!("# {row}").trim_end().to_owned()));
        }
    }

    pub fn tell(&mut self, note: Message) {
        self.remark(self.context.lang.text(&note).lines().map(str::to_owned).collect());
        self.aids.news = Some(News::Note(note));
    }

    pub fn warn(&mut self, warning: Message) {
        let lasting = std::mem::take(&mut self.lasting);
        self.console.print(&lasting);
        self.console.warn(&self.context.lang.text(&warning));
        (self.aids.news, self.pinned) = (Some(News::Warning(warning)), None);
    }
}
