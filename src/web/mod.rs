//! A tournament's read-only web page: served live, or exported as files.
//!
//! Both come from one [`site::Site`], which turns a [`route::Route`] into bytes.

mod connections;
mod drawing;
mod export;
mod games;
mod json;
mod pages;
pub mod play;
mod records;
mod route;
mod secret;
mod server;
mod site;
mod table;

pub use connections::Limits;
pub use export::export_site;
pub use secret::{PathSecret, page_url};
pub use server::{Source, serve};
pub use site::Addresses;
