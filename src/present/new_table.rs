//! The form for a new table: at the home club, on the network, or on this machine alone.

use yosumi_protocol::{Colour, GameKind, Label, Level, Name, Order, TableOptions, TimeControl};

use super::{clock, list, rules};
use crate::{
    client::Shown,
    game::{
        blokus::{Blokus, Corners, Rules, Scoring, Variant},
        hexaflip::HexaFlip,
    },
    i18n::{Message, game_title, level_title, msg},
    name::same_name,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name,
    Colour,
    Game,
    Opponent,
    Variant,
    Corners,
    Scoring,
    Bots,
    Level,
    Clock,
    Order,
    Hints,
    Password,
    Event,
    Place,
    Venue,
    Reach,
}

/// In HexaFlip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    ForTrophy,
    Friendly,
    Computer,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub field: Field,
    pub label: Message,
    /// The present value, as it reads without the control.
    pub value: Message,
    pub about: Option<Message>,
    pub control: Control,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Control {
    /// Answered with [`TableForm::choose`].
    Choice { options: Vec<Message>, chosen: usize },
    /// Answered with [`TableForm::enter`].
    Text { text: String, hint: Message, limit: usize },
}

#[derive(Debug, Clone)]
pub struct TableForm {
    pub is_networked: bool,
    /// Whether colours and computer players are left to the lobby.
    pub has_lobby: bool,
    pub typed_name: Option<String>,
    pub usual_name: Name,
    /// Who is signed in at this machine's own club, and who at the home club.
    pub accounts: [Option<Name>; 2],
    /// Its title, if it is at another address.
    pub home_club: Option<Message>,
    pub at_club: bool,
    /// Never remembered, so that the router is asked only when someone has just said so.
    pub on_internet: bool,
    pub colour: Option<Colour>,
    pub kind: GameKind,
    pub rules: Rules,
    /// A position to play on from, which settles the game and the rules.
    pub from: Option<Blokus>,
    pub opponent: Opponent,
    /// In Blokus. Any number above the most means all but one player.
    pub bots: u8,
    pub level: Level,
    pub clock: Option<TimeControl>,
    pub order: Order,
    pub hints: bool,
    pub password: String,
    pub event: String,
    pub place: String,
}

impl TableForm {
    pub fn title(&self) -> Message {
        match self.is_networked {
            true => msg!("form-title-host"),
            false if self.is_against_computer() => msg!("form-title-hexaflip"),
            false => msg!("form-title-local"),
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        use Field::*;
        let is_blokus = self.kind == GameKind::BLOKUS;
        let (has_rules, has_bots) =
            (is_blokus && self.from.is_none(), is_blokus && !self.has_lobby);
        let fields = [
            (Name, true),
            (Colour, !self.has_lobby),
            (Game, true),
            (Opponent, !is_blokus),
            (Variant, has_rules),
            (Corners, has_rules && self.rules.variant.has_corners()),
            (Scoring, has_rules && self.rules.variant.has_bonuses()),
            (Bots, has_bots),
            (Level, has_bots || self.is_against_computer()),
            (Clock, true),
            (Order, true),
            (Hints, true),
            (Password, self.listens()),
            (Event, true),
            (Place, true),
            (Venue, self.home_club.is_some()),
            (Reach, self.listens() && !self.at_club),
        ];
        let mut form = self.clone();
        fields.into_iter().filter(|it| it.1).map(|(field, _)| form.row(field, None)).collect()
    }

    pub fn choose(&mut self, field: Field, option: usize) {
        self.row(field, Some(option));
    }

    pub fn enter(&mut self, field: Field, text: String) {
        match field {
            Field::Name => self.typed_name = Some(text),
            Field::Password => self.password = text,
            Field::Event => self.event = text,
            Field::Place => self.place = text,
            _ => {}
        }
    }

    /// Takes any pick first, so that a row's options are listed in one place.
    fn row(&mut self, field: Field, pick: Option<usize>) -> Row {
        let row = RowMaker { field, pick };
        match field {
            Field::Name => {
                let name = self.name();
                let value = match self.account().is_some_and(|it| same_name(it, &name)) {
                    true => msg!("form-as-account", name = &name),
                    false => msg!("form-as-guest", name = &name),
                };
                let row = row.text(msg!("form-your-name"), &name, msg!("form-name-hint"));
                Row { value, ..row }
            }
            Field::Colour => {
                let colours = Colour::ALL.into_iter().map(Some).chain([None]);
                let words = |it: Option<Colour>| it.map_or(msg!("form-any-colour"), Message::from);
                row.choice(msg!("form-colour"), &mut self.colour, colours, words)
            }
            Field::Game => {
                let kinds = [GameKind::BLOKUS].into_iter();
                let kinds = kinds.chain(self.from.is_none().then_some(GameKind::HEXAFLIP));
                let about = self.from.as_ref().map(|game| list(rules::describe(game.rules())));
                Row { about, ..row.choice(msg!("form-game"), &mut self.kind, kinds, game_title) }
            }
            Field::Opponent => {
                let people = [Opponent::ForTrophy, Opponent::Friendly].into_iter();
                let all = people.filter(|_| self.is_networked).chain([Opponent::Computer]);
                let row =
                    row.choice(msg!("form-opponent"), &mut self.opponent, all, |it| it.words().0);
                Row { about: Some(self.opponent.words().1), ..row }
            }
            Field::Variant => {
                let (variant, all) = (&mut self.rules.variant, Variant::ALL.to_vec());
                let row = row.choice(msg!("form-variant"), variant, all, rules::variant);
                Row { about: Some(rules::about_variant(*variant)), ..row }
            }
            Field::Corners => {
                let all = Corners::ALL.to_vec();
                let words = rules::corners(self.rules.variant);
                row.choice(msg!("form-corners"), &mut self.rules.corners, all, words)
            }
            Field::Scoring => {
                let all = Scoring::ALL.to_vec();
                row.choice(msg!("form-scoring"), &mut self.rules.scoring, all, rules::scoring)
            }
            Field::Bots => {
                let (mut bots, most) = (self.computers(), self.rules.variant.player_count() - 1);
                let row = row.choice(msg!("form-bots"), &mut bots, 0..=most, Message::verbatim);
                // Whoever was to play the computer alone still does in a larger variant.
                self.bots = if bots == most { u8::MAX } else { bots };
                row
            }
            Field::Level => row.choice(
                msg!("form-level"),
                &mut self.level,
                Level::RANGE.map(Level),
                level_title,
            ),
            Field::Clock => {
                let presets = clock::PRESETS.map(|it| Some(clock::time_control(it)));
                let own = self.clock.filter(|_| !presets.contains(&self.clock));
                let all = [None].into_iter().chain(presets).chain(own.map(Some));
                let words = |it: Option<_>| it.map_or(msg!("form-none"), clock::describe);
                let row = row.choice(msg!("form-clock"), &mut self.clock, all, words);
                let value = match self.clock.map(clock::minutes_and_seconds) {
                    Some((minutes, seconds)) => {
                        msg!("clock-long", minutes = minutes, seconds = seconds)
                    }
                    None => msg!("clock-none"),
                };
                Row { value, ..row }
            }
            Field::Order => row.choice(
                msg!("form-order"),
                &mut self.order,
                [Order::Joined, Order::Random],
                |it| match it {
                    Order::Joined => msg!("form-order-joined"),
                    Order::Random => msg!("form-order-drawn"),
                },
            ),
            Field::Hints => row.choice(msg!("form-hints"), &mut self.hints, [false, true], |on| {
                if on { msg!("form-hints-on") } else { msg!("form-hints-off") }
            }),
            Field::Password => {
                let value =
                    if self.password.is_empty() { msg!("form-none") } else { msg!("form-set") };
                let hint = match self.on_internet {
                    true => msg!("form-password-or-link"),
                    false => msg!("form-password-optional"),
                };
                Row { value, ..row.text(msg!("form-password"), &self.password, hint) }
            }
            Field::Event => row.text(msg!("form-event"), &self.event, msg!("form-event-hint")),
            Field::Place => row.text(msg!("form-place"), &self.place, msg!("form-place-hint")),
            Field::Reach => {
                let row =
                    row.choice(msg!("form-reach"), &mut self.on_internet, [false, true], reach);
                Row { about: self.on_internet.then(|| msg!("form-reach-about")), ..row }
            }
            Field::Venue => {
                let row = row.choice(
                    msg!("form-table-at"),
                    &mut self.at_club,
                    [true, false],
                    |at_club| {
                        if at_club { msg!("form-at-club") } else { msg!("form-at-machine") }
                    },
                );
                let about = match self.home_club.clone().filter(|_| self.at_club) {
                    Some(club) => msg!("form-about-at-club", club = club),
                    None => msg!("form-about-at-machine"),
                };
                Row { about: Some(about), ..row }
            }
        }
    }

    fn account(&self) -> Option<&Name> {
        self.accounts[usize::from(self.at_club)].as_ref()
    }

    /// As typed, or else that of the account at the table's club, or else the usual one.
    pub fn name(&self) -> String {
        let untyped = || self.account().unwrap_or(&self.usual_name).to_string();
        self.typed_name.clone().unwrap_or_else(untyped)
    }

    fn is_against_computer(&self) -> bool {
        self.kind == GameKind::HEXAFLIP && self.opponent == Opponent::Computer
    }

    /// Whether anyone can join from another machine.
    pub fn listens(&self) -> bool {
        self.is_networked && !self.is_against_computer()
    }

    pub fn game(&self) -> Shown {
        match self.kind {
            GameKind::HEXAFLIP => HexaFlip::new().into(),
            _ => self.from.clone().unwrap_or_else(|| Blokus::new(self.rules)).into(),
        }
    }

    pub fn computers(&self) -> u8 {
        match self.kind {
            GameKind::HEXAFLIP => self.is_against_computer().into(),
            _ => self.bots.min(self.rules.variant.player_count() - 1),
        }
    }

    pub fn options(&self) -> TableOptions {
        TableOptions {
            event: Label::clean(&self.event),
            place: Label::clean(&self.place),
            clock: self.clock,
            order: self.order,
            starts_when_full: self.is_against_computer() || !self.is_networked && !self.has_lobby,
            hints: self.hints,
            friendly: self.kind == GameKind::HEXAFLIP && self.opponent == Opponent::Friendly,
            ..TableOptions::default()
        }
    }
}

/// Whom a host is open to.
pub fn reach(on_internet: bool) -> Message {
    if on_internet { msg!("invite-internet") } else { msg!("invite-nearby") }
}

impl Opponent {
    /// Its name, and what it means.
    fn words(self) -> (Message, Message) {
        match self {
            Self::ForTrophy => (msg!("stakes-trophy"), msg!("form-about-trophy")),
            Self::Friendly => (msg!("form-friendly"), msg!("form-about-friendly")),
            Self::Computer => (msg!("form-against-computer"), msg!("form-about-computer")),
        }
    }
}

struct RowMaker {
    field: Field,
    pick: Option<usize>,
}

impl RowMaker {
    fn choice<T: Copy + PartialEq>(
        self,
        label: Message,
        value: &mut T,
        all: impl IntoIterator<Item = T>,
        words: impl Fn(T) -> Message,
    ) -> Row {
        let all: Vec<T> = all.into_iter().collect();
        *value = *self.pick.and_then(|pick| all.get(pick)).unwrap_or(value);
        let chosen = all.iter().position(|it| it == value).unwrap_or(0);
        let control = Control::Choice { options: all.into_iter().map(&words).collect(), chosen };
        Row { field: self.field, label, value: words(*value), about: None, control }
    }

    fn text(self, label: Message, text: &str, hint: Message) -> Row {
        let limit = if self.field == Field::Name { Name::MAX_CHARS } else { Label::MAX_CHARS };
        let control = Control::Text { text: text.to_owned(), hint, limit };
        Row { field: self.field, label, value: Message::verbatim(text), about: None, control }
    }
}
