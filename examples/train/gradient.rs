//! Backpropagation through the two networks. Each function adds to `slope` and returns its loss.

use yosumi::unstable::bot::neural::{
    features::Features,
    layout::Layout,
    planes::LANES,
    policy::{MAPS, Policy, ROLES, WIDTH, entry, footprint, piece_terms},
    sight::Sight,
    simd::{add_scaled, dot, logistic, softmax},
    survey::Survey,
    value::{HIDDEN, SUMMARY, Value},
};

use crate::selfplay::Lesson;

/// Search compares colours, so an error that all of them share counts for only this part.
const SHARED_ERROR: f32 = 0.4;

/// Keeps a slope only where the unit was active.
#[inline(always)]
fn gated<const N: usize>(mut slope: [f32; N], active: &[f32; N]) -> [f32; N] {
    for (slope, &active) in slope.iter_mut().zip(active) {
        *slope = if active > 0.0 { *slope } else { 0.0 };
    }
    slope
}

/// The loss is the mean squared error, in squares.
#[inline(always)]
pub fn of_value<L: Layout>(value: &Value, lesson: &Lesson, slope: &mut Value) -> f32 {
    let survey = Survey::<L>::new(&lesson.position);
    let features = Features::new(&survey);
    let (seats, layers) = (features.seats, value.run(&features));
    let playing = lesson.position.rules().variant.seats().filter(|&seat| survey.can_place(seat));
    let (mut errors, mut to_place) = ([0.0; LANES], 0.0);
    for seat in playing.clone() {
        let (lane, hand) = (seat.index(), f32::from(lesson.position.hand(seat).squares()));
        let left = hand * logistic(layers.outputs[lane][0]);
        errors[lane] = left - lesson.outcome.squares_left[lane];
        to_place += hand - left;
    }
    let shared = errors.iter().sum::<f32>() / seats as f32;
    // A square matters more as the game nears its end.
    let weight = (to_place / seats as f32 + 8.0).sqrt().recip();

    let mut at_summaries = [[0.0; SUMMARY]; LANES];
    for lane in playing.map(|seat| seat.index()) {
        let at_outputs = [
            (errors[lane] - (1.0 - SHARED_ERROR) * shared) * weight,
            logistic(layers.outputs[lane][1]) - lesson.outcome.all_placed[lane],
        ];
        let mut at_hidden = [0.0; HIDDEN];
        for (output, at_output) in at_outputs.into_iter().enumerate() {
            slope.output_bias[output] += at_output;
            add_scaled(&mut slope.by_hidden[output], &layers.hidden[lane], at_output);
            add_scaled(&mut at_hidden, &value.by_hidden[output], at_output);
        }
        let at_hidden = gated(at_hidden, &layers.hidden[lane]);
        add_scaled(&mut slope.hidden_bias, &at_hidden, 1.0);
        for later in 0..seats {
            let seen = (lane + later) % seats;
            for (input, &active) in layers.summaries[seen].iter().enumerate() {
                if active > 0.0 {
                    add_scaled(&mut slope.by_summary[later][input], &at_hidden, active);
                    at_summaries[seen][input] += dot(&value.by_summary[later][input], &at_hidden);
                }
            }
        }
    }
    for (lane, at_summary) in at_summaries[..seats].iter().enumerate() {
        for (row, count) in slope.by_count.iter_mut().zip(&features.counts) {
            add_scaled(row, at_summary, count[lane]);
        }
        for flag in features.flags(lane) {
            add_scaled(&mut slope.by_flag[flag], at_summary, 1.0);
        }
    }
    errors.iter().map(|error| error * error).sum::<f32>() / seats as f32
}

/// The loss is the cross-entropy.
#[inline(always)]
pub fn of_policy<L: Layout>(policy: &Policy, lesson: &Lesson, slope: &mut Policy) -> f32 {
    let Some(seat) = lesson.position.turn() else { return 0.0 };
    let (survey, mut moves) = (Survey::<L>::new(&lesson.position), Vec::with_capacity(1024));
    lesson.position.list_placements(seat, &mut moves);
    let mut shares = policy.logits(&survey, seat, &moves);
    softmax(&mut shares);

    let (mut at_maps, mut loss) = ([0.0; MAPS], 0.0);
    let terms = piece_terms(&survey, seat, &moves);
    for ((&placement, share), &wanted) in moves.iter().zip(shares).zip(&lesson.shares) {
        // Most moves are hopeless and known to be, and skipping them saves most of the time.
        if share.max(wanted) > 1e-4 {
            let (piece, start, entries) = footprint::<L>(placement);
            entries.for_each(|entry| at_maps[start + entry] += share - wanted);
            terms[piece].iter().for_each(|&term| slope.by_piece[term] += share - wanted);
            loss -= wanted * share.max(1e-9).ln();
        }
    }
    Sight::new(&survey, seat).for_each(
        #[inline(always)]
        |square, traits| {
            let (hidden, mut at_hidden) = (policy.hidden(&traits), [0.0; WIDTH]);
            for role in 0..ROLES {
                let at_map = at_maps[entry(role, square)];
                add_scaled(&mut slope.by_role[role], &hidden, at_map);
                add_scaled(&mut at_hidden, &policy.by_role[role], at_map);
            }
            let at_hidden = gated(at_hidden, &hidden);
            for value in traits {
                add_scaled(&mut slope.by_trait[value], &at_hidden, 1.0);
            }
        },
    );
    loss
}
