//! What a task has given.

use std::ops::Deref;
use std::sync::Arc;

use leekodds_worker::tasks::Task;

/// An output, and the task that its words are made from.
pub(crate) struct Outcome<T: Task> {
    pub(crate) task: Arc<T>,
    pub(crate) output: T::Output,
    /// Greater for a task that started later.
    pub(super) serial: u64,
}

/// A value that is passed around by pointer, and equals only itself.
pub(crate) struct Shared<T>(Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
