//! A tournament's web page: over HTTP, as files, and (with `--ignored`) in a real browser.

mod boards;
mod browser;
mod connections;
mod export;
mod fitting;
mod host;
mod in_browser;
mod pages;
mod privacy;
mod projector;
mod scene;
mod served;
mod sheets;
#[path = "../support/mod.rs"]
mod support;
