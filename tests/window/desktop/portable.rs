//! What the window decides alike on every system, with the values that Windows and macOS give it.

use egui::{Event, ImeEvent, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use yosumi::unstable::window::{
    composition::{Composition, active_clause, commit, preedit, preedit_of_utf16},
    layout::{on_us_keyboard, shortcut_key},
    size::{first_size, scale_for},
    wheel::{Step, WheelSteps},
};

#[test]
fn a_shortcut_is_the_letter_on_the_key() {
    for (layout, printed, on_us, wanted) in [
        ("German", 'z', Key::Y, Some(Key::Z)),
        ("German", 'ö', Key::Semicolon, None),
        ("French", 'z', Key::W, Some(Key::Z)),
        ("French", ',', Key::M, Some(Key::Comma)),
        ("French", '&', Key::Num1, Some(Key::Num1)),
        ("Turkish", 'ı', Key::I, None),
        ("Russian", 'я', Key::Z, Some(Key::Z)),
        ("kana", 'つ', Key::Z, Some(Key::Z)),
        ("any, with Shift", 'Z', Key::Z, Some(Key::Z)),
        ("any Mac", '\u{f702}', Key::ArrowLeft, Some(Key::ArrowLeft)),
        ("any Mac", '\u{7f}', Key::Backspace, Some(Key::Backspace)),
    ] {
        assert_eq!(shortcut_key(Some(printed), Some(on_us)), wanted, "{printed:?}, {layout}");
    }
    let places = [1, 2, 11, 25, 26, 44].map(on_us_keyboard);
    assert_eq!(places, [None, Some(Key::Num1), Some(Key::Num0), Some(Key::P), None, Some(Key::Z)]);
}

fn scrolling(source: MouseWheelSource, phase: TouchPhase, upwards: f32) -> Event {
    let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, upwards));
    Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE }
}

/// Half a second of fingers, and a second of gliding on.
fn swipe(speed: f32) -> Vec<Event> {
    let part = |source, frames| {
        let moves = vec![scrolling(source, TouchPhase::Move, speed); frames];
        let [start, end] =
            [TouchPhase::Start, TouchPhase::End].map(|it| scrolling(source, it, 0.0));
        [vec![start], moves, vec![end]].concat()
    };
    [part(MouseWheelSource::Trackpad, 30), part(MouseWheelSource::Momentum, 60)].concat()
}

fn steps(events: &[Event]) -> Vec<Step> {
    let mut wheel = WheelSteps::default();
    events.iter().filter_map(|event| wheel.step(event)).collect()
}

#[test]
fn a_swipe_is_one_step_and_a_brush_is_none() {
    let swipes = [swipe(40.0), swipe(2.0), swipe(0.5), swipe(0.5), swipe(-15.0)].concat();
    assert_eq!(steps(&swipes), [Step::Up, Step::Up, Step::Down]);
}

#[test]
fn each_notch_of_a_wheel_is_a_step() {
    let turn = |notches| scrolling(MouseWheelSource::Wheel, TouchPhase::Move, notches);
    let events = [swipe(-9.0), [1.0, 1.0, 0.5, 0.5, 0.5, -1.0].map(turn).to_vec()].concat();
    assert_eq!(steps(&events), [Step::Down, Step::Up, Step::Up, Step::Up, Step::Down]);
}

#[test]
fn the_window_opens_at_its_size_in_points_and_within_the_desktop() {
    let frame = vec2(16.0, 39.0);
    for (density, room, wanted) in [
        (1.0, vec2(1920.0, 1040.0), vec2(1280.0, 800.0)),
        (2.0, vec2(3840.0, 2080.0), vec2(2560.0, 1600.0)),
        (1.0, vec2(1366.0, 728.0), vec2(1280.0, 689.0)),
        (1.5, vec2(1920.0, 1020.0), vec2(1904.0, 981.0)),
    ] {
        let size = first_size(density, room, frame);
        assert_eq!(size, wanted);
        assert!(scale_for(size, density) >= density, "nothing is drawn smaller than usual");
    }
}

#[test]
fn a_click_keeps_unfinished_text_once() {
    let click = Event::PointerButton {
        pos: egui::Pos2::ZERO,
        button: egui::PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    };
    let mut composition = Composition::default();
    assert_eq!(composition.settle_before(&preedit("きふ".into(), 2..2)), None);
    assert_eq!(composition.settle_before(&Event::PointerMoved(egui::Pos2::ZERO)), None);
    assert_eq!(composition.settle_before(&click), Some(commit("きふ".into())));
    assert_eq!(composition.settle_before(&click), None);

    composition.settle_before(&preedit("きふ".into(), 2..2));
    composition.settle_before(&commit("棋譜".into()));
    assert_eq!(composition.settle_before(&click), None);
    assert!(!composition.abandon());
    composition.settle_before(&preedit("き".into(), 1..1));
    assert!(composition.abandon());
}

#[test]
fn the_clause_being_converted_is_counted_in_characters() {
    let units: Vec<u16> = "𠮷田さん".encode_utf16().collect();
    let active =
        |marked: [bool; 5], caret| match preedit_of_utf16(&units, active_clause(&marked, caret)) {
            Event::Ime(ImeEvent::Preedit { active_range_chars, .. }) => active_range_chars,
            _ => None,
        };
    assert_eq!(active([false, false, false, true, true], 0), Some(2..4));
    assert_eq!(active([false; 5], 2), Some(1..1));
    assert_eq!(active([false; 5], usize::MAX), Some(4..4));
}
