//! A strip for whatever stands in the way of play, with the buttons that deal with it.

use egui::{Align, Align2, Key, Layout, Rect, Ui, UiBuilder, vec2};
use yosumi_protocol::{Action, Hall, Hold, Occupant};

use super::{Deed, Sitting, address, allowed, dialogs::Dialog, words};
use crate::{
    app,
    client::{Command, Ending, Link, Model, Table, Target, explain_hold},
    i18n::{Message, msg},
    ui::{
        clock,
        window::{
            theme::{self, GAP, MARGIN},
            widgets::{Button, Text},
        },
    },
};

const HEIGHT: f32 = 60.0;

/// The main one first.
type Remedies = Vec<(Button, Deed)>;

/// Takes what it needs from the top of the area, and returns the rest.
pub fn show(ui: &mut Ui, area: Rect, sitting: &mut Sitting) -> Rect {
    let Some((mut message, remedies)) = contents(sitting.model, sitting.table) else { return area };
    if let Some((_, left)) = sitting.table.absentee(app::now()) {
        words::repaint_each_second(ui, left);
    }
    // After a take-over, those who are awaited may need to be told where.
    if let Some(own) = sitting.server.and_then(|server| server.addresses().first())
        && sitting.table.hold == Some(Hold::Gathering)
    {
        message = msg!("window-banner-at", message = message, address = address::spoken(own));
    }
    strip(ui, area, (message, remedies), sitting.deeds)
}

/// Adds it to the layout of a tournament's page.
pub fn show_in_hall(ui: &mut Ui, model: &Model, hall: &Hall, deeds: &mut Vec<Deed>) {
    let message = match (&model.ending, &model.link) {
        (Some(Ending::EventOver), _) => return,
        (Some(ending), _) => ending.message(),
        (None, Link::Lost(trouble)) => msg!("window-hall-lost", why = trouble.message()),
        _ if hall.paused => explain_hold(&Hold::Room, &[]),
        _ => return,
    };
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    strip(ui, area, (message, Vec::new()), deeds);
}

fn strip(
    ui: &mut Ui,
    area: Rect,
    (message, remedies): (Message, Remedies),
    deeds: &mut Vec<Deed>,
) -> Rect {
    let (strip, rest) = area.split_top_bottom_at_y(area.top() + HEIGHT);

    ui.painter().rect(
        strip,
        theme::PANEL_ROUND,
        theme::PANEL,
        (1.5, theme::CAUTION),
        egui::StrokeKind::Inside,
    );
    let inside = strip.shrink2(vec2(MARGIN - 4.0, 0.0));
    let mut right = ui
        .new_child(UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center)));
    for (index, (button, deed)) in remedies.into_iter().enumerate() {
        let button = if index == 0 { button.primary() } else { button };
        deeds.extend(button.show(&mut right).then_some(deed));
    }
    let words = inside.with_max_x(right.min_rect().left() - GAP);
    Text::body(message).size(theme::SMALL + 1.0).colour(theme::CAUTION).rows(3).put(
        ui,
        words,
        Align2::LEFT_CENTER,
    );
    rest.with_min_y(rest.top() + GAP)
}

pub fn is_due(model: &Model, table: &Table) -> bool {
    contents(model, table).is_some()
}

fn contents(model: &Model, table: &Table) -> Option<(Message, Remedies)> {
    of_link(model, table).or_else(|| of_table(table)).filter(|_| !table.is_over())
}

/// The keys are far from those that turn a piece.
fn remedy(words: Message, key: Key, deed: Deed) -> (Button, Deed) {
    (Button::new(words).key(key), deed)
}

fn act(action: Action) -> Deed {
    Deed::Send(Command::Act(action))
}

fn of_link(model: &Model, table: &Table) -> Option<(Message, Remedies)> {
    if let Some(ending) = &model.ending {
        return Some((
            ending.message(),
            vec![remedy(msg!("window-main-menu"), Key::Q, Deed::LeaveNow)],
        ));
    }
    if let Some(rival) = &model.rival {
        let follow =
            remedy(msg!("window-follow"), Key::J, Deed::Send(Command::Follow(rival.clone())));
        return Some((msg!("window-banner-rival", address = rival.to_string()), vec![follow]));
    }
    let elsewhere =
        remedy(msg!("window-other-address"), Key::J, Deed::Open(Box::new(Dialog::follow())));
    if table.hold == Some(Hold::Superseded) {
        let here =
            table.is_owner.then(|| remedy(msg!("window-go-on-here"), Key::O, act(Action::Start)));
        return Some((
            explain_hold(&Hold::Superseded, &table.players),
            [elsewhere].into_iter().chain(here).collect(),
        ));
    }
    let Link::Lost(trouble) = &model.link else { return None };
    let take_over =
        model.can_take_over().then(|| remedy(msg!("window-take-over"), Key::U, Deed::TakeOver));
    let elsewhere = (model.host != Target::Local).then_some(elsewhere);
    Some((
        msg!("window-banner-lost", why = trouble.message()),
        take_over.into_iter().chain(elsewhere).collect(),
    ))
}

fn of_table(table: &Table) -> Option<(Message, Remedies)> {
    let only_if = |allowed: bool, remedy| Vec::from_iter(allowed.then_some(remedy));
    if let Some(hold) = &table.hold {
        let go_on = remedy(msg!("window-go-on"), Key::O, act(Action::Start));
        return Some((
            explain_hold(hold, &table.players),
            only_if(
                table.is_owner && allowed::is_among_friends(table) && *hold == Hold::Gathering,
                go_on,
            ),
        ));
    }
    if !allowed::is_among_friends(table) {
        return away(table).map(|message| (message, Vec::new()));
    }
    if let Some(takeback) = table.takeback() {
        let (name, ply) = (&table.person(takeback.by)?.name, takeback.ply);
        if !table.asks_takeback() {
            return Some((msg!("window-banner-takeback-open", name = name, ply = ply), Vec::new()));
        }
        let answers = vec![
            remedy(msg!("window-allow"), Key::Y, act(Action::AnswerTakeback(true))),
            remedy(msg!("window-refuse"), Key::N, act(Action::AnswerTakeback(false))),
        ];
        return Some((msg!("window-banner-takeback", name = name, ply = ply), answers));
    }
    if let Some(name) = table.paused_by() {
        let resume = remedy(msg!("window-resume"), Key::P, act(Action::Resume));
        return Some((
            msg!(
                "window-banner-paused",
                name = name,
                clocks = u8::from(table.options.clock.is_some())
            ),
            only_if(!table.is_spectator() || table.is_owner, resume),
        ));
    }
    if let Some(lent) = table.players.iter().find(|person| person.lent) {
        let back =
            remedy(msg!("window-take-seat-back"), Key::J, act(Action::GiveBack(lent.player)));
        return Some((msg!("window-banner-lent"), vec![back]));
    }
    if table.is_spectator()
        && table.players.iter().any(|person| person.occupant == Occupant::Vacant)
    {
        return Some((
            msg!("window-banner-seat-open"),
            vec![remedy(msg!("window-sit"), Key::J, act(Action::Sit))],
        ));
    }
    let seats = remedy(msg!("window-seats"), Key::O, Deed::Open(Box::new(Dialog::Seats)));
    Some((away(table)?, only_if(allowed::may_manage(table), seats)))
}

/// Whom the game waits for in vain.
fn away(table: &Table) -> Option<Message> {
    if let Some((absent, left)) = table.absentee(app::now()) {
        let time = clock::time_left(left);
        return Some(msg!("window-banner-away-trophy", name = &absent.name, time = time));
    }
    let rules = table.rules();
    let is_awaited = |player| rules.to_act() == Some(player) || rules.must_choose(player);
    let absent = table
        .players
        .iter()
        .find(|it| table.is_playing() && is_awaited(it.player) && !it.present)?;
    Some(msg!("window-banner-away", name = &absent.name))
}
