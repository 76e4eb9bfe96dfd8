//! A browser of 360x640 with a touch screen. It reads the screen, and acts by real touches alone.

use std::{
    env, fs,
    ops::Deref,
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use yosumi::unstable::game::blokus::{Code, Variant};

use crate::{browser::Browser, support::PATIENCE};

pub type Point = [f64; 2];

pub const UPRIGHT: (u32, u32) = (360, 640);
pub const SIDEWAYS: (u32, u32) = (640, 360);
pub const MY_TURN: &str = ".table.called";
pub const RESULT: &str = ".table.result";

pub struct Phone {
    browser: Browser,
    downloads: TempDir,
}

impl Deref for Phone {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

pub fn key(name: &str) -> String {
    format!("[data-key={name}]")
}

fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|it| it[axis]).sum::<f64>() / points.len() as f64)
}

pub fn covers(cells: &[Point], wanted: &[Point], shift: Point) -> bool {
    let is_at = |a: &Point, b: &Point| (a[0] + shift[0] - b[0]).hypot(a[1] + shift[1] - b[1]) < 2.0;
    cells.len() == wanted.len() && cells.iter().all(|a| wanted.iter().any(|b| is_at(a, b)))
}

impl Phone {
    /// `host` is an address or a link.
    pub fn at(host: &str) -> Self {
        let phone = Self { browser: Browser::new(UPRIGHT), downloads: TempDir::new().unwrap() };
        phone.hold(UPRIGHT, 1);
        phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        // Nothing is then still sliding into place when a finger comes down.
        let features = json!([
            { "name": "prefers-reduced-motion", "value": "reduce" },
            { "name": "prefers-color-scheme", "value": "dark" },
        ]);
        phone.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
        let folder = json!({ "behavior": "allow", "downloadPath": phone.downloads.path() });
        phone.devtools("Browser.setDownloadBehavior", folder);
        phone.open(&if host.contains('/') { host.into() } else { format!("http://{host}/play") });
        phone
    }

    pub fn joined(host: &str, name: &str) -> Self {
        let phone = Self::at(host);
        phone.see("#name");
        phone.type_into("#name", &format!("{name}\n"));
        phone.see(".bar");
        phone
    }

    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.ask("goog/cdp/execute", json!({ "cmd": command, "params": params }))
    }

    fn hold(&self, (width, height): (u32, u32), scale: u8) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": true });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
        self.next_frame();
    }

    fn next_frame(&self) {
        self.read("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    }

    pub fn reload(&self) {
        self.ask("refresh", json!({}));
    }

    pub fn has(&self, selector: &str) -> bool {
        self.read(&format!("all('{selector}').length > 0")) == true
    }

    #[track_caller]
    pub fn see(&self, selector: &str) {
        self.wait_until(&format!("all('{selector}').length > 0"));
    }

    #[track_caller]
    pub fn see_no(&self, selector: &str) {
        self.wait_until(&format!("all('{selector}').length === 0"));
    }

    #[track_caller]
    pub fn see_text(&self, selector: &str, part: &str) {
        let part = json!(part);
        self.wait_until(&format!(
            "all('{selector}').some((it) => it.textContent.includes({part}))"
        ));
    }

    /// Left, top, width and height.
    #[track_caller]
    pub fn area(&self, selector: &str) -> [f64; 4] {
        self.see(selector);
        let area = self.read(&format!("all('{selector}')[0].getBoundingClientRect().toJSON()"));
        ["x", "y", "width", "height"].map(|it| area[it].as_f64().unwrap())
    }

    #[track_caller]
    pub fn middle_of(&self, selector: &str) -> Point {
        let [left, top, width, height] = self.area(selector);
        [left + width / 2.0, top + height / 2.0]
    }

    pub fn touch(&self, kind: &str, at: Option<Point>) {
        let points = Vec::from_iter(at.map(|[x, y]| json!({ "x": x, "y": y })));
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    pub fn tap_at(&self, at: Point) {
        self.touch("touchStart", Some(at));
        self.touch("touchEnd", None);
        self.next_frame();
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.see(selector);
        let middle = self.read(&format!(
            "all('{selector}').slice(0, 1).flatMap((it) => {{
                it.scrollIntoView({{ block: 'nearest' }});
                const {{ x, y, width, height }} = it.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }})"
        ));
        self.tap_at(serde_json::from_value(middle).unwrap());
    }

    /// The button with these words.
    #[track_caller]
    pub fn tap_on(&self, words: &str) {
        self.see_text("button", words);
        let find = format!("findLast((it) => it.textContent.includes({}))", json!(words));
        let id = self.read(&format!("all('button').{find}.dataset.key"));
        let within = if self.has("dialog") { "dialog " } else { "" };
        self.tap(&format!("{within}[data-key={id}]"));
    }

    /// The finger stays down.
    pub fn drag(&self, from: Point, to: Point) {
        self.touch("touchStart", Some(from));
        // By way of the corner, so that even a short drag is no tap.
        for point in [[1.0, 1.0], to] {
            self.touch("touchMove", Some(point));
        }
    }

    /// A stroke that is let go at full speed. It gives its own times, which a busy machine would
    /// stretch.
    pub fn flick(&self, from: Point, to: Point) {
        const STEPS: u8 = 6;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64();
        let kinds = ["touchStart"].into_iter().chain(["touchMove"; STEPS as usize]);
        for (step, kind) in (0..).zip(kinds.chain(["touchEnd"])) {
            let share = f64::from(step) / f64::from(STEPS);
            let [x, y] = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            let points = Vec::from_iter((step <= STEPS).then(|| json!({ "x": x, "y": y })));
            let timestamp = now + 0.05 * (share - 1.5);
            let touch = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
            self.devtools("Input.dispatchTouchEvent", touch);
        }
    }

    pub fn lift(&self) {
        self.touch("touchEnd", None);
    }

    /// The middles of the cells that a path outlines, on the screen.
    pub fn cells(&self, path: &str) -> Vec<Point> {
        let outlines = self.read(&format!(
            "all('{path}').flatMap((it) => it.getAttribute('d').split('M').slice(1).map((cell) =>
                cell.slice(0, -1).split('L').map((corner) => {{
                    const point = new DOMPoint(...corner.split(' '));
                    const {{ x, y }} = point.matrixTransform(it.getScreenCTM());
                    return [x, y];
                }})))"
        ));
        let outlines: Vec<Vec<Point>> = serde_json::from_value(outlines).unwrap();
        outlines.iter().map(|it| middle(it)).collect()
    }

    pub fn held(&self) -> Vec<Point> {
        self.cells(".held .face")
    }

    /// Where a placement's squares are on the screen.
    pub fn squares(&self, code: &str) -> Vec<Point> {
        let (board, code) = (self.cells(".cells"), code.parse::<Code>().unwrap());
        let mut boards = Variant::ALL.iter().map(|it| it.geometry().squares());
        let squares = boards.find(|it| it.count() as usize == board.len()).unwrap().squares();
        code.cells()
            .map(|cell| board[squares.clone().position(|it| it.cell() == cell).unwrap()])
            .collect()
    }

    /// Drags the piece out of the tray, taps it round, flips it if need be, and slides it home.
    #[track_caller]
    pub fn bring(&self, code: &str) {
        let (piece, wanted) = (code.parse::<Code>().unwrap().piece, self.squares(code));
        let board = self.middle_of(".board");
        self.drag(self.middle_of(&format!("[data-piece=\"{}\"]", piece.index())), board);
        self.lift();
        let turns = piece.tiling().turns();
        for pose in 1..=2 * turns {
            let held = self.held();
            let shift = [0, 1].map(|axis| middle(&wanted)[axis] - middle(&held)[axis]);
            if covers(&held, &wanted, shift) {
                // From the side of the board that leaves room for the stroke, and off the piece.
                let ends = self
                    .cells(".cells")
                    .into_iter()
                    .map(|it| (it, [it[0] + shift[0], it[1] + shift[1]]));
                let is_free =
                    |at: &Point| held.iter().all(|it| (it[0] - at[0]).hypot(it[1] - at[1]) > 30.0);
                let is_on_screen =
                    |[x, y]: Point| (0.0..360.0).contains(&x) && (0.0..640.0).contains(&y);
                let mut strokes = ends.filter(|(from, to)| is_free(from) && is_on_screen(*to));
                let (from, to) = strokes.next().unwrap();
                self.drag(from, to);
                self.lift();
                return assert!(covers(&self.held(), &wanted, [0.0; 2]), "{code} is not in place");
            }
            if pose == turns { self.tap(&key("flip")) } else { self.tap_at(held[0]) }
        }
        panic!("no pose of the piece is that of {code}");
    }

    /// Taps Place once it is ready.
    #[track_caller]
    pub fn place(&self) {
        self.tap(&format!("{}:not([aria-disabled=true])", key("place")));
    }

    #[track_caller]
    pub fn play(&self, code: &str) {
        self.see(MY_TURN);
        self.bring(code);
        self.place();
    }

    /// On this player's turn, taps a piece and plays it where it lands.
    pub fn play_if_due(&self) -> bool {
        let piece = format!("{MY_TURN} .tray button:not(.stuck)");
        let is_due = self.has(&piece);
        if is_due {
            self.tap(&piece);
            self.tap(&key("place"));
        }
        is_due
    }

    /// The name and the text of the record that the result's button saves.
    #[track_caller]
    pub fn download(&self) -> (String, String) {
        self.tap(&key("download"));
        let deadline = Instant::now() + PATIENCE;
        loop {
            let mut files =
                fs::read_dir(self.downloads.path()).unwrap().map(|it| it.unwrap().path());
            let is_record = |it: &std::ffi::OsStr| it == "blk" || it == "hexaflip";
            if let Some(path) = files.find(|it| it.extension().is_some_and(is_record)) {
                let name = path.file_name().unwrap().to_str().unwrap().to_owned();
                return (name, fs::read_to_string(path).unwrap());
            }
            assert!(Instant::now() < deadline, "no record was saved");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Holds, upright and sideways, that no word spills out of its button and that each button is
    /// on the screen or can be scrolled to.
    #[track_caller]
    pub fn look(&self, picture: &str) {
        for (size, way) in [(SIDEWAYS, "-sideways"), (UPRIGHT, "")] {
            self.hold(size, if env::var_os("SCREENSHOT_DIR").is_some() { 2 } else { 1 });
            self.shoot(&format!("phone-{picture}{way}"));
            let faults = self.read(
                "all('button').filter((it) => !it.closest('.skip')).filter((it) => {
                    const { right, bottom } = it.getBoundingClientRect();
                    const scrolls = it.closest('.scroll, .shelf, .entrance, dialog');
                    const room = it.closest('.tray')?.getBoundingClientRect().bottom ?? innerHeight;
                    return it.scrollWidth > it.clientWidth + 1 || right > innerWidth + 1
                        || (!scrolls && bottom > room + 1);
                }).map((it) => it.ariaLabel ?? it.textContent)",
            );
            assert_eq!(faults, json!([]), "{picture}{way}");
        }
        self.hold(UPRIGHT, 1);
    }
}
