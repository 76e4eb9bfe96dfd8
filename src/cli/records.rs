//! The commands that read records.

mod check;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use crate::{
    app::Context,
    documents,
    i18n::{Lang, Message, msg},
    record::{self, NodeId, Record, Target},
    ui::{self, Start, Ui, text::records::diagram},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Validate records and print their results
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Draw a position of a record
    Show {
        file: PathBuf,
        #[command(flatten)]
        view: View,
    },
    /// List the legal placements in a position of a record
    Moves {
        file: PathBuf,
        /// After this many move lines [default: the end]
        #[arg(long, value_name = "N")]
        ply: Option<u32>,
    },
    /// Write a record as .blk or .blksgf, or a position as .svg
    Convert {
        /// A .blk or .blksgf file, or a list of GPCC Duo codes
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// Its extension chooses the format
        #[arg(value_name = "OUT")]
        output: PathBuf,
        #[command(flatten)]
        view: View,
    },
    /// Record, replay and study games
    Edit { file: Option<PathBuf> },
}

#[derive(clap::Args)]
pub struct View {
    /// Draw the position after this many move lines [default: the end]
    #[arg(long, value_name = "N")]
    ply: Option<u32>,
    /// Write each piece's move number on it
    #[arg(long)]
    numbers: bool,
}

impl Command {
    pub fn run(self, context: Context, ui: Option<Ui>) -> Result<ExitCode, Message> {
        let lang = context.lang;
        let outcome = match self {
            Self::Edit { file } => return ui::launch(context, ui, Start::Edit(file)),
            Self::Check { files, json } => check::run(&files, json, lang),
            Self::Show { file, view } => show(&file, &view, lang),
            Self::Moves { file, ply } => moves(&file, ply, lang),
            Self::Convert { input, output, view } => convert(&input, &output, &view, lang),
        };
        // With no prefix, so that `FILE:LINE:` starts the line and editors can jump to it.
        Ok(outcome.unwrap_or_else(|failure| {
            complain(lang, &failure);
            ExitCode::FAILURE
        }))
    }
}

pub(super) fn complain(lang: Lang, message: &Message) {
    _ = writeln!(io::stderr(), "{}", lang.text(message));
}

/// A reader that has seen enough, such as `head`, is no failure.
pub(super) fn print(text: &str) -> Result<ExitCode, Message> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("record-output-failed", cause = cause))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// The record, and the node of its main line after `ply` move lines.
fn load_at(path: &Path, ply: Option<u32>, lang: Lang) -> Result<(Record, NodeId), Message> {
    let loaded = documents::load(path)?;
    loaded.warnings.iter().for_each(|warning| complain(lang, warning));
    let tree = loaded.record.tree();
    let node =
        ply.map_or(Some(tree.main_end()), |ply| tree.onwards(NodeId::ROOT).nth(ply as usize));
    let past_end = || msg!("record-ply-past-end", path = path, plies = tree.ply(tree.main_end()));
    let node = node.ok_or_else(past_end)?;
    Ok((loaded.record, node))
}

fn show(path: &Path, view: &View, lang: Lang) -> Result<ExitCode, Message> {
    let (record, node) = load_at(path, view.ply, lang)?;
    print(&diagram(&record, node, view.numbers, lang).to_string())
}

fn moves(path: &Path, ply: Option<u32>, lang: Lang) -> Result<ExitCode, Message> {
    let (record, node) = load_at(path, ply, lang)?;
    let position = record.position_at(node);
    let seat = position.turn().filter(|_| !position.must_pass());
    let placements = seat.map(|seat| position.placements(seat)).unwrap_or_default();
    let mut lines: Vec<_> = placements.iter().map(|placement| format!("{placement}\n")).collect();
    lines.sort_unstable();
    print(&lines.concat())
}

fn convert(input: &Path, output: &Path, view: &View, lang: Lang) -> Result<ExitCode, Message> {
    let wrong_call = match documents::target_of(output, NodeId::ROOT, false) {
        Ok(Target::Svg { .. }) => None,
        Ok(_) => (view.ply.is_some() || view.numbers).then(|| msg!("record-picture-only")),
        Err(unknown) => Some(unknown),
    };
    if let Some(why) = wrong_call {
        return Ok(super::wrong_call(lang, &why));
    }
    let (record, node) = load_at(input, view.ply, lang)?;
    let about_input = |cause: Message| msg!("record-about", path = input, cause = cause);
    let target = documents::target_of(output, node, view.numbers)?;
    let export = record::export(&record, target).map_err(about_input)?;
    for warning in export.warnings {
        complain(lang, &about_input(msg!("record-warning", warning = warning)));
    }
    documents::write(output, &export.text).map(|()| ExitCode::SUCCESS)
}
