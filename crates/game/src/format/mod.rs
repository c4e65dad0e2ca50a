//! The project's own JSON, as `docs/formats.md` describes it. What is written leaves defaults out.

mod data;
mod scenario;

use serde_json::{Map, Value};

/// An object being written.
#[derive(Default)]
struct Fields(Map<String, Value>);

impl Fields {
    fn put(&mut self, name: &str, value: impl Into<Value>) {
        self.0.insert(name.to_owned(), value.into());
    }

    fn put_changed<T: PartialEq + Into<Value>>(&mut self, name: &str, value: T, default: T) {
        if value != default {
            self.put(name, value);
        }
    }
}
