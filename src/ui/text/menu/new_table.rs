//! The options of a new table, on the network or on this machine alone.

use yosumi_protocol::{Colour, Label, Name, Order};

use super::{Choice, Item, Menu, following, password_from_environment};
use crate::{
    app::{HostPlan, Opening, Sitter},
    game::blokus::{Blokus, Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    ui::text::{
        game::{self, Outcome},
        words,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Colour,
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
}

struct Form {
    plan: HostPlan,
    rules: Rules,
    colour: Option<Colour>,
}

impl Form {
    fn most_bots(&self) -> u8 {
        self.rules.variant.player_count() - 1
    }
}

impl Menu<'_> {
    /// `None` if the person backs out.
    pub fn new_table(&mut self, networked: bool, from: Option<&Blokus>) -> Option<Outcome> {
        let rules = from.map(Blokus::rules).unwrap_or_default();
        let mut form = Form { plan: HostPlan::for_rules(rules), rules, colour: None };
        form.plan.networked = networked;
        form.plan.options.starts_when_full = !networked;
        form.plan.options.hints = !networked;
        form.plan.password = password_from_environment().filter(|_| networked);
        form.plan.bots = if networked { 0 } else { form.most_bots() };
        let title = if networked { msg!("text-menu-host") } else { msg!("text-menu-here") };
        loop {
            let mut items = self.fields(&form);
            items.retain(|item| match item.0 {
                Field::Variant | Field::Corners | Field::Scoring => from.is_none(),
                Field::Password => networked,
                _ => true,
            });
            match self.choose(title.clone(), &items, msg!("text-form-hint")) {
                Choice::Back => return None,
                Choice::Item(field) => {
                    if let Err(why) = self.change(&mut form, field) {
                        self.notice = Some(why);
                    }
                }
                Choice::Default => {
                    let Some(companions) = self.companions(&form) else { continue };
                    let game = from.cloned().unwrap_or_else(|| Blokus::new(form.rules));
                    let plan = HostPlan { opening: Opening::New(game.into()), ..form.plan.clone() };
                    let name = Some(self.context.usual_name());
                    let sitter = Sitter { name, colour: form.colour, ..Sitter::default() };
                    match game::host(self.context, self.console, plan, sitter, &companions) {
                        Ok(outcome) => return Some(outcome),
                        Err(why) => self.notice = Some(why),
                    }
                }
            }
        }
    }

    fn fields(&self, Form { plan, rules, colour }: &Form) -> Vec<Item<Field>> {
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
            (Field::Name, msg!("text-form-name"), self.context.usual_name().to_string()),
            (Field::Colour, msg!("text-form-colour"), self.text(&colour)),
            (Field::Variant, msg!("text-form-variant"), self.text(&words::variant(rules.variant))),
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
        ];
        fields.into_iter().map(|(field, label, value)| Item(field, label, Some(value))).collect()
    }

    /// A choice among few steps to the next. Anything else is asked for.
    fn change(&mut self, form: &mut Form, field: Field) -> Result<(), Message> {
        let options = &mut form.plan.options;
        match field {
            Field::Name => self.rename(),
            Field::Colour => {
                let colours: Vec<_> = Colour::ALL.into_iter().map(Some).chain([None]).collect();
                form.colour = following(&colours, form.colour);
            }
            Field::Variant => {
                let alone = form.plan.bots == form.most_bots();
                form.rules.variant = following(Variant::ALL, form.rules.variant);
                form.plan.bots =
                    if alone { form.most_bots() } else { form.plan.bots.min(form.most_bots()) };
            }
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
