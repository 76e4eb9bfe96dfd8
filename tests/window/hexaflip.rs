//! HexaFlip between two accounts, and what their wins buy.

use yosumi::unstable::{app::club::Club, game::hexaflip::Tile};
use yosumi_protocol::Name;

use crate::{
    driver::Window,
    support::{Machine, Process},
};

fn drag(window: &mut Window, from: &str, to: &str) {
    let (from, to) = (window.see(from).middle(), window.see(to).middle());
    window.point_at(from);
    window.xdotool("mousedown 1");
    window.point_at(to);
    window.see("ghost");
    window.xdotool("mouseup 1");
}

fn tiles_of_first_player(window: &Window) -> usize {
    window.frame.spots.iter().filter(|it| it.name.starts_with("cell-") && it.text == "1").count()
}

/// The window takes the odd cells in their order, and Bo the even ones.
fn fill_the_board(window: &mut Window, bo: &mut Process) {
    for cell in (1..=25).step_by(2) {
        window.see_lines(cell - 1);
        window.see("status-your-turn");
        let values = window.see(&format!("slot-{}", cell.div_ceil(2))).text;
        match cell {
            1 => drag(window, "slot-1", "cell-1"),
            3 => {
                window.press("Prior");
                window.see_text("window-looking-back", "1");
                window.see_lines(1);
                window.look("hexaflip-looking-back");
                window.click(&["slot-2"]);
                window.see_lines(2);
                window.click(&["slot-2", "cell-2"]);
                window.see_text("hexaflip-cell-taken", "2");
                window.press("2 6 Return");
                window.see("hexaflip-no-such-cell");
                window.click(&["cell-3"]);
            }
            _ => {
                let digits: String = cell.to_string().chars().flat_map(|it| [it, ' ']).collect();
                window.press(&format!("Tab {digits}"));
                window.see_text("ghost", &format!("{cell:02} {values}"));
                let flips = window.frame.spots.iter().filter(|it| it.name == "would-flip").count();
                if flips > 0 && cell <= 17 {
                    window.picture("hexaflip");
                }
                let expected = tiles_of_first_player(window) + flips + 1;
                window.press("Return");
                window.see_lines(cell);
                assert_eq!(tiles_of_first_player(window), expected, "as the preview said");
            }
        }
        assert_eq!(bo.expect(&format!("{cell:03} 01 ")), format!("{cell:02} {values}"));
        if cell < 25 {
            bo.send(&format!("{} {}", char::from(b'a' + cell as u8 / 2), cell + 1));
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn plays_hexaflip_for_a_trophy_and_buys_a_tile() {
    let (home, away) = (Machine::new(), Machine::new());
    let club = Club::own(&home.context());
    club.register(&Name::clean("Aki"), "sesame", true).unwrap();
    let flags = ["host", "--game", "hexaflip", "--name", "Aki", "--clock", "10+5"];
    let mut window = Window::open(&home, &flags);
    let address = window.address();
    let from_afar = Club::at(&away.context(), address.parse().unwrap());
    from_afar.register(&Name::clean("Bo"), "barley", true).unwrap();
    let mut bo = away.join(&address, &["--name", "Bo"]);
    window.see("seat-account");
    window.look("hexaflip-lobby");
    window.click(&["offer-start"]);

    window.see("status-your-hand");
    window.see_text("window-pick-ready", "13/13");
    window.click(&["slot-1", "slot-1"]);
    window.see_text("window-pick-ready", "11/13");
    window.press("space");
    window.see_text("window-pick-ready", "12/13");
    window.picture("hexaflip-hand");
    window.press("f Return");
    window.see("status-their-hand");
    window.look("hexaflip-waiting");
    window.click(&["window-menu"]);
    window.see("offer-resign");
    assert!(window.frame.spot("offer-close-table").is_none(), "it would undo the stake");
    window.click(&["leave-agree"]);
    window.see("leave-trophy");
    window.click(&["window-cancel"]);
    bo.send("best");
    fill_the_board(&mut window, &mut bo);

    // The accounts' tiles are dealt at random, so either may have won.
    if tiles_of_first_player(&window) > 12 {
        window.click(&["window-trophy-take"]);
        window.see("trophy-won");
    } else {
        window.see("trophy-wait");
        bo.send("best");
        window.see("trophy-lost");
    }
    window.click(&["offer-rematch"]);
    bo.send_all(&["yes", "best", "resign"]);
    window.click(&["window-pick-best"]);
    window.see("status-your-trophy");
    window.click(&["slot-3"]);
    let trophy = Tile::from_values(window.see("slot-3").text.parse().unwrap()).unwrap();
    window.look("hexaflip-trophy");
    window.press("t");
    window.see("window-record-saved");
    window.look("hexaflip-result");
    bo.send("no");
    window.see("lines");
    window.look("hexaflip-declined");

    window.click(&["window-ok", "club-game-hexaflip", "window-tiles-title"]);
    let name = window.see("tiles-won").text;
    window.picture("hexaflip-tiles");
    let before = club.collection().unwrap();
    assert!(before.items.iter().any(|(item, _)| *item == trophy.item()), "{name}");
    window.click(&["window-store-visit", "hexaflip-tier-legendary"]);
    window.see("window-store-lacking");
    let wanted = Tile::all().nth(1).unwrap();
    window.click(&["window-store-all", &format!("tile-{}", wanted.item().0)]);
    window.click(&["window-store-buy", "store-agree"]);
    window.see("window-store-bought");
    window.picture("hexaflip-store");
    let after = club.collection().unwrap();
    assert_eq!(after.balance(), before.balance() - u64::from(wanted.price()));
    assert_eq!(after.changes.iter().map(|it| it.item).collect::<Vec<_>>(), [wanted.item()]);
    window.press("Escape");
    window.see("tiles-bought");

    window.click(&["window-store-visit"]);
    window.see("window-store-buy");
    let password = home.start(&["club", "reset-password", "Aki"]).expect("password: ");
    window.click(&["window-store-buy", "store-agree"]);
    window.see("club-signed-out");
    window.look("hexaflip-signed-out");
    window.click(&["window-sign-in", "window-account-password-hint"]);
    window.write(&password);
    window.press("Return");
    window.see("window-store-buy");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_lays_a_tile_on_the_board_against_the_computer() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["club-game-hexaflip", "window-play-computer-detail"]);
    window.see("window-open-table");
    window.look("hexaflip-form");
    window.click(&["window-open-table", "window-hint"]);
    let hint = window.see("ghost").text;
    window.look("hexaflip-hint");
    window.press("Return");
    window.see_lines(2);
    drop(window);
    assert!(home.record().contains(&format!("001 01 {hint}")), "{hint}");
}
