//! The comment on the move shown. It is a field only while it is written, so that Tab is left to
//! the pieces.

use std::time::Duration;

use egui::{Align2, CursorIcon, Key, Modifiers, Rect, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::command::Command;
use crate::{
    editor::Editor,
    i18n::{msg, printable},
    record::NodeId,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Text, commanded, has_input, key_cap, panel, within},
    },
};

/// After this long without a key, the text goes into the record, and so into its draft.
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct CommentBox(Option<Typing>);

struct Typing {
    node: NodeId,
    text: String,
    has_begun: bool,
    /// When it last changed, unless the record has it already.
    changed_at: Option<f64>,
}

impl CommentBox {
    pub fn begin(&mut self, editor: &Editor) {
        let (node, text) = (editor.cursor(), editor.comment().to_owned());
        self.0 = Some(Typing { node, text, has_begun: false, changed_at: None });
    }

    pub fn commit(&mut self, editor: &mut Editor) {
        if let Some(typing) = self.0.as_mut().filter(|it| it.node == editor.cursor())
            && typing.changed_at.take().is_some()
        {
            editor.set_comment(&typing.text);
        }
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn end(&mut self) {
        self.0 = None;
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, editor: &Editor) -> Option<Command> {
        let inside = panel(ui, area);
        let (head, body) = inside.split_top_bottom_at_y(inside.top() + 24.0);
        let at_start = editor.cursor() == NodeId::ROOT;
        let title = if at_start { msg!("study-game-comment") } else { msg!("study-comment") };
        let head = head.shrink2(vec2(4.0, 0.0)).with_max_y(head.top() + 18.0);
        Text::label(title).put(ui, head, Align2::LEFT_CENTER);
        let key = if self.0.is_some() { "Esc" } else { "F2" };
        let left = head.right_center() - vec2(key_cap(ui, key, None, theme::MUTED), 0.0);
        key_cap(ui, key, Some(left), theme::MUTED);
        let scroll = ScrollArea::vertical().id_salt(("comment", editor.cursor()));
        let scroll = scroll.auto_shrink(false).min_scrolled_height(0.0);
        if let Some(typing) = &mut self.0 {
            let has_ended =
                within(ui, body, |ui| scroll.show(ui, |ui| typing.show(ui, body)).inner);
            let is_due = typing.is_due(ui) || (has_ended && typing.changed_at.is_some());
            if has_ended && !is_due {
                self.end();
            }
            return is_due.then_some(Command::KeepComment);
        }
        let lines = editor.comment().lines().map(|line| printable(&line.replace('\t', " ")));
        let text = match editor.comment() {
            "" => Text::body(msg!("study-comment-hint")).colour(theme::FAINT),
            _ => Text::body(lines.collect::<Vec<_>>().join("\n")),
        };
        within(ui, body.shrink2(vec2(4.0, 0.0)), |ui| {
            scroll.show(ui, |ui| text.size(theme::BODY - 1.0).show(ui))
        });
        let clickable = area.with_max_x(body.right() - 14.0);
        let response = ui.interact(clickable, ui.scope_id().with("comment"), Sense::CLICK);
        response.on_hover_cursor(CursorIcon::Text).clicked().then_some(Command::BeginComment)
    }
}

impl Typing {
    /// Returns whether the keyboard has left it.
    fn show(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let field = TextEdit::multiline(&mut self.text).font(theme::font(theme::BODY - 1.0));
        let field = field.desired_rows(1).desired_width(f32::INFINITY).min_size(area.size());
        let response = field.id_salt(self.node).margin(6).show(ui).response;
        trace::spot(ui, "comment", &self.text, area);
        if response.changed() {
            self.changed_at = Some(ui.input(|input| input.time));
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            response.request_focus();
            ui.ctx().request_repaint();
        }
        // These keys are the field's own, and must not reach the editor too.
        if has_input(ui) {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
            [Key::Z, Key::Y, Key::W].into_iter().for_each(|key| _ = commanded(ui, key));
        }
        !response.has_focus()
    }

    fn is_due(&self, ui: &Ui) -> bool {
        let Some(changed_at) = self.changed_at else { return false };
        let waited = Duration::from_secs_f64((ui.input(|input| input.time) - changed_at).max(0.0));
        let left = PAUSE.checked_sub(waited);
        left.inspect(|&left| ui.ctx().request_repaint_after(left + Duration::from_millis(5)))
            .is_none()
    }
}
