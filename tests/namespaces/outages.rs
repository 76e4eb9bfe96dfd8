//! One game on four machines, through everything that can happen to them.

use crate::{
    lan::{Lan, ip, renumber},
    party::{LOST, Party},
    station::listed,
};

const AKI: usize = 0;
const BO: usize = 1;
const CY: usize = 2;
const DEE: usize = 3;

#[test]
#[ignore = "needs root and network namespaces"]
fn a_game_outlives_cables_crashes_and_its_host() {
    let mut lan = Lan::new();
    let stations = [1, 2, 3, 4].map(|number| lan.station(number));
    let [aki, bo, cy, dee] = &stations;
    let mut party = Party::new("classic-01");

    // Bo reads the address off the Join menu.
    party.seat(AKI, aki.start(&["host", "--name", "Aki"]));
    let mut menu = bo.join_menu();
    let address = listed(&mut menu, "Aki").1;
    party.seat(BO, bo.start(&["join", &address, "--name", "Bo"]));
    drop(menu);
    party.seat(CY, cy.start(&["join", &ip(1), "--name", "Cy"]));
    party.seat(DEE, dee.start(&["join", &ip(1), "--name", "Dee"]));
    party.play(4);

    // Dee's cable is pulled. She misses three moves, and comes back from another address.
    lan.pull_cable(4);
    let mut away = party.take(DEE);
    party.play(3);
    away.expect_error(LOST);
    renumber(dee, 44);
    lan.mend(4);
    party.seat(DEE, away);
    party.play(5);

    // Cy is killed.
    drop(party.take(CY));
    party.play(2);
    party.seat(CY, cy.start(&["join", &ip(1)]));
    party.play(6);

    // The host is killed, and resumes at an address that nobody is told.
    drop(party.take(AKI));
    for player in [BO, CY, DEE] {
        party.player(player).expect_error(LOST);
    }
    renumber(aki, 11);
    party.seat(AKI, aki.start(&["host", "--resume"]));
    party.await_return(&[BO, CY, DEE]);
    party.play(9);

    // The host's machine is gone. Bo takes over, and the others find him by themselves.
    lan.pull_cable(1);
    drop(party.take(AKI));
    for player in [BO, CY, DEE] {
        party.player(player).expect_error(LOST);
    }
    drop(party.take(BO));
    let record = bo.machine.records().remove(0);
    party.seat(BO, bo.start(&["host", "--from", record.to_str().unwrap()]));
    party.await_return(&[CY, DEE]);
    party.play(3);

    // The old host returns with its old version, and is told where the game has gone.
    lan.mend(1);
    let mut old_host = aki.start(&["host", "--resume"]);
    old_host.expect_text("says that it has taken this game over");
    // A player who loses the link now goes back to the new host.
    lan.cut_off(3);
    party.player(BO).expect_text("Cy is away");
    lan.mend(3);
    party.await_return(&[CY]);
    // A player who is sent to the old one is stopped at its door.
    drop(party.take(DEE));
    let misled = dee.start(&["join", &ip(11)]).wait();
    assert_eq!(misled.status, Some(1), "{misled:?}");
    assert!(misled.stderr.contains("lacks moves that you saw"), "{misled:?}");
    party.seat(DEE, dee.start(&["join", &ip(2)]));

    drop(old_host);
    party.seat(AKI, aki.start(&["join", &ip(2)]));
    party.finish(stations.iter().map(|station| &station.machine));
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_first_join_outlasts_a_few_seconds_of_silence() {
    let mut lan = Lan::new();
    let (aki, bo) = (lan.station(1), lan.station(2));
    let mut host = aki.start(&["host"]);
    host.expect("listening on ");
    // So that it is TCP that meets the silence, and not ARP.
    let hardware = aki.namespace.run("ip -brief link show eth0 | awk '{ print $3 }'");
    bo.namespace.run(&format!("ip neighbour replace {} dev eth0 lladdr {hardware}", ip(1)));
    lan.cut_off(2);
    let mut guest = bo.start(&["join", &ip(1)]);
    // One attempt's last packet leaves after three seconds.
    std::thread::sleep(std::time::Duration::from_millis(3800));
    lan.mend(2);
    guest.expect("joined as seat 02");
}
