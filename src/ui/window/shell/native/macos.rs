//! The title on macOS.

use std::ffi::{CStr, CString, c_char, c_void};

type Object = *mut c_void;

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Object;
    fn sel_registerName(name: *const c_char) -> Object;
    fn objc_msgSend();
}

/// Sends a message that takes at most one pointer.
unsafe fn send(receiver: Object, selector: &CStr, argument: *const c_void) -> Object {
    type Send = unsafe extern "C" fn(Object, Object, *const c_void) -> Object;
    // SAFETY: `objc_msgSend` is meant to be cast to the method's type.
    unsafe {
        let send = std::mem::transmute::<unsafe extern "C" fn(), Send>(objc_msgSend);
        send(receiver, sel_registerName(selector.as_ptr()), argument)
    }
}

pub fn set_title(title: &str) {
    let Ok(title) = CString::new(title) else { return };
    let view = macroquad::miniquad::window::apple_view().cast();
    // SAFETY: this is the main thread, the view is live, and the string is released once.
    unsafe {
        let text = send(objc_getClass(c"NSString".as_ptr()), c"alloc", std::ptr::null());
        let text = send(text, c"initWithUTF8String:", title.as_ptr().cast());
        send(send(view, c"window", std::ptr::null()), c"setTitle:", text);
        send(text, c"release", std::ptr::null());
    }
}
