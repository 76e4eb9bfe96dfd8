//! The languages, and their translation files built into the program.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::Language;

use super::{Argument, Message, printable};

macro_rules! bundle {
    ($code:literal) => {
        bundle!($code:
            "boards", "bot", "cli", "club", "desktop", "editor", "hexaflip", "internet", "learn",
            "log", "night", "page", "practice", "present", "records", "review", "roster", "rules",
            "session", "study", "table", "text", "text-club", "tournament", "variants", "web",
            "web-host", "window", "window-club", "window-hexaflip", "window-organiser"
        )
    };
    ($code:literal: $($file:literal),*) => {
        LazyLock::new(|| {
            load($code, &[$(include_str!(concat!("../../assets/i18n/", $code, "/", $file, ".ftl"))),*])
        })
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = bundle!("en");
static JAPANESE: LazyLock<FluentBundle<FluentResource>> = bundle!("ja");

fn load(code: &str, files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The direction marks that Fluent puts around arguments show as boxes in many terminals.
    bundle.set_use_isolating(false);
    for file in files {
        // `tests/project/translations.rs` holds that the files parse.
        let resource = FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(most, _)| most);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Japanese,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    /// Reads a code or a locale, such as `ja`, `ja-JP` or `ja_JP.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let locale: String = locale.nfkc().collect();
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn text(self, message: &Message) -> String {
        self.text_with(message, &printable)
    }

    /// `show` writes each argument that is people's own text.
    pub fn text_with(self, message: &Message, show: &dyn Fn(&str) -> String) -> String {
        let bundle = match self {
            Self::English => &*ENGLISH,
            Self::Japanese => &*JAPANESE,
        };
        let Some(pattern) = bundle.get_message(message.key).and_then(|found| found.value()) else {
            return message.key.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, show(text)),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Message(inner) => arguments.set(*name, self.text_with(inner, show)),
            }
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::English => Self::ENGLISH,
            Lang::Japanese => Self::JAPANESE,
        }
    }
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        if language == Language::JAPANESE { Self::Japanese } else { Self::English }
    }
}
