//! The store's tests. Each runs on SQLite, and all run again on a server.

mod accounts;
mod corrections;
mod games;
mod season;

use std::{sync::Barrier, thread};

use yosumi::unstable::store::club::Database;

use crate::fixtures::name;

/// The URL of a database with nothing in it.
pub struct Site(pub String);

impl Site {
    /// As one more host would.
    pub fn open(&self) -> Database {
        Database::new(self.0.parse().unwrap(), name("Aki"))
    }

    /// Four hosts, let go at the same moment.
    fn at_once<T: Send>(&self, work: impl Fn(u64, &mut Database) -> T + Sync) -> Vec<T> {
        let gate = Barrier::new(4);
        let host = |number| {
            gate.wait();
            work(number, &mut self.open())
        };
        thread::scope(|scope| {
            let hosts = [0, 1, 2, 3].map(|number| scope.spawn(move || host(number)));
            hosts.map(|host| host.join().unwrap()).into()
        })
    }
}

macro_rules! on_both_databases {
    ($($module:ident::$test:ident,)*) => {
        $(#[test]
        fn $test() {
            let folder = tempfile::tempdir().unwrap();
            $module::$test(&Site(format!("sqlite:{}", folder.path().join("club.db").display())));
        })*

        #[cfg(unix)]
        #[test]
        #[ignore = "starts a database server"]
        fn all_of_them_on_a_server() {
            let mut server = crate::server::Server::start();
            $(
                println!("{}", stringify!($test));
                $module::$test(&Site(server.new_database()));
            )*
        }
    };
}

on_both_databases! {
    accounts::hosts_that_start_at_once_found_one_club,
    accounts::a_newer_version_is_refused,
    accounts::names_that_look_alike_are_one_account_and_others_are_not,
    accounts::hostile_names_stay_text,
    accounts::a_device_proves_its_account_until_it_expires_or_is_revoked,
    accounts::a_guesser_is_slowed_and_the_owner_is_not,
    accounts::guessing_from_many_addresses_or_at_many_accounts_is_slowed,
    accounts::mass_registration_is_slowed,
    corrections::any_run_of_corrections_ends_as_if_the_right_results_had_come_first,
    corrections::a_real_board_finds_its_members_by_name,
    corrections::a_result_of_version_1_keeps_its_points_until_it_is_corrected,
    season::a_range_of_dates_counts_its_own_games_and_few_games_are_provisional,
    season::a_renamed_member_keeps_everything_and_a_removed_one_costs_others_nothing,
    season::a_backup_brings_everything_back_under_a_running_host,
    season::the_golden_club_is_migrated_in_place,
    games::a_result_is_entered_once_by_hosts_at_once,
    games::a_result_that_fails_halfway_leaves_nothing,
    games::a_trophy_moves_one_tile_and_the_loser_is_refilled,
    games::an_account_is_staked_at_one_table,
    games::a_stake_lapses_and_a_finished_game_takes_none,
    games::purchases_at_once_cannot_overspend_and_a_repeat_buys_once,
    games::the_list_has_ten_places_and_the_readers_own,
    games::the_longest_replies_fit_a_frame,
}
