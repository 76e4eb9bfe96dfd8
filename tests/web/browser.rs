//! Headless Chromium, driven through the `chromedriver` on the path.

use std::{
    env, fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use ureq::Agent;

use crate::support::{PATIENCE, Process};

pub const PHONE: (u32, u32) = (390, 844);
pub const LAPTOP: (u32, u32) = (1280, 800);
pub const PROJECTOR: (u32, u32) = (1920, 1080);
pub const ARROW_LEFT: &str = "\u{e012}";
pub const ARROW_RIGHT: &str = "\u{e014}";

pub struct Browser {
    session: String,
    _driver: Process,
}

pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(PATIENCE)).build().into()
}

fn decoded(base_64: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(base_64.as_str().unwrap()).unwrap()
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

#[track_caller]
fn post(url: &str, body: Value) -> Value {
    let mut response = agent().post(url).send_json(&body).unwrap();
    let mut answer: Value = response.body_mut().read_json().unwrap();
    assert!(response.status().is_success(), "{body} gave {answer}");
    answer["value"].take()
}

impl Browser {
    pub fn new(size: (u32, u32)) -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0");
        let mut driver = Process::start(command);
        let port = driver.expect("ChromeDriver was started successfully on port ");
        let url = format!("http://127.0.0.1:{}/session", port.trim_end_matches('.'));
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --no-proxy-server \
            --disable-dev-shm-usage --hide-scrollbars --accept-lang=en";
        let flags = Vec::from_iter(flags.split(' ').chain(is_root().then_some("--no-sandbox")));
        let wanted = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let opened = post(&url, json!({ "capabilities": { "alwaysMatch": wanted } }));
        let session = format!("{url}/{}", opened["sessionId"].as_str().unwrap());
        let browser = Self { session, _driver: driver };
        browser.resize(size);
        browser
    }

    #[track_caller]
    pub fn ask(&self, command: &str, body: Value) -> Value {
        post(&format!("{}/{command}", self.session), body)
    }

    pub fn resize(&self, (width, height): (u32, u32)) {
        let params =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": params });
        self.ask("goog/cdp/execute", command);
    }

    pub fn open(&self, url: &str) {
        self.ask("url", json!({ "url": url }));
    }

    /// The value of a JavaScript expression, in which `all(selector)` lists what can be seen.
    #[track_caller]
    pub fn read(&self, expression: &str) -> Value {
        let script = format!(
            "const all = (selector) => [...document.querySelectorAll(selector)]
                .filter((element) => element.getClientRects().length > 0);
            return {expression};"
        );
        self.ask("execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self.read(&format!("all('{selector}').map((it) => it.textContent)"));
        serde_json::from_value(texts).unwrap()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let deadline = Instant::now() + PATIENCE;
        while self.read(condition) != true {
            assert!(Instant::now() < deadline, "{condition}, on {:?}", self.texts("body"));
            thread::sleep(Duration::from_millis(40));
        }
    }

    #[track_caller]
    fn element(&self, selector: &str) -> String {
        let found = self.ask("element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        format!("element/{id}")
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.ask(&format!("{}/click", self.element(selector)), json!({}));
    }

    #[track_caller]
    pub fn type_into(&self, selector: &str, keys: &str) {
        self.ask(&format!("{}/value", self.element(selector)), json!({ "text": keys }));
    }

    /// A script's error, a file that did not load and a breach of the page's policy all show here.
    #[track_caller]
    pub fn assert_no_errors(&self) {
        assert_eq!(self.ask("se/log", json!({ "type": "browser" })), json!([]));
    }

    /// Keeps a picture if `SCREENSHOT_DIR` is set.
    pub fn shoot(&self, name: &str) {
        let Some(folder) = env::var_os("SCREENSHOT_DIR") else { return };
        let mut response = agent().get(format!("{}/screenshot", self.session)).call().unwrap();
        let picture: Value = response.body_mut().read_json().unwrap();
        let bytes = decoded(&picture["value"]);
        fs::write(Path::new(&folder).join(format!("{name}.png")), bytes).unwrap();
    }

    /// Prints on paper of this size in centimetres, and returns the number of pages. Keeps the PDF
    /// if `SCREENSHOT_DIR` is set.
    pub fn print(&self, name: &str, (width, height): (f64, f64)) -> usize {
        let pdf = self.ask("print", json!({ "page": { "width": width, "height": height } }));
        let pdf = decoded(&pdf);
        if let Some(folder) = env::var_os("SCREENSHOT_DIR") {
            fs::write(Path::new(&folder).join(format!("{name}.pdf")), &pdf).unwrap();
        }
        String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = agent().delete(&self.session).call();
    }
}
