//! The record editor that both front ends show and drive.
