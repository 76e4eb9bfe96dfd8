//! Sound rosters with seeded damage.

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    soundness::check_roster,
    workbooks::{ods, ods_rows, xlsx, xlsx_rows, zipped},
};

const SEEDS: [&str; 5] = [
    "Name,Rating\nAki,1200\nBo,1100\nAki,1200\naki,900\nTotal,4400\n",
    "Nr,Vorname,Name\n1,Jörg,Süß\n2,Uta,Berg\n",
    "sep=,\nCup,\n\n姓,名,\"a\nb\"\n佐藤,蓮,\n",
    "# note\nФИО\nПётр Соколов\nАнна Морозова\n",
    "Aki,Ito\nBo,Li\n",
];
const PIECES: [&str; 12] =
    [",", ";", "\n", "\"", "\u{200b}", "\u{1b}", "# ", "Name", "Total", "1", "99999", "é"];

fn damage(bytes: &mut Vec<u8>, random: &mut StdRng) {
    for _ in 0..random.gen_range(1..5) {
        let at = random.gen_range(0..=bytes.len());
        let end = (at + random.gen_range(0..12)).min(bytes.len());
        let piece = match random.gen_range(0..8) {
            0 => vec![random.r#gen()],
            1 => bytes[at..end].repeat(2),
            2 | 3 => Vec::new(),
            _ => PIECES.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(at..end, piece);
    }
}

#[test]
fn a_damaged_roster_is_read_asked_about_or_refused() {
    for seed in 0..1500 {
        let random = &mut StdRng::seed_from_u64(seed);
        let csv = *SEEDS.choose(random).unwrap();
        let mut parts = match seed % 5 {
            0 => xlsx(&[("name=\"One\"", &xlsx_rows(csv))], &[]),
            1 => ods(&ods_rows(csv)),
            _ => vec![(String::new(), csv.into())],
        };
        damage(&mut parts.iter_mut().max_by_key(|part| part.1.len()).unwrap().1, random);
        let mut bytes = if parts.len() > 1 { zipped(&parts) } else { parts.remove(0).1 };
        if seed % 7 == 0 {
            damage(&mut bytes, random);
        }
        check_roster(&bytes);
    }
}
