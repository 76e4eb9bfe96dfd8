//! The window under Xvfb: its start-up, a frame, its idle cost, and how soon it shows a move.
//!
//! Xvfb draws in software, so the time and processor use of a frame are far above a desktop's.

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/window/driver/mod.rs"]
mod driver;
#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux, Xvfb and xdotool.");
}

#[cfg(target_os = "linux")]
fn main() {
    measure::start_up();
    measure::in_a_game();
    measure::with_a_clock();
}

#[cfg(target_os = "linux")]
mod measure {
    use std::{
        fs, thread,
        time::{Duration, Instant},
    };

    use crate::{
        driver::{Display, Window},
        support::{Machine, OracleGame},
    };

    const SIZE: [u32; 2] = [1280, 800];
    const IDLE: Duration = Duration::from_secs(10);
    /// Longer than any animation.
    const SETTLE: Duration = Duration::from_millis(800);
    const PLIES: usize = 41;

    fn median_ms(mut times: Vec<Duration>) -> f64 {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    }

    fn compare(what: &str, ours: Vec<Duration>, floor_is: &str, floor: Vec<Duration>) {
        let (ours, floor) = (median_ms(ours), median_ms(floor));
        println!("{what}: {ours:.1} ms; {floor_is}: {floor:.1} ms; ratio {:.1}", ours / floor);
    }

    /// Over all the threads of a process.
    fn processor_time(process: u32) -> Duration {
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        let stats = threads.filter_map(|it| fs::read_to_string(it.path().join("schedstat")).ok());
        Duration::from_nanos(
            stats.filter_map(|line| line.split(' ').next()?.parse::<u64>().ok()).sum(),
        )
    }

    pub fn start_up() {
        let (machine, mut window, mut text) = (Machine::new(), Vec::new(), Vec::new());
        for _ in 0..7 {
            let display = Display::start(SIZE, &[]);
            let began = Instant::now();
            let opened = Window::open_on(display, &machine, &[]);
            window.push(began.elapsed());
            drop(opened);
            let began = Instant::now();
            let _host = Machine::new().host(&[]);
            text.push(began.elapsed());
        }
        compare("start-up to the first frame", window, "a text host to listening", text);
    }

    /// The window sits at a table of text players, and another text client watches beside it.
    pub fn in_a_game() {
        let (game, machines) = (OracleGame::load("classic-01"), [(); 5].map(|()| Machine::new()));
        let mut window =
            Window::open_on(Display::start(SIZE, &[]), &machines[0], &["host"]).filling();
        let address = window.address();
        let mut guests = [1, 2, 3].map(|seat| {
            let mut guest = machines[seat].join(&address, &[]);
            guest.expect("joined as seat");
            guest
        });
        let mut watcher = machines[4].join(&address, &["--watch"]);
        window.click(&["offer-start"]);
        let (mut in_window, mut in_text) = (Vec::new(), Vec::new());
        for (ply, player, code) in game.placements().into_iter().take(PLIES) {
            window.see_lines(ply - 1);
            if player == 0 {
                window.steer(code);
                window.press("Return");
                continue;
            }
            thread::sleep(SETTLE);
            let began = Instant::now();
            guests[player - 1].send(code);
            watcher.expect(&game.lines[ply - 1]);
            in_text.push(began.elapsed());
            window.see_lines(ply);
            in_window.push(began.elapsed());
        }
        compare("another's move to our frame", in_window, "to a text spectator's line", in_text);
        window.see_lines(PLIES);
        frames(&mut window);
        idle("waiting", &mut window);
    }

    /// A running clock costs a frame a second.
    pub fn with_a_clock() {
        let (home, away) = (Machine::new(), Machine::new());
        let flags = ["host", "--variant", "duo", "--clock", "9+0"];
        let mut window = Window::open_on(Display::start(SIZE, &[]), &home, &flags).filling();
        let _guest = away.join(&window.address(), &[]);
        window.click(&["offer-start"]);
        window.see("board");
        thread::sleep(SETTLE);
        window.catch_up();
        idle("a clock running", &mut window);
    }

    fn frames(window: &mut Window) {
        window.press("Tab");
        thread::sleep(SETTLE);
        window.catch_up();
        let before = processor_time(window.id());
        window.xdotool(&format!("key --delay 150 {}", "space ".repeat(40)));
        thread::sleep(SETTLE);
        let used = processor_time(window.id()) - before;
        let made: Vec<Duration> =
            window.catch_up().iter().map(|it| Duration::from_secs_f64(it.seconds)).collect();
        let (count, making) = (made.len(), median_ms(made));
        println!(
            "a frame at move {PLIES}: {making:.1} ms to make, {:.0}% of one at 60 Hz",
            making * 6.0
        );
        println!(
            "  with software drawing: {:.1} ms of processor",
            used.as_secs_f64() * 1e3 / count as f64
        );
    }

    fn idle(state: &str, window: &mut Window) {
        let before = processor_time(window.id());
        thread::sleep(IDLE);
        let share = (processor_time(window.id()) - before).as_secs_f64() / IDLE.as_secs_f64();
        let frames = window.catch_up().len();
        println!(
            "hosting, {state}, for {IDLE:?}: {:.2}% of a core, {frames} frames",
            share * 100.0
        );
    }
}
