//! The log that goes with a bug report: small, rotating, and in the data folder.
//!
//! Events name kinds, causes, addresses and what was shown to the user. They never hold a frame's
//! body, a game's view, a password or a key.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::PathBuf,
    sync::Mutex,
};

use file_rotate::{ContentLimit, FileRotate, compression::Compression, suffix::AppendCount};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt::layer, prelude::*};

use crate::store::DataDir;

const FILE_BYTES: usize = 512 << 10;
const OLDER_FILES: usize = 1;

pub fn log_path(data: &DataDir) -> PathBuf {
    data.root().join("logs").join("yosumi.log")
}

/// `verbose` adds detail, and copies the log to stderr.
pub fn start_log(data: &DataDir, verbose: bool) {
    let file = Mutex::new(LogFile { path: log_path(data), file: None });
    // Only our own events: a library's might quote a query or a request.
    let ours =
        Targets::new().with_target("yosumi", if verbose { Level::DEBUG } else { Level::INFO });
    let _ = tracing_subscriber::registry()
        .with(layer().with_writer(file).log_internal_errors(false))
        .with(verbose.then(|| layer().with_writer(io::stderr).log_internal_errors(false)))
        .with(ours)
        .try_init();
}

/// Opened by the first event, so that a command with nothing to log leaves no folder behind.
struct LogFile {
    path: PathBuf,
    file: Option<FileRotate<AppendCount>>,
}

impl Write for LogFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // `FileRotate` panics on a folder that it cannot make.
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let open = || {
            let mut options = OpenOptions::new();
            options.read(true).create(true).append(true);
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let (names, limit) =
                (AppendCount::new(OLDER_FILES), ContentLimit::BytesSurpassed(FILE_BYTES));
            FileRotate::new(&self.path, names, limit, Compression::None, Some(options))
        };
        self.file.get_or_insert_with(open).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
