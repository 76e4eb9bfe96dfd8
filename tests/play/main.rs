//! Games between real processes on loopback.

mod accounts;
#[cfg(target_os = "linux")]
mod attention;
mod boards;
mod calls;
mod club_menu;
mod copies;
mod dragged;
mod faults;
#[cfg(unix)]
mod floods;
mod games;
mod hostile;
mod joining;
mod links;
mod manual;
mod members;
mod moving;
#[cfg(target_os = "linux")]
mod night;
mod outages;
mod party;
#[cfg(target_os = "linux")]
mod returning;
mod running;
mod scripts;
mod story;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
