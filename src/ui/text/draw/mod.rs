//! Boards and pieces in plain ASCII.
