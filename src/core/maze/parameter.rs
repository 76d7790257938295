//! The `maze` parameter.

use super::catalog::MazeId;
use crate::parameters::{CustomType, JsonValue, ParameterType, format_value, parameters};
use serde_json::Value;

/// A maze's name, code or text. In JSON the text may be a list of rows.
pub const MAZE: ParameterType = ParameterType::Custom(&CustomType {
    name: "maze",
    parse: |value| {
        let rows = value.as_array().map(|rows| rows.iter().map(|row| format_value(row) + "\n"));
        Ok(MazeId::from_name(&rows.map_or_else(|| format_value(value), String::from_iter))?
            .encode())
    },
    list: None,
    format_label: |value, _| {
        MazeId::decode(value).filter(|maze| maze.is_drawn()).map(MazeId::title)
    },
});

impl JsonValue for MazeId {
    fn encode(&self) -> Value {
        self.name().into()
    }

    fn decode(value: &Value) -> Option<Self> {
        Self::from_name(value.as_str()?).ok()
    }
}

parameters! {
    /// The maze of a maze game.
    pub struct MazeConfig {
        id: MazeId = MazeId::default(), "maze", MAZE,
            "Maze", "Burrow & Lucas used ms-pacman-1, and Yuan, Li & Chen pacman.", is_rule = true;
    }
}
