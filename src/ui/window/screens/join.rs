//! Joining: as a guest, with an account at the host's club, or to watch.

use egui::Ui;

use super::{HostFinder, begin, name_row, own_name, start::sign_in_before};
use crate::{
    app::{
        JoinPlan, Sitter,
        club::{Club, home_club, sign_ins},
    },
    client::Destination,
    i18n::msg,
    name::same_name,
    ui::{
        Start,
        window::{
            app_state::{AppState, Screen},
            widgets::{Button, Text, card, choice, form_row},
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Player,
    /// A player who signs in at the host's club first.
    Member,
    Spectator,
}

pub struct JoinForm {
    name: String,
    role: Role,
    finder: HostFinder,
}

impl JoinForm {
    /// With a plan, the form is what is left if that plan fails.
    pub fn new(app: &AppState, tried: Option<&JoinPlan>) -> Self {
        let name = tried.and_then(|plan| plan.sitter.name.clone());
        // Friends who share a home club open their tables there.
        let home = home_club(&app.context).address.map(Destination::from);
        let of_plan =
            |it: &JoinPlan| Destination { address: it.address.clone(), invitation: it.invitation };
        Self {
            name: name.unwrap_or_else(|| own_name(app)).to_string(),
            role: if tried.is_some_and(|plan| plan.watch) { Role::Spectator } else { Role::Player },
            finder: tried.map(of_plan).or(home).map(HostFinder::starting_at).unwrap_or_default(),
        }
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let entered =
            self.finder.address_row(ui, msg!("window-address")) | name_row(ui, &mut self.name);
        let roles = [
            (Role::Player, msg!("window-as-player")),
            (Role::Member, msg!("window-as-member")),
            (Role::Spectator, msg!("window-as-spectator")),
        ];
        form_row(ui, msg!("window-join-as"), |ui| choice(ui, &mut self.role, roles));
        Text::aside(match self.role {
            Role::Player => msg!("window-about-player"),
            Role::Member => msg!("window-about-member"),
            Role::Spectator => msg!("window-about-spectator"),
        })
        .under_row(ui);
        entered
    }

    fn join(&mut self, app: &mut AppState) {
        let Some(Destination { address, invitation }) = self.finder.destination() else { return };
        Club::at(&app.context, address.clone()).use_invitation(invitation);
        self.finder.stop_searching();
        // Without a name, a seat held earlier comes back under whichever name it had. But any of
        // this machine's accounts would be offered too.
        let is_usual = *app.context.usual_name() == *self.name
            && sign_ins(&app.context).iter().all(|it| same_name(&it.name, &self.name));
        let name = app.remember_name(&self.name).filter(|_| !is_usual);
        let plan = JoinPlan::new(address, Sitter { name, ..Sitter::default() });
        let attempt =
            Start::Join(JoinPlan { invitation, watch: self.role == Role::Spectator, ..plan });
        match self.role {
            Role::Member => app.open(sign_in_before(app, attempt).unless_known(app)),
            Role::Player | Role::Spectator => begin(app, attempt),
        }
    }
}

impl Screen for JoinForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("window-join"));
        let chosen =
            page.body(ui, |ui| card(ui, |ui| self.fields(ui)) | self.finder.lists(ui, app));
        if page.foot(ui, None, Button::new(msg!("window-join-now"))) || chosen {
            self.join(app);
        }
    }
}
