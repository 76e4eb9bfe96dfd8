//! The numbers or bullets in front of a list's names: "1. Aki Ito", "- Aki Ito".

/// What most of a list's names begin with.
#[derive(Clone, Copy)]
pub(super) enum Marker {
    Number,
    Bullet,
}

impl Marker {
    /// Numbers must count from 1, so that "1. FC Köln" keeps its own.
    pub fn of(names: &[String]) -> Option<Self> {
        let are_most = |marker: &Self| {
            let marked = names.iter().filter(|name| marker.strip(name).is_some()).count();
            marked > 1 && 2 * marked >= names.len()
        };
        let numbers = names.iter().filter_map(|name| Some(split_number(name)?.0));
        let marker = if numbers.take(2).eq([1, 2]) { Self::Number } else { Self::Bullet };
        Some(marker).filter(are_most)
    }

    /// `None` if the name does not have it.
    pub fn strip(self, name: &str) -> Option<&str> {
        match self {
            Self::Number => split_number(name).map(|(_, rest)| rest),
            Self::Bullet => ["- ", "* ", "•", "・"].iter().find_map(|it| name.strip_prefix(it)),
        }
        .map(str::trim_start)
    }
}

fn split_number(name: &str) -> Option<(u32, &str)> {
    let (digits, rest) = name.split_at(name.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix(['.', ')', ':', ' ', '\t', '、', '．', '）', '\u{3000}'])?;
    Some((digits.parse().ok()?, rest.trim_start_matches(['-', ' '])))
}
