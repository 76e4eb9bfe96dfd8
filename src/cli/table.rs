//! The flags that say what a table plays, for `host` and `tournament run`.

use clap::{Args, builder::PossibleValuesParser};
use yosumi_protocol::{Label, Level, Order, TableOptions};

use crate::{
    app::HostPlan,
    client::Shown,
    game::{
        blokus::{Blokus, Corners, Rules, Scoring, Variant},
        hexaflip::HexaFlip,
    },
    i18n::{Message, msg},
    ui::text::{parse_clock, parse_level},
};

/// Values that people mistype are checked after clap has run, so that the complaint is in their
/// language.
#[derive(Args)]
pub struct TableFlags {
    #[arg(long, value_name = "blokus|hexaflip", value_parser = ["blokus", "hexaflip"])]
    game: Option<String>,
    #[arg(long, value_name = "VARIANT", value_parser = one_of(Variant::ALL, Variant::word))]
    variant: Option<String>,
    #[arg(long, value_name = "fixed|any", value_parser = one_of(Corners::ALL, Corners::word))]
    corners: Option<String>,
    #[arg(long, value_name = "basic|advanced", value_parser = one_of(Scoring::ALL, Scoring::word))]
    scoring: Option<String>,
    #[arg(long, value_name = "joined|random", value_parser = ["joined", "random"])]
    order: Option<String>,
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    #[arg(long, value_name = "NAME")]
    place: Option<String>,
    #[arg(long, value_name = "LEVEL")]
    bot: Option<String>,
    #[arg(long, value_name = "MIN+SEC", allow_hyphen_values = true)]
    clock: Option<String>,
    #[arg(long)]
    hints: bool,
    #[arg(long)]
    friendly: bool,
}

pub fn one_of<T: Copy>(all: &[T], word: fn(T) -> &'static str) -> PossibleValuesParser {
    PossibleValuesParser::new(all.iter().copied().map(word))
}

impl TableFlags {
    /// Before its first move.
    pub fn game(&self) -> Result<Shown, Message> {
        if self.game.as_deref() == Some("hexaflip") {
            return match [&self.variant, &self.corners, &self.scoring] {
                [None, None, None] => Ok(HexaFlip::new().into()),
                _ => Err(msg!("cli-blokus-flags")),
            };
        }
        let rules = Rules::from_words(
            self.variant.as_deref(),
            self.corners.as_deref(),
            self.scoring.as_deref(),
        );
        Ok(Blokus::new(rules).into())
    }

    pub fn options(&self) -> Result<TableOptions, Message> {
        let label = |typed: &Option<String>| typed.as_deref().map(Label::clean).unwrap_or_default();
        let is_random = self.order.as_deref() == Some("random");
        Ok(TableOptions {
            event: label(&self.event),
            place: label(&self.place),
            clock: self.clock.as_deref().map(parse_clock).transpose()?,
            order: if is_random { Order::Random } else { Order::Joined },
            hints: self.hints,
            friendly: self.friendly,
            ..TableOptions::default()
        })
    }

    pub fn bot_level(&self) -> Result<Level, Message> {
        self.bot.as_deref().map_or(Ok(HostPlan::DEFAULT_LEVEL), parse_level)
    }

    /// Whether any was given that a resumed game ignores.
    pub fn has_choices(&self) -> bool {
        let Self { game, variant, corners, scoring, clock, event, place, .. } = self;
        let values = [game, variant, corners, scoring, clock, event, place];
        values.iter().any(|value| value.is_some()) || self.hints || self.friendly
    }
}
