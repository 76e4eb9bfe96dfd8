//! Latin type that is built in, with a Japanese font from the system behind it.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontTweak};
use fontdb::{Database, Weight};

use super::theme;
use crate::documents::japanese_face;

/// Returns whether Japanese can be shown.
pub fn install(ctx: &egui::Context) -> bool {
    let mut system = Database::new();
    system.load_system_fonts();
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families[&FontFamily::Proportional].clone();
    let mut has_japanese = true;
    for (family, latin, weight) in [
        (FontFamily::Proportional, ttf_inter::REGULAR, Weight::NORMAL),
        (theme::bold_family(), notosans::BOLD_TTF, Weight::BOLD),
    ] {
        let japanese = japanese(&mut system, weight);
        has_japanese &= japanese.is_some();
        let mut names = Vec::new();
        for data in [FontData::from_static(latin)].into_iter().chain(japanese) {
            let name = format!("{family}-{}", names.len());
            fonts.font_data.insert(name.clone(), Arc::new(data));
            names.push(name);
        }
        fonts.families.insert(family, [names, symbols.clone()].concat());
    }
    ctx.set_fonts(fonts);
    has_japanese
}

fn japanese(system: &mut Database, weight: Weight) -> Option<FontData> {
    let id = japanese_face(system, weight)?;
    // SAFETY: the file is mapped, since it is tens of megabytes of which little is read. Like every
    // program that shows text, this trusts that installed fonts are not rewritten in place.
    let (mapped, index) = unsafe { system.make_shared_face_data(id) }?;
    // egui panics on a font that it cannot parse.
    skrifa::FontRef::from_index((*mapped).as_ref(), index).ok()?;
    let tweak = FontTweak { y_offset_factor: -0.03, ..FontTweak::default() };
    Some(FontData::from_blob(mapped, index).tweak(tweak))
}
