//! The name and the language.

use yosumi_protocol::Name;

use super::{Choice, Item, Menu, following};
use crate::{
    i18n::{Lang, msg},
    store::Settings,
};

impl Menu<'_> {
    pub fn settings(&mut self) {
        #[derive(Clone, Copy)]
        enum Setting {
            Name,
            Language,
        }
        loop {
            let items = [
                Item(
                    Setting::Name,
                    msg!("form-your-name"),
                    Some(self.context.usual_name().to_string()),
                ),
                Item(
                    Setting::Language,
                    msg!("window-language"),
                    Some(self.text(&msg!("text-language"))),
                ),
            ];
            match self.choose(msg!("window-settings"), &items, msg!("text-menu-hint-back")) {
                Choice::Item(Setting::Name) => _ = self.rename(),
                Choice::Item(Setting::Language) => {
                    self.context.lang = following(&Lang::ALL, self.context.lang);
                    let code = self.context.lang.code();
                    self.remember(|settings| settings.language = Some(code.to_owned()));
                }
                Choice::Default | Choice::Back => return,
            }
        }
    }

    /// Returns the new name, if one was given.
    pub fn rename(&mut self) -> Option<Name> {
        let name = self.ask(msg!("text-form-ask-name")).map(|typed| Name::clean(&typed));
        let name = name.filter(|name| !name.is_empty())?;
        self.remember(|settings| settings.name = Some(name.to_string()));
        Some(name)
    }

    /// The change holds for this run even if it cannot be saved.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.context.settings);
        self.notice = Settings::update(&self.context.data, change).err();
    }
}
