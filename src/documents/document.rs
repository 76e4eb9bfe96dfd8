//! A record that is open in the editor, and its file.

use std::{
    io,
    path::{self, Path, PathBuf},
};

use yosumi_protocol::WallTime;

use super::{
    Picture,
    drafts::{Draft, DraftFiles},
    files::{self, Fingerprint, LoadError},
};
use crate::{
    editor::{Editor, Go, Revision},
    game::blokus::{Corners, Rules},
    i18n::{Lang, Message, msg},
    record::{self, Format, Record, Target},
    review::Review,
    store::{self, DataDir},
};

/// Whether the person has agreed to the concerns of an earlier attempt to save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// Nothing was written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NotSaved {
    /// Show these, and if the person agrees, try again with [`Consent::Given`].
    Concerns(Vec<Message>),
    Failed(Message),
}

impl From<Message> for NotSaved {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

/// A document's file, and what was in it when it was last read or written.
#[derive(Debug, Clone)]
pub(super) struct Home {
    pub path: PathBuf,
    /// `None` for a file that is yet to be made.
    pub fingerprint: Option<Fingerprint>,
}

/// Dropping a document with unsaved work leaves its draft, to be offered the next time.
#[derive(Debug)]
pub struct Document {
    pub editor: Editor,
    data: DataDir,
    home: Option<Home>,
    /// The revision that needs no saving, if any.
    saved: Option<Revision>,
    drafted: Option<Revision>,
    draft_files: DraftFiles,
}

impl Document {
    /// A record of a game that starts now at a real board, where any free corner will do.
    pub fn start(data: &DataDir, language: Lang, now: WallTime) -> Self {
        let mut record = Record::new(Rules { corners: Corners::Any, ..Rules::default() });
        (record.header.language, record.header.start) = (language, now.into());
        Self::of_record(data, record)
    }

    /// A record with no file of its own, such as the salvage of a damaged one. It counts as unsaved
    /// once it has been edited.
    pub fn of_record(data: &DataDir, record: Record) -> Self {
        let editor = Editor::new(record);
        let (saved, draft_files) = (Some(editor.revision()), DraftFiles::new(data));
        Self { editor, data: data.clone(), home: None, saved, drafted: None, draft_files }
    }

    /// Gives a new document the file that it will be saved to, which does not exist yet.
    pub fn named(mut self, path: &Path) -> Result<Self, Message> {
        if !matches!(self.target(path), Ok(Target::Blk | Target::Blksgf)) {
            return Err(msg!("record-missing", path = path));
        }
        self.home = Some(Home { path: absolute(path), fingerprint: None });
        Ok(self)
    }

    /// Also returns the reader's warnings.
    pub fn open(data: &DataDir, path: &Path) -> Result<(Self, Vec<Message>), LoadError> {
        let bytes = files::contents(path)?;
        let loaded = files::parse(path, &bytes)?;
        let mut document = Self::of_record(data, loaded.record);
        // A list of codes, or a misnamed file, would change its format by being saved.
        let saves_alike = matches!(
            (loaded.format, document.target(path)),
            (Format::Blk, Ok(Target::Blk)) | (Format::Blksgf, Ok(Target::Blksgf))
        );
        document.home = saves_alike
            .then(|| Home { path: absolute(path), fingerprint: Some(Fingerprint::of(&bytes)) });
        Ok((document, loaded.warnings))
    }

    /// Goes on with work that was left unsaved.
    pub fn recover(data: &DataDir, draft: Draft) -> Self {
        let (editor, home, draft_files) = draft.into_parts();
        let drafted = Some(editor.revision());
        Self { editor, data: data.clone(), home, saved: None, drafted, draft_files }
    }

    pub fn path(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.path.as_path())
    }

    /// Whether quitting should ask.
    pub fn has_unsaved_work(&self) -> bool {
        self.saved != Some(self.editor.revision())
    }

    /// Call this after any input. It does nothing unless the record has changed.
    pub fn keep_draft(&mut self) -> Result<(), Message> {
        let revision = self.has_unsaved_work().then(|| self.editor.revision());
        if self.drafted != revision {
            match revision {
                Some(_) => self.draft_files.store(&self.editor, self.home.as_ref())?,
                None => self.draft_files.remove(),
            }
            self.drafted = revision;
        }
        Ok(())
    }

    /// Like [`keep_draft`](Self::keep_draft), and waits for the draft of a huge tree too.
    pub fn finish_draft(&mut self) -> Result<(), Message> {
        self.keep_draft()?;
        self.draft_files.wait().inspect_err(|_| self.drafted = None)
    }

    /// Call this before dropping the document, if the person chose not to save.
    pub fn give_up_changes(&mut self) {
        self.settle();
    }

    fn settle(&mut self) {
        (self.saved, self.drafted) = (Some(self.editor.revision()), None);
        self.draft_files.remove();
    }

    /// Puts a review into the record. It is saved at once if that changes nothing else
    /// in the file, and is otherwise unsaved work like any other.
    pub fn keep_review(&mut self, review: &Review) {
        let is_as_in_file = self.home.as_ref().is_some_and(|home| {
            let export =
                self.target(&home.path).and_then(|it| record::export(self.editor.record(), it));
            export.is_ok_and(|it| home.fingerprint == Some(Fingerprint::of(it.text.as_bytes())))
        });
        let before = self.editor.revision();
        self.editor.keep_review(review);
        if is_as_in_file && self.editor.revision() != before {
            _ = self.save(Consent::NotAsked);
        }
    }

    /// Where [`save`](Self::save) writes: the document's file, or else a new one in the library.
    pub fn save_path(&self) -> PathBuf {
        self.path().map_or_else(|| self.unused_path(), Path::to_owned)
    }

    fn unused_path(&self) -> PathBuf {
        let start = &self.editor.record().header.start;
        let stem =
            start.local().map_or("record".into(), |it| it.strftime("%Y-%m-%d_%H%M%S").to_string());
        let names = (2..).map(|number| format!("{stem}_{number}.blk"));
        let mut paths =
            [format!("{stem}.blk")].into_iter().chain(names).map(|it| self.data.records().join(it));
        paths.find(|path| !path.exists()).unwrap_or_default()
    }

    /// Returns what to tell the person.
    pub fn save(&mut self, consent: Consent) -> Result<Message, NotSaved> {
        if self.home.is_none() {
            DataDir::ensure_writable(&self.data.records())?;
        }
        self.save_as(&self.save_path(), consent)
    }

    /// The extension chooses the format. A record's file becomes the document's own. A picture
    /// is only exported, with its move numbers: the position at the cursor, or as a GIF its whole line.
    pub fn save_as(&mut self, path: &Path, consent: Consent) -> Result<Message, NotSaved> {
        let (picture, cursor) = (Picture::named(path), self.editor.cursor());
        let end = self.editor.destination(Go::End).filter(|_| picture == Some(Picture::Gif));
        files::check_replaceable(path)?;
        let export = files::encode(self.editor.record(), path, end.unwrap_or(cursor), true)?;
        let note = store::with_records_locked(&self.data, || {
            let overwriting = self.overwriting(path);
            let is_own_edit = overwriting.is_none() && path.exists();
            let concerns: Vec<_> = overwriting.into_iter().chain(export.warnings).collect();
            if consent == Consent::NotAsked && !concerns.is_empty() {
                return Err(NotSaved::Concerns(concerns));
            }
            Ok(match is_own_edit {
                true => store::replace_own_record(path, &export.bytes).map(|()| None)?,
                false => store::write_record(path, &export.bytes)?,
            })
        })?;
        if picture.is_none() {
            let fingerprint = Some(Fingerprint::of(&export.bytes));
            self.home = Some(Home { path: absolute(path), fingerprint });
            self.settle();
        }
        Ok(match note {
            Some(note) => msg!("record-saved-with-note", path = path, note = note),
            None => msg!("editor-saved", path = path),
        })
    }

    fn target(&self, path: &Path) -> Result<Target, Message> {
        files::target_of(path, self.editor.cursor(), true)
    }

    /// Why writing here needs consent. `None` for a new file, and for the one that was opened.
    fn overwriting(&self, path: &Path) -> Option<Message> {
        let on_disk = match files::read_within_limit(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return None,
            read => read.ok().flatten().map(|bytes| Fingerprint::of(&bytes)),
        };
        match self.home.as_ref().filter(|home| home.path == absolute(path)) {
            Some(home) if on_disk.is_some() && on_disk == home.fingerprint => None,
            Some(_) => Some(msg!("editor-changed-on-disk", path = path)),
            None => Some(msg!("editor-file-exists", path = path)),
        }
    }
}

/// A draft may be recovered from another working folder.
pub(super) fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
