//! The name, the language and the bell.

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
            Sound,
        }
        loop {
            let name = self.context.usual_name().to_string();
            let muted = self.context.settings.muted;
            let sound = if muted { msg!("table-off") } else { msg!("table-on") };
            let items = [
                Item(Setting::Name, msg!("form-your-name"), name),
                Item(Setting::Language, msg!("window-language"), self.text(&msg!("text-language"))),
                Item(Setting::Sound, msg!("table-sound"), self.text(&sound)),
            ];
            let head = self.title(&msg!("window-settings"));
            match self.choose(head, &items, msg!("text-menu-hint-back")) {
                Choice::Item(Setting::Name) => _ = self.rename(),
                Choice::Item(Setting::Language) => {
                    self.context.lang = following(&Lang::ALL, self.context.lang);
                    let code = self.context.lang.code();
                    self.remember(|settings| settings.language = Some(code.to_owned()));
                }
                Choice::Item(Setting::Sound) => self.remember(|it| it.muted = !muted),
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

    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        self.notice = self.context.settings.change(&self.context.data, change).err();
    }
}
