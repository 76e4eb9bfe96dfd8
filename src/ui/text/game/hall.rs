//! A tournament, as an entrant or a spectator sees it.

use super::{roster::MOST_NAME_COLUMNS, screen::Screen};
use crate::{
    i18n::msg,
    present::{HallView, Standing},
    ui::text::draw::{ALERT, BOLD, Block, clip, pad, paint},
};

impl Screen<'_> {
    /// What is shown while there is no game to show, and by `standings`.
    pub fn hall_page(&self, hall: &HallView) -> Block {
        let title = msg!("text-hall-title", event = hall.title.clone(), plan = hall.plan.clone());
        let mut page = self.text(title).painted(BOLD);
        let entry = hall.entry.clone().map(|it| self.text(it)).unwrap_or_default();
        page.append(if hall.is_unlisted { entry.painted(ALERT) } else { entry });
        page.append(hall.web_page.clone().map(|it| self.text(it)).unwrap_or_default());
        page.push("");
        let call = hall.call.clone().map(|it| self.text(it).painted(BOLD)).unwrap_or_default();
        for part in [call, self.standings(hall, (self.size.0, usize::MAX))] {
            let gap = (part.height() > 0).then(String::new);
            page.0.extend(part.0.into_iter().chain(gap));
        }
        page
    }

    /// As many of the leaders as fit, and always the entrant's own place.
    pub fn standings(&self, hall: &HallView, (columns, rows): (usize, usize)) -> Block {
        if hall.standings.is_empty() || rows < 3 {
            return Block::default();
        }
        let names = columns.saturating_sub("> 100. ".len() + " 10.75".len()).min(MOST_NAME_COLUMNS);
        let row = |Standing { rank, name, points, is_own }: &Standing| {
            let row = format!("{rank:>3}. {} {points:>5}", pad(&clip(name, names), names));
            if *is_own { paint(BOLD, format!(">{row}")) } else { format!(" {row}") }
        };
        let title = paint(BOLD, self.lang.text(&hall.standings_title));
        [title].into_iter().chain(hall.top(rows - 1).map(row)).collect()
    }
}
