//! Locking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What this program's mutexes guard is sound between any two statements, so poison means nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
