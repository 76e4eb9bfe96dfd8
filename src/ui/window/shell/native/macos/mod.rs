//! macOS. The window's size needs nothing here: miniquad counts it in points, and AppKit keeps it
//! within the screen.

mod keyboard;

use std::sync::Arc;

use egui::{MouseWheelSource, TouchPhase};
use objc2::{
    rc::Retained,
    runtime::{AnyObject, Imp, Sel},
    sel,
};
use objc2_app_kit::{NSEvent, NSEventPhase, NSView};
use objc2_foundation::NSString;
use raw_window_handle::RawWindowHandle;

use self::keyboard::KeyboardView;
use super::Native;
use crate::ui::window::shell::{Alarm, portable::composition::Typing, queue};

struct MacOs(Retained<KeyboardView>);

pub fn attach(_: &Arc<Alarm>) -> Box<dyn Native> {
    type Handler = extern "C-unwind" fn(&AnyObject, Sel, &NSEvent);
    // SAFETY: this is the main thread, and miniquad's view lasts as long as the window.
    let view = unsafe { &*macroquad::miniquad::window::apple_view().cast::<NSView>() };
    if let Some(method) = view.class().instance_method(sel!(scrollWheel:)) {
        // SAFETY: `scroll` has the method's type.
        unsafe { method.set_implementation(std::mem::transmute::<Handler, Imp>(scroll)) };
    }
    Box::new(MacOs(KeyboardView::inside(view)))
}

/// A file dialog is modal to the whole program, and needs no parent.
pub fn window_handle() -> Option<RawWindowHandle> {
    None
}

/// In place of miniquad's, which does not say whether fingers or a wheel scrolled.
extern "C-unwind" fn scroll(_: &AnyObject, _: Sel, event: &NSEvent) {
    let (fingers, momentum) = (event.phase(), event.momentumPhase());
    let distance = event.scrollingDeltaY() as f32;
    let (upwards, source) = match () {
        () if !momentum.is_empty() => (distance, MouseWheelSource::Momentum),
        () if !fingers.is_empty() => (distance, MouseWheelSource::Trackpad),
        () if distance == 0.0 => return,
        // A wheel that a driver has made smooth. It counts in points, and has no swipes.
        () if event.hasPreciseScrollingDeltas() => (distance / 40.0, MouseWheelSource::Wheel),
        // A slow notch is reported as a tenth of one.
        () => (distance.abs().max(1.0).copysign(distance), MouseWheelSource::Wheel),
    };
    let phase = match fingers | momentum {
        it if it.contains(NSEventPhase::Began) => TouchPhase::Start,
        it if it.intersects(NSEventPhase::Ended | NSEventPhase::Cancelled) => TouchPhase::End,
        _ => TouchPhase::Move,
    };
    queue::with(|queue| queue.scroll(upwards, source, phase));
}

impl Native for MacOs {
    fn read(&mut self, _: bool) {
        self.0.take_keyboard();
    }

    fn set_title(&self, title: &str) -> bool {
        self.0.window().inspect(|window| window.setTitle(&NSString::from_str(title))).is_some()
    }

    fn set_typing(&mut self, typing: Typing) {
        self.0.set_typing(typing);
    }

    fn forget_composition(&mut self) {
        self.0.forget_composition();
    }
}
