//! A tournament that a test moves on by hand, one move or one result at a time.

use std::{collections::BTreeMap, sync::Arc};

use tempfile::TempDir;
use yosumi::unstable::{
    client::Shown,
    game::{
        Game, Kit, Viewer,
        blokus::{Rules, Scoring},
        hexaflip::{Cell, HexaFlip, Move, PLAYERS},
    },
    host::{EventSnapshot, LiveTable},
    record::of_table,
    store::{DataDir, keep_record},
    tournament::{Command, Entry, Event, Ruling, SeatResult, Setup, TableResult},
};
use yosumi_protocol::{
    Colour, Fixture, GameId, Label, Name, Occupant, Phase, PlayerState, PublicKey, Rematch,
    Revision, TableId, TableState, WallTime,
};

const NOON: WallTime = WallTime { unix_seconds: 1_790_046_000, utc_offset_seconds: 9 * 3600 };
pub const FIRST: Fixture = Fixture { round: 1, table: 1 };

pub fn hostile_names() -> Vec<String> {
    let names = [
        "<script>document.title='run'</script>",
        "\"><img src=x onerror=alert(1)>",
        "=1+1",
        "'; DROP TABLE",
        "../x",
        "&lt;b&gt; { $name }",
        "</title><!--",
    ];
    names.map(String::from).into_iter().chain(["囲".repeat(64)]).collect()
}

/// All different, in two scripts.
pub fn names(count: usize) -> Vec<String> {
    let western = ["Ada", "Bruno", "Chloé", "Dmitri", "Elena", "Farid", "Grace", "Hugo"];
    let families = ["Adler", "Costa", "Novak", "Okafor", "Lindqvist"];
    let japanese = ["佐藤", "鈴木", "高橋", "田中", "伊藤"];
    let given = ["陽菜", "蓮", "さくら", "ユウキ"];
    let name = |index: usize| match index {
        0..40 => format!("{} {}", western[index % 8], families[index % 5]),
        40..60 => format!("{} {}", japanese[index % 5], given[index % 4]),
        _ => format!("Player {index}"),
    };
    (0..count).map(name).collect()
}

/// Alike but for their ends, and every seventh reads from right to left.
pub fn long_names(count: usize) -> Vec<String> {
    let name = |index: usize| match index % 7 {
        3 => format!("عبد الرحمن بن خالد آل سعيد {index}"),
        5 => format!("東京都立北多摩高等学校 佐々木{index}"),
        _ => format!("Samantha Featherstonehaugh-Okafor {index}"),
    };
    (0..count).map(name).collect()
}

/// On real boards, with bonuses and rounds of 40 minutes.
pub fn real_boards() -> Setup {
    let setup =
        titled(Setup::for_rules(7, Rules { scoring: Scoring::Advanced, ..Rules::default() }));
    Setup { round_minutes: Some(40), ..setup.for_boards() }
}

pub fn blokus() -> Setup {
    titled(Setup::for_rules(7, Rules::default()))
}

pub fn hexaflip() -> Setup {
    titled(Setup::new(7, &HexaFlip::new()))
}

fn titled(mut setup: Setup) -> Setup {
    setup.options.event = Label::clean("Autumn Open");
    setup
}

pub struct Scene {
    pub event: Event,
    pub data: DataDir,
    /// The games in play, as the host knows them.
    pub games: BTreeMap<Fixture, Shown>,
    _folder: TempDir,
}

impl Scene {
    pub fn new(setup: Setup, names: &[String]) -> Self {
        let folder = TempDir::new().unwrap();
        let data = DataDir::new(Some(folder.path().into())).unwrap();
        let mut scene =
            Self { event: Event::new(setup), data, games: BTreeMap::new(), _folder: folder };
        if scene.event.setup().on_boards {
            scene.order(Command::Add(names.iter().map(|name| Name::clean(name)).collect()));
            return scene;
        }
        for (index, name) in names.iter().enumerate() {
            let mut key = PublicKey([0xab; 32]);
            key.0[..8].copy_from_slice(&(index as u64).to_le_bytes());
            scene.apply(scene.event.admit(&Name::clean(name), key, None, NOON).unwrap());
        }
        scene
    }

    /// In its first round, with no move made.
    pub fn started(setup: Setup, names: &[String]) -> Self {
        let mut scene = Self::new(setup, names);
        scene.start();
        scene
    }

    fn apply(&mut self, entries: Vec<Entry>) {
        entries.iter().for_each(|entry| self.event.apply(entry));
    }

    pub fn order(&mut self, command: Command) {
        self.apply(self.event.decide(command, NOON).unwrap());
    }

    /// At the real time of day, less some seconds.
    pub fn order_ago(&mut self, command: Command, seconds: i64) {
        let now = yosumi::unstable::app::wall_time();
        let at = WallTime { unix_seconds: now.unix_seconds - seconds, ..now };
        self.apply(self.event.decide(command, at).unwrap());
    }

    pub fn rule(&mut self, Fixture { round, table }: Fixture, places: &[u8], reason: &str) {
        let (round, places, reason) = (Some(round), places.into(), Label::clean(reason));
        self.order(Command::Result(Ruling { round, table, places, reason, ..Ruling::default() }));
        self.games.retain(|fixture, _| (Some(fixture.round), fixture.table) != (round, table));
    }

    pub fn start(&mut self) {
        self.order(Command::Start);
        let round = self.event.current_round().unwrap();
        for table in round.tables.iter().filter(|table| !table.on_board) {
            let mut game = self.event.setup().game_for(table.seats.len()).unwrap();
            game.equip(vec![Kit::Lent; 2], false);
            for player in PLAYERS {
                if game.must_choose(player) {
                    game.choose(player, &game.usual_choice(player).unwrap()).unwrap();
                }
            }
            let shown = Shown::from_view(game.kind(), &game.view(Viewer::Journal), None);
            self.games.insert(round.fixture(table), shown.unwrap());
        }
    }

    /// Makes up to this many moves, which differ from table to table.
    pub fn play(&mut self, fixture: Fixture, moves: usize) {
        let game = self.games.get_mut(&fixture).unwrap();
        for _ in 0..moves {
            let Some(player) = game.rules().to_act() else { break };
            let mix = (usize::from(fixture.table * 31 + fixture.round) + 7919)
                * game.rules().next_ply() as usize;
            match game {
                Shown::Blokus(game) => {
                    let mut all = game.position().placements(game.position().turn().unwrap());
                    let largest = all.iter().map(|it| it.squares().count()).max();
                    all.retain(|it| Some(it.squares().count()) == largest);
                    all.sort_by_cached_key(|it| it.code().to_string());
                    game.place(all[mix % all.len()].code()).unwrap();
                }
                Shown::HexaFlip(game) => {
                    let cells: Vec<Cell> = game.board().empty_cells().collect();
                    let hand = game.hand(player).unwrap();
                    let values = hand[mix % hand.len()].values();
                    game.place(Move { cell: cells[mix % cells.len()], values }).unwrap();
                }
            }
        }
    }

    pub fn in_play(&self) -> Vec<Fixture> {
        self.games.keys().copied().collect()
    }

    /// Plays a game out, keeps its record, and takes its table away. Returns the record's text.
    pub fn finish(&mut self, fixture: Fixture) -> String {
        self.play(fixture, 100);
        let state = self.state(fixture);
        let record = of_table(&state).unwrap();
        keep_record(&self.data, &record).unwrap();
        let places = self.games.remove(&fixture).unwrap().rules().outcome().unwrap().places;
        let result = TableResult {
            seats: places
                .into_iter()
                .map(|place| SeatResult { is_cut_short: false, place, no_show: false })
                .collect(),
            game: Some(state.game),
            record: Some(record.name),
        };
        self.report(fixture, result);
        record.text
    }

    pub fn report(&mut self, fixture: Fixture, result: TableResult) {
        self.apply(self.event.report(fixture, result, NOON));
    }

    pub fn finish_round(&mut self) {
        self.in_play().into_iter().for_each(|fixture| _ = self.finish(fixture));
    }

    /// In turn order.
    pub fn players(&self, fixture: Fixture) -> Vec<String> {
        let seats = &self.event.pairing(fixture).unwrap().seats;
        seats.iter().map(|&seat| self.event.seat_name(seat).to_string()).collect()
    }

    fn state(&self, fixture: Fixture) -> TableState {
        let game: &dyn Game = self.games[&fixture].rules();
        let options = self.event.options_for(fixture);
        let id = u64::from(fixture.round) << 16 | u64::from(fixture.table);
        let player = |(name, colour): (&String, Colour)| PlayerState {
            name: Name::clean(name),
            colour,
            chose_colour: false,
            occupant: Occupant::Reserved,
            account: None,
            substitute: None,
            time_left_ms: options.clock.map_or(0, |clock| clock.initial_ms),
        };
        TableState {
            id: TableId(id),
            name: Name::default(),
            revision: Revision(game.next_ply().into()),
            moved_at: Revision(0),
            hosts: Vec::new(),
            owner: None,
            players: self.players(fixture).iter().zip(Colour::ALL).map(player).collect(),
            options,
            phase: match game.is_over() {
                true => Phase::Over { ended: NOON, rematch: Rematch::NotOffered },
                false => Phase::Playing { paused_by: None, takeback: None },
            },
            kind: game.kind(),
            game: GameId(id),
            started: Some(NOON),
            first_ply: 1,
            view: game.view(Viewer::Public),
            stand_ins: Vec::new(),
            receipts: Vec::new(),
        }
    }

    pub fn snapshot(&self) -> EventSnapshot {
        let live = |(&fixture, game): (&Fixture, &Shown)| {
            let state = Arc::new(self.state(fixture));
            let flag_falls = state.options.clock.map(|clock| {
                let time = std::time::Duration::from_millis(clock.initial_ms.into());
                yosumi::unstable::app::now() + time
            });
            let running_clock = game.rules().to_act().zip(flag_falls);
            (fixture, LiveTable { present: vec![true; state.players.len()], state, running_clock })
        };
        EventSnapshot {
            tables: self.games.iter().map(live).collect(),
            ..EventSnapshot::at_rest(self.event.clone())
        }
    }
}
