//! Before a seat: the name, a club's tables, and the form for a new one.

use qrcode::{Color, QrCode};
use serde_json::{Value, json};
use yosumi_protocol::{
    GameKind, Level, Name, NewTable, Order, TableChoice, TableId, TableOptions, TableSummary,
};

use super::{Input, Request, input::too_late};
use crate::{
    game::{Viewer, blokus::Rules},
    i18n::{Lang, Message, game_title, msg},
    present::{
        list,
        new_table::{Control, Field, Opponent, Row, TableForm},
    },
};

pub struct Entrance<'a> {
    pub host: HostKind,
    /// The name of the host, the club or the event.
    pub title: &'a str,
    /// Those that this browser may know of.
    pub tables: &'a [TableSummary],
    /// False if this browser would only be turned away.
    pub may_enter: bool,
    pub may_open: bool,
    /// Why the last attempt failed, or why the link is no good.
    pub trouble: Option<Message>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HostKind {
    Table,
    Club,
    Tournament,
}

/// Where a browser wants to go.
#[derive(Debug, Clone, PartialEq)]
pub struct Arrival {
    pub name: Name,
    pub table: TableChoice,
    pub watch: bool,
    pub opens: Option<NewTable>,
}

impl Entrance<'_> {
    pub(super) fn to_json(&self, form: &TableForm, lang: Lang) -> Value {
        let table = |it: &TableSummary| {
            let state = match it.started {
                true => msg!("page-table-started"),
                false => msg!("question-table-free", count = it.vacancies),
            };
            json!({
                "id": id_text(it.id),
                "name": lang.text(&msg!("question-table-named", name = &it.name)),
                "details": [lang.text(&game_title(it.kind)), lang.text(&state)],
                "players": lang.text(&list(it.players.iter().map(Message::verbatim))),
                "hasRoom": it.vacancies > 0,
            })
        };
        json!({
            "host": match self.host {
                HostKind::Table => "table",
                HostKind::Club => "club",
                HostKind::Tournament => "tournament",
            },
            "title": self.title,
            "tables": Vec::from_iter(self.tables.iter().map(table)),
            "mayEnter": self.may_enter,
            "form": self.may_open.then(|| form_json(form, lang)),
            "trouble": self.trouble.as_ref().map(|it| lang.text(it)),
            "nameLimit": Name::MAX_CHARS,
        })
    }

    pub(super) fn hear(
        &self,
        input: Input,
        form: &mut TableForm,
        lang: Lang,
    ) -> Result<Request, Message> {
        let named = |typed: &str| {
            let name = Some(Name::clean(typed)).filter(|name| !name.is_empty());
            name.ok_or_else(|| msg!("page-name-missing"))
        };
        Ok(match input {
            Input::Join { name, table, watch } => {
                let listed = |id: String| self.tables.iter().find(|it| id_text(it.id) == id);
                let table = match table {
                    Some(id) => TableChoice::Id(listed(id).ok_or_else(too_late)?.id),
                    None => TableChoice::Any,
                };
                let name = if watch { Name::clean(&name) } else { named(&name)? };
                Request::Join(Arrival { name, table, watch, opens: None })
            }
            Input::Open { name } if self.may_open => Request::Join(Arrival {
                name: named(&name)?,
                table: TableChoice::Any,
                watch: false,
                opens: Some(new_table(form, lang)),
            }),
            Input::Choose { field, option } => {
                choose(form, &field, option);
                Request::Nothing
            }
            _ => Request::Nothing,
        })
    }
}

/// As text, since a script's numbers have only 53 bits.
fn id_text(id: TableId) -> String {
    id.0.to_string()
}

pub(super) fn form(level: Level) -> TableForm {
    TableForm {
        is_networked: true,
        has_lobby: true,
        typed_name: None,
        usual_name: Name::default(),
        accounts: [None, None],
        home_club: None,
        on_internet: false,
        at_club: false,
        colour: None,
        kind: GameKind::BLOKUS,
        rules: Rules::default(),
        from: None,
        opponent: Opponent::Friendly,
        bots: 0,
        level,
        clock: None,
        order: Order::Joined,
        hints: false,
        password: String::new(),
        event: String::new(),
        place: String::new(),
    }
}

/// A browser is a guest, adds computers in the lobby, and is never asked for a password.
fn rows(form: &TableForm) -> impl Iterator<Item = Row> {
    use Field::*;
    let fields = [Game, Variant, Corners, Scoring, Clock, Order];
    form.rows().into_iter().filter(move |row| fields.contains(&row.field))
}

fn field_name(field: Field) -> String {
    format!("{field:?}").to_lowercase()
}

pub(super) fn choose(form: &mut TableForm, field: &str, option: usize) {
    let row = rows(form).find(|row| field_name(row.field) == field);
    if let Some(row) = row {
        form.choose(row.field, option);
    }
}

pub(super) fn form_json(form: &TableForm, lang: Lang) -> Value {
    let row = |row: Row| {
        let Control::Choice { options, chosen } = row.control else { return None };
        Some(json!({
            "field": field_name(row.field),
            "label": lang.text(&row.label),
            "about": row.about.map(|it| lang.text(&it)),
            "options": Vec::from_iter(options.iter().map(|it| lang.text(it))),
            "chosen": chosen,
        }))
    };
    rows(form).filter_map(row).collect()
}

fn new_table(form: &TableForm, lang: Lang) -> NewTable {
    let game = form.game().into_game();
    NewTable {
        kind: game.kind(),
        view: game.view(Viewer::Journal),
        options: TableOptions { language: lang.into(), ..form.options() },
        computers: Vec::new(),
        password: None,
        colour: None,
    }
}

/// The link, and the rows of its QR code with `#` for a dark module.
pub(super) fn invitation(link: &str) -> Value {
    let rows = QrCode::new(link).ok().map(|code| {
        let row = |row: &[Color]| String::from_iter(row.iter().map(|it| it.select('#', ' ')));
        Vec::from_iter(code.to_colors().chunks(code.width()).map(row))
    });
    json!({ "link": link, "code": rows.unwrap_or_default() })
}
