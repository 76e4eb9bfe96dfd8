//! The form for a new table, filled from the settings and turned into a plan.

use yosumi_protocol::{GameKind, Level, Name, Order, TimeControl};

use crate::{
    app::{
        Context, HostPlan, Opening, Sitter,
        club::{Club, home_club},
    },
    game::blokus::{Blokus, Rules},
    present::{
        clock::time_control,
        new_table::{Opponent, TableForm},
    },
    store::Settings,
    ui::Start,
};

/// The level of the next computer player.
pub fn level(settings: &Settings) -> Level {
    let remembered = settings.last_table.computer_level;
    remembered.filter(|level| Level::RANGE.contains(level)).map_or(HostPlan::DEFAULT_LEVEL, Level)
}

/// It begins with the last table's options.
pub fn form(
    context: &Context,
    is_networked: bool,
    kind: GameKind,
    from: Option<Blokus>,
) -> TableForm {
    let (last, home) = (&context.settings.last_table, home_club(context));
    let accounts =
        [Club::own(context), Club::home(context)].map(|it| Some(it.last_sign_in()?.name));
    let last_rules = || {
        Rules::from_words(last.variant.as_deref(), last.corners.as_deref(), last.scoring.as_deref())
    };
    TableForm {
        is_networked,
        has_lobby: true,
        typed_name: None,
        usual_name: context.usual_name(),
        // A game against the computer is worth taking to the club only for an account there.
        at_club: home.address.is_some()
            && (is_networked || accounts[1].is_some() && from.is_none()),
        home_club: home.address.is_some().then(|| home.title()),
        on_internet: false,
        accounts,
        colour: None,
        kind,
        rules: from.as_ref().map_or_else(last_rules, Blokus::rules),
        from,
        opponent: if is_networked { Opponent::ForTrophy } else { Opponent::Computer },
        bots: 0,
        level: level(&context.settings),
        clock: last.clock.filter(|&(minutes, _)| minutes > 0).map(time_control),
        order: if last.random_order { Order::Random } else { Order::Joined },
        hints: !is_networked,
        password: String::new(),
        event: String::new(),
        place: String::new(),
    }
}

pub fn plan(context: &Context, form: &TableForm) -> (HostPlan, Sitter) {
    let plan = HostPlan {
        options: form.options(),
        bots: form.computers(),
        bot_level: form.level,
        networked: form.listens(),
        by_invitation: form.on_internet && form.listens() && !form.at_club,
        password: Some(form.password.clone()).filter(|it| form.listens() && !it.is_empty()),
        at_club: home_club(context).address.filter(|_| form.at_club),
        ..HostPlan::new(Opening::New(form.game()))
    };
    let name = Some(Name::clean(&form.name())).filter(|name| !name.is_empty());
    (plan, Sitter { name, colour: form.colour, ..Sitter::default() })
}

/// A game that begins at once, with hints, and opens no port.
pub fn against_computer(context: &Context, rules: Rules, level: Level) -> Start {
    let form = TableForm {
        has_lobby: false,
        at_club: false,
        rules,
        bots: u8::MAX,
        level,
        clock: None,
        order: Order::Joined,
        ..form(context, false, GameKind::BLOKUS, None)
    };
    let (plan, sitter) = plan(context, &form);
    Start::Host(plan, sitter)
}

/// The settings have no room for a clock with a fraction, so that is forgotten.
pub fn keep(settings: &mut Settings, form: &TableForm) {
    let whole = |clock: TimeControl| {
        let minutes = u16::try_from(clock.initial_ms / 60_000).ok()?;
        let seconds = u16::try_from(clock.increment_ms / 1000).ok()?;
        Some((minutes, seconds)).filter(|&whole| time_control(whole) == clock)
    };
    let last = &mut settings.last_table;
    last.variant = Some(form.rules.variant.word().into());
    last.corners = Some(form.rules.corners.word().into());
    last.scoring = Some(form.rules.scoring.word().into());
    last.clock = form.clock.and_then(whole);
    last.random_order = form.order == Order::Random;
    last.computer_level = Some(form.level.0);
}
