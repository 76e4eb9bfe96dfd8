//! From drawings to pixels.

use std::collections::BTreeSet;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Group, Node, Options, Resolvers, Tree},
};

use super::{Failure, fonts};
use crate::{
    i18n::{Message, msg},
    record::Drawing,
};

pub(super) struct Rasteriser {
    scale: f32,
    fonts: FontdbResolver,
    /// The lasting part of the latest drawing, and its pixels.
    lasting: Option<(String, Pixmap)>,
    /// The letters that no font had.
    missing: BTreeSet<String>,
}

impl Rasteriser {
    pub fn new(scale: f32) -> Self {
        let fonts = FontdbResolver::new(fonts::load);
        Self { scale, fonts, lasting: None, missing: BTreeSet::new() }
    }

    /// Every pixel is opaque. Each drawing is of the same size.
    pub fn draw(&mut self, drawing: Drawing) -> Result<Pixmap, Failure> {
        let so_far = self.lasting.take().filter(|(drawn, _)| drawing.lasting.starts_with(drawn));
        let (drawn, mut lasting) = match so_far {
            Some((drawn, pixels)) => (drawn.len(), pixels),
            None => {
                let scaled = |length: u32| (length as f32 * self.scale) as u32;
                (0, Pixmap::new(scaled(drawing.width), scaled(drawing.height)).ok_or("no size")?)
            }
        };
        self.paint(&drawing.svg_of(&drawing.lasting[drawn..]), &mut lasting)?;
        let mut whole = lasting.clone();
        self.paint(&drawing.svg_of(&drawing.passing), &mut whole)?;
        self.lasting = Some((drawing.lasting, lasting));
        Ok(whole)
    }

    fn paint(&mut self, svg: &str, pixels: &mut Pixmap) -> Result<(), Failure> {
        let resolvers = Resolvers { font: &self.fonts, ..Resolvers::default() };
        let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
        note_missing(tree.root(), &mut self.missing);
        resvg::render(&tree, Transform::from_scale(self.scale, self.scale), &mut pixels.as_mut());
        Ok(())
    }

    pub fn warning(self) -> Option<Message> {
        let letters = Some(String::from_iter(self.missing)).filter(|it| !it.is_empty())?;
        Some(msg!("record-picture-lacks-font", letters = letters))
    }
}

fn note_missing(group: &Group, missing: &mut BTreeSet<String>) {
    for node in group.children() {
        match node {
            Node::Group(group) => note_missing(group, missing),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                missing.extend(glyphs.filter(|it| it.id.0 == 0).map(|it| it.text.clone()));
            }
            Node::Path(_) | Node::Image(_) => {}
        }
    }
}
