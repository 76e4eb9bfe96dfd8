//! Sitting down at a table, and signing in on the way if the name turns out to be an account's.

use yosumi_protocol::{Name, Refusal, club::ClubRefusal};

use super::{Dialogue, Signing};
use crate::{
    app::{Context, club::ClubError},
    client::Ending,
    i18n::{Message, msg},
    ui::{
        Start,
        text::{
            console::Console,
            game::{self, Manner, NoTable, Outcome},
        },
    },
};

/// `start` hosts or joins, and `companions` are further players at this machine. A script's next
/// line is a move, so only those who `can_be_asked` are offered to sign in.
pub fn sit(
    context: &mut Context,
    console: &mut Console,
    (mut start, companions): (Start, &[Name]),
    manner: Manner,
    can_be_asked: bool,
) -> Result<Outcome, Message> {
    let club = start.club(context);
    if matches!(start, Start::Host(..)) && club.address().is_some() {
        let mut dialogue = Dialogue::in_command(context.lang, console, false);
        match dialogue.reach(&club, manner.trusts_new_key) {
            // A table opens without the database.
            Ok(_) | Err(ClubError::Refused(ClubRefusal::Outage)) => {}
            Err(why) => return Err(why.message()),
        }
    }
    let why = match game::run(context, console, start.clone(), companions, manner) {
        Err(NoTable { ending: Some(Ending::NotAdmitted(Refusal::NameOfAccount)), why }) => why,
        outcome => return outcome.map_err(|it| it.why),
    };
    let Some(sitter) = start.sitter_mut().filter(|_| can_be_asked) else {
        return Err(msg!("text-club-needs-account-flag", why = why));
    };
    let name = sitter.name.clone().unwrap_or_else(|| context.usual_name());
    let mut dialogue = Dialogue::in_menu(context.lang, console);
    if !dialogue.confirm("sign-in", &msg!("text-club-offer-sign-in", name = &name)) {
        return Err(why);
    }
    sitter.name = Some(dialogue.sign_in(&club, Some(&name), Signing::default(), false)?);
    drop(dialogue);
    game::run(context, console, start, companions, manner).map_err(|it| it.why)
}
