//! Playing the computer: at the ladder's next level, or at one chosen from them all.

use yosumi_protocol::Level;

use super::{Choice, Item, Menu, following};
use crate::{
    game::blokus::{Rules, Variant},
    i18n::{Message, level_name, level_title, msg},
    present::{ladder, rules},
    store::load_ladder,
    ui::{new_table, text::game::Outcome},
};

impl Menu<'_> {
    pub fn play_computer(&mut self, rules: Rules, level: Level) -> Result<Outcome, Message> {
        self.sit(new_table::against_computer(self.context, rules, level), &[])
    }

    /// Each level's number on the page is its own.
    pub fn ladder(&mut self) -> Result<Outcome, Message> {
        let loaded = load_ladder(&self.context.data);
        self.notice = loaded.clone().err();
        let mut ladder = loaded.unwrap_or_default();
        loop {
            let item = |level: Level| {
                let star = if ladder::has_star(ladder.tally(level)) { '*' } else { ' ' };
                let results = self.text(&ladder::results(ladder.tally(level)));
                Item(Some(level), level_name(level), format!("{star} {results}"))
            };
            let mut items = Vec::from_iter(Level::RANGE.map(Level).map(item));
            let variant = format!("  {}", self.text(&rules::variant(ladder.variant)));
            items.push(Item(None, msg!("form-variant"), variant));
            let mut head = self.title(&msg!("ladder-title"));
            head.append(self.wrapped(&msg!("ladder-about")));
            head.push("");
            let hint = msg!("ladder-text-hint", level = level_title(ladder.level));
            match self.choose(head, &items, hint) {
                Choice::Item(Some(level)) => return self.play_computer(ladder.rules(), level),
                Choice::Item(None) => ladder.variant = following(Variant::ALL, ladder.variant),
                Choice::Default => return self.play_computer(ladder.rules(), ladder.level),
                Choice::Back => return Ok(Outcome::default()),
            }
        }
    }
}
