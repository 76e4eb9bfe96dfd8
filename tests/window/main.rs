//! The real window on a virtual display, driven by real mouse and key events.
//!
//! Most of these need Xvfb, xdotool, xclip and a Japanese font, so they are ignored by default:
//! `cargo test --test window -- --ignored`.

#![cfg(all(feature = "window", target_os = "linux"))]

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod club;
mod desktop;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod driver;
mod editor;
mod game;
mod hall;
mod hexaflip;
mod joining;
mod learning;
mod menus;
mod night;
mod organiser;
mod outages;
mod placing;
mod practice;
mod replay;
mod settings;
mod sound;
mod steady;
mod table;
