//! The real host and client cores, joined by a simulated network, disks and clock.

mod absences;
mod accounts;
mod admission;
mod clocks;
mod copies;
mod evenings;
mod faults;
mod formats;
mod hall;
mod journal;
mod listed_names;
mod mirror;
mod night;
mod night_formats;
mod offers;
mod record_store;
mod recovery;
mod seat_store;
mod table;
mod timekeeping;
mod trophies;
mod wire;
mod wire_club;
mod wire_hexaflip;
mod wire_recovery;
mod world;
