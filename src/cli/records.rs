//! The commands that read records.

mod check;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::print;
use crate::{
    app::Context,
    documents::{self, AnyRecord, Picture},
    game::Game,
    i18n::{Lang, Message, msg},
    record::{NodeId, Record, Target},
    store::write_record,
    ui::{
        self, Start, Ui,
        text::records::{diagram, hexaflip_diagram},
    },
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
    /// Write a record as .blk or .blksgf, a position as .png or .svg, or a game as .gif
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

fn load(path: &Path, lang: Lang) -> Result<AnyRecord, Message> {
    let (record, warnings) = documents::load_any(path)?;
    warnings.iter().for_each(|warning| complain(lang, warning));
    Ok(record)
}

/// The ply that was asked for, or else the last.
fn ply_within(path: &Path, ply: Option<u32>, plies: u32) -> Result<usize, Message> {
    let ply = Some(ply.unwrap_or(plies)).filter(|&ply| ply <= plies).map(|ply| ply as usize);
    ply.ok_or_else(|| msg!("record-ply-past-end", path = path, plies = plies))
}

/// The node of the main line after `ply` move lines.
fn node_at(record: &Record, path: &Path, ply: Option<u32>) -> Result<NodeId, Message> {
    let (tree, end) = (record.tree(), record.tree().main_end());
    Ok(tree.onwards(NodeId::ROOT).nth(ply_within(path, ply, tree.ply(end))?).unwrap_or(end))
}

fn show(path: &Path, view: &View, lang: Lang) -> Result<ExitCode, Message> {
    let block = match load(path, lang)? {
        AnyRecord::Blokus(record) => {
            diagram(&record, node_at(&record, path, view.ply)?, view.numbers, lang)
        }
        AnyRecord::HexaFlip(record) => {
            let ply = ply_within(path, view.ply, record.game.next_ply() - 1)?;
            hexaflip_diagram(&record, ply, view.numbers, lang)
        }
    };
    print(&block.to_string())
}

fn moves(path: &Path, ply: Option<u32>, lang: Lang) -> Result<ExitCode, Message> {
    let mut lines: Vec<String> = match load(path, lang)? {
        AnyRecord::Blokus(record) => {
            let position = record.position_at(node_at(&record, path, ply)?);
            let seat = position.turn().filter(|_| !position.must_pass());
            let placements = seat.map(|seat| position.placements(seat)).unwrap_or_default();
            placements.iter().map(|placement| format!("{placement}\n")).collect()
        }
        // A record does not hold the hands, so only the cells can be listed.
        AnyRecord::HexaFlip(record) => {
            let game = record.game.after(ply_within(path, ply, record.game.next_ply() - 1)?);
            let open = game.board().empty_cells().filter(|_| !game.is_decided());
            open.map(|cell| format!("{cell:02}\n")).collect()
        }
    };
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
    let export = match (load(input, lang)?, Picture::named(output)) {
        (AnyRecord::Blokus(record), _) => {
            documents::encode(&record, output, node_at(&record, input, view.ply)?, view.numbers)
        }
        (AnyRecord::HexaFlip(record), Some(picture)) => {
            let ply = ply_within(input, view.ply, record.game.next_ply() - 1)?;
            picture.encode(record.drawings(ply, view.numbers))
        }
        (AnyRecord::HexaFlip(_), None) => Err(msg!("replay-picture-only")),
    };
    let about_input = |cause: Message| msg!("record-about", path = input, cause = cause);
    let export = export.map_err(about_input)?;
    for warning in export.warnings {
        complain(lang, &about_input(msg!("record-warning", warning = warning)));
    }
    write_record(output, export.bytes)?.inspect(|note| complain(lang, note));
    Ok(ExitCode::SUCCESS)
}
