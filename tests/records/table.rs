//! The record that hosts and clients write.

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    game::{
        Game, Viewer,
        blokus::{Blokus, Rules, Variant},
        hexaflip::HexaFlip,
    },
    record::{is_finished, of_table, write_blk},
};
use yosumi_protocol::{
    Colour, Fixture, GameId, GameKind, Label, Language, Name, Occupant, OutReason, Phase, Player,
    PlayerState, Rematch, StandIn, TableOptions, TableState, WallTime,
};

use crate::{
    golden,
    samples::{main_line, nth_code, reading},
};

const START: WallTime = WallTime { unix_seconds: 1_798_193_232, utc_offset_seconds: 9 * 3600 };

pub fn state(game: &Blokus) -> TableState {
    let player = |(name, colour)| PlayerState {
        name: Name::clean(name),
        colour,
        chose_colour: true,
        occupant: Occupant::Reserved,
        account: None,
        substitute: None,
        time_left_ms: 0,
    };
    let people =
        ["Aki", "Bo\n001 01 pass", "Cy", "Dee"].into_iter().zip(Colour::ALL.into_iter().rev());
    let ended = WallTime { unix_seconds: START.unix_seconds + 2031, ..START };
    TableState {
        id: Default::default(),
        name: Name::default(),
        revision: Default::default(),
        moved_at: Default::default(),
        hosts: Vec::new(),
        owner: None,
        options: TableOptions { event: Label::clean("Winter Open"), ..TableOptions::default() },
        players: people.take(game.player_count().into()).map(player).collect(),
        phase: match game.position().is_over() {
            true => Phase::Over { ended, rematch: Rematch::NotOffered },
            false => Phase::Playing { paused_by: None, takeback: None },
        },
        kind: GameKind::BLOKUS,
        game: GameId(0xabc),
        started: Some(START),
        first_ply: 1,
        view: game.view(Viewer::Public),
        stand_ins: Vec::new(),
        receipts: Vec::new(),
    }
}

pub fn play(game: &mut Blokus, choices: &[usize]) {
    choices.iter().for_each(|&it| game.place(nth_code(game.position(), it).unwrap()).unwrap());
}

#[test]
fn a_game_with_takebacks_a_stand_in_and_a_resignation() {
    let mut game = Blokus::new(Rules { variant: Variant::Two, ..Rules::default() });
    play(&mut game, &[9, 19, 29, 39, 49, 59]);
    let early = of_table(&state(&game)).unwrap();
    assert!(game.withdraw(5));
    play(&mut game, &[49, 7, 8]);
    assert!(game.withdraw(7) && game.put_out(Player(1), OutReason::Resigned));
    let mut table = state(&game);
    table.stand_ins.push(StandIn { player: Player(0), from_ply: 3, name: Name::clean("Emi") });

    let file = of_table(&table).unwrap();
    // These samples are from before a record said whether hints were on.
    let without_hints = |text: &str| text.replace("Hints: off\n", "");
    golden::check("table-own-moves.blk", &without_hints(&file.text));
    assert_eq!([&file.name, &early.name], ["2026-12-25_190712_0000000000000abc.blk"; 2]);
    assert!(file.finished && is_finished(file.text.as_bytes()));
    assert!(!early.finished && !is_finished(early.text.as_bytes()));
    assert_eq!(reading(&file.text).record.header.game_id(), Some(table.game));

    table.options.language = Language::JAPANESE;
    let japanese = of_table(&table).unwrap().text;
    golden::check("table-own-moves-ja.blk", &without_hints(&japanese));
    // The first release's differ only in a `Result` that counted the stand-in's squares.
    for (released, text) in [("table.blk", &file.text), ("table-ja.blk", &japanese)] {
        let released = std::fs::read_to_string(golden::path(released)).unwrap();
        assert_eq!(reading(&released).record, reading(without_hints(text)).record);
    }
    assert!(is_finished(japanese.as_bytes()));
}

#[test]
fn there_is_no_record_before_the_game_or_of_an_unknown_one() {
    let table = state(&Blokus::new(Rules::default()));
    assert!(of_table(&table).is_some());
    assert!(of_table(&TableState { phase: Phase::Lobby, ..table.clone() }).is_none());
    assert!(of_table(&TableState { started: None, ..table.clone() }).is_none());
    assert!(of_table(&TableState { kind: GameKind(99), ..table }).is_none());
}

/// Whatever happens at a table, its record reads back as the game on the screens.
#[test]
fn the_record_agrees_with_the_game_after_any_takebacks_and_exits() {
    for seed in 0..40 {
        let mut random = StdRng::seed_from_u64(seed);
        let variant = Variant::ALL[seed as usize % 4];
        let mut game = Blokus::new(Rules { variant, ..Rules::default() });
        while !game.position().is_over() {
            let player = Player(random.gen_range(0..variant.player_count()));
            match random.gen_range(0..60) {
                0 => _ = game.put_out(player, OutReason::Time),
                1..6 => _ = game.last_withdrawable(player).map(|ply| game.withdraw(ply)),
                _ => play(&mut game, &[random.gen_range(0..1000)]),
            }
        }
        let text = of_table(&state(&game)).unwrap().text;
        let found = reading(&text);
        assert!(found.warnings.is_empty(), "{text}");
        assert!(
            game.lines().iter().map(ToString::to_string).eq(main_line(&found.record)),
            "{text}"
        );
        assert_eq!(found.record.game().position(), game.position(), "{text}");
        assert_eq!(write_blk(&found.record), text);
    }
}

#[test]
fn a_tournaments_record_of_either_game_has_its_round_and_table() {
    let mut blokus = state(&Blokus::new(Rules { variant: Variant::Duo, ..Rules::default() }));
    blokus.options.fixture = Some(Fixture { round: 2, table: 17 });
    let view = HexaFlip::with_hidden_hands().view(Viewer::Public);
    let hexaflip = TableState { kind: GameKind::HEXAFLIP, view, ..blokus.clone() };
    for (state, extension) in [(blokus, ".blk"), (hexaflip, ".hexaflip")] {
        let file = of_table(&state).unwrap();
        assert!(file.name.ends_with(extension) && !is_finished(file.text.as_bytes()));
        assert!(file.text.contains("Game: 0000000000000abc\nRound: 2\nTable: 17\n"), "{file:?}");
    }
}
