//! Who sits where, what can be done about each seat, and the start of the game.

use yosumi_protocol::{Action, Colour, Name, Occupant, Order, Phase, Player, Substitute};

use super::{
    Intent, Offer, Presenter, Prompt, Setting, clock::Clock, list, out_reason, result::partner,
};
use crate::{
    client::{Person, Table},
    i18n::{Lang, Message, level_name, level_title, msg},
};

#[derive(Debug, Clone, PartialEq)]
pub struct SeatView {
    pub player: Player,
    /// Empty for an empty seat.
    pub name: Name,
    pub stand_in: Option<Name>,
    pub colour: Colour,
    pub is_mine: bool,
    pub is_on_turn: bool,
    /// Whether they are a guest where others have accounts.
    pub is_only_guest: bool,
    /// Their team, and a guest, an account, the computer's level or a stand-in.
    pub kind: Option<Message>,
    /// Why they are not playing.
    pub trouble: Option<Message>,
    pub clock: Option<Clock>,
    pub offers: Vec<Offer>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lobby {
    /// What the game waits for.
    pub state: Message,
    /// It fills any empty seats with computers.
    pub start: Option<Offer>,
    /// Empty for whoever may not change the game.
    pub settings: Vec<Setting>,
}

impl Presenter<'_> {
    pub(super) fn seats(&self, table: &Table) -> Vec<SeatView> {
        let has_accounts = table.players.iter().any(|person| person.has_account);
        let seat = |person: &Person| SeatView {
            player: person.player,
            name: person.name.clone(),
            stand_in: person.substitute.clone().filter(|name| !name.is_empty()),
            colour: person.colour,
            is_mine: person.mine,
            is_on_turn: table.on_turn() == Some(person),
            is_only_guest: has_accounts
                && !person.has_account
                && matches!(person.occupant, Occupant::Human(_)),
            kind: team(table, person).into_iter().chain(kind(person)).reduce(|a, b| list([a, b])),
            trouble: trouble(table, person),
            clock: table.time_left(person.player, self.now).map(|left| Clock {
                left,
                is_running: table.running_clock.is_some_and(|(it, _)| it == person.player),
                is_low: left < Clock::LOW,
            }),
            offers: match table.phase {
                Phase::Lobby if person.occupant == Occupant::Vacant => self.fillers(table, person),
                Phase::Lobby => self.lobby_offers(table, person),
                _ => self.game_offers(table, person),
            },
        };
        table.players.iter().map(seat).collect()
    }

    /// They stay together, on the first empty seat.
    fn fillers(&self, table: &Table, person: &Person) -> Vec<Offer> {
        let first = table.players.iter().find(|it| it.occupant == Occupant::Vacant);
        let offers = [
            self.offer(msg!("offer-add-computer"), Action::AddComputer(self.level)),
            self.offer(msg!("offer-add-local"), Action::AddLocal(Name::default()))
                .map(|it| Offer { intent: Intent::Ask(Prompt::AddLocal), ..it }),
        ];
        offers.into_iter().flatten().filter(|_| first == Some(person)).collect()
    }

    fn lobby_offers(&self, table: &Table, person: &Person) -> Vec<Offer> {
        let (player, mut offers) = (person.player, Vec::new());
        if !person.mine || table.mine().count() > 1 {
            offers.push(self.offer(msg!("offer-remove"), Action::Remove(player)));
        } else if table.score.is_some() && !table.options.starts_when_full {
            offers.push(self.offer(msg!("offer-sit-out"), Action::Remove(player)));
        }
        if table.options.order == Order::Joined {
            let swap =
                |label, other: Option<u8>| self.offer(label, Action::Swap(player, Player(other?)));
            offers.push(swap(msg!("offer-move-later"), Some(player.0 + 1)));
            offers.push(swap(msg!("offer-move-earlier"), player.0.checked_sub(1)));
        }
        // Other people choose their own.
        if person.mine || matches!(person.occupant, Occupant::Computer(_)) {
            offers.extend(
                Colour::ALL.map(|it| self.offer(it.into(), Action::ChooseColour(player, it))),
            );
        }
        // An account has one name, and under another would play as a guest.
        if !person.has_account {
            let rename =
                self.offer(msg!("offer-rename"), Action::Rename(player, person.name.clone()));
            let intent = Intent::Ask(Prompt::Rename(player, person.name.clone()));
            offers.push(rename.map(|it| Offer { intent, ..it }));
        }
        offers.into_iter().flatten().collect()
    }

    pub(super) fn game_offers(&self, table: &Table, person: &Person) -> Vec<Offer> {
        let player = person.player;
        let give = |label, to| {
            self.offer(label, Action::Substitute(player, to)).filter(|_| !person.present)
        };
        let offers = [
            give(msg!("offer-give-computer"), Substitute::Computer(self.level)),
            give(msg!("offer-give-newcomer"), Substitute::Newcomer)
                .filter(|_| person.occupant != Occupant::Vacant),
            self.offer(msg!("offer-give-back"), Action::GiveBack(player)),
            self.offer(msg!("offer-remove"), Action::Remove(player)).filter(|_| !person.mine),
        ];
        offers.into_iter().flatten().filter(|_| !table.rules().is_out(player)).collect()
    }

    pub(super) fn lobby(&self, table: &Table) -> Option<Lobby> {
        (table.phase == Phase::Lobby).then_some(())?;
        let empty = table.players.iter().filter(|it| it.occupant == Occupant::Vacant).count();
        let missing = table.players.iter().filter(|it| !it.present).count();
        let start = match empty {
            0 => self.offer(msg!("offer-start"), Action::Start),
            count if count == missing => {
                let add = Action::AddComputer(self.level);
                let label = msg!("offer-start-with-computers", count = count);
                let mut actions = vec![add.clone(); count];
                actions.extend((!table.options.starts_when_full).then_some(Action::Start));
                self.offer(label, add).map(|it| Offer { intent: Intent::Act(actions), ..it })
            }
            _ => None,
        };
        let state = match missing {
            0 => msg!("lobby-full", starts = u8::from(start.is_some())),
            count => msg!("lobby-seats", count = count),
        };
        Some(Lobby { state, start, settings: self.settings(table) })
    }
}

fn team(table: &Table, person: &Person) -> Option<Message> {
    let first = partner(&table.game, person.player)?.min(person.player);
    Some(msg!("team-number", number = first.0 + 1))
}

fn kind(person: &Person) -> Option<Message> {
    Some(match (&person.substitute, person.occupant) {
        (_, Occupant::Vacant | Occupant::Reserved) => return None,
        (Some(name), _) => msg!("seat-stand-in", name = name),
        (None, Occupant::Computer(level)) => {
            let is_its_name = |it: Lang| person.name.starts_with(&it.text(&level_name(level)));
            match Lang::ALL.into_iter().any(is_its_name) {
                true => msg!("seat-computer", level = level.0),
                false => level_title(level),
            }
        }
        _ if person.has_account => msg!("seat-account"),
        _ => msg!("seat-guest"),
    })
}

fn trouble(table: &Table, person: &Person) -> Option<Message> {
    let out = table.game.outs().into_iter().find(|out| out.0 == person.player);
    match (out, person.occupant) {
        (Some((_, reason)), _) => Some(out_reason(reason)),
        (_, Occupant::Vacant) => table.is_playing().then(|| msg!("seat-open")),
        (_, Occupant::Reserved) => Some(msg!("seat-reserved")),
        _ => (!person.present && !table.is_over()).then(|| msg!("seat-away")),
    }
}
