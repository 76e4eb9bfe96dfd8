//! The control panel, which runs an event's host for as long as it is open.

use std::sync::Arc;

use egui::{Align2, Ui, vec2};

use super::{Deed, dialogs::Dialog, head, lists::Lists};
use crate::{
    app::{HostPlan, Server},
    host::EventSnapshot,
    i18n::{Message, msg},
    ui::window::{
        app_state::{AppState, Go, Screen},
        job::Job,
        theme::{GAP, MARGIN},
        widgets::{Confirmation, Text},
    },
};

const FOOT: f32 = 22.0;

pub fn run(app: &mut AppState, plan: HostPlan) {
    match open(app, plan) {
        Ok(panel) => app.go(Go::To(panel)),
        Err(why) => app.alert(why),
    }
}

pub fn open(app: &AppState, plan: HostPlan) -> Result<Box<dyn Screen>, Message> {
    let server = Arc::new(Server::start(&app.context, plan, Arc::clone(&app.wake))?);
    // The link, or why there is none, is the first thing that its organiser needs.
    let dialog = server.invite().map(|_| Dialog::Addresses.into());
    let (lists, obeying, dialog_ordered) = Default::default();
    Ok(Box::new(ControlPanel { server, lists, dialog, obeying, dialog_ordered }))
}

struct ControlPanel {
    server: Arc<Server>,
    lists: Lists,
    dialog: Option<Box<Dialog>>,
    /// Seating a large field takes a moment. No other order is taken meanwhile.
    obeying: Option<Job<Result<(), Message>>>,
    /// Whether the order came from the open dialog, which closes when it has been obeyed.
    dialog_ordered: bool,
}

impl ControlPanel {
    fn catch_up(&mut self, app: &mut AppState) {
        app.listen_to(&self.server);
        let Some(outcome) = self.obeying.as_ref().and_then(Job::poll) else { return };
        self.obeying = None;
        match outcome {
            Ok(()) if self.dialog_ordered => self.dialog = None,
            Ok(()) => {}
            Err(why) => app.alert(why),
        }
    }

    fn show_event(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        snapshot: &EventSnapshot,
    ) -> Option<Deed> {
        let screen = ui.max_rect().shrink(MARGIN - 4.0);
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + head::HEIGHT);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT);
        let of_head = head::show(ui, top, snapshot, &self.server);
        let of_lists = self.lists.show(ui, middle.with_min_y(middle.top() + GAP), snapshot, app);
        if let Some(latest) = snapshot.event.log().last() {
            let foot = foot.shrink2(vec2(GAP, 0.0));
            Text::aside(snapshot.event.describe(latest)).rows(1).put(ui, foot, Align2::LEFT_BOTTOM);
        }
        let of_dialog =
            self.dialog.as_mut().and_then(|it| it.show(ui, app, snapshot, &self.server));
        of_dialog.or(of_head).or(of_lists)
    }

    fn carry_out(&mut self, app: &mut AppState, deed: Deed) {
        match deed {
            Deed::Order(_) if self.obeying.is_some() => {}
            Deed::Order(commands) => {
                let server = Arc::clone(&self.server);
                let obey = move || commands.into_iter().try_for_each(|it| server.organise(it));
                self.obeying = Some(Job::start(&app.wake, |_| obey()));
                self.dialog_ordered = true;
            }
            Deed::Open(dialog) => (self.dialog, self.dialog_ordered) = (Some(dialog), false),
            Deed::FindPartner(id) => {
                self.dialog = None;
                self.lists.find_partner(id);
            }
            Deed::Close => self.dialog = None,
            Deed::Stop => app.go(Go::Back),
        }
    }
}

impl Screen for ControlPanel {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        self.catch_up(app);
        let Some(snapshot) = self.server.snapshot() else {
            Text::body(msg!("status-opening")).put(ui, ui.max_rect(), Align2::CENTER_CENTER);
            return;
        };
        if let Some(deed) = self.show_event(ui, app, &snapshot) {
            self.carry_out(app, deed);
            ui.ctx().request_repaint();
        }
    }

    fn title(&self) -> Option<Message> {
        self.server.snapshot().map(|snapshot| snapshot.event.progress())
    }

    fn before_closing(&self) -> Option<Confirmation> {
        head::before_stopping(&*self.server.snapshot()?)
    }
}
