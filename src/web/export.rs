//! The site as a folder of files, which needs no server.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    route::{Page, Route},
    site::Site,
};
use crate::{
    host::EventSnapshot,
    i18n::{Lang, Message, msg},
    store::{Access, DataDir, make_way, unreadable, write_atomically},
    tournament::Event,
};

const MANIFEST: &str = ".yosumi-site.json";
const VERSION: u32 = 1;

/// Which files of a folder an earlier export wrote, and may therefore be replaced.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    #[serde(default)]
    event: String,
    #[serde(default)]
    files: BTreeSet<String>,
}

/// Writes the event into a folder, in both languages; `index.html` is in `lang`. It replaces an
/// earlier export of the same event, and writes nothing if any other file is in the way.
/// Returns a note for each record that someone had added to, and that is kept beside the new one.
pub fn export_site(
    event: &Event,
    data: &DataDir,
    lang: Lang,
    folder: &Path,
) -> Result<Vec<Message>, Message> {
    let site = Site::new(Arc::new(EventSnapshot::at_rest(event.clone())), data, None);
    let named = site.routes().into_iter().map(|route| (route.to_string(), route));
    let mut files: BTreeMap<String, Route> = named.collect();
    files.insert("index.html".to_owned(), Route::Page(Page::Home, lang));

    fs::create_dir_all(folder).map_err(|cause| unwritable(folder, cause))?;
    let mut manifest = Manifest::read(folder, event.id_text())?;
    let mut others = files.keys().filter(|name| !manifest.files.contains(*name));
    if let Some(name) = others.find(|name| folder.join(name).symlink_metadata().is_ok()) {
        return Err(msg!("web-export-in-the-way", path = &folder.join(name)));
    }
    // Claimed first, so that an export that is cut short can be made again.
    manifest.files.extend(files.keys().cloned());
    manifest.write(folder)?;
    let mut notes = Vec::new();
    for (name, &route) in &files {
        let path = folder.join(name);
        if let Some(bytes) = site.file(route) {
            if matches!(route, Route::Record(..)) {
                notes.extend(make_way(&path, &bytes)?);
            }
            replace(&path, &bytes).map_err(|cause| unwritable(&path, cause))?;
        }
    }
    // A page that the site no longer has may show a name that is now left out. A record stays: it
    // may be the last copy.
    let is_stale = |name: &String| {
        !files.contains_key(name)
            && Route::parse(name, lang).is_some_and(|it| !matches!(it, Route::Record(..)))
    };
    for path in manifest.files.iter().filter(|name| is_stale(name)).map(|name| folder.join(name)) {
        remove(&path).map_err(|cause| unwritable(&path, cause))?;
    }
    manifest.files.retain(|name| !is_stale(name));
    manifest.write(folder).map(|()| notes)
}

/// It follows no link. There is no sync: there are thousands of files, and all can be made again.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    remove(path)?;
    File::create_new(path)?.write_all(bytes)
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Message {
    msg!("web-export-unwritable", path = path, cause = cause)
}

impl Manifest {
    fn read(folder: &Path, event: String) -> Result<Self, Message> {
        let path = folder.join(MANIFEST);
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(Self { version: VERSION, event, files: BTreeSet::new() });
            }
            Err(cause) => return Err(unreadable(&path, cause)),
        };
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(found) if found.version > VERSION => Err(msg!("store-newer-version", path = &path)),
            Ok(found) if found.event == event => Ok(found),
            Ok(_) => Err(msg!("web-export-other-event", path = folder)),
            Err(_) => Err(msg!("web-export-in-the-way", path = &path)),
        }
    }

    fn write(&self, folder: &Path) -> Result<(), Message> {
        let path = folder.join(MANIFEST);
        serde_json::to_vec_pretty(self)
            .map_err(io::Error::from)
            .and_then(|bytes| write_atomically(&path, &bytes, Access::Usual))
            .map_err(|cause| unwritable(&path, cause))
    }
}
