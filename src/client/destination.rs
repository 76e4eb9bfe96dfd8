//! What a person types or pastes to join.

use std::str::FromStr;

use super::Address;
use crate::{
    i18n::{Message, msg},
    keys::Invitation,
};

/// An address, the address of a host's page, or an invitation. No error repeats the secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Destination {
    pub address: Address,
    pub invitation: Option<Invitation>,
}

impl From<Address> for Destination {
    fn from(address: Address) -> Self {
        Self { address, invitation: None }
    }
}

impl FromStr for Destination {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        // A link comes with the label that it was printed under, or the punctuation of a message.
        let text = typed.trim().replace("%23", "#");
        let text = text.as_str();
        let text =
            ["invite: ", "web: "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
        let text = text.trim_start_matches(['<', '"', '\'', '(', '「', ' ']);
        let (place, fragment) = text.split_once('#').unwrap_or((text, ""));
        // Mail breaks long lines.
        let fragment: String = fragment.split_whitespace().collect();
        let fragment = fragment.trim_end_matches(Invitation::PUNCTUATION);
        let invitation = match fragment.strip_prefix(Invitation::MARK) {
            Some(token) => Some(Invitation::from_token(token)?),
            None if !text.contains('#') => None,
            None if Invitation::MARK.starts_with(fragment) => return Err(msg!("link-damaged")),
            None => return Err(msg!("link-not-yosumi")),
        };
        Ok(Self { address: place.parse()?, invitation })
    }
}
