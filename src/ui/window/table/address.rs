//! Where the others can find this machine's table.

use egui::{Align2, Ui, vec2};
use yosumi_protocol::DEFAULT_PORT;

use crate::{
    app::{AddressKind, HostAddress, Server},
    i18n::msg,
    ui::window::{
        theme,
        widgets::{Button, Icon, Text, Words, row},
    },
};

const OTHERS_SHOWN: usize = 3;

/// As short as it can be typed.
pub fn spoken(host: &HostAddress) -> String {
    match host.address.port() {
        DEFAULT_PORT => host.address.ip().to_string(),
        _ => host.address.to_string(),
    }
}

fn marked(host: &HostAddress) -> Words {
    match host.kind {
        AddressKind::Virtual => msg!("window-address-virtual", address = spoken(host)).into(),
        _ => spoken(host).into(),
    }
}

/// The best address in large type with a button that copies it, then the others and the key.
pub fn show(ui: &mut Ui, server: &Server) {
    let Some((best, others)) = server.addresses().split_first() else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    Text::aside(match best.kind {
        AddressKind::Lan => msg!("window-address-read-out"),
        AddressKind::Virtual => msg!("window-address-only-virtual"),
        AddressKind::Loopback => msg!("window-address-only-loopback"),
    })
    .show(ui);
    row(ui, 48.0, |ui| {
        let (_, area) = ui.allocate_space(vec2(ui.available_width() - 128.0, 48.0));
        let large = Text::bold(spoken(best), theme::DISPLAY).colour(theme::IVORY);
        let fit = (0.98 * area.width() / large.layout(ui, f32::INFINITY).size().x).min(1.0);
        large.size((theme::DISPLAY * fit).floor()).put(ui, area, Align2::LEFT_CENTER);
        let copied =
            ui.data(|data| data.get_temp(ui.layer_id().id.with("copied"))) == Some(best.address);
        let copy = if copied {
            Button::new(msg!("window-copied")).icon(Icon::Tick)
        } else {
            Button::new(msg!("window-copy"))
        };
        if copy.wide().show(ui) {
            ui.ctx().copy_text(spoken(best));
            ui.data_mut(|data| data.insert_temp(ui.layer_id().id.with("copied"), best.address));
        }
    });
    let others = others.iter().filter(|other| other.kind != AddressKind::Loopback);
    let others: Vec<String> = others.take(OTHERS_SHOWN).map(|it| marked(it).text(ui)).collect();
    if !others.is_empty() {
        Text::aside(msg!("window-address-others", addresses = others.join("  ·  "))).show(ui);
    }
    Text::aside(msg!("window-host-key", key = server.fingerprint())).show(ui);
}
