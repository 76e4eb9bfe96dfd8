//! Choosing a host: one nearby, a recent one, or any address.

use yosumi_protocol::TableChoice;

use super::{Menu, password_from_environment};
use crate::{
    app::{Browser, JoinPlan, Sitter},
    client::Address,
    i18n::{Message, msg},
    ui::text::{
        console::{Input, PROMPT, normalise},
        draw::{BOLD, Block, clip, pad, paint},
        game::{self, Manner, Outcome},
    },
};

const MAX_LISTED: usize = 14;

/// Entries are only ever added, so that a number means the same when it is read and when it is typed.
#[derive(Default)]
struct Hosts(Vec<(Address, Message)>);

impl Hosts {
    fn add(&mut self, address: Address, label: Message) {
        match self.0.iter().position(|(listed, _)| *listed == address) {
            Some(index) => self.0[index].1 = label,
            None if self.0.len() < MAX_LISTED => self.0.push((address, label)),
            None => {}
        }
    }

    fn find(&self, typed: &str) -> Result<Address, Message> {
        match typed.parse::<usize>() {
            Ok(number) => {
                let listed = number.checked_sub(1).and_then(|index| self.0.get(index));
                listed.map(|(address, _)| address.clone()).ok_or_else(|| msg!("text-not-a-choice"))
            }
            Err(_) => typed.parse(),
        }
    }
}

impl Menu<'_> {
    /// `None` if the person backs out.
    pub fn join(&mut self) -> Option<Outcome> {
        let mut hosts = Hosts::default();
        for address in self.context.settings.recent_addresses.iter().flat_map(|it| it.parse()) {
            hosts.add(address, msg!("text-join-recent"));
        }
        loop {
            let line = normalise(&self.await_host(&mut hosts)?);
            let (watch, typed) = match line.as_str() {
                "" | "0" | "x" | "back" => return None,
                "name" => {
                    self.rename();
                    continue;
                }
                line => line.strip_prefix("watch ").map_or((false, line), |rest| (true, rest)),
            };
            let joined = hosts.find(typed).and_then(|address| {
                hosts.add(address.clone(), msg!("text-join-tried"));
                let plan = JoinPlan {
                    address,
                    sitter: Sitter::default(),
                    table: TableChoice::Any,
                    watch,
                    password: password_from_environment(),
                    can_pick: true,
                };
                game::join(self.context, self.console, plan, Manner::default())
            });
            match joined {
                Ok(outcome) => return Some(outcome),
                Err(why) => self.notice = Some(why),
            }
        }
    }

    /// Lists hosts as they are found, until a line is typed.
    fn await_host(&mut self, hosts: &mut Hosts) -> Option<String> {
        let browser = Browser::start(self.context, self.console.waker());
        let (notice, mut shown) = (self.notice.take(), None);
        let mut nearby = Vec::new();
        loop {
            let mut page =
                Block(vec![paint(BOLD, self.text(&msg!("text-menu-join"))), String::new()]);
            for gone in std::mem::take(&mut nearby) {
                hosts.add(gone, msg!("text-join-gone"));
            }
            for host in browser.hosts() {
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
                self.show(page, &msg!("text-join-hint", name = &self.context.usual_name()));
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
