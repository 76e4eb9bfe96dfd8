//! The parts that screens are made of. They take a `Message` and show it in the window's language.

mod button;
mod dialog;
mod form;
mod icon;
mod keys;
mod news;
mod page;
mod text;
mod tile;

pub use button::Button;
pub use dialog::{Confirmation, Prompt, dialog, dialog_buttons, until_closed};
pub use form::{Field, choice, form_row, switch};
pub use icon::Icon;
pub use keys::{commanded, has_input, key_cap, note_input_device, pressed};
pub use news::News;
pub use page::{Page, card, last_height, note_height, panel, row, within};
pub use text::{Text, Words, set_language};
pub use tile::{Tiles, swatch};
