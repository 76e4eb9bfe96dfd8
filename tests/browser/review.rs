//! Reviewing a game on a phone.

use crate::{
    phone::{MY_TURN, Phone, RESULT, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn a_finished_game_shows_its_graphs_its_mistakes_and_its_map() {
    let home = Machine::new();
    let flags = ["--ui", "none", "--variant", "duo", "--bots", "1", "--bot", "4"];
    let (_host, address) = home.host(&flags);
    let phone = Phone::joined(&address, "Bo");
    while !phone.has(RESULT) {
        phone.play_if_due();
    }
    phone.look("review-offered");
    phone.tap(&key("review"));
    phone.see(".table.review");
    phone.reload();
    phone.see_text(".accuracies", "Accuracy");
    assert_eq!(
        phone.read(
            "new Set(all('.graph .series').map((it) => it.getAttribute('stroke-dasharray'))).size"
        ),
        2
    );
    phone.look("review-game");

    phone.tap(&key("mistake"));
    phone.see_text(".bar", "Bo");
    phone.see_text(".verdict", "Option 1 was better");
    assert!(!phone.cells(".better").is_empty() && phone.has(".options li"));
    phone.look("review-move");
    let heading = "document.querySelector('.bar').textContent";
    let at_the_mistake = phone.read(heading);
    phone.reload();
    phone.see(".verdict");
    assert_eq!(phone.read(heading), at_the_mistake);

    phone.tap(&key("tab-reach"));
    phone.see_text(".options", "can reach");
    assert!(!phone.cells(".tint").is_empty());
    phone.look("review-reach");

    phone.tap(&key("retry"));
    phone.see_text(".advice", "Find a better move");
    phone.tap(&key("next"));
    phone.see_text(".bar", "2 of");
    phone.reload();
    phone.see_text(".bar", "2 of");
    phone.tap(".tray button:not(.stuck)");
    phone.tap(&key("hint"));
    phone.see_text(".advice", "Start from the corner");
    phone.look("retry");
    phone.tap(".tray button:not(.stuck)");
    phone.place();
    phone.see_text(".figures", "Your try");
    phone.look("retry-told");
    phone.reload();
    phone.see_text(".figures", "Your try");
    phone.tap(&key(if phone.has(&key("answer")) { "answer" } else { "next" }));
    phone.see_no(".advice.bad");
    phone.look("retry-answer");
    phone.tap(&key("close"));
    phone.see(".table.review");
    phone.tap(&key("close"));
    phone.see(RESULT);
    phone.reload();
    phone.see(RESULT);
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium"]
fn a_review_stays_open_when_the_host_goes_back_to_the_lobby() {
    let home = Machine::new();
    let mut aki = home.at_terminal(&["host", "--port", "0", "--variant", "duo", "--name", "Aki"]);
    let address = aki.listening_address();
    let phone = Phone::joined(&address, "Bo");
    aki.converse(&[("Bo", "start"), ("Your turn", "0505a0")]);
    phone.see(MY_TURN);
    phone.play_if_due();
    aki.converse(&[("Your turn", "resign"), ("Resign", "y")]);
    phone.tap(&key("review"));
    phone.see_text(".accuracies", "Accuracy");

    aki.converse(&[("Play again", "lobby")]);
    aki.expect_text("After 1 game");
    phone.tap(&key("tab-reach"));
    phone.see_text(".options", "can reach");
    phone.tap(&key("close"));
    phone.see(".lobby");
    phone.assert_no_errors();
}
