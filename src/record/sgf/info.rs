//! The game information at the root, to and from a header.
//!
//! Whatever SGF has a property for is written there too, and that property wins on reading, since
//! another program may have changed it.

use std::{borrow::Cow, collections::BTreeMap};

use super::{
    HEADER, TURNED,
    board::{Frame, game_name},
    property_names,
    syntax::{Property, properties, text_of, write_property},
    time,
};
use crate::{
    date::Time,
    game::blokus::{Corners, Scoring, Variant},
    i18n::{Lang, msg},
    record::{
        Header, Key, NodeId, Record, Remark, Value,
        blk::{blank_record, header_lines},
        header_reader::{Exit, HeaderReader, excerpt, parse_name, split_line},
        reading::Warnings,
        script::Action,
        typed::unknown_line,
    },
};

/// Game information with no key of its own. `GN[Final]` is carried in a header as `SGF GN: Final`.
const CARRIED: [&str; 14] =
    ["AN", "BR", "BT", "CP", "GC", "GN", "ON", "OT", "RU", "SO", "TM", "US", "WR", "WT"];
/// These are carried only if they are no clock that a table could have.
const CLOCK: [&str; 2] = ["TM", "OT"];
/// These describe the file and not the game.
const ABOUT_THE_FILE: [&str; 5] = ["AP", "CA", "FF", "ST", "SZ"];

fn name_properties(variant: Variant) -> &'static [&'static str] {
    match variant.player_count() {
        2 => &["PB", "PW"],
        count => &["P1", "P2", "P3", "P4"][..count.into()],
    }
}

fn day_of(time: &Time) -> String {
    time.local().map_or_else(|| time.to_string(), |local| local.date().to_string())
}

/// The properties of `Header::others`, each with its key.
fn carried() -> impl Iterator<Item = (&'static str, String)> {
    [("RO", Key::Round.name())].into_iter().chain(CARRIED.map(|name| (name, format!("SGF {name}"))))
}

pub(super) fn write(text: &mut String, record: &Record, frame: Frame, result: &str) {
    let (header, foreign) = (&record.header, &record.tree().notes(NodeId::ROOT).foreign);
    let mut put = |name: &str, value: &str| {
        if !value.is_empty() && !property_names(foreign).any(|it| it == name) {
            write_property(text, name, value);
        }
    };
    put("GM", game_name(frame.variant));
    put("FF", "4");
    put("CA", "UTF-8");
    put("AP", concat!("yosumi:", env!("CARGO_PKG_VERSION")));
    put("DT", &day_of(&header.start));
    put("EV", &header.tournament);
    put("PC", &header.place);
    for (name, player) in name_properties(frame.variant).iter().zip(record.players()) {
        put(name, &player.name);
    }
    for (name, key) in carried() {
        put(name, header.other(&key).map_or("", |value| value));
    }
    if let Some(clock) = header.clock().filter(|_| !carries_clock(header)) {
        CLOCK.into_iter().zip(time::write_control(clock)).for_each(|(name, it)| put(name, &it));
    }
    put("RE", result);
    if frame.is_turned() {
        put(TURNED, &frame.variant.tiling().number_of(frame.orientation).to_string());
    }
    // Pentobi up to 13.1 takes no white space before a property's name.
    put(HEADER, &header_lines(record).join("\n"));
}

pub(super) struct Info {
    pub blank: Record,
    pub exits: Vec<Exit>,
    pub frame: Frame,
    /// The value of `RE`, which can be judged only after the moves.
    pub result: Value,
    /// Whether yosumi did not write the file.
    pub is_foreign: bool,
}

/// The root's properties, from which the game information is taken.
pub(super) struct Root<'a> {
    nodes: &'a str,
    /// The values of each property that could be game information.
    untaken: BTreeMap<Cow<'a, str>, String>,
}

impl<'a> Root<'a> {
    const LONGEST_NAME: usize = 2;

    pub fn new(nodes: &'a str) -> Self {
        let mut untaken: BTreeMap<_, String> = BTreeMap::new();
        for property in properties(nodes).filter(|it| it.name.len() <= Self::LONGEST_NAME) {
            *untaken.entry(property.name).or_default() += property.values;
        }
        Self { nodes, untaken }
    }

    pub fn take(&mut self, name: &str) -> String {
        text_of(&self.untaken.remove(name).unwrap_or_default(), '\n')
    }

    /// As SGF's SimpleText, in which a line break is a space.
    fn take_line(&mut self, name: &str) -> Value {
        Value::clean(&self.take(name))
    }

    pub fn rest(self) -> impl Iterator<Item = Property<'a>> {
        properties(self.nodes).filter(move |Property { name, .. }| {
            name.len() > Self::LONGEST_NAME || self.untaken.contains_key(name)
        })
    }
}

/// Takes the game information out of the root's properties.
pub(super) fn read(
    root: &mut Root<'_>,
    line: usize,
    warnings: &mut Warnings,
) -> Result<Info, Remark> {
    let fault = |cause| Remark::new(line, cause);
    ABOUT_THE_FILE.into_iter().for_each(|name| _ = root.take(name));
    let game = root.take_line("GM");
    let is_named = |variant: &Variant| game_name(*variant).eq_ignore_ascii_case(&game);
    let variant = Variant::ALL.iter().copied().find(is_named);
    let variant = variant.ok_or_else(|| fault(msg!("record-sgf-game", typed = excerpt(&game))))?;

    let mut header = HeaderReader::default();
    let own_lines = root.take(HEADER);
    let is_foreign = own_lines.is_empty();
    if is_foreign {
        // Pentobi's rules.
        header.add(line, (Key::Corners, Lang::English), Corners::Fixed.word())?;
        header.add(line, (Key::Scoring, Lang::English), Scoring::Advanced.word())?;
    }
    for own in own_lines.lines().filter(|own| !own.trim().is_empty()) {
        let unreadable = || fault(unknown_line::<Action>(own));
        let (key, value) = split_line(own).ok_or_else(unreadable)?;
        match Key::parse(key) {
            Some(known) => header.add(line, known, value)?,
            None => header.add_unknown(line, key, value).then_some(()).ok_or_else(unreadable)?,
        }
    }
    // Teams have Classic's name, and only our own header tells them apart.
    let own = header.word(Key::Variant).and_then(|(_, word)| Variant::from_word(&word));
    let variant = own.filter(is_named).unwrap_or(variant);
    header.add(line, (Key::Variant, Lang::English), variant.word())?;
    let exits = header.exits()?;
    let mut blank = blank_record(header, warnings)?;

    let day = root.take_line("DT");
    if *day != day_of(&blank.header.start) {
        blank.header.start = Time::parse(&day);
        if matches!(blank.header.start, Time::Typed(_)) {
            warnings.add(line, msg!("record-time-kept", typed = excerpt(&day)));
        }
    }
    blank.header.tournament = root.take_line("EV");
    blank.header.place = root.take_line("PC");
    for (player, property) in variant.players().zip(name_properties(variant)) {
        let name = parse_name(&root.take_line(property)).map_err(fault)?;
        if blank.header.seats[player.index()].name != name {
            variant
                .seats_of(player)
                .for_each(|it| blank.header.seats[it.index()].name = name.clone());
        }
    }
    read_clock(root, &mut blank.header);
    carried().for_each(|(name, key)| carry(root, name, &key, &mut blank.header));

    let turned = root.take_line(TURNED);
    let number = if turned.is_empty() { Some(0) } else { turned.parse().ok() };
    let orientation = number.and_then(|number| variant.tiling().orientation(number));
    let unreadable =
        || fault(msg!("record-sgf-unexpected", typed = format!("{TURNED}[{}]", excerpt(&turned))));
    Ok(Info {
        blank,
        exits,
        is_foreign,
        result: root.take_line("RE"),
        frame: Frame { variant, orientation: orientation.ok_or_else(unreadable)? },
    })
}

fn carries_clock(header: &Header) -> bool {
    carried().any(|(name, key)| CLOCK.contains(&name) && header.other(&key).is_some())
}

fn read_clock(root: &mut Root<'_>, header: &mut Header) {
    let value = |name| root.untaken.get(name).map(|it| text_of(it, '\n')).unwrap_or_default();
    let [main_time, overtime] = CLOCK.map(value);
    if carries_clock(header) {
        return;
    }
    let clock = time::read_control(&main_time, overtime.trim());
    // The first release kept a `Clock` key, and wrote no `TM` for it.
    if clock != header.clock() && !main_time.is_empty() {
        header.set_clock(clock);
    }
    CLOCK.into_iter().filter(|_| clock.is_some()).for_each(|name| _ = root.take(name));
}

fn carry(root: &mut Root<'_>, name: &str, key: &str, header: &mut Header) {
    // A header cannot hold several lines, so those stay a property.
    if root.untaken.get(name).is_some_and(|values| text_of(values, ' ').contains('\n')) {
        return;
    }
    let value = root.take_line(name);
    if header.other(key).map_or("", |it| it) != value.as_str() {
        header.set_other(Value::clean(key), value);
    }
}
