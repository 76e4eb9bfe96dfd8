//! Japanese through fcitx5 and Anthy, accents, and keyboards of other layouts.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
};

use super::{display, editor_on, write};
use crate::{
    driver::{Display, Program, Window},
    support::Machine,
};

const NAME: &str = "form-name-hint";

/// Every field starts in Japanese. Unless `is_inline`, fcitx5 shows unfinished text by itself.
fn fcitx(display: &mut Display, home: &Machine, is_inline: bool) -> Program {
    let folder = home.data().join(".config/fcitx5");
    let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=anthy\n\
        [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=anthy\n[GroupOrder]\n0=Default\n";
    write(&folder.join("profile"), profile);
    write(
        &folder.join("config"),
        "[Behavior]\nActiveByDefault=True\nShowInputMethodInformation=False\n",
    );
    write(&folder.join("conf/xim.conf"), if is_inline { "UseOnTheSpot=True\n" } else { "" });
    display.set("XMODIFIERS", "@im=fcitx");
    let mut command = display.command_of(home, "fcitx5");
    command.args(["--disable=all", "--enable=xcb,xim,keyboard,anthy,classicui"]);
    let mut fcitx = Program(command.stderr(Stdio::piped()).spawn().expect("fcitx5 is installed"));
    let mut log = BufReader::new(fcitx.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(log.any(|line| line.contains("Loaded addon xim")), "fcitx5 did not start");
    thread::spawn(|| log.count());
    fcitx
}

impl Window {
    #[track_caller]
    fn see_exactly(&mut self, field: &str, text: &str) {
        self.until(&format!("{text} in {field}"), |frame| frame.text(field) == Some(text));
    }

    /// Holds that fcitx5's own window comes up just under the start of a field.
    #[track_caller]
    fn see_candidates_under(&mut self, field: &str) {
        let [left, top, _, bottom] = self.see(field).area;
        let found =
            self.xdotool("search --sync --onlyvisible --class fcitx getwindowgeometry --shell");
        let number = |name| found.lines().find_map(|it| it.strip_prefix(name)?.parse::<f32>().ok());
        let (x, y) = (number("X=").unwrap(), number("Y=").unwrap());
        assert!((left..left + 120.0).contains(&x) && (top..bottom + 20.0).contains(&y), "{found}");
    }
}

#[test]
#[ignore = "needs Xvfb and fcitx5"]
fn a_name_is_converted_in_its_field_and_a_password_is_not() {
    let (home, away, mut display) = (Machine::new(), Machine::new(), display());
    let _fcitx = fcitx(&mut display, &home, true);
    let (mut host, address) = away.host(&["--name", "Bo", "--password", "sakura"]);
    let mut window = Window::open_on(display, &home, &["join", &address]).filling();
    window.see("question-password");
    window.press("Escape");
    window.click(&[NAME]);
    window.write("yamadaa");
    window.see_exactly(NAME, "やまだあ");
    window.press("BackSpace");
    window.see_exactly(NAME, "やまだ");
    window.press("space");
    window.see_exactly(NAME, "山田");

    // Had this Enter reached the form, the field would be gone.
    window.press("Return k a BackSpace h a n a");
    window.see_exactly(NAME, "山田はな");
    window.press("space space space");
    window.see_candidates_under(NAME);
    window.picture("input-method");
    window.press("Escape");
    window.see_exactly(NAME, "山田はな");

    // A click keeps what is unfinished, and the input method does not send it again.
    window.click(&[NAME]);
    window.press("k o Return");
    window.see_exactly(NAME, "山田はなこ");
    window.press("Return");
    window.see("question-password");
    window.write("sakura");
    window.press("Return");
    host.expect_text("山田はなこ");
}

#[test]
#[ignore = "needs Xvfb and fcitx5"]
fn a_comment_takes_japanese_the_board_takes_its_keys_and_typing_outlives_the_input_method() {
    let (home, mut display) = (Machine::new(), display());
    let fcitx = fcitx(&mut display, &home, false);
    let mut window = editor_on(display, &home);
    window.press("F2");
    window.see("comment");
    window.press("n i h o n n g o space");
    window.see_candidates_under("comment");
    window.picture("input-method-apart");
    window.press("Return");
    window.see_exactly("comment", "日本語");
    window.press("Escape");
    window.see_no("comment");
    // P passes the turn.
    window.press("p");
    window.see_lines(3);

    window.press("F2");
    window.see("comment");
    drop(fcitx);
    window.press("o k");
    window.see_exactly("comment", "ok");
}

#[test]
#[ignore = "needs Xvfb and fcitx5"]
fn a_click_keeps_what_the_input_method_shows_by_itself() {
    let (home, mut display) = (Machine::new(), display());
    let _fcitx = fcitx(&mut display, &home, false);
    let mut window = editor_on(display, &home);
    window.press("F2");
    window.see("comment");
    window.press("n i h o n n g o space");
    window.see_candidates_under("comment");
    window.click(&["comment"]);
    window.see_exactly("comment", "日本語");

    // With nothing unfinished, a click adds no line.
    window.press("BackSpace");
    window.see_exactly("comment", "日本");
    window.click(&["comment"]);
    window.press("End d e Return");
    window.see_exactly("comment", "日本で");
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn shortcuts_and_accents_follow_the_layout() {
    let home = Machine::new();
    let mut window = editor_on(display(), &home);
    window.press("Delete");
    window.see_lines(1);
    // xdotool takes a number for a key's place. These are the US keyboard's W, Y and Z.
    let (w, y, z) = (25, 29, 52);
    for (layout, undo, redo) in [("de", y, z), ("fr", w, y), ("ru", z, y), ("il", z, y)] {
        window.display.run("setxkbmap", &[layout]);
        window.press(&format!("ctrl+{undo} End"));
        window.see_lines(2);
        window.press(&format!("ctrl+{redo}"));
        window.see_lines(1);
    }
    window.display.run("setxkbmap", &["de"]);
    window.press("F2");
    window.see("comment");
    window.press("dead_acute e udiaeresis at");
    window.see_exactly("comment", "éü@");
}
