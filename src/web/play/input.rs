//! What a page asks for. It may be out of date, or not be our script at all.

use serde::Deserialize;
use serde_json::{Value, json};
use yosumi_protocol::{Action, Level};

use super::{Arrival, FinishedGame, Page, Scene, blokus, game, hexaflip, practice, view::Writer};
use crate::{
    client::{Answer, Command, Model, Shown},
    i18n::{Lang, Message, msg},
    present::{Intent, Offer, next_seat, practice::Question},
    time::Moment,
};

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Input {
    Language {
        code: String,
    },
    Join {
        name: String,
        table: Option<String>,
        watch: bool,
    },
    /// An option of the form for a new table.
    Choose {
        field: String,
        option: usize,
    },
    /// Opens the table that the form describes.
    Open {
        name: String,
    },
    /// Of the next computer player.
    Level {
        level: u8,
    },
    Offer {
        id: String,
        /// If the offer asks for any.
        #[serde(default)]
        text: String,
    },
    Answer {
        yes: bool,
    },
    /// Asks why a piece does not fit.
    Check {
        /// A retry has none.
        #[serde(default)]
        position: String,
        cells: Vec<usize>,
    },
    Play {
        position: String,
        piece: u16,
        cells: Vec<usize>,
    },
    /// A hand, or one tile as a trophy.
    Pick {
        position: String,
        tiles: Vec<u16>,
    },
    /// Of the game that has just ended.
    Review,
    /// Begins with this marked move of the review of the game at `position`.
    Retry {
        position: String,
        index: usize,
    },
    /// Goes on with the retry that an earlier connection left, if there is one.
    ResumeRetry {
        position: String,
    },
    /// A move in the place of a mistake.
    Try {
        cells: Vec<usize>,
    },
    /// One of a retry's offers, or `back` at any time.
    Practise {
        action: String,
    },
    Leave,
}

/// What the gateway is to do about an input.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Nothing,
    /// For the page that asked.
    Reply(Value),
    Commands(Vec<Command>),
    Join(Arrival),
    Review(Box<FinishedGame>),
    /// The name of a game that was reviewed, and the index of a move.
    Retry(String, usize),
    ResumeRetry(String),
    Search(Box<Question>),
    Leave,
}

impl Page {
    pub fn hear(&mut self, input: Input, scene: &Scene) -> Request {
        let outcome = match (input, scene) {
            (Input::Language { code }, _) => {
                self.lang = Lang::from_code(&code).unwrap_or(self.lang);
                Ok(Request::Nothing)
            }
            (input, Scene::Entrance(entrance)) => entrance.hear(input, &mut self.form, self.lang),
            (input, &Scene::Seated { model, now, .. }) => self.hear_seated(input, model, now),
        };
        outcome.unwrap_or_else(|why| Request::Reply(self.refuse(&why)))
    }

    fn hear_seated(
        &mut self,
        input: Input,
        model: &Model,
        now: Moment,
    ) -> Result<Request, Message> {
        let table_at = |position: String| {
            let table = model.table.as_ref().filter(|it| game::position_of(it) == position);
            table.ok_or_else(too_late)
        };
        let act = |action| Request::Commands(vec![Command::Act(action)]);
        Ok(match input {
            Input::Leave => Request::Leave,
            Input::Review => {
                let game = model.table.as_ref().and_then(FinishedGame::of);
                Request::Review(game.ok_or_else(|| msg!("page-review-not-now"))?.into())
            }
            Input::Retry { position, index } => Request::Retry(position, index),
            Input::ResumeRetry { position } => Request::ResumeRetry(position),
            Input::Try { cells } => {
                let practice = self.practice.as_mut().ok_or_else(too_late)?;
                practice::place(practice, &cells);
                practice.question().map_or(Request::Nothing, |it| Request::Search(it.into()))
            }
            Input::Practise { action } => {
                self.practice = self.practice.take().and_then(|it| practice::act(it, &action));
                Request::Nothing
            }
            Input::Level { level } if Level::RANGE.contains(&level) => {
                self.level = Level(level);
                Request::Nothing
            }
            Input::Answer { yes } => {
                Request::Commands(vec![Command::Answer(if yes { Answer::Yes } else { Answer::No })])
            }
            Input::Check { position, cells } => {
                let in_game = || {
                    let table = table_at(position).ok()?;
                    let Shown::Blokus(game) = &table.game else { return None };
                    Some((*game.position(), next_seat(table)?))
                };
                let asked = self.practice.as_ref().map(|it| it.view());
                let asked = asked.map(|it| (it.position, it.seat)).or_else(in_game);
                let verdict =
                    asked.and_then(|(at, seat)| blokus::verdict(&at, seat, &cells, self.lang));
                verdict.map_or(Request::Nothing, |it| Request::Reply(json!({ "verdict": it })))
            }
            // A page repeats its move after a reconnection, and a finger can tap twice.
            Input::Play { .. } | Input::Pick { .. } | Input::Offer { .. } if model.pending => {
                Request::Nothing
            }
            Input::Offer { id, text } => {
                let mut writer = Writer::new(model, self.lang, self.level);
                writer.view(&self.view(model, now));
                accept(writer.into_offer(&id).ok_or_else(too_late)?, &text)?
            }
            Input::Play { position, piece, cells } => {
                let played = match &table_at(position)?.game {
                    Shown::Blokus(game) => blokus::payload(game, &cells),
                    Shown::HexaFlip(_) => hexaflip::payload(piece, &cells),
                };
                act(Action::Play(played.ok_or_else(|| msg!("refused-illegal"))?))
            }
            Input::Pick { position, tiles } => {
                act(hexaflip::choice(table_at(position)?, &tiles).ok_or_else(too_late)?)
            }
            _ => Request::Nothing,
        })
    }
}

pub(super) fn too_late() -> Message {
    msg!("page-too-late")
}

fn accept(offer: Offer, text: &str) -> Result<Request, Message> {
    Ok(match offer.intent {
        Intent::Act(actions) => Request::Commands(actions.into_iter().map(Command::Act).collect()),
        Intent::Ask(prompt) => Request::Commands(vec![prompt.answer(text)?]),
        Intent::Send(command) => Request::Commands(vec![command]),
        Intent::Leave => Request::Leave,
        _ => Request::Nothing,
    })
}
