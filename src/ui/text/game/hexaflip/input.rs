//! The lines that pick a hand, place a tile and take a trophy.

use std::collections::BTreeSet;

use yosumi_protocol::{Action, Player, Refusal};

use crate::{
    game::{
        Game,
        hexaflip::{
            Cell, HexaFlip, Illegal, MIN_COLLECTION, Move, Tile, Values, hand_payload, hand_size,
            trophy_payload,
        },
    },
    i18n::msg,
    ui::text::{game::game_text::Meant, picker::Mistake},
};

type Read = Option<Result<Meant, Mistake>>;

/// What a person has chosen, and not sent yet.
#[derive(Debug, Clone, Default)]
pub struct Tray {
    /// Places in [`pickable`]. `None` is the best hand.
    marked: Option<BTreeSet<usize>>,
    /// Of the collection. It wraps round.
    pub page: isize,
    /// A place in a hand, or among the trophies, and whose choice it is.
    chosen: Option<(Player, usize)>,
}

impl From<Illegal> for Mistake {
    fn from(illegal: Illegal) -> Self {
        Self(illegal.code(), illegal.message())
    }
}

/// The tiles that a hand can be picked from, the strongest first, with each copy on its own.
pub fn pickable(game: &HexaFlip, player: Player) -> Vec<Tile> {
    let stacks = game.collection(player).map(|it| it.stacks()).unwrap_or_default();
    let copies = |(tile, count)| std::iter::repeat_n(tile, MIN_COLLECTION.min(count as usize));
    stacks.into_iter().flat_map(copies).collect()
}

/// The letter of a place in a hand.
pub fn letter(place: usize) -> char {
    ('a'..='m').nth(place).unwrap_or('?')
}

fn place_of_letter(word: &str) -> Option<usize> {
    (0..MIN_COLLECTION).find(|&place| word.chars().eq([letter(place)]))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_best(line: &str) -> bool {
    matches!(line, "best" | "おまかせ")
}

fn is_yes(line: &str) -> bool {
    matches!(line, "y" | "yes" | "ok" | "はい")
}

/// `c13` is `c 13`, and a space after a comma parts nothing.
fn words(line: &str) -> Vec<String> {
    let line = line.replace(", ", ",");
    let split =
        line.split_at_checked(1).filter(|(a, b)| place_of_letter(a).is_some() && is_number(b));
    match split {
        Some((letter, cell)) => vec![letter.into(), cell.into()],
        None => line.split_whitespace().map(str::to_owned).collect(),
    }
}

/// Whether a line can only be meant as a hand, a move or a trophy.
pub fn is_about_tiles(line: &str) -> bool {
    let starts_right =
        |it: &String| it.starts_with(|c: char| c.is_ascii_digit()) || place_of_letter(it).is_some();
    is_best(line) || words(line).first().is_some_and(starts_right)
}

/// The place that a letter, a number from 1 or six values name. `absent` is for one that is not there.
fn place_in(tiles: &[Option<Tile>], word: &str, absent: Illegal) -> Result<usize, Mistake> {
    let place = match place_of_letter(word) {
        Some(place) => Some(place),
        None if is_number(word) => word.parse::<usize>().ok().and_then(|it| it.checked_sub(1)),
        None => {
            let values = word.parse::<Values>().map_err(|why| Mistake("syntax", why.into()))?;
            tiles.iter().position(|tile| tile.map(Tile::values) == Some(values))
        }
    };
    Ok(place.filter(|&place| matches!(tiles.get(place), Some(Some(_)))).ok_or(absent)?)
}

/// The places that numbers, ranges such as `1-13` and values name, each once.
fn places_in(tiles: &[Tile], line: &str) -> Result<Vec<usize>, Mistake> {
    let (mut left, mut places): (Vec<_>, _) =
        (tiles.iter().copied().map(Some).collect(), Vec::new());
    let mut take = |word: &str| {
        let place = place_in(&left, word, Illegal::NotOwned)?;
        left[place] = None;
        places.push(place);
        Ok::<_, Mistake>(())
    };
    for word in words(line) {
        let ends =
            word.split_once('-').and_then(|(a, b)| a.parse::<u16>().ok().zip(b.parse().ok()));
        match ends {
            Some((first, last)) => (first..=last).try_for_each(|it| take(&it.to_string()))?,
            // Six values have five commas. Any other list is of numbers.
            None if word.split(',').count() != 6 => {
                word.split_terminator(',').try_for_each(&mut take)?
            }
            None => take(&word)?,
        }
    }
    Ok(places)
}

impl Tray {
    pub fn marked(&self, player: Player) -> BTreeSet<usize> {
        self.marked.clone().unwrap_or_else(|| (0..hand_size(player)).collect())
    }

    /// The place that this player has chosen, and its tile.
    pub fn chosen(&self, player: Player, tiles: &[Option<Tile>]) -> Option<(usize, Tile)> {
        let (_, place) = self.chosen.filter(|chosen| chosen.0 == player)?;
        Some((place, (*tiles.get(place)?)?))
    }

    pub fn choose(&mut self, player: Player, place: usize) -> Result<Meant, Mistake> {
        self.chosen = Some((player, place));
        Ok(Meant::Redraw)
    }

    pub fn drop_choice(&mut self) -> Result<Meant, Mistake> {
        self.chosen = None;
        Ok(Meant::Redraw)
    }

    pub fn read_hand(&mut self, line: &str, game: &HexaFlip, me: Player, is_script: bool) -> Read {
        let (tiles, marked) = (pickable(game, me), self.marked(me));
        let places: Vec<usize> = match line {
            _ if is_best(line) => (0..hand_size(me)).collect(),
            _ if is_yes(line) => marked.into_iter().collect(),
            "" | "+" | "-" => {
                self.page += if line == "-" { -1 } else { 1 };
                return Some(Ok(Meant::Redraw));
            }
            "x" | "none" => {
                self.marked = Some(BTreeSet::new());
                return Some(Ok(Meant::Redraw));
            }
            _ if !line.starts_with(|c: char| c.is_ascii_digit()) => {
                return is_about_tiles(line).then(|| Err(Illegal::NotBegun.into()));
            }
            _ => match places_in(&tiles, line) {
                Ok(places) if is_script => places,
                Ok(places) => {
                    let typed = BTreeSet::from_iter(places);
                    self.marked =
                        Some(if typed.len() == hand_size(me) { typed } else { &marked ^ &typed });
                    return Some(Ok(Meant::Redraw));
                }
                Err(mistake) => return Some(Err(mistake)),
            },
        };
        let hand: Vec<Tile> = places.into_iter().filter_map(|it| tiles.get(it).copied()).collect();
        let choice = Meant::Act(Action::Choose(me, hand_payload(&hand)));
        Some(game.check_hand(me, &hand).map(|()| choice).map_err(Mistake::from))
    }

    pub fn read_move(&mut self, line: &str, game: &HexaFlip, me: Player) -> Read {
        let slots = game.slots(me)?;
        if matches!(line, "x" | "cancel") {
            return Some(self.drop_choice());
        }
        is_about_tiles(line).then(|| {
            let place_of = |word| place_in(&slots, word, Illegal::NotInHand);
            let words = words(line);
            let (place, cell) = match &words[..] {
                [cell] if is_number(cell) => {
                    let unchosen = || Mistake("no-tile", msg!("hexaflip-text-no-tile"));
                    (self.chosen(me, &slots).ok_or_else(unchosen)?.0, cell)
                }
                [tile] if !is_best(tile) => return self.choose(me, place_of(tile)?),
                [tile, cell] if is_number(cell) => (place_of(tile)?, cell),
                [cell, tile] if is_number(cell) => (place_of(tile)?, cell),
                _ => return Err(Mistake("syntax", msg!("hexaflip-text-move-form"))),
            };
            let cell = cell.parse().ok().and_then(Cell::new).ok_or(Illegal::NoSuchCell)?;
            let played = Move { cell, values: slots[place].ok_or(Illegal::NotInHand)?.values() };
            if game.to_act() != Some(me) {
                return Err(Refusal::NotYourTurn.into());
            }
            game.check(played)?;
            Ok(Meant::Act(Action::Play(played.to_payload())))
        })
    }

    pub fn read_trophy(
        &mut self,
        line: &str,
        game: &HexaFlip,
        me: Player,
        is_script: bool,
    ) -> Read {
        let choices: Vec<_> = game.trophy_choices().into_iter().map(Some).collect();
        let place = match self.chosen(me, &choices) {
            _ if is_best(line) => 0,
            Some((place, _)) if is_yes(line) => place,
            _ if matches!(line, "x" | "cancel") => return Some(self.drop_choice()),
            _ if !is_about_tiles(line) => return None,
            _ => match place_in(&choices, &line.replace(", ", ","), Illegal::NoSuchTrophy) {
                Ok(place) if is_script => place,
                looked_at => return Some(looked_at.and_then(|place| self.choose(me, place))),
            },
        };
        Some(Ok(Meant::Act(Action::Choose(me, trophy_payload((*choices.get(place)?)?)))))
    }
}
