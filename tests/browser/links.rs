//! A phone at a host that lets people in by its link.

use crate::{
    phone::{Phone, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn an_outdated_link_says_so_and_offers_no_way_in_until_the_new_one_is_opened() {
    let home = Machine::new();
    let (mut host, _) = home.host(&["--ui", "none", "--variant", "duo", "--password", "sesame"]);
    let old = host.expect("web: ");
    assert_eq!(home.run(&["new-link"]).status, Some(0));
    let new = host.expect("web: ");

    let phone = Phone::at(&old);
    phone.see_text("main", "out of date");
    assert!(!phone.has("#name") && !phone.has(&key("join")));
    phone.look("link-outdated");
    phone.open(&new);
    phone.see("#name");
    phone.see(&key("join"));
    phone.assert_no_errors();
}
