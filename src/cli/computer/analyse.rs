//! `yosumi analyse`.

use std::{path::Path, process::ExitCode, sync::atomic::AtomicBool};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    bot::{Analysis, Budget},
    cli::{print, records::complain},
    documents,
    i18n::{Lang, Message, msg},
    record::{self, NodeId, Target},
    store::write_record,
    ui::text::records::prospects::report,
};

pub fn run(
    file: &Path,
    out: Option<&Path>,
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
    let analysis = Analysis::of(&record, budget, &AtomicBool::new(false), |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    if analysis.0.is_empty() {
        return Err(msg!("analysis-no-moves", path = file));
    }

    let status = print(&report(&record, &analysis.0, lang).to_string())?;
    if let Some((out, target)) = out.zip(target) {
        let export = record::export(&analysis.annotate(record, lang), target)?;
        export.warnings.iter().for_each(|warning| complain(lang, warning));
        write_record(out, &export.text)?.inspect(|note| complain(lang, note));
    }
    Ok(status)
}
