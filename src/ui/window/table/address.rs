//! Where the others can find the table.

use egui::{Align2, Ui, vec2};
use yosumi_protocol::{DEFAULT_PORT, Name};

use super::TableUi;
pub use crate::ui::session::spoken;
use crate::{
    app::{AddressKind, HostAddress, Server},
    client::{Address, Table, Target},
    i18n::msg,
    present::new_table::reach,
    ui::window::{
        invite, qr, theme,
        widgets::{Button, Icon, Text, Words, copy_button, from_the_right, row},
    },
};

const OTHERS_SHOWN: usize = 3;
const SWITCH_HEIGHT: f32 = 24.0;
/// From this width on, the switch fits beside the key.
const WIDE: f32 = 480.0;

fn marked(host: &HostAddress) -> Words {
    match host.kind {
        AddressKind::Virtual => msg!("window-address-virtual", address = spoken(host)).into(),
        _ => spoken(host).into(),
    }
}

/// The way in from this network or from the internet, with a button that leads to the other.
pub fn show(ui: &mut Ui, server: &Server) {
    let id = ui.layer_id().id.with(server.addresses().first().map(|it| it.address));
    let on_internet = ui.data(|data| data.get_temp(id)).unwrap_or(server.invite().is_some());
    let switch = |ui: &mut Ui| {
        let other = Button::new(reach(!on_internet)).icon(Icon::Right).quiet();
        if other.size(0.0, SWITCH_HEIGHT).show(ui) {
            ui.data_mut(|data| data.insert_temp(id, !on_internet));
        }
    };
    if on_internet { invite::show(ui, server, switch) } else { nearby(ui, server, switch) }
}

/// The addresses for other copies of yosumi, and the link and its code for a browser.
fn nearby(ui: &mut Ui, server: &Server, switch: impl FnOnce(&mut Ui)) {
    let Some(link) = server.play_links().into_iter().next() else {
        return addresses(ui, server, switch);
    };
    qr::beside(ui, &link, |ui| {
        addresses(ui, server, switch);
        let words = match link.contains('#') {
            true => msg!("link-scan-or-copy"),
            false => msg!("link-scan-or-open", url = &link),
        };
        copy_button(ui, words, &link, |button| button.size(f32::INFINITY, 28.0));
    });
}

/// The best address in large type with a button that copies it, then the others and the key.
fn addresses(ui: &mut Ui, server: &Server, switch: impl FnOnce(&mut Ui)) {
    let Some((best, others)) = server.addresses().split_first() else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    Text::aside(match best.kind {
        AddressKind::Lan => msg!("window-address-read-out"),
        AddressKind::Virtual => msg!("window-address-only-virtual"),
        AddressKind::Loopback => msg!("window-address-only-loopback"),
    })
    .show(ui);
    large(ui, &spoken(best));
    let others = others.iter().filter(|other| other.kind != AddressKind::Loopback);
    let others: Vec<String> = others.take(OTHERS_SHOWN).map(|it| marked(it).text(ui)).collect();
    if !others.is_empty() {
        Text::aside(msg!("window-address-others", addresses = others.join("  ·  "))).show(ui);
    }
    let key = Text::aside(msg!("window-host-key", key = server.fingerprint()));
    if ui.available_width() < WIDE {
        key.show(ui);
        return switch(ui);
    }
    row(ui, SWITCH_HEIGHT, |ui| {
        key.show(ui);
        switch(&mut from_the_right(ui));
    });
}

/// With a button that copies it.
fn large(ui: &mut Ui, address: &str) {
    row(ui, 48.0, |ui| {
        let (_, area) = ui.allocate_space(vec2(ui.available_width() - 128.0, 48.0));
        let large = Text::bold(address.to_owned(), theme::DISPLAY).colour(theme::IVORY);
        let fit = (0.98 * area.width() / large.layout(ui, f32::INFINITY).size().x).min(1.0);
        large.size((theme::DISPLAY * fit).floor()).put(ui, area, Align2::LEFT_CENTER);
        copy_button(ui, msg!("window-copy"), address, Button::wide);
    });
}

/// How others come to the table that this client runs.
pub(super) enum WayIn<'a> {
    /// With the guests whose seats can be handed to a phone.
    Here(&'a Server, Vec<&'a Name>),
    Club(&'a Address, &'a Table),
}

impl<'a> WayIn<'a> {
    pub fn to(table_ui: &TableUi<'a>) -> Option<Self> {
        match (table_ui.server, &table_ui.model.host) {
            (Some(server), _) => {
                let absent = table_ui.model.table.iter().flat_map(Table::absent_guests);
                (!server.addresses().is_empty()).then(|| Self::Here(server, absent.collect()))
            }
            (None, Target::Remote(club)) => table_ui
                .model
                .table
                .as_ref()
                .filter(|it| it.is_owner)
                .map(|it| Self::Club(club, it)),
            (None, Target::Local) => None,
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        match *self {
            Self::Here(server, ref absent) => {
                ui.scope(|ui| show(ui, server));
                qr::hand_overs(ui, server, absent);
            }
            Self::Club(club, table) => {
                ui.spacing_mut().item_spacing.y = 2.0;
                Text::aside(msg!("window-address-club", table = &table.name)).show(ui);
                let is_usual = club.port() == DEFAULT_PORT;
                large(ui, &if is_usual { club.host().to_owned() } else { club.to_string() });
                if club.is_loopback() {
                    Text::aside(msg!("window-address-club-here")).show(ui);
                }
            }
        }
    }
}
