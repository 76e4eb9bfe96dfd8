//! The page on which people play in a browser: the presenter's view as JSON in the reader's
//! language, and the page's messages as commands. It is pure, and the script holds no rules.

mod blokus;
mod entrance;
mod files;
mod game;
mod hexaflip;
mod input;
mod practice;
mod review;
mod view;
mod words;

use std::collections::BTreeMap;

pub use entrance::{Arrival, Entrance, HostKind};
pub use files::file;
pub use input::{Input, Request};
pub use review::{FinishedGame, ReviewProgress, Reviewed};
use serde_json::{Map, Value, json};
use yosumi_protocol::Level;

use self::view::Writer;
use crate::{
    client::{Event, Model, Table, explain},
    i18n::{Lang, Message, msg},
    present::{
        Hosting, Presenter, Signal, Signals, View,
        new_table::TableForm,
        practice::{Finding, Practice},
    },
    record::RecordFile,
    time::Moment,
};

/// What a browser is to show.
pub enum Scene<'a> {
    Entrance(Entrance<'a>),
    Seated {
        model: &'a Model,
        /// The present game's final record.
        record: Option<&'a RecordFile>,
        /// A link to this table, for the player to pass on.
        invitation: Option<&'a str>,
        now: Moment,
    },
}

/// The host's side of one connection to a page.
pub struct Page {
    lang: Lang,
    /// Of the next computer player.
    level: Level,
    form: TableForm,
    /// For each part that the page has, its value, or the key that it was made from.
    sent: BTreeMap<&'static str, Value>,
    refresh_at: Option<Moment>,
    signals: Signals,
    pub practice: Option<Box<Practice>>,
}

impl Page {
    pub fn new(lang: Lang, level: Level) -> Self {
        let (sent, refresh_at, signals, practice) = Default::default();
        Self { lang, level, form: entrance::form(level), sent, refresh_at, signals, practice }
    }

    /// The parts that have changed since the last call, with `null` for those that are gone, and
    /// what is to be sounded.
    pub fn show(&mut self, scene: &Scene) -> Option<Value> {
        let mut parts = Parts { before: std::mem::take(&mut self.sent), ..Parts::default() };
        self.refresh_at = None;
        let mut signals = Vec::new();
        match *scene {
            Scene::Entrance(ref it) => parts.put("entrance", it.to_json(&self.form, self.lang)),
            Scene::Seated { model, record, invitation, now } => {
                let (view, lang) = (self.view(model, now), self.lang);
                signals.extend(self.signals.news(model, &view).into_iter().filter_map(signal_name));
                parts.put("view", Writer::new(model, lang, self.level).view(&view));
                if let Some((table, shown)) = model.table.as_ref().zip(view.table.as_ref()) {
                    game::put(&mut parts, table, shown, lang);
                    // The page runs the clocks, so only a wait for somebody needs a refresh.
                    let is_waiting = table.players.iter().any(|person| !person.present);
                    self.refresh_at = view.refresh_in.filter(|_| is_waiting).map(|it| now + it);
                }
                self.practice.take_if(|_| model.table.as_ref().is_some_and(Table::is_playing));
                if let Some(practice) = &self.practice {
                    parts.put("practice", practice::to_json(&practice.view(), lang));
                }
                if let Some(RecordFile { name, text, .. }) = record {
                    parts.put("record", json!({ "name": name, "text": text }));
                }
                if let Some(link) = invitation {
                    parts.put_once("invitation", link, || entrance::invitation(link));
                }
            }
        }
        let Parts { before, after, mut changed } = parts;
        changed.extend(before.into_keys().map(|gone| (gone.to_owned(), Value::Null)));
        self.sent = after;
        (!changed.is_empty()).then(|| json!({ "parts": changed, "signals": signals }))
    }

    /// When [`Page::show`] is due although nothing has happened.
    pub fn refresh_at(&self) -> Option<Moment> {
        self.refresh_at
    }

    pub fn tell(&self, event: &Event) -> Value {
        match event {
            Event::Accepted => json!({ "accepted": true }),
            Event::Refused(refusal) => self.refuse(&explain(refusal).1),
            Event::Note(news) | Event::Warning(news) => json!({ "note": self.lang.text(news) }),
        }
    }

    /// `game` is the name of the [`FinishedGame`].
    pub fn tell_review(&self, game: &str, progress: &ReviewProgress) -> Value {
        progress.to_json(game, self.lang)
    }

    /// `reviewed` is `None` if the host no longer has that review.
    pub fn retry(&mut self, reviewed: Option<&Reviewed>, index: usize) -> Result<(), Message> {
        let mistakes = reviewed.and_then(|it| it.mistakes_from(index));
        let mistakes = mistakes.ok_or_else(|| msg!("page-retry-gone"))?;
        self.practice = Some(Practice::of_mistakes(mistakes).into());
        Ok(())
    }

    /// Takes the answer to [`Request::Search`].
    pub fn learn(&mut self, finding: Finding) {
        if let Some(practice) = &mut self.practice {
            practice.learn(finding);
        }
    }

    pub fn refuse(&self, why: &Message) -> Value {
        json!({ "refused": self.lang.text(why) })
    }

    fn view(&self, model: &Model, now: Moment) -> View {
        let level = self.level;
        Presenter { model, now, hosting: Hosting::Nobody, own_address: None, level }.view()
    }
}

/// The page runs the clocks, and so sees for itself when time is low.
fn signal_name(signal: Signal) -> Option<&'static str> {
    match signal {
        Signal::Move => Some("move"),
        Signal::Turn => Some("turn"),
        Signal::Over => Some("over"),
        Signal::LowTime => None,
    }
}

/// Collects what a page lacks.
#[derive(Default)]
struct Parts {
    before: BTreeMap<&'static str, Value>,
    after: BTreeMap<&'static str, Value>,
    changed: Map<String, Value>,
}

impl Parts {
    fn put(&mut self, name: &'static str, value: Value) {
        if self.before.remove(name).as_ref() != Some(&value) {
            self.changed.insert(name.to_owned(), value.clone());
        }
        self.after.insert(name, value);
    }

    /// For a part that is costly to make, and the same for as long as `key` is.
    fn put_once(&mut self, name: &'static str, key: &str, make: impl FnOnce() -> Value) {
        if self.before.remove(name).is_none_or(|before| before != key) {
            self.changed.insert(name.to_owned(), make());
        }
        self.after.insert(name, key.into());
    }
}
