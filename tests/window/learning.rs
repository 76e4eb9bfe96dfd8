//! How to play, and playing the computer.

use std::fs;

use yosumi::unstable::{game::blokus::Variant, learn::Lesson};

use crate::{driver::Window, support::Machine};

#[test]
#[ignore = "needs Xvfb"]
fn a_child_does_the_lesson_and_goes_on_to_a_game_with_undo() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["lesson-title"]);
    window.see("picture-refused");
    window.look("lesson-1");
    window.drag_on(Variant::Duo, "0202h0");
    window.see("lesson-try-start");
    window.look("lesson-1-wrong");
    let mut lesson = Lesson::default();
    for step in 1..=7 {
        window.see_text("lesson-progress", &step.to_string());
        window.look(&format!("lesson-{step}-asked"));
        if step == 3 {
            window.picture("lesson");
        }
        match step {
            4 => {
                window.click(&["lesson-show-me"]);
                window.see("window-advice-confirm");
                window.press("Return");
            }
            _ => window.drag_on(Variant::Duo, &lesson.answers()[0].code().to_string()),
        }
        let onward = if step < 7 { "lesson-next" } else { "ladder-play" };
        window.see(onward);
        window.look(&format!("lesson-{step}-done"));
        window.click(&[onward]);
        lesson.advance();
    }

    window.see("status-your-turn");
    window.press("Tab Return");
    window.see_lines(2);
    window.look("against-computer");
    window.click(&["offer-undo"]);
    window.see_lines(0);
}

#[test]
#[ignore = "needs Xvfb"]
fn one_click_plays_the_ladders_level_and_the_result_leads_to_the_next() {
    let home = Machine::new();
    let ladder = include_str!("../golden/ladder-v1.toml").replace("trigon", "duo");
    fs::write(home.data().join("ladder.toml"), ladder).unwrap();
    let mut window = Window::open(&home, &[]);
    window.click(&["ladder-title"]);
    window.see("ladder-results-helped");
    window.look("ladder");
    window.click(&["window-back", "window-play-computer"]);
    window.see("status-your-turn");
    window.press("h");
    window.see("ghost");
    window.press("Return");
    window.see_lines(2);
    let kept = fs::read_to_string(home.data().join("ladder.toml")).unwrap();
    assert_eq!(kept.matches("had-hint = true").count(), 2, "{kept}");
    window.click(&["window-menu", "offer-resign"]);
    window.see("confirm-resign-title");
    window.click(&["offer-resign"]);
    window.see_text("ladder-play", "2");
    window.look("ladder-result");
    window.click(&["ladder-play"]);
    window.see_lines(0);
    window.click(&["window-menu", "leave-agree"]);
    window.see("leave-local");
    window.click(&["leave-agree"]);
    window.see("unfinished-continue");
    window.see_text("list", "2");
}
