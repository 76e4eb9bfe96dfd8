//! The home club, and the account there.

use yosumi_protocol::Name;

use super::{Choice, Item, Menu, join::Hosts};
use crate::{
    app::club::{Club, Home, current_club, home_club, set_home_club},
    i18n::{Message, msg},
    ui::{
        session::menu_club,
        text::{
            club::{Dialogue, Signing},
            console::normalise,
            draw::Block,
        },
    },
};

type Task<M> = fn(&mut M, &Club) -> Result<(), Message>;

impl Menu<'_> {
    /// The club that the menu shows and who is signed in there, without asking it.
    pub fn whereabouts(&self) -> Block {
        let club = current_club(self.context);
        let mut block = self.wrapped(&match club == home_club(self.context) {
            true => msg!("club-home-is", club = club.title()),
            false => msg!("night-last-club-is", club = club.title()),
        });
        block.append(self.wrapped(&match menu_club(self.context).last_sign_in() {
            Some(it) if it.remembered => msg!("text-club-remembered-as", name = &it.name),
            Some(it) => msg!("text-club-signed-in-as", name = &it.name),
            None => msg!("text-club-guest"),
        }));
        block
    }

    pub fn club(&mut self) {
        loop {
            let club = menu_club(self.context);
            let mut tasks: Vec<(Task<Self>, Message)> = match club.last_sign_in() {
                Some(_) => vec![
                    (Self::sign_out, msg!("window-sign-out")),
                    (Self::change_password, msg!("window-change-password")),
                ],
                None => vec![(|it, club| it.sign_in(club).map(drop), msg!("text-club-sign-in"))],
            };
            tasks.push((Self::move_home, msg!("text-club-move-home")));
            let items = Vec::from_iter(tasks.into_iter().map(Item::from));
            let mut head = self.title(&msg!("window-club"));
            head.append(self.wrapped(&msg!("text-club-about")));
            head.push("");
            head.append(self.whereabouts());
            head.push("");
            let Choice::Item(task) = self.choose(head, &items, msg!("text-menu-hint-back")) else {
                return;
            };
            self.notice = task(self, &club).err();
        }
    }

    fn change_password(&mut self, club: &Club) -> Result<(), Message> {
        self.dialogue().change_password(club)?;
        self.news = Some(msg!("text-club-password-changed"));
        Ok(())
    }

    fn sign_out(&mut self, club: &Club) -> Result<(), Message> {
        self.dialogue().show_waiting();
        Ok(club.sign_out()?)
    }

    pub fn sign_in(&mut self, club: &Club) -> Result<Name, Message> {
        Ok(self.dialogue().sign_in(club, None, Signing::default(), false)?)
    }

    fn move_home(&mut self, _: &Club) -> Result<(), Message> {
        self.pick_club(&msg!("text-club-move-home")).map_or(Ok(()), |club| self.make_home(&club))
    }

    fn make_home(&mut self, club: &Club) -> Result<(), Message> {
        let mut home = Home { address: club.address().cloned(), name: None };
        if home.address.is_some() {
            let mut dialogue = self.dialogue();
            match dialogue.reach(club, false) {
                Ok(info) => home.name = Some(info.name),
                Err(why) => {
                    dialogue.notice = Some(why.message());
                    if !dialogue.confirm("home", &msg!("text-club-ask-home-anyway")) {
                        return Ok(());
                    }
                }
            }
        }
        set_home_club(self.context, &home)
    }

    /// One nearby, at any address, or this machine's own. `None` if the person backs out.
    pub fn pick_club(&mut self, title: &Message) -> Option<Club> {
        let mut hosts = Hosts::known(self.context);
        loop {
            let line = self.await_host(&mut hosts, title, &msg!("text-club-pick-hint"))?;
            match normalise(&line).as_str() {
                "" | "0" | "x" | "back" => return None,
                "own" => return Some(Club::own(self.context)),
                _ => match hosts.find(&line) {
                    Ok(destination) => return Some(Club::reached_by(self.context, destination)),
                    Err(why) => self.notice = Some(why),
                },
            }
        }
    }

    pub fn dialogue(&mut self) -> Dialogue<'_> {
        Dialogue::in_menu(self.context.lang, self.console)
    }
}
