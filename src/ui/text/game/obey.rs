//! What each line of input does.

use yosumi_protocol::{Action, Name, Refusal, TableSummary};

use super::{
    Next,
    command::{self, Typed},
    game_text::{Meant, text_of},
    leaving::Leaving,
    screen::{Confirm, Page},
    script::Cue,
    status::News,
    table_loop::TableLoop,
};
use crate::{
    client::{Answer, Command, Model, Question, Table},
    i18n::msg,
    present,
    ui::text::{
        console::{Input, normalise},
        draw::{hand_over_lines, qr_code},
        hosting, invite,
        picker::Mistake,
        records,
        words::parse_yes_or_no,
    },
};

impl TableLoop<'_> {
    pub fn obey(&mut self, input: Input) {
        if std::mem::take(&mut self.reads_ahead) && must_wait_for_cue(&input) {
            return self.console.put_back(input);
        }
        // At a terminal the cursor has moved, so the screen is drawn again whatever happens.
        self.pinned = None;
        let confirming = self.aids.confirm.take();
        match (input, self.model.clone()) {
            (Input::Line(line), Some(model)) => {
                (self.aids.news, self.aids.hand) = (None, None);
                if let Err(mistake) = self.obey_line(&line, &model, confirming) {
                    self.refuse(mistake);
                }
            }
            (Input::Wake | Input::Line(_), _) => {}
            (Input::End, model) if !self.is_attended() => self.run_dry(model.as_deref()),
            (Input::End | Input::Cancel, _) if confirming.is_none() => self.quit(),
            (Input::End | Input::Cancel | Input::Interrupt, _) => self.stop(),
        }
    }

    fn toggle_sound(&mut self) {
        let muted = !self.context.settings.muted;
        match self.context.settings.change(&self.context.data, |it| it.muted = muted) {
            Ok(()) => self.tell(if muted { msg!("table-bell-off") } else { msg!("table-bell") }),
            Err(why) => self.warn(why),
        }
    }

    /// Shows a link that gives an absent guest's seat to a browser.
    fn hand_over(&mut self, name: Name) -> Result<(), Mistake> {
        let link = self.session.server().ok_or(Refusal::OwnerOnly)?.hand_over(name.clone());
        let link = link.map_err(|why| Mistake("no-seat", why))?;
        self.lasting.append(hand_over_lines(self.context.lang, &name, &link));
        self.keep_code_in_view(true);
        Ok(())
    }

    /// A script has no more to say.
    fn run_dry(&mut self, model: Option<&Model>) {
        self.input_ended = true;
        let game = model.and_then(|model| model.table.as_ref()).map(Table::rules);
        match model.and_then(Cue::of) {
            Some(Cue::Choice { player, .. }) if game.is_some_and(|game| game.is_decided()) => {
                let usual = game.and_then(|game| game.usual_choice(player));
                usual.into_iter().for_each(|choice| self.act(Action::Choose(player, choice)));
            }
            Some(Cue::Turn { .. } | Cue::Choice { .. }) => {
                self.warn(msg!("text-input-ended"));
                (self.outcome.failed, self.leaving) = (true, Some(Leaving::TheTable));
            }
            Some(Cue::Takeback { .. }) => self.act(Action::AnswerTakeback(false)),
            Some(Cue::Rematch(_)) => self.act(Action::AnswerRematch(false)),
            None => {}
        }
    }

    fn obey_line(
        &mut self,
        typed: &str,
        model: &Model,
        confirming: Option<Confirm>,
    ) -> Result<(), Mistake> {
        let line = normalise(typed);
        let yes = parse_yes_or_no(&line);
        if let Some(question) = model.question.as_ref().filter(|_| self.is_attended()) {
            self.session.send(Command::Answer(answer(question, typed, &line)?));
            return Ok(());
        }
        if let Some((confirm, yes)) = confirming.zip(yes) {
            match confirm {
                _ if !yes => {}
                Confirm::Act(action, _) => self.act(action),
                Confirm::Send(command, _) => self.session.send(command),
                Confirm::Leave(next, _) => self.go(next),
                Confirm::Stop => self.stop(),
            }
            return Ok(());
        }
        let page = std::mem::take(&mut self.aids.page);
        if line.is_empty() && (page != Page::Board || !self.is_attended()) {
            return Ok(());
        }
        if line.starts_with("phone ")
            && self.is_attended()
            && let Some((_, name)) = typed.trim().split_once(char::is_whitespace)
        {
            return self.hand_over(Name::clean(name));
        }
        if let Some(outcome) = self.obey_night(&line, page, model) {
            return outcome;
        }
        if let Some(table) = &model.table {
            match yes {
                Some(yes) if table.asks_takeback() => self.act(Action::AnswerTakeback(yes)),
                Some(yes) if table.asks_rematch() => self.act(Action::AnswerRematch(yes)),
                _ => return self.obey_at_table(typed, &line, model, table),
            }
            return Ok(());
        }
        self.obey_command(command::parse(typed, None, self.bot_level)?, model)
    }

    fn obey_at_table(
        &mut self,
        typed: &str,
        line: &str,
        model: &Model,
        table: &Table,
    ) -> Result<(), Mistake> {
        let is_script = !self.is_attended();
        match text_of(table).read(line, table, &mut self.aids, is_script).transpose()? {
            // A file of moves has no answer in it, and must not be used up on refusals.
            Some(Meant::Act(action)) if is_script && table.asks_takeback() => {
                self.next_move = Some(action);
                self.act(Action::AnswerTakeback(false));
            }
            Some(Meant::Act(action)) => self.act(action),
            Some(Meant::Redraw) => self.show(model),
            None if parse_yes_or_no(line).is_some() => return Err(Refusal::NothingToAnswer.into()),
            None => {
                self.obey_command(command::parse(typed, Some(table), self.bot_level)?, model)?
            }
        }
        Ok(())
    }

    fn obey_command(&mut self, typed: Typed, model: &Model) -> Result<(), Mistake> {
        match typed {
            Typed::Act(action) => {
                let question =
                    model.table.as_ref().and_then(|it| present::confirmation(it, &action));
                match question.filter(|_| self.is_attended()) {
                    Some(question) => self.aids.confirm = Some(Confirm::Act(action, question)),
                    None => self.act(action),
                }
            }
            Typed::Show(Page::Standings) if model.hall.is_none() => {
                return Err(Mistake("no-tournament", msg!("text-no-tournament")));
            }
            Typed::Show(page) => {
                self.aids.page = page;
                self.show(model);
            }
            Typed::Hand(seat) => {
                self.aids.hand = Some(seat);
                self.aids.put_down();
                self.show(model);
            }
            Typed::Numbers => {
                self.aids.numbered = !self.aids.numbered;
                self.show(model);
            }
            Typed::Sound => {
                self.toggle_sound();
                self.cue = None;
            }
            Typed::Hint => self.hint(model)?,
            Typed::TakeOver if !model.can_take_over() => {
                return Err(Mistake("no-take-over", msg!("text-no-take-over")));
            }
            Typed::TakeOver => {
                self.session.take_over().map_err(|why| Mistake("no-take-over", why))?;
                if let Some(server) = self.session.server() {
                    hosting::print_addresses(self.console, server);
                    self.pinned = None;
                }
                self.aids.page = Page::Info;
            }
            Typed::Invite(word) => {
                let server = self.session.server().ok_or_else(|| msg!("invite-not-hosting"));
                let outcome =
                    server.and_then(|it| invite::obey(self.context.lang, self.console, it, &word));
                outcome.map_err(|why| Mistake("no-invite", why))?;
                self.keep_code_in_view(word.is_empty());
            }
            Typed::Code => {
                let server = self.session.server();
                let link = server.and_then(|it| it.play_links().into_iter().next());
                let link = link.ok_or_else(|| Mistake("no-web", msg!("text-no-qr")))?;
                self.lasting.append(qr_code(&link));
                self.lasting.push(format!("# {link}"));
                self.keep_code_in_view(true);
            }
            Typed::Follow(address) => {
                let missing = || Mistake("syntax", msg!("text-follow-where"));
                let address = address.or_else(|| model.rival.clone()).ok_or_else(missing)?;
                self.session.send(Command::Follow(address));
                self.cue = None;
            }
            Typed::Review => self.review(model)?,
            Typed::Leave => self.leave(Next::Menu),
            Typed::Quit => self.quit(),
        }
        Ok(())
    }

    /// A script gets a new cue instead.
    fn keep_code_in_view(&mut self, has_code: bool) {
        match has_code && self.is_attended() {
            true => self.aids.page = Page::Code,
            false => self.cue = None,
        }
    }

    /// A terminal is drawn after every line. A script gets the screen as remarks, and a new cue.
    fn show(&mut self, model: &Model) {
        if !self.is_attended() {
            self.remark(self.screen(model).draw());
            (self.aids.page, self.cue) = (Page::Board, None);
        }
    }

    fn hint(&mut self, model: &Model) -> Result<(), Mistake> {
        let table = model.table.as_ref().filter(|table| table.options.hints);
        let table = table.ok_or_else(|| Mistake("no-hints", msg!("text-no-hints")))?;
        if self.is_attended() && table.is_my_turn() {
            self.aids.news = Some(News::Note(msg!("window-hint-thinking")));
            self.draw();
        }
        let advice = table.is_my_turn().then(|| text_of(table).hint(table, &mut self.aids));
        self.tell(advice.flatten().ok_or(Refusal::NotYourTurn)?);
        self.session.note_hint();
        self.show(model);
        Ok(())
    }

    fn review(&mut self, model: &Model) -> Result<(), Mistake> {
        if let Some(why) = self.view(model).table.and_then(|it| it.result?.review_refusal) {
            return Err(Mistake("no-review", why));
        }
        let path = model.record.clone().filter(|_| self.is_attended());
        let path = path.ok_or_else(|| Mistake("no-review", msg!("text-no-review")))?;
        let chosen = records::review_game(self.context, self.console, Some(path));
        if let Some(game) = chosen.map_err(|why| Mistake("no-review", why))? {
            self.go(Next::PlayFrom(Box::new(game)));
        }
        Ok(())
    }
}

/// All but the ways to find the game's host, or to be it.
fn must_wait_for_cue(input: &Input) -> bool {
    let Input::Line(line) = input else { return *input != Input::Interrupt };
    !matches!(normalise(line).split(' ').next(), Some("follow" | "takeover" | "continue"))
}

fn answer(question: &Question, typed: &str, line: &str) -> Result<Answer, Mistake> {
    let answer = match question {
        _ if line.is_empty() => Some(Answer::No),
        Question::Password { .. } => Some(Answer::Password(typed.to_owned())),
        Question::PickTable(tables) => pick_table(tables, line),
        Question::ChangedKey { .. } | Question::SecondVersion | Question::ListedAs(_) => {
            parse_yes_or_no(line).map(|yes| if yes { Answer::Yes } else { Answer::No })
        }
    };
    answer.ok_or_else(|| Mistake("syntax", msg!("text-not-a-choice")))
}

fn pick_table(tables: &[TableSummary], line: &str) -> Option<Answer> {
    let watched = line.strip_prefix("watch");
    let table =
        tables.get(watched.unwrap_or(line).trim().parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(if watched.is_some() { Answer::Watch(table.id) } else { Answer::Play(table.id) })
}
