//! macroquad's window and event loop, with egui on top. Nothing here knows of the game.
//!
//! Under X11 with GLX the loop sleeps until there is input, a timer or a [`Wake`], so an idle window
//! draws nothing. Elsewhere it cannot be woken, and shows its last picture again after short naps.

mod alarm;
mod clipboard;
pub mod file_dialog;
mod icon;
mod input;
mod native;
mod painter;
pub mod portable;
mod queue;
pub mod trace;

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{CursorIcon, FullOutput, OutputCommand, RawInput, Rect, Vec2, ViewportId};
use macroquad::{
    conf::{Conf, UpdateTrigger},
    input::prevent_quit,
    miniquad::{self, window},
    window::next_frame,
};

use self::{
    alarm::Alarm,
    input::Input,
    native::Native,
    painter::Painter,
    portable::size::{FIRST_SIZE, scale_for},
};
use crate::{
    app::Wake,
    i18n::{Message, msg},
};

/// egui places some things a pass late. These passes are run without being drawn.
const SETTLING_PASSES: usize = 4;

/// What runs in the window.
pub trait Program {
    fn show(&mut self, ui: &mut egui::Ui);
    fn title(&self) -> String;
    /// The close button was pressed.
    fn ask_to_close(&mut self);
    fn is_finished(&self) -> bool;
}

/// Opens the window and runs a program in it. `start` is not called if the window cannot open.
pub fn run<P: Program>(
    start: impl FnOnce(&egui::Context, Wake) -> P + 'static,
) -> Result<(), Message> {
    let conf = configuration()?;
    // miniquad panics where it finds no display or no OpenGL. That is an answer, not a crash.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let hook = Rc::clone(&usual_hook);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            let mut shell = Shell::open();
            hook.take().into_iter().for_each(panic::set_hook);
            let alarm = Arc::clone(&shell.alarm);
            let mut program = start(&shell.egui, Arc::new(move || alarm.ring()));
            while !program.is_finished() {
                shell.frame(&mut program);
                next_frame().await;
            }
        });
    }));
    let Some(hook) = usual_hook.take() else {
        return outcome.map_err(|crash| panic::resume_unwind(crash));
    };
    panic::set_hook(hook);
    let crash = outcome.err();
    let cause = crash.as_ref().and_then(|crash| {
        crash.downcast_ref::<&str>().copied().or(crash.downcast_ref::<String>().map(String::as_str))
    });
    Err(match cause.unwrap_or_default() {
        cause if cause.contains("XOpenDisplay") => msg!("window-display-refused"),
        cause => msg!("window-no-opengl", cause = cause),
    })
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// X11 is preferred, since only there can the loop sleep.
fn is_wayland() -> bool {
    cfg!(target_os = "linux") && !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
}

fn configuration() -> Result<Conf, Message> {
    use miniquad::conf::{LinuxBackend, Platform};
    let linux_backend =
        if is_wayland() { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    #[cfg(target_os = "linux")]
    match (is_wayland(), is_set("DISPLAY")) {
        (false, false) => return Err(msg!("window-no-display")),
        (false, true) if native::glx::grants_context() == Some(false) => {
            return Err(msg!("window-no-opengl", cause = "GLX"));
        }
        _ => {}
    }
    let platform = Platform {
        linux_backend,
        linux_wm_class: "yosumi",
        blocking_event_loop: true,
        ..Platform::default()
    };
    Ok(Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "yosumi".into(),
            window_width: FIRST_SIZE.x as i32,
            window_height: FIRST_SIZE.y as i32 - native::FIRST_RESIZE,
            high_dpi: true,
            icon: icon::icon(),
            platform,
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            specific_key: None,
            touch: true,
        }),
        ..Conf::default()
    })
}

struct Shell {
    egui: egui::Context,
    input: Input,
    painter: Painter,
    alarm: Arc<Alarm>,
    native: Box<dyn Native>,
    opened: Instant,
    size: Vec2,
    title: String,
    cursor: CursorIcon,
}

impl Shell {
    fn open() -> Self {
        prevent_quit();
        let alarm = Arc::new(Alarm::default());
        let egui = egui::Context::default();
        egui.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            egui,
            input: Input::new(),
            painter: Painter::new(),
            native: native::attach(&alarm),
            alarm,
            opened: Instant::now(),
            size: Vec2::ZERO,
            title: String::new(),
            cursor: CursorIcon::Default,
        }
    }

    fn frame(&mut self, program: &mut impl Program) {
        let size = Vec2::from(window::screen_size()).max(Vec2::splat(1.0));
        let scale = scale_for(size, window::dpi_scale());
        let closing = self.input.gather(&mut *self.native, scale);
        if closing {
            program.ask_to_close();
        }
        let changed = closing || size != self.size || self.input.has_events();
        self.size = size;
        let polling = !self.native.can_wake();
        let due =
            self.alarm.take(if polling && !changed { self.input.nap() } else { Duration::ZERO });
        let began = Instant::now();
        if changed || due {
            self.update(program, scale);
        }
        self.painter.paint(size, scale);
        let title = program.title();
        if title != self.title && self.native.set_title(&title) {
            self.title = title;
        }
        if changed || due {
            trace::report(&self.egui, &self.title, began.elapsed());
        }
        if polling || self.native.has_backlog() || program.is_finished() {
            window::schedule_update();
        }
    }

    fn update(&mut self, program: &mut impl Program, scale: f32) {
        let mut last = FullOutput::default();
        let mut delay = Duration::MAX;
        loop {
            let mut events = self.input.next_batch(&mut *self.native);
            for _ in 0..=SETTLING_PASSES {
                let dialog = self.top_dialog();
                let output = self.pass(program, std::mem::take(&mut events), scale);
                self.input.follow(&mut *self.native, output.platform_output.ime, scale);
                last.append(output);
                delay = last
                    .viewport_output
                    .remove(&ViewportId::ROOT)
                    .map_or(delay, |it| it.repaint_delay);
                if !delay.is_zero() && self.top_dialog() == dialog {
                    break;
                }
            }
            if !self.input.has_events() {
                break;
            }
        }
        self.alarm.ring_after(delay);
        for command in last.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                clipboard::set(&text);
            }
        }
        self.set_cursor(last.platform_output.cursor_icon);
        self.painter.load(last.textures_delta, self.egui.tessellate(last.shapes, scale));
    }

    fn pass(
        &mut self,
        program: &mut impl Program,
        events: Vec<egui::Event>,
        scale: f32,
    ) -> FullOutput {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, self.size / scale)),
            time: Some(self.opened.elapsed().as_secs_f64()),
            max_texture_side: Some(painter::MAX_TEXTURE_SIDE),
            // egui takes this off every timer, which would then ring early and need a second frame.
            predicted_dt: 0.001,
            events,
            dropped_files: std::mem::take(&mut self.input.dropped),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        self.egui.run_ui(input, |ui| {
            trace::begin_pass(ui.ctx());
            program.show(ui);
        })
    }

    /// What lies under a dialog learns a pass late that it has opened or closed.
    fn top_dialog(&self) -> Option<egui::LayerId> {
        self.egui.memory(|memory| memory.top_modal_layer())
    }

    fn set_cursor(&mut self, cursor: CursorIcon) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            window::set_mouse_cursor(match cursor {
                CursorIcon::PointingHand => miniquad::CursorIcon::Pointer,
                CursorIcon::Text => miniquad::CursorIcon::Text,
                _ => miniquad::CursorIcon::Default,
            });
        }
    }
}
