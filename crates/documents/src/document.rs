use leekodds_input::Fault;
use serde_json::Value;

/// What a page shows. The default is its first example.
pub trait Document: Clone + PartialEq + Default + Send + Sync + 'static {
    /// Reads the JSON of a link or a file.
    ///
    /// # Errors
    /// If a field is unknown, or a value is missing or past its limit.
    fn read(json: &Value) -> Result<Self, Fault>;

    /// The JSON that reads back as this. It has a `version` if it needs more than the first.
    fn to_json(&self) -> Value;

    /// The text of a file, which always states its version.
    fn to_file(&self) -> String {
        let mut json = self.to_json();
        if json["version"].is_null() {
            json["version"] = 1.into();
        }
        format!("{json:#}\n")
    }
}

/// Puts a value in a list, once, or takes it out.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, value: T, is_wanted: bool) {
    if !is_wanted {
        list.retain(|other| *other != value);
    } else if !list.contains(&value) {
        list.push(value);
    }
}
