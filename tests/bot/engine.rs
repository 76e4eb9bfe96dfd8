//! Driving a GTP engine: our own, and scripts that misbehave.

use yosumi::unstable::{
    bot::gtp::Engine,
    game::{Game, blokus::Variant},
};

use crate::{NEVER, new_game, record, support::Machine, task};

#[test]
fn an_engine_follows_other_players_takebacks_new_games_and_set_ups() {
    let machine = Machine::new();
    let words = [env!("CARGO_BIN_EXE_yosumi"), "gtp", "--level", "1", "--data"];
    let command = shlex::try_join(words.into_iter().chain(machine.data().to_str())).unwrap();
    let mut engines = [(); 2].map(|()| Engine::start(&command).unwrap());
    for variant in [Variant::Duo, Variant::Duo, Variant::Three, Variant::TrigonThree] {
        let (mut game, mut taken_back) = (new_game(variant), false);
        while let Some(player) = game.to_act() {
            let action = engines[player.index() % 2].think(&task(&game, 1, 0), &NEVER);
            game.act(&action.unwrap().unwrap()).unwrap();
            taken_back = taken_back || game.next_ply() == 9 && game.withdraw(5);
        }
        assert!(taken_back);
        assert_eq!(engines[0].think(&task(&game, 1, 0), &NEVER), Ok(None));
    }
    let mut set_up = record("golden/records/set-up-v2.blk").game();
    while let Some(player) = set_up.to_act() {
        let action = engines[player.index()].think(&task(&set_up, 1, 0), &NEVER);
        set_up.act(&action.unwrap().unwrap()).unwrap();
    }
}

#[test]
fn a_command_that_cannot_start_is_reported() {
    let failure = |command| Engine::start(command).err().unwrap().key();
    assert_eq!(failure("no-such-engine --level 1"), "engine-start");
    assert_eq!(failure(" "), "engine-command");
    assert_eq!(failure("engine 'unclosed"), "engine-command");
}

#[cfg(unix)]
mod scripts {
    use std::{sync::atomic::AtomicBool, time::Duration};

    use yosumi::unstable::{
        game::Task,
        game::blokus::{Blokus, Code, Corners, Rules},
    };

    use super::*;

    /// An engine that runs `action` for one command, and agrees to every other.
    fn scripted(command: &str, action: &str) -> Engine {
        let script = format!(
            "while read -r name _; do case $name in \
             {command}) {action};; quit) exit;; *) printf '=\\n\\n';; esac; done"
        );
        Engine::start(&shlex::try_join(["sh", "-c", &script]).unwrap()).unwrap()
    }

    #[test]
    fn each_misbehaviour_has_its_message() {
        let opening = task(&new_game(Variant::Classic), 1, 0);
        for (action, key) in [
            ("exit 3", "engine-ended"),
            ("printf '= a20'; exit", "engine-ended"),
            ("echo Segmentation fault", "engine-not-gtp"),
            (r"printf '? no\n\n'", "engine-refused"),
            (r"printf '= pass\n\n'", "engine-passed"),
            (r"printf '= resign\n\n'", "engine-resigned"),
            (r"printf '= a20,c20\n\n'", "engine-no-move"),
            (r"printf '= b2\n\n'", "engine-illegal"),
        ] {
            let failure = scripted("genmove", action).think(&opening, &NEVER).unwrap_err();
            assert_eq!(failure.key(), key, "{action}");
        }
        assert_eq!(Engine::start("echo hello").err().unwrap().key(), "engine-not-gtp");
    }

    #[test]
    fn a_hung_engine_is_stopped_by_the_clock_or_by_cancelling() {
        let opening = task(&new_game(Variant::Classic), 1, 0);
        let clock = Some((Duration::from_millis(50), Duration::ZERO));
        for action in ["exec sleep 600", "exec yes ''", "exec yes '= a20'"] {
            let hurried = Task { clock, ..opening.clone() };
            let failure = scripted("genmove", action).think(&hurried, &NEVER).unwrap_err();
            assert_eq!(failure.key(), "engine-silent", "{action}");
        }
        let cancelled =
            scripted("genmove", "exec sleep 600").think(&opening, &AtomicBool::new(true));
        assert_eq!(cancelled, Ok(None));
    }

    #[test]
    fn an_engine_that_crashed_is_started_again() {
        let machine = Machine::new();
        let mark = machine.data().join("crashed");
        let crash_once = format!("mkdir '{}' && exit; printf '= a20\\r\\n\\r\\n'", mark.display());
        let (mut engine, opening) =
            (scripted("genmove", &crash_once), task(&new_game(Variant::Classic), 1, 0));
        assert!(engine.think(&opening, &NEVER).is_err());
        let monomino = "0101a0".parse::<Code>().unwrap().to_payload();
        assert_eq!(engine.think(&opening, &NEVER), Ok(Some(monomino)));
    }

    #[test]
    fn an_engine_that_crashes_loses_that_game_and_plays_the_next() {
        let [organiser, entrant, opponent] = [(); 3].map(|()| Machine::new());
        let call = "tournament run --ui none --players 2 --variant duo --format swiss --rounds 2";
        let mut host = organiser.start(&call.split(' ').collect::<Vec<_>>());
        let address = host.expect("listening on ");
        let crash_once = r#"mkdir crashed || exec "$0" gtp -l 1 --data .
            while read -r name _ && [ "$name" != genmove ]; do printf '=\n\n'; done"#;
        let engine = ["sh", "-c", crash_once, env!("CARGO_BIN_EXE_yosumi")];
        let engine = shlex::try_join(engine).unwrap();
        let robo = entrant.join(&address, &["--ui", "none", "--name", "Robo", "--engine", &engine]);
        let _emi = opponent.join(&address, &["--ui", "none", "--name", "Emi", "--bot", "1"]);

        let finished = robo.wait();
        assert_eq!(finished.status, Some(0), "{finished:?}");
        assert_eq!(finished.stderr.matches("The engine ended before").count(), 1, "{finished:?}");
        let records = entrant.records().into_iter().map(|it| std::fs::read_to_string(it).unwrap());
        let mut games: Vec<_> =
            records.map(|it| (it.contains("Round: 2"), it.contains(": resigned "))).collect();
        games.sort();
        assert_eq!(games, [(false, true), (true, false)]);
    }

    #[test]
    fn a_refused_free_corner_is_explained() {
        let mut game = Blokus::new(Rules { corners: Corners::Any, ..Rules::default() });
        game.place("2020a0".parse().unwrap()).unwrap();
        let failure = scripted("play", r"printf '? illegal\n\n'").think(&task(&game, 1, 0), &NEVER);
        assert_eq!(failure.unwrap_err().key(), "engine-needs-fixed-corners");
    }
}
