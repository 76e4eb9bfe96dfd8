//! Getting in: tables, keys and passwords, and what a hostile peer can and cannot cost.

use std::{net::Ipv4Addr, time::Duration};

use proptest::{
    prelude::*,
    test_runner::{Config as Cases, RngSeed},
};
use rand::{SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    client::{Answer, Command, Ending, Link, Question},
    game::blokus::{Blokus, Change, Move, Rules, Variant},
    host::{Config, ConnectionId, Effect, Host, Input, Now, Origin, Template},
    keys::{Channel, Exchange, Identity, PasswordSecret, Side, Statement},
    time::Moment,
    tournament,
};
use yosumi_protocol::{
    Frame, Join, Message, Name, Notice, PublicKey, Refusal, Request, Seat, TableChoice,
    TableOptions, Wish,
};

use crate::world::{Break, Setup, Visit, World, seconds};

fn unattended(password: Option<&'static str>) -> World {
    World::new(Setup { unattended: true, password, ..Setup::of(Variant::Duo) }, 1)
}

fn at(table: &str) -> Visit {
    Visit { table: TableChoice::Named(Name::clean(table)), ..Visit::default() }
}

#[test]
fn friends_sit_together_and_the_rest_fill_the_oldest_table() {
    let mut world = unattended(None);
    for (machine, visit) in
        (1..).zip([at("Cafe"), at("Attic"), at("ATTIC"), Visit::default(), at("cafe")])
    {
        world.visit(machine, 0, visit);
    }
    world.visit(6, 0, Visit::default());
    let tables = [1, 2, 3, 4, 6].map(|machine| world.table(machine).name.to_string());
    assert_eq!(tables, ["Cafe", "Attic", "Attic", "Cafe", "3"]);
    assert_eq!(world.model(5).ending, Some(Ending::NotAdmitted(Refusal::Full)));
}

#[test]
fn a_client_that_cannot_show_the_game_is_told_to_upgrade_and_takes_no_seat() {
    let old = |variant| Setup { unattended: true, clients_are_old: true, ..Setup::of(variant) };
    let handicap = Setup { opening: vec![Move::SetUp(Seat(1), Change::Turn)], ..old(Variant::Duo) };
    let event = Some(tournament::Setup::for_rules(1, old(Variant::Trigon).rules));
    for setup in [old(Variant::Junior), handicap, Setup { event, ..old(Variant::Trigon) }] {
        let mut world = World::new(setup, 1);
        for (machine, watch) in [(1, false), (2, true)] {
            world.visit(machine, 0, Visit { watch, ..Visit::default() });
            let Some(Ending::NotAdmitted(Refusal::Other(why))) = &world.model(machine).ending
            else {
                panic!("{:?}", world.model(machine).ending);
            };
            assert!(why.contains("Upgrade yosumi") && why.ends_with("更新してください。"), "{why}");
        }
        world.setup.clients_are_old = false;
        world.join(3, 0, Visit::default());
        world.run_until("being let in", |world| world.model(3).link == Link::Up);
        assert!(world.model(3).table.as_ref().is_none_or(|it| it.players[0].name.as_str() == "P3"));
    }
    World::playing(old(Variant::Duo), 1).make_moves(2);
}

#[test]
fn a_person_picks_when_several_tables_have_room() {
    let mut world = unattended(None);
    world.visit(1, 0, at("Cafe"));
    world.visit(2, 0, at("Attic"));
    world.visit(3, 0, Visit { can_pick: true, ..Visit::default() });
    let Some(Question::PickTable(tables)) = world.model(3).question.clone() else { panic!() };
    world.run_for(seconds(60));
    world.command(3, Command::Answer(Answer::Play(tables[1].id)));
    world.await_admission(3);
    assert_eq!(world.table(3).name.as_str(), "Attic");
}

#[test]
fn a_changed_key_needs_consent() {
    let mut world = unattended(None);
    world.visit(1, 0, Visit { known_key: Some(PublicKey([1; 32])), ..Visit::default() });
    assert!(matches!(world.model(1).question, Some(Question::ChangedKey { .. })));
    assert!(world.machines[1].ticket.is_none());
    world.command(1, Command::Answer(Answer::Yes));
    world.await_admission(1);
    assert!(world.model(1).table.is_some());
}

#[test]
fn wrong_passwords_are_slowed_for_the_guesser_alone() {
    let mut world = unattended(Some("sesame"));
    world.visit(1, 0, Visit::default());
    assert_eq!(world.model(1).question, Some(Question::Password { after_wrong_one: false }));
    let began = world.now;
    for guess in 0..10 {
        world.command(1, Command::Answer(Answer::Password(guess.to_string())));
        world.await_admission(1);
        assert_eq!(world.model(1).question, Some(Question::Password { after_wrong_one: true }));
    }
    assert!(world.now - began > seconds(120), "{:?}", world.now - began);

    let began = world.now;
    world.visit(2, 0, Visit { password: Some("ｓｅｓａｍｅ"), ..Visit::default() });
    assert!(world.model(2).table.is_some() && world.now - began < seconds(1));
    world.visit(3, 0, Visit { watch: true, ..Visit::default() });
    assert!(world.model(3).question.is_some());
}

#[test]
fn a_seats_key_gets_it_back_without_the_password_and_a_new_host_keeps_the_password() {
    let mut world =
        World::playing(Setup { password: Some("sesame"), ..Setup::of(Variant::Duo) }, 1);
    world.crash_client(1, Break::Reset);
    world.visit(1, 0, Visit::default());
    world.crash_host(0, Break::Reset);
    world.run_for(seconds(1));
    world.take_over(1);
    world.visit(2, 1, Visit { watch: true, ..Visit::default() });
    world.command(2, Command::Answer(Answer::Password("sesame".into())));
    world.await_admission(2);
    assert!(world.table(2).is_playing());
}

#[test]
fn what_a_false_host_hears_is_of_no_use_at_the_real_one() {
    let (secret, random) = (PasswordSecret::new("sesame"), &mut StdRng::seed_from_u64(1));
    let mut host_confirms = |client_sees: Channel, host_sees: Channel| {
        let (client, hello) = Exchange::start(Side::Client, secret, client_sees, &mut *random);
        let (host, reply) = Exchange::start(Side::Host, secret, host_sees, &mut *random);
        let proof = client.finish(&reply).unwrap().of(Side::Client);
        host.finish(&hello).unwrap().confirms(Side::Client, &proof)
    };
    assert!(host_confirms(Channel([1; 32]), Channel([1; 32])));
    assert!(!host_confirms(Channel([1; 32]), Channel([2; 32])));
}

/// A host, spoken to without a client.
struct Bare(Host, Now);

impl Bare {
    fn new() -> Self {
        Self::with(None)
    }

    fn with(password: Option<PasswordSecret>) -> Self {
        let identity = Identity::from_secret([1; 32]);
        let config =
            Config { identity, secret_seed: [2; 32], game_seed: 3, games: None, has_club: false };
        let mut host = Host::new(config, Now::default());
        host.open_on_demand(Template {
            game: Box::new(Blokus::new(Rules::default())),
            options: TableOptions::default(),
            computers: Vec::new(),
            password,
        });
        Self(host, Now::default())
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        self.0.handle(input, self.1);
        std::iter::from_fn(|| self.0.poll()).collect()
    }

    /// Returns the connections that this one pushed out.
    fn connect(&mut self, id: u64, from: u8) -> Vec<u64> {
        let origin = Origin::Remote(Ipv4Addr::new(192, 0, 2, from).into());
        let effects = self.give(Input::Accepted(ConnectionId(id), origin));
        self.give(Input::Secured(ConnectionId(id), Channel([id as u8; 32])));
        closed(&effects)
    }

    fn join(&mut self, id: u64, signed_for: u64) -> Vec<Effect> {
        let identity = Identity::from_secret([5; 32]);
        let join = Join {
            key: identity.public(),
            proof: identity.sign(Statement::Joining(Channel([signed_for as u8; 32]))),
            name: Name::clean("Eve"),
            devices: Vec::new(),
            wish: Wish::Play { table: TableChoice::Any, colour: None },
            newest: None,
        };
        self.give(Input::Received(ConnectionId(id), Request::Join(Box::new(join)).to_frame()))
    }
}

fn closed(effects: &[Effect]) -> Vec<u64> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Close(id) = it { Some(id.0) } else { None })
        .collect()
}

#[test]
fn a_proof_of_a_key_works_on_its_own_connection_only() {
    let mut host = Bare::new();
    host.connect(1, 1);
    let effects = host.join(1, 2);
    assert!(matches!(effects[0], Effect::Send(_, Notice::Refused((None, Refusal::BadProof)))));
    host.connect(2, 1);
    assert!(matches!(host.join(2, 2)[0], Effect::Journal(..)));
}

#[test]
fn a_connection_cannot_join_again_while_it_owes_a_password() {
    let mut host = Bare::with(Some(PasswordSecret::new("sesame")));
    host.connect(1, 1);
    let asks = |it: &Effect| matches!(it, Effect::Send(_, Notice::PasswordNeeded(())));
    assert!(host.join(1, 1).iter().any(asks));
    assert_eq!(closed(&host.join(1, 1)), [1]);
}

#[test]
fn silent_connections_push_out_only_each_other() {
    let mut host = Bare::new();
    host.connect(1, 1);
    let pushed_out: Vec<u64> = (2..2000).flat_map(|id| host.connect(id, 66)).collect();
    assert_eq!(pushed_out, (2..1489).collect::<Vec<_>>());
    assert!(closed(&host.join(1, 1)).is_empty());
}

#[test]
fn a_connection_that_only_pings_is_closed() {
    let mut host = Bare::new();
    host.connect(1, 1);
    let closed_after = (1..60).find(|&second| {
        host.1.moment = Moment(Duration::from_secs(second));
        host.give(Input::Received(ConnectionId(1), Request::Ping(()).to_frame()));
        closed(&host.give(Input::Tick)) == [1]
    });
    assert_eq!(closed_after, Some(11));
}

#[test]
fn an_unknown_request_is_answered_unsupported() {
    let mut host = Bare::new();
    host.connect(1, 1);
    let effects =
        host.give(Input::Received(ConnectionId(1), Frame { kind: 0x777, body: vec![1, 2] }));
    assert!(matches!(effects[..], [Effect::Send(_, Notice::Unsupported(0x777))]));
}

proptest! {
    #![proptest_config(Cases { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Cases::default() })]

    #[test]
    fn garbage_costs_only_its_own_connection(
        frames in prop::collection::vec((0..10_u16, prop::collection::vec(0..8_u8, 0..12)), 1..6),
    ) {
        let mut host = Bare::new();
        host.connect(1, 1);
        host.join(1, 1);
        host.connect(2, 2);
        for (kind, body) in frames {
            let effects = host.give(Input::Received(ConnectionId(2), Frame { kind, body }));
            let is_its_own = |effect: &Effect| {
                matches!(effect, Effect::Send(ConnectionId(2), _) | Effect::Close(ConnectionId(2)))
            };
            prop_assert!(effects.iter().all(is_its_own));
        }
    }
}
