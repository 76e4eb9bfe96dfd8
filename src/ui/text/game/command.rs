//! The words that can be typed at a table.

use yosumi_protocol::{Action, Level, Name, Player, Refusal, Seat, Substitute};

use super::screen::Page;
use crate::{
    client::{Address, Table, explain},
    i18n::{Message, msg},
    ui::text::{
        console::normalise,
        picker::Mistake,
        words::{parse_colour, parse_level},
    },
};

/// The most characters of an unknown word that are quoted back.
const MAX_QUOTED: usize = 24;

pub enum Typed {
    Act(Action),
    Show(Page),
    /// Whose pieces to show. `None` is the player's own.
    Hand(Option<Seat>),
    Numbers,
    Sound,
    Hint,
    Code,
    TakeOver,
    /// With the word that follows, if any.
    Invite(String),
    Follow(Option<Address>),
    Review,
    Leave,
    Quit,
}

impl From<Refusal> for Mistake {
    fn from(refusal: Refusal) -> Self {
        let (code, message) = explain(&refusal);
        Self(code, message)
    }
}

fn syntax(message: Message) -> Mistake {
    Mistake("syntax", message)
}

/// Takes the line as typed, so that names keep their case and width.
pub fn parse(line: &str, table: Option<&Table>, bot_level: Level) -> Result<Typed, Mistake> {
    let (word, rest) = first_word(line);
    Ok(match (word.as_str(), rest) {
        ("help" | "?" | "ヘルプ", _) => Typed::Show(Page::Help),
        ("rules", "") => Typed::Show(Page::Rules),
        ("info", "") => Typed::Show(Page::Info),
        ("moves", "") => Typed::Show(Page::Moves),
        ("standings" | "順位", "") => Typed::Show(Page::Standings),
        ("board" | "", "") => Typed::Show(Page::Board),
        ("numbers", "") => Typed::Numbers,
        ("sound", "") => Typed::Sound,
        ("hint" | "ヒント", "") => Typed::Hint,
        ("invite", word) => Typed::Invite(normalise(word)),
        ("qr", "") => Typed::Code,
        ("takeover", "") => Typed::TakeOver,
        ("follow", "") => Typed::Follow(None),
        ("follow", address) => Typed::Follow(Some(address.parse().map_err(syntax)?)),
        ("review", "") => Typed::Review,
        ("leave", "") => Typed::Leave,
        ("quit" | "exit", "") => Typed::Quit,
        ("hand", "") => Typed::Hand(None),
        _ => {
            let at = At { table: table.ok_or(Refusal::NotSeated)?, bot_level };
            match word.as_str() {
                "hand" => Typed::Hand(Some(at.seat(rest)?)),
                _ => Typed::Act(at.action(&word, rest)?),
            }
        }
    })
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
    (normalise(word), rest.trim())
}

struct At<'a> {
    table: &'a Table,
    bot_level: Level,
}

impl At<'_> {
    fn action(&self, word: &str, rest: &str) -> Result<Action, Mistake> {
        let (second, third) = first_word(rest);
        Ok(match (word, rest) {
            ("start" | "continue", "") => Action::Start,
            ("pause", "") => Action::Pause,
            ("resume", "") => Action::Resume,
            ("sit", "") => Action::Sit,
            ("close", "") => Action::Close,
            ("resign", "") => Action::Resign(self.me()?),
            ("resign", seat) => Action::Resign(self.player(seat)?),
            ("takeback" | "undo", _) if self.table.rules().has_secrets() => {
                let (code, _) = explain(&Refusal::NothingToTakeBack);
                return Err(Mistake(code, msg!("hexaflip-no-takebacks")));
            }
            ("takeback" | "undo", "") => Action::Takeback(self.last_of_mine()?),
            ("takeback" | "undo", seat) => Action::Takeback(self.player(seat)?),
            ("remove", seat) => Action::Remove(self.player(seat)?),
            ("return", "") => Action::GiveBack(self.lent()?),
            ("return", seat) => Action::GiveBack(self.player(seat)?),
            ("give", _) => Action::Substitute(self.player(&second)?, self.substitute(third)?),
            ("swap" | "order", _) => Action::Swap(self.player(&second)?, self.player(third)?),
            ("bot" | "computer", level) => Action::AddComputer(self.level(level)?),
            ("add", name) => Action::AddLocal(parse_name(name)?),
            ("name", _) => {
                let (player, name) = self.whose(rest)?;
                Action::Rename(player, parse_name(name)?)
            }
            ("colour" | "color", _) => {
                let (player, colour) = self.whose(rest)?;
                Action::ChooseColour(player, parse_colour(colour).map_err(syntax)?)
            }
            _ => {
                let typed: String = format!("{word} {rest}").chars().take(MAX_QUOTED).collect();
                return Err(syntax(msg!("text-unknown-command", typed = typed.trim())));
            }
        })
    }

    fn seat(&self, number: &str) -> Result<Seat, Mistake> {
        let count = self.table.seat_owners().len() as u8;
        let number = normalise(number).parse::<u8>().ok().filter(|n| (1..=count).contains(n));
        number.map(|n| Seat(n - 1)).ok_or_else(|| syntax(msg!("text-bad-seat", count = count)))
    }

    fn player(&self, number: &str) -> Result<Player, Mistake> {
        Ok(self.table.seat_owners()[self.seat(number)?.index()].ok_or(Refusal::NoSuchPlayer)?)
    }

    /// Of several people at this machine, the one on turn or else the first who is not out.
    fn me(&self) -> Result<Player, Mistake> {
        let on_turn = self.table.on_turn().filter(|person| person.mine);
        let first = || self.table.mine().min_by_key(|me| self.table.rules().is_out(me.player));
        Ok(on_turn.or_else(first).ok_or(Refusal::NotSeated)?.player)
    }

    /// Of several people at this machine, the one who moved last.
    fn last_of_mine(&self) -> Result<Player, Mistake> {
        let mine = self.table.mine().map(|me| me.player);
        Ok(mine.max_by_key(|&me| self.table.rules().takeback_ply(me)).ok_or(Refusal::NotSeated)?)
    }

    /// This client's own seat if it has a stand-in, or else any that has one.
    fn lent(&self) -> Result<Player, Mistake> {
        let lent = self.table.players.iter().filter(|person| person.substitute.is_some());
        Ok(lent.min_by_key(|person| !person.lent).ok_or(Refusal::NoSubstitute)?.player)
    }

    /// An optional seat number, and what follows it.
    fn whose<'a>(&self, text: &'a str) -> Result<(Player, &'a str), Mistake> {
        match first_word(text) {
            (number, rest) if number.parse::<u8>().is_ok() && !rest.is_empty() => {
                Ok((self.player(&number)?, rest))
            }
            _ => Ok((self.me()?, text)),
        }
    }

    fn level(&self, typed: &str) -> Result<Level, Mistake> {
        if typed.is_empty() { Ok(self.bot_level) } else { parse_level(typed).map_err(syntax) }
    }

    fn substitute(&self, text: &str) -> Result<Substitute, Mistake> {
        let (word, level) = first_word(text);
        match (word.as_str(), level) {
            ("" | "newcomer", "") => Ok(Substitute::Newcomer),
            ("bot" | "computer", _) => Ok(Substitute::Computer(self.level(level)?)),
            _ => Err(syntax(msg!("text-bad-substitute"))),
        }
    }
}

fn parse_name(typed: &str) -> Result<Name, Mistake> {
    Some(Name::clean(typed))
        .filter(|name| !name.is_empty())
        .ok_or_else(|| syntax(msg!("text-bad-name")))
}
