//! Links that a phone scans off the screen.

use egui::{Align, Color32, Layout, Mesh, Rect, Ui, vec2};
use yosumi_protocol::Name;

use super::{
    theme,
    widgets::{Button, Text, copy_by, until_closed},
};
use crate::{
    app::Server,
    host::HandOver,
    i18n::{Message, msg},
    qr::QrCode,
};

/// Beside an address.
pub const SMALL: f32 = 136.0;
const LARGE: f32 = 232.0;

/// In the middle of the area, with modules of whole pixels so that none is blurred.
pub fn paint(ui: &Ui, area: Rect, link: &str) {
    let id = ui.layer_id().id.with(link);
    let made = ui.data_mut(|it| it.get_temp_mut_or_insert_with(id, || QrCode::new(link)).clone());
    let Some(code) = made else { return };
    let (pixel, modules) = (1.0 / ui.pixels_per_point(), code.side() as f32);
    let module = (area.size().min_elem() / modules / pixel).round().max(1.0) * pixel;
    let corner = area.center() - vec2(module, module) * modules / 2.0;
    let corner = (corner / pixel).round() * pixel;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, vec2(module, module) * modules),
        Color32::WHITE,
    );
    for (x, y) in code.dark() {
        let at = corner + vec2(x as f32, y as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(at, vec2(module, module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

/// The contents, with the link's code at their right.
pub fn beside(ui: &mut Ui, link: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - SMALL - theme::MARGIN;
        ui.allocate_ui_with_layout(vec2(width, SMALL), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            contents(ui);
        });
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), SMALL));
        paint(ui, area.with_min_x(area.right() - SMALL), link);
    });
}

/// A code that gives one person's seat or entry to a phone.
#[derive(Clone)]
pub struct HandOverCode {
    name: Name,
    link: Result<String, Message>,
}

impl HandOverCode {
    pub fn new(server: &Server, name: Name) -> Self {
        Self { link: server.hand_over(name.clone()), name }
    }

    pub fn show(&self, ui: &mut Ui) {
        let link = match &self.link {
            Ok(link) => link,
            Err(why) => {
                Text::body(why.clone()).colour(theme::BAD).show(ui);
                return;
            }
        };
        Text::body(msg!("hand-over-scan", name = &self.name, minutes = HandOver::MINUTES)).show(ui);
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), LARGE + theme::MARGIN));
        paint(ui, area.shrink(theme::GAP), link);
        copy_by(ui, link, |is_copied| {
            let detail = if is_copied { msg!("window-copied") } else { msg!("hand-over-copy") };
            Button::new(link.clone()).detail(detail)
        });
    }
}

/// A button for each absent guest, and the code of whichever was pressed until they are back.
pub fn hand_overs(ui: &mut Ui, server: &Server, absent: &[&Name]) {
    let id = ui.layer_id().id.with("hand-over");
    let mut code: Option<HandOverCode> = ui.data(|data| data.get_temp(id)).flatten();
    code.take_if(|code| !absent.contains(&&code.name));
    for &name in absent.iter().filter(|_| !server.play_links().is_empty()) {
        let button = Button::new(msg!("hand-over-seat", name = name)).size(f32::INFINITY, 36.0);
        if ui.push_id(name.as_str(), |ui| button.show(ui)).inner {
            code = Some(HandOverCode::new(server, name.clone()));
        }
    }
    // Over the rest, so that a camera finds no other code.
    code.take_if(|code| until_closed(ui, msg!("hand-over-entry"), |ui| code.show(ui)));
    ui.data_mut(|data| data.insert_temp(id, code));
}
