//! The way from a review to retrying its mistakes.

use egui::Ui;

use super::screen::PracticeScreen;
use crate::{
    i18n::{Message, msg},
    present::practice::{Mistakes, Practice},
    record::{NodeId, Record},
    review::Review,
    ui::window::{
        app_state::{AppState, Go, Screen},
        widgets::Button,
    },
};

struct WhoseMistakes(Vec<Mistakes>);

/// Asks whose, unless that is plain. An error says why there is nothing to retry.
pub fn retry(
    app: &mut AppState,
    record: &Record,
    review: &Review,
    cursor: NodeId,
) -> Result<(), Message> {
    match <[_; 1]>::try_from(Mistakes::to_retry(record, review, cursor)?) {
        Ok([only]) => app.open(PracticeScreen::new(Practice::of_mistakes(only))),
        Err(several) => app.open(WhoseMistakes(several)),
    }
    Ok(())
}

impl Screen for WhoseMistakes {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        app.page(ui, msg!("retry-whose")).body(ui, |ui| {
            for mistakes in &self.0 {
                let button = Button::new(mistakes.name.clone()).detail(mistakes.count());
                if button.focused_first().show(ui) {
                    let practice = Practice::of_mistakes(mistakes.clone());
                    app.go(Go::Instead(Box::new(PracticeScreen::new(practice))));
                }
            }
        });
    }
}
