//! Files that never change while the program runs, each compressed once.

use std::{collections::HashMap, io::Read, sync::Mutex};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};

use super::trust::text_of;
use crate::sync::lock;

#[derive(Default)]
pub(super) struct BuiltIn {
    /// By their tags.
    compressed: Mutex<HashMap<String, Bytes>>,
}

impl BuiltIn {
    pub fn answer(&self, media: &'static str, text: &'static str, headers: &HeaderMap) -> Response {
        let tag = format!("W/\"{:08x}-{:x}\"", crc32fast::hash(text.as_bytes()), text.len());
        let about = [(header::ETAG, tag.clone()), (header::CONTENT_TYPE, media.to_owned())];
        if text_of(headers, header::IF_NONE_MATCH).contains(&tag) {
            return (StatusCode::NOT_MODIFIED, about).into_response();
        }
        if !text_of(headers, header::ACCEPT_ENCODING).contains("gzip") {
            return (about, text).into_response();
        }
        let mut compressed = lock(&self.compressed);
        let bytes = compressed.entry(tag).or_insert_with(|| {
            let mut bytes = Vec::new();
            let mut encoder = GzEncoder::new(text.as_bytes(), Compression::default());
            encoder.read_to_end(&mut bytes).expect("memory can be read");
            bytes.into()
        });
        (about, [(header::CONTENT_ENCODING, "gzip")], bytes.clone()).into_response()
    }
}
