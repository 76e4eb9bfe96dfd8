//! The home club, accounts and the highscore.

use crate::{driver::Window, support::Machine};

const PASSWORD: &str = "four corners";

/// At the sign-in form.
fn sign_in(window: &mut Window, name: &str, password: &str) {
    window.click(&["form-name-hint"]);
    window.write(name);
    window.click(&["window-account-password-hint"]);
    window.write(password);
    window.press("Return");
}

fn repeat_password(window: &mut Window, password: &str) {
    window.see("window-password-again");
    window.write(password);
    window.press("Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_account_at_a_home_club_plays_there_and_is_on_the_highscore() {
    let (home, away) = (Machine::new(), Machine::new());
    let mut club = away.start(&["club"]);
    let address = club.expect("listening on ");
    let mut window = Window::open(&home, &[]);
    window.click(&["window-menu-guest", "window-club-change", "window-address-hint"]);
    window.write(&address);
    window.look("club-picker");
    window.press("Return");
    window.see_text("club-title-named", &address);
    window.look("club-guest");

    window.click(&["window-sign-in"]);
    sign_in(&mut window, "Aki", "a");
    window.see("window-create-refused");
    window.look("short-password");
    sign_in(&mut window, "Aki", PASSWORD);
    repeat_password(&mut window, "four corner");
    window.see("sign-in-passwords-differ");
    window.look("create-account");
    repeat_password(&mut window, PASSWORD);
    window.see("window-sign-out");
    window.look("club");
    window.press("Escape");
    window.see_text("window-menu-signed-in", "Aki");

    window.click(&["window-new-game", "form-title-host", "rules-variant-duo"]);
    window.see("form-about-at-club");
    window.look("host-at-club");
    window.click(&["window-open-table"]);
    window.see("status-lobby");
    window.click(&["offer-start-with-computers"]);
    window.see("status-your-turn");
    // A game without a move does not count.
    window.steer("0505a0");
    window.press("Return");
    let has_moved = |lines: &str| lines.parse().is_ok_and(|lines: u32| lines >= 2);
    window.until("the move", |frame| frame.text("board").is_some_and(has_moved));
    window.see("status-your-turn");
    window.press("Escape");
    window.click(&["offer-resign"]);
    window.see("window-cancel");
    window.click(&["offer-resign"]);
    club.expect("record: ");
    drop(window);

    let mut window = Window::open(&home, &[]);
    window.see_text("window-menu-signed-in", "Aki");
    window.click(&["window-highscore"]);
    window.see("club-own-place");
    window.see("Aki");
    window.look("highscore");
    window.click(&["window-scores-history"]);
    window.see("2/2");
    window.look("history");
    window.click(&["club-game-hexaflip"]);
    window.see("window-scores-no-games");

    club.kill();
    window.click(&["window-back", "window-new-game", "form-title-host", "window-open-table"]);
    window.see("window-club-closed");
    window.look("club-closed");
    window.click(&["window-host-here"]);
    window.see("window-host-key");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_guest_under_an_accounts_name_is_offered_the_sign_in_and_then_sits_down() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["window-menu-guest", "window-sign-in"]);
    sign_in(&mut window, "Aki", PASSWORD);
    repeat_password(&mut window, PASSWORD);
    window.click(&["window-sign-out"]);
    window.see("window-guest");

    window.click(&["window-back", "window-new-game", "form-title-host", "window-open-table"]);
    window.see("window-name-of-account");
    window.click(&["window-sign-in"]);
    sign_in(&mut window, "Aki", "a guess");
    window.see("club-refused-wrong-password");
    window.look("sign-in");
    sign_in(&mut window, "AKI", PASSWORD);
    window.see("status-lobby");
    window.see("Aki");
}
