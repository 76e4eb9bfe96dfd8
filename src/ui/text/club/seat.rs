//! Sitting down at a table, and signing in on the way if the name turns out to be an account's.

use yosumi_protocol::{Name, Refusal, club::ClubRefusal};

use super::{Dialogue, Signing};
use crate::{
    app::{
        Context, HostPlan, JoinPlan, Sitter,
        club::{Club, ClubError},
    },
    client::Ending,
    i18n::{Message, msg},
    ui::text::{
        console::Console,
        game::{self, Manner, NoTable, Outcome},
    },
};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Seating {
    /// With the names of further players at this machine.
    Host(HostPlan, Sitter, Vec<Name>),
    Join(JoinPlan),
}

/// A script's next line is a move, so only those who `can_be_asked` are offered to sign in.
pub fn sit(
    context: &mut Context,
    console: &mut Console,
    mut seating: Seating,
    manner: Manner,
    can_be_asked: bool,
) -> Result<Outcome, Message> {
    let why = match seating.clone().attempt(context, console, manner) {
        Err(NoTable { ending: Some(Ending::NotAdmitted(Refusal::NameOfAccount)), why }) => why,
        outcome => return Ok(outcome?),
    };
    if !can_be_asked {
        return Err(msg!("text-club-needs-account-flag", why = why));
    }
    let (club, sitter) = match &mut seating {
        Seating::Host(plan, sitter, _) => (Club::at_or_own(context, plan.at_club.clone()), sitter),
        Seating::Join(plan) => (Club::at(context, plan.address.clone()), &mut plan.sitter),
    };
    let name = sitter.name.clone().unwrap_or_else(|| context.usual_name());
    let mut dialogue = Dialogue::in_menu(context.lang, console);
    if !dialogue.confirm("sign-in", &msg!("text-club-offer-sign-in", name = &name)) {
        return Err(why);
    }
    sitter.name = Some(dialogue.sign_in(&club, Some(&name), Signing::default(), false)?);
    drop(dialogue);
    Ok(seating.attempt(context, console, manner)?)
}

impl Seating {
    fn attempt(
        self,
        context: &mut Context,
        console: &mut Console,
        manner: Manner,
    ) -> Result<Outcome, NoTable> {
        match self {
            Self::Host(plan, sitter, companions) => {
                if plan.at_club.is_some() {
                    let mut dialogue = Dialogue::in_command(context.lang, console, false);
                    let club = Club::at_or_own(context, plan.at_club.clone());
                    match dialogue.reach(&club, manner.trusts_new_key) {
                        // A table opens without the database.
                        Ok(_) | Err(ClubError::Refused(ClubRefusal::Outage)) => {}
                        Err(why) => return Err(why.message().into()),
                    }
                }
                game::host(context, console, plan, sitter, &companions)
            }
            Self::Join(plan) => game::join(context, console, plan, manner),
        }
    }
}
