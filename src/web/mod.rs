//! What a browser gets: the page for playing, and a tournament's read-only site.
//!
//! The site is served live or exported as files. Both come from one [`site::Site`], which turns a [`route::Route`] into bytes.

mod built_in;
mod connections;
mod drawing;
mod export;
mod games;
mod json;
mod live;
mod native;
mod pages;
pub mod play;
mod records;
mod route;
mod secret;
mod server;
mod site;
mod socket;
mod table;
mod trust;

pub use connections::{Handed, Limits};
pub use export::export_site;
pub use live::Source;
pub use native::Tunnel;
pub use secret::PathSecret;
pub use server::{SITE_FOLDER, Service, serve};
pub use site::Addresses;
pub use socket::{FromPage, Hello, Report, Socket, ToPage};
pub use trust::{PublicUrl, Trust};
