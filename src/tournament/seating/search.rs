//! Improves planned rounds by swapping players, within a fixed amount of work.

use std::ops::RangeInclusive;

use rand::{Rng, rngs::StdRng};

use super::{History, Layout, Row, history::Meetings};

/// Costs, each far above the next. Below them all is a Swiss pair's spread of points.
const UNFAIR_BYE: i64 = 1 << 44;
const REPEAT: i64 = 1 << 40;
const UNFAIR_TABLE: i64 = 1 << 34;

/// The swaps that may be weighed: so many for each seat, up to a limit.
const WORK_PER_SEAT: usize = 4000;
const MOST_WORK: usize = 400_000;
/// A player's swaps are looked for this far up and down the row, and at as many random seats.
const REACH: usize = 16;
/// How often the best swap is made even though it does harm, to get out of a dead end.
const UPHILL: f64 = 0.03;

pub(super) struct Search<'a> {
    plan: Vec<Row>,
    layout: &'a Layout,
    /// By slot.
    table_of: Vec<usize>,
    /// These two count the plan as well as the past.
    meetings: Meetings,
    short: Vec<i64>,
    /// How many short tables each would have, were they shared out evenly.
    fair: RangeInclusive<i64>,
    /// For Swiss: the points of each player, and those that belong at each table.
    points: Option<(&'a [i64], Vec<i64>)>,
    work: usize,
}

impl<'a> Search<'a> {
    /// With `points`, the plan is one round in the order of the standings.
    pub fn new(
        plan: Vec<Row>,
        layout: &'a Layout,
        history: &History,
        points: Option<&'a [i64]>,
    ) -> Self {
        let (mut meetings, mut short) = (history.meetings.clone(), history.short.clone());
        for (row, table) in
            plan.iter().flat_map(|row| layout.tables.iter().map(move |it| (row, it)))
        {
            let people = &row[table.slots.clone()];
            meetings.add_table(people);
            people.iter().for_each(|&player| short[player] += i64::from(layout.is_short(table)));
        }
        let field = &plan[0];
        let (total, players) = (field.iter().map(|&it| short[it]).sum::<i64>(), field.len() as i64);
        let tables = || layout.tables.iter().map(|table| table.slots.clone());
        let points = points.map(|points| {
            let mean = |people: &[usize]| {
                people.iter().map(|&it| points[it]).sum::<i64>() / people.len() as i64
            };
            (points, tables().map(|slots| mean(&field[slots])).collect())
        });
        Self {
            table_of: tables().enumerate().flat_map(|(table, it)| it.map(move |_| table)).collect(),
            fair: total / players..=(total + players - 1) / players,
            work: (WORK_PER_SEAT * field.len() * plan.len()).min(MOST_WORK),
            plan,
            layout,
            meetings,
            short,
            points,
        }
    }

    /// The best plan found, and its cost: 0 if nothing is amiss.
    pub fn run(mut self, random: &mut StdRng) -> (i64, Vec<Row>) {
        let mut cost = self.cost();
        let mut best = (cost, self.plan.clone());
        let (rounds, slots) = (self.plan.len(), self.table_of.len());
        let mut is_settled = self.layout.tables.len() < 2;
        while !is_settled && self.work > 0 {
            is_settled = true;
            for (round, slot) in (0..rounds * slots).map(|index| (index / slots, index % slots)) {
                self.work = self.work.saturating_sub(1);
                let is_amiss = self.is_amiss(round, slot);
                if self.work == 0 || !(is_amiss || self.is_astray(slot)) {
                    continue;
                }
                is_settled &= !is_amiss;
                let Some((change, other)) = self.best_swap(round, slot, random) else { continue };
                if change < 0 || is_amiss && (change == 0 || random.gen_bool(UPHILL)) {
                    if change > 0 && cost < best.0 {
                        best = (cost, self.plan.clone());
                    }
                    self.swap(round, slot, other);
                    cost += change;
                    is_settled = false;
                }
            }
        }
        if cost < best.0 { (cost, self.plan) } else { best }
    }

    /// For a single round: gives each table a player who is due a first move, where that is free.
    pub fn with_first_movers_spread(mut self, history: &History) -> Row {
        let tables = &self.layout.tables;
        let mut firsts: Vec<u32> = self.plan[0].iter().map(|&it| history.turns[it][0]).collect();
        let most_due = *firsts.select_nth_unstable(tables.len() - 1).1;
        for table in tables.iter().filter(|table| table.seats > 0) {
            let is_due = |player: usize| history.turns[player][0] <= most_due;
            if table.slots.clone().any(|slot| is_due(self.plan[0][slot])) {
                continue;
            }
            let is_spare =
                |&slot: &usize| is_due(self.plan[0][slot]) && self.others(0, slot).any(is_due);
            let spare = (0..self.table_of.len()).filter(is_spare);
            let mut swaps =
                spare.flat_map(|other| table.slots.clone().map(move |slot| (slot, other)));
            let is_free = |&(a, b): &(usize, usize)| {
                self.may_swap(0, a, b) && self.arrival(0, a, b) + self.arrival(0, b, a) <= 0
            };
            if let Some((a, b)) = swaps.find(is_free) {
                self.swap(0, a, b);
            }
        }
        self.plan.swap_remove(0)
    }

    fn cost(&self) -> i64 {
        let field = &self.plan[0];
        let mut cost: i64 = field.iter().map(|&player| self.unfairness(self.short[player])).sum();
        let mut meetings = self.meetings.clone();
        for (round, row) in self.plan.iter().enumerate() {
            for (slot, &player) in row.iter().enumerate() {
                cost += self.spread(player, slot);
                for other in self.others(round, slot).filter(|&other| other < player) {
                    meetings.add(player, other, -1);
                    cost += REPEAT * i64::from(meetings.of(player, other));
                }
            }
        }
        cost
    }

    /// The rest of a slot's table.
    fn others(&self, round: usize, slot: usize) -> impl Iterator<Item = usize> {
        let slots = self.layout.tables[self.table_of[slot]].slots.clone();
        slots.filter(move |&other| other != slot).map(move |other| self.plan[round][other])
    }

    fn is_short(&self, slot: usize) -> bool {
        self.layout.is_short(&self.layout.tables[self.table_of[slot]])
    }

    fn unfairness(&self, short: i64) -> i64 {
        let off = (short - self.fair.end()).max(self.fair.start() - short).max(0);
        off * off * if self.layout.full == 2 { UNFAIR_BYE } else { UNFAIR_TABLE }
    }

    fn spread(&self, player: usize, slot: usize) -> i64 {
        let Some((points, tables)) = &self.points else { return 0 };
        (points[player] - tables[self.table_of[slot]]).pow(2)
    }

    /// A Swiss table of three or four could avoid every repeat only by keeping the leaders apart.
    /// There, players change places only with those who have the same points.
    fn may_swap(&self, round: usize, a: usize, b: usize) -> bool {
        let Some((points, _)) = self.points.as_ref().filter(|_| self.layout.full > 2) else {
            return true;
        };
        points[self.plan[round][a]] == points[self.plan[round][b]]
    }

    fn is_astray(&self, slot: usize) -> bool {
        self.spread(self.plan[0][slot], slot) > 0
    }

    fn is_amiss(&self, round: usize, slot: usize) -> bool {
        let player = self.plan[round][slot];
        let is_unfair = match self.is_short(slot) {
            true => self.short[player] > *self.fair.end(),
            false => self.short[player] < *self.fair.start(),
        };
        is_unfair || self.others(round, slot).any(|other| self.meetings.of(player, other) > 1)
    }

    /// The change in cost, and the other slot. Equal swaps have an equal chance.
    fn best_swap(
        &mut self,
        round: usize,
        slot: usize,
        random: &mut StdRng,
    ) -> Option<(i64, usize)> {
        let slots = self.table_of.len();
        let mut candidates: Vec<usize> = if slots <= 3 * REACH {
            (0..slots).collect()
        } else {
            let near = slot.saturating_sub(REACH)..(slot + REACH).min(slots);
            near.chain((0..REACH).map(|_| random.gen_range(0..slots))).collect()
        };
        candidates.retain(|&other| self.table_of[other] != self.table_of[slot]);
        self.work = self.work.saturating_sub(candidates.len());
        candidates.retain(|&other| self.may_swap(round, slot, other));
        let turn = random.gen_range(0..candidates.len().max(1));
        candidates.rotate_left(turn);
        let weigh =
            |other| (self.arrival(round, slot, other) + self.arrival(round, other, slot), other);
        candidates.into_iter().map(weigh).min_by_key(|&(change, _)| change)
    }

    /// The part of a swap's change in cost that comes of the player at `from` taking the slot `to`.
    fn arrival(&self, round: usize, from: usize, to: usize) -> i64 {
        let row = &self.plan[round];
        let (comes, goes) = (row[from], row[to]);
        let mut repeats = 0;
        for &other in &row[self.layout.tables[self.table_of[to]].slots.clone()] {
            if other != goes {
                repeats += i64::from(self.meetings.of(comes, other));
                repeats -= i64::from(self.meetings.of(goes, other)) - 1;
            }
        }
        let mut change = REPEAT * repeats + self.spread(comes, to) - self.spread(comes, from);
        let more = i64::from(self.is_short(to)) - i64::from(self.is_short(from));
        if more != 0 {
            change +=
                self.unfairness(self.short[comes] + more) - self.unfairness(self.short[comes]);
        }
        change
    }

    fn swap(&mut self, round: usize, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)] {
            let (comes, goes) = (self.plan[round][from], self.plan[round][to]);
            for other in self.others(round, to).collect::<Vec<_>>() {
                self.meetings.add(comes, other, 1);
                self.meetings.add(goes, other, -1);
            }
            self.short[comes] += i64::from(self.is_short(to)) - i64::from(self.is_short(from));
        }
        self.plan[round].swap(a, b);
    }
}
