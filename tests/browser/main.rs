//! Playing in a browser. Most of these need Chromium and chromedriver, and one needs Xvfb, so they
//! are ignored by default: `cargo test --test browser -- --include-ignored`.

#[path = "../web/browser.rs"]
#[allow(dead_code, reason = "the tournament's page uses the rest")]
mod browser;
#[path = "../window/driver/mod.rs"]
#[cfg(all(feature = "window", target_os = "linux"))]
#[allow(dead_code, unused_imports, reason = "the window's tests use the rest")]
mod driver;
#[path = "../support/mod.rs"]
mod support;

mod boards;
mod club;
mod event;
mod files;
mod help;
mod hexaflip;
mod keys;
mod links;
#[cfg(all(feature = "window", target_os = "linux"))]
mod outages;
mod phone;
mod placing;
mod relay;
mod review;
