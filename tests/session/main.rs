//! The real host and client cores, joined by a simulated network, disks and clock.

mod accounts;
mod admission;
mod clocks;
mod faults;
mod formats;
mod hall;
mod journal;
mod recovery;
mod table;
mod trophies;
mod wire;
mod wire_club;
mod wire_hexaflip;
mod world;
