//! Opening the window, or failing to, and the screens outside a game.

use std::fs;

use crate::{
    driver::{Display, Window},
    support::{Machine, Process},
};

/// What a game that asked for the window says on stderr, having gone on in text mode.
fn falls_back(display: Option<&str>) -> String {
    falls_back_with(display, &[])
}

fn falls_back_with(display: Option<&str>, variables: &[(&str, &str)]) -> String {
    let home = Machine::new();
    let mut command = home.command(&["host", "--ui", "window", "--variant", "duo", "--bots", "1"]);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .envs(display.map(|it| ("DISPLAY", it)))
        .envs(variables.iter().copied());
    // Mesa's EGL would otherwise draw where the server has no GLX.
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", home.data().join("none.json"));
    let mut game = Process::start(command);
    game.expect("turn: 001");
    let said = game.finish().stderr;
    assert!(!said.contains("panicked"), "{said}");
    said
}

#[test]
fn without_a_display_it_says_so_and_goes_on_in_text_mode() {
    assert!(falls_back(None).contains("There is no display"));
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_usable_display_it_says_so_and_goes_on_in_text_mode() {
    let display = Display::start([800, 600], &["-extension", "GLX"]);
    assert!(falls_back(Some(&display.name)).contains("no usable OpenGL"));
    let missing_screen = format!("{}.7", display.name);
    assert!(falls_back(Some(&missing_screen)).contains("cannot be opened"));

    // As over `ssh -X`: there is GLX, and it refuses.
    let display = Display::start([800, 600], &[]);
    let said = falls_back_with(Some(&display.name), &[("LIBGL_ALWAYS_INDIRECT", "1")]);
    assert!(said.contains("no usable OpenGL"), "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn every_menu_fits_and_the_close_button_closes_at_once() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.look("menu");
    for (entry, landmark, picture) in [
        ("window-about", "window-about-disclaimers", "about"),
        ("window-settings", "window-language", "settings"),
        ("window-new-game", "form-title-host", "new-game"),
        ("club-game-hexaflip", "window-play-computer-detail", "hexaflip-menu"),
        ("ladder-title", "ladder-about", "levels"),
        ("hall-untitled", "organiser-about", "tournament"),
    ] {
        window.click(&[entry]);
        window.see(landmark);
        window.look(picture);
        window.press("Escape");
        window.see("window-quit");
    }
    window.press_close_button();
    assert!(window.ended());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_japanese_name_the_language_and_the_options_are_remembered() {
    let home = Machine::new();
    let open = || Window::open_on(Display::start([800, 600], &[]), &home, &[]).filling();
    let mut window = open();
    window.display.copy("山田 はな子");
    window.click(&["window-settings", "form-name-hint"]);
    window.press("ctrl+a ctrl+v");
    window.see_text("form-name-hint", "山田");
    window.click(&["window-option-confirm", "日本語"]);
    window.see_text("window-settings", "設定");
    drop(window);

    let mut window = open();
    window.see_text("window-new-game", "新しい対局");
    window.click(&["window-new-game", "form-title-host"]);
    let name = window.see("form-name-hint");
    assert_eq!((name.text.as_str(), name.whole), ("山田 はな子", true));
    let settings = fs::read_to_string(home.data().join("settings.toml")).unwrap();
    assert!(settings.contains("confirm-placement = true"), "{settings}");
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_japanese_font_it_says_so_and_shows_english() {
    let (home, display) = (Machine::new(), Display::start([800, 600], &[]));
    let no_fonts = home.data().join("fonts.conf");
    fs::write(&no_fonts, format!("<fontconfig><dir>{}</dir></fontconfig>", home.data().display()))
        .unwrap();
    let mut command = home.command(&["--ui", "window", "--lang", "ja"]);
    command
        .env("DISPLAY", &display.name)
        .env("FONTCONFIG_FILE", no_fonts)
        .env("YOSUMI_WINDOW_TRACE", "1");
    Process::start(command).expect_text("No Japanese font was found");
}
