//! A picture's type: Latin that is built in, and the system's fonts for all else.

use std::sync::Arc;

use resvg::usvg::fontdb::{Database, Family, ID, Query, Source, Weight};

/// The best first, for Linux, macOS and Windows.
const JAPANESE_FAMILIES: [&str; 18] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Source Han Sans",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Yu Gothic UI",
    "Yu Gothic",
    "Meiryo",
    "BIZ UDPGothic",
    "IPAexGothic",
    "IPAPGothic",
    "IPAGothic",
    "TakaoPGothic",
    "VL PGothic",
    "MS Gothic",
    "Droid Sans Fallback",
    "WenQuanYi Micro Hei",
];

/// The system's best font for Japanese. Any with Chinese would do, but draws many letters otherwise.
pub fn japanese_face(system: &Database, weight: Weight) -> Option<ID> {
    let families = JAPANESE_FAMILIES.map(Family::Name);
    system.query(&Query { families: &families, weight, ..Query::default() })
}

/// A letter is taken from the first of these that has it.
pub(super) fn load() -> Database {
    let (mut fonts, mut system) = (Database::new(), Database::new());
    for built_in in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        fonts.load_font_source(Source::Binary(Arc::new(built_in)));
    }
    fonts.set_sans_serif_family("Noto Sans");
    system.load_system_fonts();
    let japanese = japanese_face(&system, Weight::NORMAL);
    // SAFETY: mapped, it is not read anew for each frame. Like every program that shows text, this
    // trusts that installed fonts are not rewritten in place.
    japanese.map(|id| unsafe { system.make_shared_face_data(id) });
    for face in japanese.and_then(|id| system.face(id)).into_iter().chain(system.faces()) {
        fonts.push_face_info(face.clone());
    }
    fonts
}
