//! The host takes whatever the presenter offers.

use std::collections::BTreeSet;

use rand::{Rng, seq::SliceRandom};
use yosumi::unstable::{
    client::Command,
    game::blokus::Variant,
    present::{Hosting, Intent, Offer, Presenter, View},
};
use yosumi_protocol::{Action, Level, Player, Refusal, Substitute};

use crate::{
    night::send,
    world::{Break, Setup, Visit, World, seconds},
};

const LEVEL: Level = Level(1);
const MACHINES: usize = 6;
/// So many tables of scripts come first, and then the games nights.
const SEEDS: u64 = 120;

pub fn view(world: &World, machine: usize) -> View {
    let (model, now) = (world.model(machine), world.now);
    Presenter { model, now, hosting: Hosting::Nobody, own_address: None, level: LEVEL }.view()
}

pub fn offers(world: &World, machine: usize) -> Vec<Offer> {
    let view = view(world, machine);
    let mut offers: Vec<Offer> = view.notice.map(|it| it.remedies).unwrap_or_default();
    if let Some(table) = view.table {
        offers.extend(table.offers);
        offers.extend(table.seats.into_iter().flat_map(|seat| seat.offers));
        if let Some(lobby) = table.lobby {
            offers.extend(lobby.start);
            offers.extend(lobby.settings.into_iter().flat_map(|it| it.options));
        }
        offers.extend(table.result.into_iter().flat_map(|result| result.offers));
    }
    offers
}

/// What each offer on the screen would send.
fn offered(world: &World, machine: usize) -> Vec<Vec<Action>> {
    let actions = |offer: Offer| match offer.intent {
        Intent::Act(actions) => Some(actions),
        Intent::Ask(prompt) => match prompt.answer("Zed") {
            Ok(Command::Act(action)) => Some(vec![action]),
            _ => None,
        },
        _ => None,
    };
    offers(world, machine).into_iter().filter_map(actions).collect()
}

fn is_at_table(world: &World, machine: usize) -> bool {
    world.machines[machine].client.is_some()
        && world.model(machine).ending.is_none()
        && world.model(machine).table.is_some()
}

fn kind(action: &Action) -> String {
    format!("{action:?}").split('(').next().unwrap().to_owned()
}

/// People come, go, move and press any button. Returns the kinds of action that were taken.
fn press_at_random(setup: Setup, seed: u64) -> BTreeSet<String> {
    let (mut world, mut taken) = (World::new(setup, seed), BTreeSet::new());
    let (first, mut host) = (usize::from(world.setup.unattended), 0);
    let has_people = seed >= SEEDS;
    world.visit(first, host, Visit { is_person: has_people, ..Visit::default() });
    for _ in 0..70 {
        world.settle();
        let machine = world.random.gen_range(first..MACHINES);
        let is_there = is_at_table(&world, machine);
        match world.random.gen_range(0..30) {
            0..=11 if !is_there && machine != host => {
                let watch = world.machines[machine].ticket.is_none() && world.random.gen_bool(0.3);
                let is_person = has_people && machine != MACHINES - 1;
                world.visit(machine, host, Visit { watch, is_person, ..Visit::default() });
            }
            _ if !is_there => {}
            0..=2 if machine != host => world.crash_client(machine, Break::Reset),
            3..=4 => world.run_for(seconds(16)),
            5 if host == 0 && machine != 0 && world.table(machine).is_playing() => {
                world.crash_host(0, Break::Reset);
                world.settle();
                if !world.model(machine).can_take_over() {
                    break;
                }
                world.take_over(machine);
                host = machine;
                world.announce(host);
                world.run_for(seconds(3));
            }
            _ => press_something(&mut world, machine, &mut taken, seed),
        }
    }
    taken
}

fn press_something(world: &mut World, machine: usize, taken: &mut BTreeSet<String>, seed: u64) {
    let mut arrangements = offers(world, machine);
    arrangements.retain(|it| matches!(it.intent, Intent::Send(_)));
    if let Some(offer) =
        arrangements.choose(&mut world.random).filter(|_| world.random.gen_bool(0.3))
    {
        taken.insert(if world.table(machine).is_over() { "ToLobby" } else { "Change" }.into());
        let outcome = send(world, machine, offer.intent.clone());
        // Only the host knows who is a script, and it says what to do about it.
        let is_explained =
            matches!(&outcome, Err(Refusal::Other(why)) if why.contains("is a script"));
        return assert!(outcome.is_ok() || is_explained, "{offer:?}: {outcome:?}, seed {seed}");
    }
    let mut choices = offered(world, machine);
    // It would end most games before they had got anywhere.
    choices.retain(|it| it[0] != Action::Close || world.random.gen_bool(0.1));
    let (shown, table) = (view(world, machine).table.unwrap(), world.table(machine));
    let is_computers_turn = table.on_turn().is_some_and(|it| it.present && !it.mine)
        && !matches!(table.on_turn().unwrap().occupant, yosumi_protocol::Occupant::Human(_));
    if let Some(me) = table.my_choice().filter(|_| shown.may_choose) {
        choices.push(vec![Action::Choose(me, table.rules().usual_choice(me).unwrap())]);
    }
    if shown.may_move {
        choices.extend(vec![vec![world.legal_move(machine)]; 3]);
    }
    // A computer's move could cross the action, which is then rightly stale.
    let Some(actions) = choices.choose(&mut world.random).filter(|_| !is_computers_turn) else {
        return;
    };
    for action in actions {
        taken.insert(kind(action));
        if *action == Action::Close {
            world.command(machine, Command::Act(Action::Close));
            world.run_until("the table to close", |world| !is_at_table(world, machine));
        } else if matches!(action, Action::AnswerRematch(_)) && seed >= SEEDS {
            // Whoever leaves by their answer gets no receipt.
            assert_eq!(
                send(world, machine, Intent::Act(vec![action.clone()])),
                Ok(()),
                "seed {seed}"
            );
        } else {
            assert_eq!(world.act(machine, action.clone()), Ok(()), "{action:?}, seed {seed}");
        }
    }
}

#[test]
fn the_host_accepts_every_offer() {
    let mut taken = BTreeSet::new();
    for seed in 0..SEEDS + 80 {
        let mut setup = match seed % 4 {
            0 => Setup::for_a_trophy(),
            1 => Setup::of(Variant::Duo),
            _ => Setup::of(Variant::Three),
        };
        (setup.unattended, setup.options.starts_when_full) = (seed % 3 == 0, seed % 5 == 0);
        taken.extend(press_at_random(setup, seed));
    }
    let all = "AddComputer AddLocal AnswerRematch AnswerTakeback Change Choose ChooseColour Close GiveBack \
               Pause Play Remove Rename Resign Resume Sit Start Substitute Swap Takeback ToLobby";
    assert_eq!(Vec::from_iter(taken).join(" "), all);
}

#[test]
fn where_nobody_runs_the_table_the_players_fill_it_and_replace_the_absent() {
    let mut world = World::new(Setup { unattended: true, ..Setup::of(Variant::Three) }, 1);
    [1, 2].into_iter().for_each(|machine| world.visit(machine, 0, Visit::default()));
    world.settle();
    let start = view(&world, 1).table.unwrap().lobby.unwrap().start.unwrap();
    assert_eq!(start.action(), Some(&Action::AddComputer(LEVEL)), "it starts when it is full");
    assert_eq!(world.act(1, Action::AddComputer(LEVEL)), Ok(()));

    let replace = vec![Action::Substitute(Player(0), Substitute::Computer(LEVEL))];
    world.crash_client(1, Break::Reset);
    world.settle();
    assert!(!offered(&world, 2).contains(&replace), "they may be straight back");
    world.run_for(view(&world, 2).refresh_in.unwrap());
    assert!(offered(&world, 2).contains(&replace));
    assert_eq!(world.act(2, replace[0].clone()), Ok(()));
}

#[test]
fn a_guest_of_a_hosting_player_is_offered_no_say_over_the_seats() {
    let mut world = World::playing(Setup::of(Variant::Three), 1);
    world.crash_client(1, Break::Reset);
    world.run_for(seconds(20));
    let kinds =
        |machine| BTreeSet::from_iter(offered(&world, machine).iter().map(|it| kind(&it[0])));
    assert_eq!(Vec::from_iter(kinds(2)), ["Pause", "Resign"]);
    assert_eq!(Vec::from_iter(kinds(0)), ["Close", "Pause", "Remove", "Resign", "Substitute"]);
}
