//! A view of no size that takes the keys in place of miniquad's, which reads them by their place and
//! cannot talk to an input method.

use std::cell::{Cell, RefCell};

use macroquad::miniquad::{
    KeyMods,
    native::apple::apple_util::{get_event_key_modifier, get_event_keycode},
};
use objc2::{
    DefinedClass, MainThreadOnly, define_class, msg_send,
    rc::Retained,
    runtime::{AnyObject, NSObject, Sel},
};
use objc2_app_kit::{NSEvent, NSResponder, NSTextInputClient, NSView};
use objc2_foundation::{
    NSArray, NSAttributedString, NSAttributedStringKey, NSNotFound, NSPoint, NSRange,
    NSRangePointer, NSRect, NSSize, NSString, NSUInteger,
};

use crate::ui::window::shell::{
    portable::{
        composition::{self, Typing},
        layout,
    },
    queue,
};

const NOWHERE: NSRange = NSRange { location: NSNotFound as NSUInteger, length: 0 };

#[derive(Default)]
pub struct State {
    typing: Cell<Typing>,
    /// The text that is being converted, in UTF-16.
    marked: RefCell<Vec<u16>>,
    /// The input method has had no use for the latest key.
    key_is_ours: Cell<bool>,
}

define_class!(
    // SAFETY: NSView may be subclassed, and each method has the type that AppKit gives it.
    #[unsafe(super(NSView, NSResponder, NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = State]
    pub struct KeyboardView;

    impl KeyboardView {
        #[unsafe(method(acceptsFirstResponder))]
        fn accepts_first_responder(&self) -> bool {
            true
        }

        #[unsafe(method(keyDown:))]
        fn key_down(&self, event: &NSEvent) {
            self.press(event);
        }
    }

    unsafe impl NSTextInputClient for KeyboardView {
        #[unsafe(method(insertText:replacementRange:))]
        fn insert_text(&self, string: &AnyObject, _: NSRange) {
            let (text, was_marked) = (text_of(string), !self.ivars().marked.take().is_empty());
            queue::with(|queue| match was_marked {
                true => queue.push(composition::commit(text)),
                false => queue.text(&text, KeyMods::default()),
            });
        }

        #[unsafe(method(doCommandBySelector:))]
        fn do_command(&self, _: Sel) {
            self.ivars().key_is_ours.set(true);
        }

        #[unsafe(method(setMarkedText:selectedRange:replacementRange:))]
        fn set_marked_text(&self, string: &AnyObject, selected: NSRange, _: NSRange) {
            let units: Vec<u16> = text_of(string).encode_utf16().collect();
            let active = selected.location..selected.location.saturating_add(selected.length);
            queue::with(|queue| queue.push(composition::preedit_of_utf16(&units, active)));
            self.ivars().marked.replace(units);
        }

        #[unsafe(method(unmarkText))]
        fn unmark_text(&self) {
            let text = String::from_utf16_lossy(&self.ivars().marked.take());
            queue::with(|queue| queue.push(composition::commit(text)));
        }

        #[unsafe(method(selectedRange))]
        fn selected_range(&self) -> NSRange {
            NOWHERE
        }

        #[unsafe(method(markedRange))]
        fn marked_range(&self) -> NSRange {
            match self.ivars().marked.borrow().len() {
                0 => NOWHERE,
                length => NSRange::new(0, length),
            }
        }

        #[unsafe(method(hasMarkedText))]
        fn has_marked_text(&self) -> bool {
            !self.ivars().marked.borrow().is_empty()
        }

        #[unsafe(method_id(attributedSubstringForProposedRange:actualRange:))]
        fn substring(&self, _: NSRange, _: NSRangePointer) -> Option<Retained<NSAttributedString>> {
            None
        }

        #[unsafe(method_id(validAttributesForMarkedText))]
        fn valid_attributes(&self) -> Retained<NSArray<NSAttributedStringKey>> {
            NSArray::new()
        }

        #[unsafe(method(firstRectForCharacterRange:actualRange:))]
        fn first_rect(&self, _: NSRange, _: NSRangePointer) -> NSRect {
            self.caret_on_screen().unwrap_or_default()
        }

        #[unsafe(method(characterIndexForPoint:))]
        fn character_index(&self, _: NSPoint) -> NSUInteger {
            NOWHERE.location
        }
    }
);

impl KeyboardView {
    pub fn inside(parent: &NSView) -> Retained<Self> {
        let view = Self::alloc(parent.mtm()).set_ivars(State::default());
        // SAFETY: this is NSView's initialiser.
        let view: Retained<Self> = unsafe { msg_send![super(view), initWithFrame: NSRect::ZERO] };
        parent.addSubview(&view);
        view
    }

    /// A click gives the keyboard back to miniquad's view.
    pub fn take_keyboard(&self) {
        let Some(window) = self.window() else { return };
        let ours: &NSResponder = self;
        if window.firstResponder().as_deref() != Some(ours) {
            window.makeFirstResponder(Some(ours));
        }
    }

    pub fn set_typing(&self, typing: Typing) {
        self.ivars().typing.set(typing);
        self.inputContext().into_iter().for_each(|it| it.invalidateCharacterCoordinates());
    }

    pub fn forget_composition(&self) {
        self.ivars().marked.take();
        self.inputContext().into_iter().for_each(|it| it.discardMarkedText());
    }

    fn press(&self, event: &NSEvent) {
        let state = self.ivars();
        let may_compose = state.typing.get().caret().is_some();
        state.key_is_ours.set(!may_compose);
        if may_compose {
            self.interpretKeyEvents(&NSArray::from_slice(&[event]));
        }
        let raw = std::ptr::from_ref(event).cast_mut().cast();
        let held = get_event_key_modifier(raw);
        // Not every shortcut with Cmd has a command for the input method to hand back.
        if !state.key_is_ours.get() && !held.logo {
            return;
        }
        let typed = event.characters().map(|it| it.to_string()).unwrap_or_default();
        // With Cmd, a layout of another script types Latin letters.
        let plain =
            event.charactersIgnoringModifiers().map(|it| it.to_string()).unwrap_or_default();
        let printed = if held.logo { &typed } else { &plain }.chars().next();
        let key =
            layout::shortcut_key(printed, get_event_keycode(raw).and_then(queue::key_of_code));
        queue::with(|queue| {
            queue.key(key, held, true);
            if !may_compose {
                queue.text(&typed, held);
            }
            // While Cmd is held, AppKit sends no release.
            queue.key(key, held, false);
        });
    }

    /// AppKit counts in points, from the bottom. miniquad's view fills the window.
    fn caret_on_screen(&self) -> Option<NSRect> {
        let window = self.window()?;
        let caret = self.ivars().typing.get().caret()? / window.backingScaleFactor() as f32;
        let height = window.contentView()?.bounds().size.height;
        let corner = NSPoint::new(caret.left().into(), height - f64::from(caret.bottom()));
        let size = NSSize::new(caret.width().into(), caret.height().into());
        Some(window.convertRectToScreen(NSRect::new(corner, size)))
    }
}

/// An input method passes either kind of string.
fn text_of(string: &AnyObject) -> String {
    match string.downcast_ref::<NSAttributedString>() {
        Some(attributed) => attributed.string().to_string(),
        None => string.downcast_ref::<NSString>().map(NSString::to_string).unwrap_or_default(),
    }
}
