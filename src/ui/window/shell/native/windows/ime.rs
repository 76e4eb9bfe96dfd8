//! The input method, by IMM32.

use std::ptr::null_mut;

use egui::Rect;
use windows_sys::Win32::{
    Foundation::{HWND, POINT, RECT},
    UI::Input::Ime::{
        ATTR_TARGET_CONVERTED, ATTR_TARGET_NOTCONVERTED, CANDIDATEFORM, CFS_EXCLUDE, CFS_POINT,
        COMPOSITIONFORM, CPS_CANCEL, GCS_COMPATTR, GCS_COMPSTR, GCS_CURSORPOS, GCS_RESULTSTR, HIMC,
        IACE_DEFAULT, ImmAssociateContextEx, ImmGetCompositionStringW, ImmGetContext, ImmNotifyIME,
        ImmReleaseContext, ImmSetCandidateWindow, ImmSetCompositionWindow, NI_COMPOSITIONSTR,
    },
};

use crate::ui::window::shell::{portable::composition, queue};

pub fn allow(window: HWND, is_allowed: bool) {
    // SAFETY: the window is live.
    unsafe { ImmAssociateContextEx(window, null_mut(), if is_allowed { IACE_DEFAULT } else { 0 }) };
}

pub struct Context {
    window: HWND,
    context: HIMC,
}

impl Context {
    /// `None` while the input method is not allowed.
    pub fn of(window: HWND) -> Option<Self> {
        // SAFETY: the window is live.
        let context = unsafe { ImmGetContext(window) };
        (!context.is_null()).then(|| Self { window, context })
    }

    /// The candidates are shown beside the caret, and never over it.
    pub fn place(&self, caret: Rect) {
        let [left, top, right, bottom] =
            [caret.left(), caret.top(), caret.right(), caret.bottom()].map(|it| it as i32);
        let (corner, area) = (POINT { x: left, y: top }, RECT { left, top, right, bottom });
        let text = COMPOSITIONFORM { dwStyle: CFS_POINT, ptCurrentPos: corner, rcArea: area };
        let candidates =
            CANDIDATEFORM { dwIndex: 0, dwStyle: CFS_EXCLUDE, ptCurrentPos: corner, rcArea: area };
        // SAFETY: the context is live. Some input methods heed one form, and some the other.
        unsafe {
            ImmSetCompositionWindow(self.context, &text);
            ImmSetCandidateWindow(self.context, &candidates);
        }
    }

    pub fn cancel(&self) {
        // SAFETY: the context is live.
        unsafe { ImmNotifyIME(self.context, NI_COMPOSITIONSTR, CPS_CANCEL, 0) };
    }

    /// One message may finish some text and begin more. One that names no part cancels.
    pub fn queue_change(&self, parts: u32) {
        if parts & GCS_RESULTSTR != 0 {
            let text = String::from_utf16_lossy(&self.read(GCS_RESULTSTR));
            queue::with(|queue| queue.push(composition::commit(text)));
            if parts & GCS_COMPSTR == 0 {
                return;
            }
        }
        let is_target =
            |look: u8| matches!(u32::from(look), ATTR_TARGET_CONVERTED | ATTR_TARGET_NOTCONVERTED);
        let marked: Vec<bool> = self.read(GCS_COMPATTR).into_iter().map(is_target).collect();
        let active = composition::active_clause(&marked, self.size_of(GCS_CURSORPOS));
        let units = if parts == 0 { Vec::new() } else { self.read(GCS_COMPSTR) };
        queue::with(|queue| queue.push(composition::preedit_of_utf16(&units, active)));
    }

    /// In bytes, or for the caret its place.
    fn size_of(&self, part: u32) -> usize {
        // SAFETY: the context is live, and with no buffer the call only counts.
        unsafe { ImmGetCompositionStringW(self.context, part, null_mut(), 0) }.max(0) as usize
    }

    fn read<T: Copy + From<u8>>(&self, part: u32) -> Vec<T> {
        let mut items = vec![T::from(0); self.size_of(part) / size_of::<T>()];
        let size = size_of_val(&items[..]) as u32;
        // SAFETY: the size is the buffer's, and its items are plain numbers.
        unsafe { ImmGetCompositionStringW(self.context, part, items.as_mut_ptr().cast(), size) };
        items
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: it was got from this window.
        unsafe { ImmReleaseContext(self.window, self.context) };
    }
}
