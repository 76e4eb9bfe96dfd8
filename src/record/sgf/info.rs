//! The game information at the root, to and from a header.
//!
//! Whatever SGF has a property for is written there too, and that property wins on reading, since
//! another program may have changed it.

use super::{
    HEADER, TURNED,
    board::{Frame, game_name},
    syntax::write_property,
};
use crate::{
    game::blokus::{Orientation, Variant},
    i18n::{Lang, msg},
    record::{
        Header, Key, NodeId, Property, Record, Remark, Time, Value,
        blk::{blank_record, header_lines},
        header_reader::{Exit, HeaderReader, check_version, excerpt, parse_name, split_line},
        reading::Warnings,
        script::Action,
        typed::unknown_line,
    },
};

/// Game information with no key of its own. `TM[300]` is carried in a header as `SGF TM: 300`.
const CARRIED: [&str; 15] =
    ["AN", "BR", "BT", "CP", "GC", "GN", "ON", "OT", "RE", "RU", "SO", "TM", "US", "WR", "WT"];
/// These describe the file and not the game.
const ABOUT_THE_FILE: [&str; 5] = ["AP", "CA", "FF", "ST", "SZ"];

fn name_properties(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Classic => &["P1", "P2", "P3", "P4"],
        Variant::Three => &["P1", "P2", "P3"],
        Variant::Two | Variant::Duo => &["PB", "PW"],
    }
}

fn day_of(time: &Time) -> String {
    time.local().map_or_else(|| time.to_string(), |local| local.date().to_string())
}

/// The properties of `Header::others`, each with its key.
fn carried() -> impl Iterator<Item = (&'static str, String)> {
    [("RO", Key::Round.name())].into_iter().chain(CARRIED.map(|name| (name, format!("SGF {name}"))))
}

pub(super) fn write(text: &mut String, record: &Record, frame: Frame) {
    let header = &record.header;
    let mut put = |name: &str, value: &str| {
        if !value.is_empty()
            && !record.tree().notes(NodeId::ROOT).foreign.iter().any(|it| it.name == name)
        {
            write_property(text, name, &[value]);
        }
    };
    put("GM", game_name(frame.variant));
    put("CA", "UTF-8");
    put("AP", "yosumi");
    put("DT", &day_of(&header.start));
    put("EV", &header.tournament);
    put("PC", &header.place);
    for (name, player) in name_properties(frame.variant).iter().zip(record.players()) {
        put(name, &player.name);
    }
    for (name, key) in carried() {
        put(name, header.other(&key).map_or("", |value| value));
    }
    if frame.orientation.number() != 0 {
        put(TURNED, &frame.orientation.number().to_string());
    }
    text.push('\n');
    write_property(text, HEADER, &header_lines(record));
}

pub(super) struct Info {
    pub blank: Record,
    pub exits: Vec<Exit>,
    pub frame: Frame,
}

/// The root's properties that have not been understood yet.
struct Root<'a>(&'a mut Vec<Property>);

impl Root<'_> {
    fn take(&mut self, name: &str) -> Vec<String> {
        self.0.extract_if(.., |it| it.name == name).flat_map(|it| it.values).collect()
    }

    fn take_line(&mut self, name: &str) -> Value {
        Value::clean(&self.take(name).join(" "))
    }
}

/// Takes the game information out of the root's properties.
pub(super) fn read(
    properties: &mut Vec<Property>,
    line: usize,
    warnings: &mut Warnings,
) -> Result<Info, Remark> {
    let fault = |cause| Remark::new(line, cause);
    properties.retain(|property| !ABOUT_THE_FILE.contains(&property.name.as_str()));
    let mut root = Root(properties);
    let game = root.take_line("GM");
    let variant =
        Variant::ALL.iter().copied().find(|&it| game_name(it).eq_ignore_ascii_case(&game));
    let variant = variant.ok_or_else(|| fault(msg!("record-sgf-game", typed = excerpt(&game))))?;

    let mut header = HeaderReader::default();
    header.add(line, (Key::Variant, Lang::English), variant.word())?;
    let own_lines = root.take(HEADER);
    if own_lines.is_empty() {
        header.add(line, (Key::Corners, Lang::English), "fixed")?;
    }
    for own in &own_lines {
        let unreadable = || fault(unknown_line::<Action>(own));
        let (key, value) = split_line(own).ok_or_else(unreadable)?;
        match Key::parse(key) {
            Some((Key::Version, _)) => check_version(value).map_err(fault)?,
            Some(known) => header.add(line, known, value)?,
            None => header.add_unknown(line, key, value).then_some(()).ok_or_else(unreadable)?,
        }
    }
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
    carried().for_each(|(name, key)| carry(&mut root, name, &key, &mut blank.header));

    let turned = root.take_line(TURNED);
    let orientation =
        Orientation::new(turned.parse().unwrap_or(if turned.is_empty() { 0 } else { 8 }));
    let unreadable =
        || fault(msg!("record-sgf-unexpected", typed = format!("{TURNED}[{}]", excerpt(&turned))));
    Ok(Info {
        blank,
        exits,
        frame: Frame { variant, orientation: orientation.ok_or_else(unreadable)? },
    })
}

fn carry(root: &mut Root<'_>, name: &str, key: &str, header: &mut Header) {
    // A header cannot hold several lines, so those stay a property.
    if root.0.iter().any(|it| it.name == name && it.values.iter().any(|text| text.contains('\n'))) {
        return;
    }
    let value = root.take_line(name);
    if header.other(key).map_or("", |it| it) != value.as_str() {
        header.set_other(Value::clean(key), value);
    }
}
