//! How far the game's data can be trusted, in words.

use leekodds_game::{Component, GameData};

use crate::Words;

impl Words {
    /// What follows "game data" to date the built-in data, such as `of 2026-08-21`.
    #[doc(hidden)]
    pub fn data_date(self) -> String {
        let origin = GameData::origin();
        let id = if origin.is_second_hand {
            "dated_second_hand"
        } else {
            "dated"
        };
        self.say(id, &[("date", origin.source.date.as_str().into())])
    }

    /// Where the built-in data is from, in full sentences.
    #[doc(hidden)]
    pub fn data_source(self) -> String {
        let origin = GameData::origin();
        let id = if origin.is_second_hand {
            "data_source_second_hand"
        } else {
            "data_source"
        };
        let gaps = [
            ("source", origin.source.name.as_str().into()),
            ("date", origin.source.date.as_str().into()),
        ];
        self.say(id, &gaps)
    }

    /// A component's level, if it is only estimated or is unknown.
    #[doc(hidden)]
    pub fn doubtful_level(self, part: &Component) -> Option<String> {
        if part.level_unknown {
            return Some(self.say("level_unknown", &[]));
        }
        let gaps = [
            ("least", part.level_estimated_from?.into()),
            ("level", part.level.into()),
        ];
        Some(self.say("level_estimated", &gaps))
    }
}
