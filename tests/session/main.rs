//! The real host and client cores, joined by a simulated network, disks and clock.

mod admission;
mod clocks;
mod faults;
mod formats;
mod journal;
mod recovery;
mod table;
mod wire;
mod wire_club;
mod wire_hexaflip;
mod world;
