//! The form for a new table, a numbered line for each row.

use yosumi_protocol::{GameKind, Name};

use super::{Choice, Item, Menu, password_from_environment};
use crate::{
    game::blokus::{Blokus, Variant},
    i18n::{Message, msg},
    present::{
        new_table::{Control, Field, Row, TableForm},
        rules,
    },
    ui::{
        Start, new_table,
        text::{game::Outcome, words},
    },
};

impl Menu<'_> {
    /// `None` if the person backs out.
    pub fn new_table(
        &mut self,
        networked: bool,
        game: GameKind,
        from: Option<&Blokus>,
    ) -> Option<Outcome> {
        let mut form = TableForm {
            has_lobby: false,
            bots: if networked { 0 } else { u8::MAX },
            password: password_from_environment().unwrap_or_default(),
            ..new_table::form(self.context, networked, game, from.cloned())
        };
        loop {
            let rows = form.rows();
            let items =
                Vec::from_iter(rows.iter().map(|it| Item(it, it.label.clone(), self.value(it))));
            match self.choose(self.title(&form.title()), &items, msg!("text-form-hint")) {
                Choice::Back => return None,
                Choice::Item(row) => {
                    self.notice = self.change(&mut form, row).err().or(self.notice.take())
                }
                Choice::Default => {
                    let Some(companions) = self.companions(&form) else { continue };
                    self.remember(|settings| new_table::keep(settings, &form));
                    let (plan, sitter) = new_table::plan(self.context, &form);
                    self.notice = Some(match self.sit(Start::Host(plan, sitter), &companions) {
                        Ok(outcome) => return Some(outcome),
                        Err(why) if form.at_club => msg!("text-form-club-failed", why = why),
                        Err(why) => why,
                    });
                }
            }
        }
    }

    fn value(&self, row: &Row) -> String {
        let lines = [&row.value].into_iter().chain(&row.about).map(|it| self.text(it));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// A choice among few steps to the next. Anything else is asked for.
    fn change(&mut self, form: &mut TableForm, row: &Row) -> Result<(), Message> {
        let question = match (row.field, &row.control) {
            (Field::Name, _) => {
                form.typed_name = self.rename().map(|it| it.to_string()).or(form.typed_name.take());
                return Ok(());
            }
            (Field::Level, _) => msg!("text-form-ask-level", levels = words::levels()),
            (Field::Clock, _) => msg!("text-form-ask-clock"),
            (Field::Password, _) => msg!("text-form-ask-password"),
            (_, Control::Text { .. }) => msg!("text-form-ask-text", label = row.label.clone()),
            (Field::Variant, _) => {
                let item = |(index, &it)| {
                    Item(index, rules::variant(it), self.text(&rules::about_variant(it)))
                };
                let items = Vec::from_iter(Variant::ALL.iter().enumerate().map(item));
                if let Choice::Item(index) =
                    self.choose(self.title(&row.label), &items, msg!("text-form-ask-variant"))
                {
                    form.choose(Field::Variant, index);
                }
                return Ok(());
            }
            (field, Control::Choice { options, chosen }) => {
                form.choose(field, (chosen + 1) % options.len());
                return Ok(());
            }
        };
        self.console.hide_typing(row.field == Field::Password);
        let typed = self.ask(question);
        self.console.hide_typing(false);
        let Some(typed) = typed else { return Ok(()) };
        let given = Some(typed.as_str()).filter(|typed| !typed.trim().is_empty());
        match row.field {
            Field::Level => form.level = given.map_or(Ok(form.level), words::parse_level)?,
            Field::Clock => form.clock = given.map(words::parse_clock).transpose()?,
            field => form.enter(field, given.unwrap_or_default().to_owned()),
        }
        Ok(())
    }

    /// The names of the other people at this machine. `None` if the person backs out.
    fn companions(&mut self, form: &TableForm) -> Option<Vec<Name>> {
        let seats = form.game().rules().player_count() - form.computers();
        let people = if form.is_networked { 1 } else { seats };
        let ask = |number: u8| {
            let typed = Name::clean(&self.ask(msg!("text-form-ask-companion", number = number))?);
            let usual = Name::clean(&self.text(&msg!("text-form-companion", number = number)));
            Some(if typed.is_empty() { usual } else { typed })
        };
        (2..=people).map(ask).collect()
    }
}
