use leekodds_game::{GameData, Scenario};
use leekodds_input::{Fault, Node};
use serde_json::Value;

use crate::Document;

/// The game's files that a player has loaded. They outlive any one workspace.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadedData(pub GameData);

impl LoadedData {
    /// Some data with these entries too, wherever it has no change of its own and has room.
    pub fn under(&self, own: &GameData) -> GameData {
        let mut data = own.clone();
        for item in self.0.changed_items() {
            let changes = data.changed_items();
            if changes.len() < GameData::MAX_CHANGES && changes.iter().all(|it| it.key != item.key)
            {
                data.set_item(item.clone());
            }
        }
        for part in self.0.changed_components() {
            let changes = data.changed_components();
            if changes.len() < GameData::MAX_CHANGES && changes.iter().all(|it| it.key != part.key)
            {
                data.set_component(part.clone());
            }
        }
        data
    }

    /// Some data with its components as the game sells them, which is what an imported leek's
    /// alterations add to. A workspace of format 1 holds its leek's alterations as changes.
    pub fn unaltered(&self, own: &GameData) -> GameData {
        let mut data = own.clone();
        for part in own.changed_components() {
            if let Some(usual) = self.0.component(&part.key) {
                data.set_component(usual.clone());
            }
        }
        data
    }
}

impl Document for LoadedData {
    fn read(json: &Value) -> Result<Self, Fault> {
        let node = Node::root(json);
        node.check_version(Scenario::VERSION)?;
        GameData::read_changes(node).map(Self)
    }

    fn to_json(&self) -> Value {
        let mut json = self.0.changes_to_json();
        json["version"] = self.0.version_of_changes().into();
        json
    }
}
