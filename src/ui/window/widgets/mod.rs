//! The parts that screens are made of. They take a `Message` and show it in the window's language.

mod button;
mod clock;
mod columns;
mod copy;
mod dialog;
mod fade;
mod form;
mod icon;
mod key_lines;
mod keys;
mod level;
mod list;
mod moves;
mod news;
mod outline;
mod page;
mod ranking;
mod score_table;
mod text;
mod tile;

pub use button::Button;
pub use clock::{clock, low_time};
pub use columns::{Column, Columns};
pub use copy::{copy_button, copy_by};
pub use dialog::{Prompt, ask, button_grid, cancel, dialog, dialog_buttons, until_closed};
pub use fade::Fade;
pub use form::{Field, choice, choice_rows, form_row, half_of_row, stepper, switch};
pub use icon::Icon;
pub use key_lines::{KeyLine, key_line, key_lines};
pub use keys::{commanded, has_input, key_cap, note_input_device, pressed};
pub use level::level_choice;
pub use list::List;
pub use moves::{ListedMove, MoveList};
pub use news::News;
pub use outline::Outline;
pub use page::{Measured, Page, card, from_the_right, panel, row, within};
pub use ranking::ranking;
pub use score_table::{score_columns, score_table};
pub use text::{Text, Words, joined, set_language};
pub use tile::{Tiles, swatch};

pub use crate::present::Confirmation;
