//! `yosumi analyse`.

use std::{path::Path, process::ExitCode, sync::atomic::AtomicBool};

use indicatif::{ProgressBar, ProgressStyle};

use super::analyse_json;
use crate::{
    bot::{Budget, Reviewer},
    cli::{print, records::complain},
    documents,
    i18n::{Lang, Message, msg},
    present::review::annotate,
    record::{self, NodeId, Target},
    store::write_record,
    ui::text::records::review::report,
};

pub fn run(
    file: &Path,
    out: Option<&Path>,
    as_json: bool,
    budget: Budget,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let loaded = documents::load(file)?;
    loaded.warnings.iter().for_each(|warning| complain(lang, warning));
    let record = loaded.record;
    // An output that would be refused is better found before the work than after it.
    let target = out.map(|out| documents::target_of(out, NodeId::ROOT, false)).transpose()?;
    if let Some((out, Target::Svg { .. })) = out.zip(target) {
        return Err(msg!("analysis-needs-record", path = out));
    }
    out.map(documents::check_replaceable).transpose()?;

    // It draws only at a terminal.
    let bar = ProgressBar::no_length().with_message(lang.text(&msg!("analysis-progress")));
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} {eta}");
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#-"));
    let review =
        Reviewer { budget, cancel: &AtomicBool::new(false) }.review(&record, |done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        });
    bar.finish_and_clear();
    if review.verdicts.is_empty() {
        return Err(msg!("analysis-no-moves", path = file));
    }

    let status = print(&match as_json {
        true => format!("{}\n", analyse_json::of(file, &record, &review, lang)),
        false => report(&record, &review, lang).to_string(),
    })?;
    if let Some((out, target)) = out.zip(target) {
        let export = record::export(&annotate(&review, review.kept_in(record), lang), target)?;
        export.warnings.iter().for_each(|warning| complain(lang, warning));
        write_record(out, &export.text)?.inspect(|note| complain(lang, note));
    }
    Ok(status)
}
