//! The last table's options, with which the form of either front end begins.

use yosumi_protocol::{Level, Order, TableOptions, TimeControl};

use crate::{app::HostPlan, game::blokus::Rules, store::Settings};

/// Minutes each, and seconds added a move.
pub type Clock = (u16, u16);

pub fn time_control((minutes, seconds): Clock) -> TimeControl {
    TimeControl { initial_ms: u32::from(minutes) * 60_000, increment_ms: u32::from(seconds) * 1000 }
}

pub fn rules(settings: &Settings) -> Rules {
    let last = &settings.last_table;
    Rules::from_words(last.variant.as_deref(), last.corners.as_deref(), last.scoring.as_deref())
}

pub fn clock(settings: &Settings) -> Option<Clock> {
    settings.last_table.clock.filter(|&(minutes, _)| minutes > 0)
}

pub fn order(settings: &Settings) -> Order {
    if settings.last_table.random_order { Order::Random } else { Order::Joined }
}

/// The level of the next computer player.
pub fn level(settings: &Settings) -> Level {
    let remembered = settings.last_table.computer_level;
    remembered.filter(|level| Level::RANGE.contains(level)).map_or(HostPlan::DEFAULT_LEVEL, Level)
}

/// The settings have no room for a clock with a fraction, so that is forgotten.
pub fn keep(settings: &mut Settings, rules: Rules, options: &TableOptions) {
    let whole = |clock: TimeControl| {
        let minutes = u16::try_from(clock.initial_ms / 60_000).ok()?;
        let seconds = u16::try_from(clock.increment_ms / 1000).ok()?;
        Some((minutes, seconds)).filter(|&whole| time_control(whole) == clock)
    };
    let last = &mut settings.last_table;
    last.variant = Some(rules.variant.word().into());
    last.corners = Some(rules.corners.word().into());
    last.scoring = Some(rules.scoring.word().into());
    last.clock = options.clock.and_then(whole);
    last.random_order = options.order == Order::Random;
}
