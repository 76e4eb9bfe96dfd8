//! Finding a game that was taken over. On loopback there is no discovery.

use std::net::TcpListener;

use crate::{
    party::{NAMES, Party},
    support::{Machine, OracleGame},
};

#[test]
fn a_running_and_a_restarted_player_both_find_the_new_host_among_the_others() {
    let machines = Vec::from_iter([(); 4].map(|()| Machine::new()));
    // Held until it is needed, so that no other test is given it.
    let reserved = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = reserved.local_addr().unwrap().port().to_string();
    let (mut host, address) = machines[0].host(&["--name", NAMES[0]]);
    host.expect("joined as seat 01");
    let mut players = vec![host];
    for seat in 1..4 {
        let port = if seat == 1 { &port } else { "0" };
        players.push(machines[seat].join(&address, &["--name", NAMES[seat], "--port", port]));
        players[seat].expect(&format!("joined as seat 0{}", seat + 1));
    }
    let game = OracleGame::load("classic-01");
    let mut party = Party { game, players, machines, address, next_ply: 1 };
    party.play_until(6);

    [3, 0, 1].into_iter().for_each(|seat| party.players[seat].kill());
    drop(reserved);
    let record = party.machines[1].records().remove(0);
    let from = ["--from", record.to_str().unwrap(), "--port", &port];
    let (new_host, new_address) = party.machines[1].host(&from);
    party.players[1] = new_host;
    party.players[2].expect("joined as seat 03");
    party.players[3] = party.machines[3].join(&party.address, &[]);
    party.players[3].expect("joined as seat 04");
    party.players[0] = party.machines[0].join(&new_address, &[]);
    party.finish();
}
