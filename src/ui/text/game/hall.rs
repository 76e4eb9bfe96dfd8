//! A tournament, as an entrant or a spectator sees it.

use yosumi_protocol::{Hall, Placing};

use super::{roster::MOST_NAME_COLUMNS, screen::Screen};
use crate::{
    i18n::msg,
    tournament::points_text,
    ui::{
        hall::{call, entry, placings, plan, standings_title, web_page},
        text::draw::{ALERT, BOLD, Block, clip, pad, paint},
    },
};

impl Screen<'_> {
    /// What is shown while there is no game to show, and by `standings`.
    pub fn hall_page(&self, hall: &Hall) -> Block {
        let title = match hall.event.is_empty() {
            true => msg!("text-hall-untitled", plan = plan(hall)),
            false => msg!("text-hall-title", event = &hall.event, plan = plan(hall)),
        };
        let mut page = self.text(title).painted(BOLD);
        let entry = self.text(entry(hall));
        page.append(if hall.is_unlisted { entry.painted(ALERT) } else { entry });
        if let Some(web_page) = web_page(self.model) {
            page.append(self.text(web_page));
        }
        page.push("");
        if let Some(call) = call(hall, self.lang) {
            page.append(self.text(call).painted(BOLD));
            page.push("");
        }
        if !hall.leaders.is_empty() {
            page.append(self.standings(hall, (self.size.0, usize::MAX)));
            page.push("");
        }
        page
    }

    /// As many of the leaders as fit, and always the entrant's own place.
    pub fn standings(&self, hall: &Hall, (columns, rows): (usize, usize)) -> Block {
        if hall.leaders.is_empty() || rows < 3 {
            return Block::default();
        }
        let names = columns.saturating_sub("> 100. ".len() + " 10.75".len()).min(MOST_NAME_COLUMNS);
        let row = |placing: &Placing| {
            let (name, points) = (clip(&placing.name, names), points_text(placing.twelfths));
            let row = format!("{:>3}. {} {points:>5}", placing.rank, pad(&name, names));
            if hall.own.as_ref() == Some(placing) {
                paint(BOLD, format!(">{row}"))
            } else {
                format!(" {row}")
            }
        };
        [paint(BOLD, self.lang.text(&standings_title(hall)))]
            .into_iter()
            .chain(placings(hall, rows - 1).into_iter().map(row))
            .collect()
    }
}
