//! The options of a new table, on the network or on this machine alone.

use yosumi_protocol::{Colour, GameKind, Label, Name, Order};

use super::{Choice, Item, Menu, following, password_from_environment};
use crate::{
    app::{
        HostPlan, Opening, Sitter,
        club::{Club, home_club},
    },
    client::Shown,
    game::{
        blokus::{Blokus, Corners, Rules, Scoring, Variant},
        game_title,
        hexaflip::HexaFlip,
    },
    i18n::{Message, msg},
    name::same_name,
    ui::last_table,
    ui::text::{club::Seating, game::Outcome, words},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Colour,
    Game,
    Stakes,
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
}

struct Form {
    plan: HostPlan,
    game: GameKind,
    rules: Rules,
    colour: Option<Colour>,
    /// A name typed here, which comes before an account's.
    name: Option<Name>,
}

impl Form {
    fn most_bots(&self) -> u8 {
        self.opening(None).rules().player_count() - 1
    }

    fn opening(&self, from: Option<&Blokus>) -> Shown {
        match self.game {
            GameKind::HEXAFLIP => HexaFlip::new().into(),
            _ => from.cloned().unwrap_or_else(|| Blokus::new(self.rules)).into(),
        }
    }

    /// Changes the game. Whoever was to play the computer alone still does, and so does anyone at
    /// HexaFlip on one screen, where no hand could be hidden.
    fn rearrange(&mut self, change: impl FnOnce(&mut Self)) {
        let alone = self.plan.bots == self.most_bots();
        change(self);
        let alone = alone || (self.game == GameKind::HEXAFLIP && !self.plan.networked);
        self.plan.bots =
            if alone { self.most_bots() } else { self.plan.bots.min(self.most_bots() - 1) };
    }

    fn has(&self, field: Field, is_from_position: bool) -> bool {
        let is_blokus = self.game == GameKind::BLOKUS;
        match field {
            Field::Game => !is_from_position,
            Field::Variant | Field::Corners | Field::Scoring => is_blokus && !is_from_position,
            Field::Stakes => !is_blokus && self.plan.networked,
            Field::Bots => is_blokus || self.plan.networked,
            Field::Password => self.plan.networked,
            _ => true,
        }
    }
}

impl Menu<'_> {
    /// `None` if the person backs out.
    pub fn new_table(
        &mut self,
        networked: bool,
        game: GameKind,
        from: Option<&Blokus>,
    ) -> Option<Outcome> {
        let settings = &self.context.settings;
        let rules = from.map_or_else(|| last_table::rules(settings), Blokus::rules);
        let mut form =
            Form { plan: HostPlan::for_rules(rules), game, rules, colour: None, name: None };
        // A game against the computer is worth taking to the club only for an account there.
        let home = home_club(self.context).address;
        let is_member = Club::home(self.context).last_sign_in().is_some();
        form.plan.at_club = home.clone().filter(|_| networked || is_member);
        form.plan.networked = networked;
        form.plan.bot_level = last_table::level(settings);
        form.plan.options.clock = last_table::clock(settings).map(last_table::time_control);
        form.plan.options.order = last_table::order(settings);
        form.plan.options.starts_when_full = !networked;
        form.plan.options.hints = !networked;
        form.plan.password = password_from_environment().filter(|_| networked);
        form.plan.bots = if networked { 0 } else { form.most_bots() };
        loop {
            let title = match form.game {
                _ if networked => msg!("text-menu-host"),
                GameKind::HEXAFLIP => msg!("text-menu-hexaflip"),
                _ => msg!("text-menu-here"),
            };
            let mut items = self.fields(&form);
            items.retain(|item| form.has(item.0, from.is_some()));
            items.retain(|item| item.0 != Field::Venue || home.is_some());
            match self.choose(title, &items, msg!("text-form-hint")) {
                Choice::Back => return None,
                Choice::Item(field) => {
                    if let Err(why) = self.change(&mut form, field) {
                        self.notice = Some(why);
                    }
                }
                Choice::Default => {
                    let Some(companions) = self.companions(&form) else { continue };
                    self.remember(|settings| {
                        last_table::keep(settings, form.rules, &form.plan.options);
                        settings.last_table.computer_level = Some(form.plan.bot_level.0);
                    });
                    let opening = Opening::New(form.opening(from));
                    let plan = HostPlan { opening, ..form.plan.clone() };
                    let name = Some(self.sitter_name(&form).0);
                    let sitter = Sitter { name, colour: form.colour, ..Sitter::default() };
                    let seating = Seating::Host(plan, sitter, companions);
                    match self.sit(seating) {
                        Ok(outcome) => return Some(outcome),
                        Err(why) if form.plan.at_club.is_some() => {
                            self.notice = Some(msg!("text-form-club-failed", why = why));
                        }
                        Err(why) => self.notice = Some(why),
                    }
                }
            }
        }
    }

    /// The name to sit down under, and whether that is as an account of the table's club.
    fn sitter_name(&self, form: &Form) -> (Name, bool) {
        let account = Club::at_or_own(self.context, form.plan.at_club.clone())
            .last_sign_in()
            .map(|it| it.name);
        match account.filter(|it| form.name.as_ref().is_none_or(|typed| same_name(typed, it))) {
            Some(name) => (name, true),
            None => (self.context.usual_name(), false),
        }
    }

    fn fields(&self, form @ Form { plan, rules, colour, .. }: &Form) -> Vec<Item<Field>> {
        let name = match &self.sitter_name(form) {
            (name, true) => msg!("text-form-as-account", name = name),
            (name, false) => msg!("text-form-as-guest", name = name),
        };
        let stakes = match plan.options.friendly {
            true => msg!("text-form-friendly"),
            false => msg!("text-form-for-trophy"),
        };
        let venue = match plan.at_club {
            Some(_) => home_club(self.context).title(),
            None => msg!("text-form-this-machine"),
        };
        let order = match plan.options.order {
            Order::Joined => msg!("text-order-joined"),
            Order::Random => msg!("text-order-random"),
        };
        let hints =
            if plan.options.hints { msg!("text-form-allowed") } else { msg!("text-form-none") };
        let password =
            plan.password.as_ref().map_or(msg!("text-form-none"), |_| msg!("text-form-set"));
        let colour = colour.map_or(msg!("text-form-any-colour"), Message::from);
        let fields = [
            (Field::Name, msg!("text-form-name"), self.text(&name)),
            (Field::Colour, msg!("text-form-colour"), self.text(&colour)),
            (Field::Game, msg!("text-form-variant"), self.text(&game_title(form.game))),
            (Field::Stakes, msg!("text-form-stakes"), self.text(&stakes)),
            (Field::Variant, msg!("text-form-kind"), self.text(&words::variant(rules.variant))),
            (Field::Corners, msg!("text-form-corners"), self.text(&words::corners(rules.corners))),
            (Field::Scoring, msg!("text-form-scoring"), self.text(&words::scoring(rules.scoring))),
            (Field::Bots, msg!("text-form-bots"), plan.bots.to_string()),
            (Field::Level, msg!("text-form-level"), plan.bot_level.0.to_string()),
            (Field::Clock, msg!("text-form-clock"), self.text(&words::clock(plan.options.clock))),
            (Field::Order, msg!("text-form-order"), self.text(&order)),
            (Field::Hints, msg!("text-form-hints"), self.text(&hints)),
            (Field::Password, msg!("text-form-password"), self.text(&password)),
            (Field::Event, msg!("text-form-event"), plan.options.event.to_string()),
            (Field::Place, msg!("text-form-place"), plan.options.place.to_string()),
            (Field::Venue, msg!("text-form-venue"), self.text(&venue)),
        ];
        fields.into_iter().map(|(field, label, value)| Item(field, label, Some(value))).collect()
    }

    /// A choice among few steps to the next. Anything else is asked for.
    fn change(&mut self, form: &mut Form, field: Field) -> Result<(), Message> {
        let options = &mut form.plan.options;
        match field {
            Field::Name => form.name = self.rename().or(form.name.take()),
            Field::Game => form.rearrange(|form| {
                form.game = following(&[GameKind::BLOKUS, GameKind::HEXAFLIP], form.game);
            }),
            Field::Stakes => options.friendly = !options.friendly,
            Field::Venue => {
                let is_here = form.plan.at_club.is_none();
                form.plan.at_club = home_club(self.context).address.filter(|_| is_here);
            }
            Field::Colour => {
                let colours: Vec<_> = Colour::ALL.into_iter().map(Some).chain([None]).collect();
                form.colour = following(&colours, form.colour);
            }
            Field::Variant => form.rearrange(|form| {
                form.rules.variant = following(Variant::ALL, form.rules.variant);
            }),
            Field::Corners => form.rules.corners = following(Corners::ALL, form.rules.corners),
            Field::Scoring => form.rules.scoring = following(Scoring::ALL, form.rules.scoring),
            Field::Bots => form.plan.bots = (form.plan.bots + 1) % (form.most_bots() + 1),
            Field::Hints => options.hints = !options.hints,
            Field::Order => {
                options.order = following(&[Order::Joined, Order::Random], options.order)
            }
            Field::Level | Field::Clock | Field::Password | Field::Event | Field::Place => {
                if let Some(typed) = self.ask_for(field) {
                    enter(&mut form.plan, field, typed)?;
                }
            }
        }
        Ok(())
    }

    fn ask_for(&mut self, field: Field) -> Option<String> {
        let question = match field {
            Field::Level => msg!("text-form-ask-level"),
            Field::Clock => msg!("text-form-ask-clock"),
            Field::Password => msg!("text-form-ask-password"),
            Field::Event => msg!("text-form-ask-event"),
            _ => msg!("text-form-ask-place"),
        };
        self.console.hide_typing(field == Field::Password);
        let typed = self.ask(question);
        self.console.hide_typing(false);
        typed
    }

    /// The names of the other people at this machine. `None` if the person backs out.
    fn companions(&mut self, form: &Form) -> Option<Vec<Name>> {
        let count = if form.plan.networked { 0 } else { form.most_bots() - form.plan.bots };
        let ask = |number: u8| {
            let typed = Name::clean(&self.ask(msg!("text-form-ask-companion", number = number))?);
            let usual = Name::clean(&self.text(&msg!("text-form-companion", number = number)));
            Some(if typed.is_empty() { usual } else { typed })
        };
        (2..count + 2).map(ask).collect()
    }
}

fn enter(plan: &mut HostPlan, field: Field, typed: String) -> Result<(), Message> {
    let given = Some(typed.as_str()).filter(|typed| !typed.trim().is_empty());
    match field {
        Field::Level => plan.bot_level = given.map_or(Ok(plan.bot_level), words::parse_level)?,
        Field::Clock => plan.options.clock = given.map(words::parse_clock).transpose()?,
        Field::Password => plan.password = given.map(str::to_owned),
        Field::Event => plan.options.event = Label::clean(&typed),
        _ => plan.options.place = Label::clean(&typed),
    }
    Ok(())
}
