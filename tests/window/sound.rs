//! What comes out of ALSA, whose default device is made a named pipe here.

use std::{
    fs,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
};

use crate::{
    placing::two_players,
    support::{Machine, PATIENCE},
};

const RATE: usize = 48_000;

/// Gives the machine a sound card, and returns each sound that is played on it.
fn listen(machine: &Machine) -> Receiver<Vec<i16>> {
    let pipe = machine.data().join("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}");
    fs::write(machine.data().join("asound.conf"), device).unwrap();
    let (sender, sounds) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(bytes) = fs::read(&pipe) {
            let samples = bytes.as_chunks().0.iter().copied().map(i16::from_ne_bytes);
            let _ = sender.send(Vec::from_iter(samples));
        }
    });
    sounds
}

/// The pitch, rounded up to 50 Hz, at a time into the sound.
fn pitch(sound: &[i16], milliseconds: usize) -> usize {
    let part = &sound[milliseconds * RATE / 1000..][..RATE / 25];
    let strength = |&hertz: &usize| {
        let angle = |at: usize| std::f64::consts::TAU * (hertz * at) as f64 / RATE as f64;
        let along = |wave: fn(f64) -> f64| -> f64 {
            part.iter().enumerate().map(|(at, &it)| f64::from(it) * wave(angle(at))).sum()
        };
        along(f64::sin).hypot(along(f64::cos)) as u64
    };
    (200..1200).step_by(10).max_by_key(strength).unwrap().div_ceil(50) * 50
}

#[track_caller]
fn hear(sounds: &Receiver<Vec<i16>>) -> Vec<i16> {
    let sound = sounds.recv_timeout(PATIENCE).expect("a sound");
    let peak = sound.iter().map(|it| it.unsigned_abs()).max().unwrap();
    assert!((2000..16_000).contains(&peak), "it is audible and soft: {peak}");
    assert!(sound[0] == 0 && sound[sound.len() - 1].abs() < 100, "it has no click at either end");
    sound
}

#[test]
#[ignore = "needs Xvfb and ALSA's library"]
fn a_turn_and_a_placement_sound_until_the_switch_is_turned_off() {
    let (home, away) = (Machine::new(), Machine::new());
    let sounds = listen(&home);
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    let turn = hear(&sounds);
    assert_eq!([pitch(&turn, 20), pitch(&turn, 130)], [550, 700]);
    window.drag("0101a0");
    assert_eq!(pitch(&hear(&sounds), 20), 350);

    window.click(&["table-mute"]);
    window.see("table-unmute");
    assert!(home.context().settings.muted);
    guest.send("2001a0");
    window.see_lines(2);
    window.see("status-your-turn");
    window.press("a");
    assert!(hear(&sounds) == turn, "only the sample that the switch plays");
    assert!(!home.context().settings.muted);
}

#[test]
#[ignore = "needs Xvfb and ALSA's library"]
fn low_time_is_heard_and_seen() {
    let (home, away) = (Machine::new(), Machine::new());
    let sounds = listen(&home);
    let (mut window, _guest) = two_players(&home, &away, &["--clock", "0.36+0"]);
    hear(&sounds);
    assert_eq!(pitch(&hear(&sounds), 20), 900);
    window.see_text("table-low-time", "0:");
    window.see("hourglass");
    window.look("low-time");
}
