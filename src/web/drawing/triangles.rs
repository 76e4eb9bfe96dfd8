//! Trigon's triangles as inline SVG. A pattern draws the seams and the marks, so a board needs only
//! one shape for each run of triangles in a row.

use maud::{Markup, PreEscaped, html};
use yosumi_protocol::Colour;

use crate::{
    colour::{colour_word, paint},
    game::blokus::{Cell, Point, Tiling},
    i18n::Lang,
};

const TILING: Tiling = Tiling::Triangles;
/// How much of a triangle's width its seams leave.
const FACE: f32 = 0.88;
/// From the 24 units of a colour's mark to a triangle's side.
const MARK_SCALE: f32 = 0.028;

/// To a hundredth of a side.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub(super) fn path(points: impl IntoIterator<Item = Point>) -> String {
    let points = points.into_iter().map(|(x, y)| format!("{} {}", rounded(x), rounded(y)));
    format!("M{}", points.collect::<Vec<_>>().join(" "))
}

/// The triangles of which a pattern's tile, one side wide and two rows high, has a part.
fn tile_cells() -> impl Iterator<Item = Cell> {
    (0..2).flat_map(|y| (-1..=1).map(move |x| (x, y)))
}

pub(super) fn definitions() -> Markup {
    let face = |cell| {
        let centre = TILING.centre(cell);
        let inwards = |corner: f32, centre: f32| centre + (corner - centre) * FACE;
        path(TILING.outline(cell).map(|(x, y)| (inwards(x, centre.0), inwards(y, centre.1))))
    };
    let pattern = |name: &str, contents: Markup| {
        html! {
            pattern id={ (name) "-triangles" } width="1" height=(2.0 * TILING.pitch().1)
                patternUnits="userSpaceOnUse" { (contents) }
        }
    };
    html! {
        path id="triangles" d=(tile_cells().map(face).collect::<String>()) {}
        (pattern("grid", html! { use.cell href="#triangles" {} }))
        @for colour in Colour::ALL {
            @let (fill, ink, mark) = paint(colour);
            (pattern(colour_word(colour, Lang::English), html! {
                use href="#triangles" fill=(fill) {}
                g fill=(ink) opacity=".5" transform={ "scale(" (MARK_SCALE) ")" } {
                    @for (x, y) in tile_cells().map(|cell| TILING.centre(cell)) {
                        @let [x, y] = [x, y].map(|it| (it / MARK_SCALE - 12.0).round());
                        g transform={ "translate(" (x) " " (y) ")" } { (PreEscaped(mark)) }
                    }
                }
            }))
        }
    }
}

/// Runs, each by its first cell and its length, in the pattern of a colour or of `grid`.
pub(super) fn filled(runs: Vec<(Cell, i32)>, pattern: &str) -> Markup {
    let trapezium = |((x, y), length): (Cell, i32)| {
        // Of a triangle's corners, the left side's two are the last and the first, and the right
        // side's are the first two if it points up, and else the last two.
        let (first, last) = ((x, y), (x + length - 1, y));
        let left: Vec<Point> = TILING.outline(first).collect();
        path(
            [left[2], left[0]]
                .into_iter()
                .chain(TILING.outline(last).skip(TILING.class(last)).take(2)),
        )
    };
    let shapes: String = runs.into_iter().map(trapezium).collect();
    html! { path d=(shapes) fill={ "url(#" (pattern) "-triangles)" } {} }
}
