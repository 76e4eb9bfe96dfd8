//! Choosing a host: one nearby, a recent one, or any address.

use super::{Menu, password_from_environment};
use crate::{
    app::{
        Context, HostSearch, JoinPlan, Sitter,
        club::{Club, home_club, sign_ins},
    },
    client::{Address, Destination},
    i18n::{Message, msg},
    ui::{
        Start,
        text::{
            console::{Input, PROMPT, normalise},
            draw::{clip, pad},
            game::Outcome,
        },
    },
};

const MAX_LISTED: usize = 12;

/// Entries are only ever added, so that a number means the same when it is read and when it is typed.
#[derive(Default)]
pub struct Hosts(Vec<(Address, Message)>);

impl Hosts {
    /// The home club, and the hosts that were joined before.
    pub fn known(context: &Context) -> Self {
        let (mut hosts, home) = (Self::default(), home_club(context).address);
        let recent = context.settings.recent_addresses.iter().flat_map(|it| it.parse());
        for address in home.clone().into_iter().chain(recent) {
            let is_home = home.as_ref() == Some(&address);
            let label = if is_home { msg!("text-join-home") } else { msg!("text-join-recent") };
            hosts.add(address, label);
        }
        hosts
    }

    fn add(&mut self, address: Address, label: Message) {
        match self.0.iter().position(|(listed, _)| *listed == address) {
            Some(index) => self.0[index].1 = label,
            None if self.0.len() < MAX_LISTED => self.0.push((address, label)),
            None => {}
        }
    }

    /// Takes the text as typed, because case matters in a link.
    pub fn find(&self, typed: &str) -> Result<Destination, Message> {
        match normalise(typed).parse::<usize>() {
            Ok(number) => {
                let listed = number.checked_sub(1).and_then(|index| self.0.get(index));
                listed
                    .map(|(address, _)| address.clone().into())
                    .ok_or_else(|| msg!("text-not-a-choice"))
            }
            Err(_) => typed.parse(),
        }
    }
}

impl Menu<'_> {
    /// `None` if the person backs out.
    pub fn join(&mut self) -> Option<Outcome> {
        let mut hosts = Hosts::known(self.context);
        loop {
            let name = &self.context.usual_name();
            let who = match sign_ins(self.context).first() {
                Some(it) => msg!("text-join-as-account", account = &it.name, name = name),
                None => msg!("text-join-as-guest", name = name),
            };
            let hint = msg!("text-join-how", who = who);
            let typed = self.await_host(&mut hosts, &msg!("window-join"), &hint)?;
            let line = normalise(&typed).replacen("sign in ", "signin ", 1);
            let (verb, typed) = match line.split_once(' ') {
                Some((verb @ ("watch" | "signin"), _)) => {
                    (verb, typed.split_whitespace().next_back().unwrap_or_default())
                }
                _ if ["", "0", "x", "back"].contains(&line.as_str()) => return None,
                _ if line == "name" => {
                    self.rename();
                    continue;
                }
                _ => ("play", typed.as_str()),
            };
            let joined = hosts.find(typed).and_then(|destination| {
                let Destination { address, invitation } = destination.clone();
                hosts.add(address.clone(), msg!("text-join-tried"));
                let club = Club::reached_by(self.context, destination);
                let name = (verb == "signin").then(|| self.sign_in(&club)).transpose()?;
                let plan = JoinPlan {
                    watch: verb == "watch",
                    invitation,
                    password: password_from_environment(),
                    ..JoinPlan::new(address, Sitter { name, ..Sitter::default() })
                };
                self.sit(Start::Join(plan), &[])
            });
            match joined {
                Ok(outcome) => return Some(outcome),
                Err(why) => self.notice = Some(why),
            }
        }
    }

    /// Lists hosts as they are found, until a line is typed.
    pub fn await_host(
        &mut self,
        hosts: &mut Hosts,
        title: &Message,
        hint: &Message,
    ) -> Option<String> {
        let search = HostSearch::start(self.context, self.console.waker());
        let (notice, mut shown) = (self.notice.take(), None);
        let mut nearby = Vec::new();
        loop {
            let mut page = self.title(title);
            for gone in std::mem::take(&mut nearby) {
                hosts.add(gone, msg!("text-join-gone"));
            }
            for host in search.hosts() {
                hosts.add(host.address.clone(), msg!("text-join-nearby", name = &host.name));
                nearby.push(host.address);
            }
            for (number, (address, label)) in (1..).zip(&hosts.0) {
                let address = pad(&address.to_string(), 24);
                page.push(format!("{number:>3}  {address}  {}", clip(&self.text(label), 44)));
            }
            if hosts.0.is_empty() {
                page.append(self.wrapped(&msg!("text-join-nobody")));
            }
            page.push("");
            if shown.replace(page.clone()).as_ref() != Some(&page) {
                self.notice = notice.clone();
                self.show(page, hint);
            }
            self.console.request(PROMPT);
            match self.console.wait(None) {
                Input::Line(line) => return Some(line),
                Input::End | Input::Cancel | Input::Interrupt => return None,
                Input::Wake => {}
            }
        }
    }
}
