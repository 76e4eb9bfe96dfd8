//! The control room, which runs an event's host for as long as it is open.

use std::sync::Arc;

use egui::{Align2, Ui, vec2};

use super::{Deed, dialogs::Dialog, head, lists::Lists};
use crate::{
    app::{HostPlan, Server},
    host::Room,
    i18n::{Message, msg},
    ui::window::{
        desk::{Desk, Go, Screen},
        job::Job,
        theme::{GAP, MARGIN},
        widgets::{Confirmation, Text},
    },
};

const FOOT: f32 = 22.0;

pub fn run(desk: &mut Desk, plan: HostPlan) {
    match open(desk, plan) {
        Ok(room) => desk.go(Go::To(room)),
        Err(why) => desk.alert(why),
    }
}

pub fn open(desk: &Desk, plan: HostPlan) -> Result<Box<dyn Screen>, Message> {
    let server = Arc::new(Server::start(&desk.context, plan, Arc::clone(&desk.wake))?);
    let (lists, dialog, obeying, dialog_ordered) = Default::default();
    Ok(Box::new(ControlRoom { server, lists, dialog, obeying, dialog_ordered }))
}

struct ControlRoom {
    server: Arc<Server>,
    lists: Lists,
    dialog: Option<Box<Dialog>>,
    /// Seating a large field takes a moment. No other order is taken meanwhile.
    obeying: Option<Job<Result<(), Message>>>,
    /// Whether the order came from the open dialog, which closes when it has been obeyed.
    dialog_ordered: bool,
}

impl ControlRoom {
    fn catch_up(&mut self, desk: &mut Desk) {
        desk.listen_to(&self.server);
        let Some(outcome) = self.obeying.as_ref().and_then(Job::poll) else { return };
        self.obeying = None;
        match outcome {
            Ok(()) if self.dialog_ordered => self.dialog = None,
            Ok(()) => {}
            Err(why) => desk.alert(why),
        }
    }

    fn show_room(&mut self, ui: &mut Ui, desk: &mut Desk, room: &Room) -> Option<Deed> {
        let screen = ui.max_rect().shrink(MARGIN - 4.0);
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + head::HEIGHT);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT);
        let of_head = head::show(ui, top, room, &self.server);
        let of_lists = self.lists.show(ui, middle.with_min_y(middle.top() + GAP), room, desk);
        if let Some(latest) = room.event.log().last() {
            let foot = foot.shrink2(vec2(GAP, 0.0));
            Text::aside(room.event.describe(latest)).rows(1).put(ui, foot, Align2::LEFT_BOTTOM);
        }
        let of_dialog = self.dialog.as_mut().and_then(|it| it.show(ui, desk, room, &self.server));
        of_dialog.or(of_head).or(of_lists)
    }

    fn carry_out(&mut self, desk: &mut Desk, deed: Deed) {
        match deed {
            Deed::Order(_) if self.obeying.is_some() => {}
            Deed::Order(commands) => {
                let server = Arc::clone(&self.server);
                let obey = move || commands.into_iter().try_for_each(|it| server.organise(it));
                self.obeying = Some(Job::start(&desk.wake, |_| obey()));
                self.dialog_ordered = true;
            }
            Deed::Open(dialog) => (self.dialog, self.dialog_ordered) = (Some(dialog), false),
            Deed::FindPartner(id) => {
                self.dialog = None;
                self.lists.find_partner(id);
            }
            Deed::Close => self.dialog = None,
            Deed::Stop => desk.go(Go::Back),
        }
    }
}

impl Screen for ControlRoom {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.catch_up(desk);
        let Some(room) = self.server.room() else {
            Text::body(msg!("window-status-opening")).put(ui, ui.max_rect(), Align2::CENTER_CENTER);
            return;
        };
        if let Some(deed) = self.show_room(ui, desk, &room) {
            self.carry_out(desk, deed);
            ui.ctx().request_repaint();
        }
    }

    fn title(&self) -> Option<Message> {
        self.server.room().map(|room| room.event.progress())
    }

    fn before_closing(&self) -> Option<Confirmation> {
        head::before_stopping(&*self.server.room()?)
    }
}
