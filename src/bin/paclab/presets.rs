//! `paclab presets`

use crate::terminal::Terminal;
use paclab_core::parameters::format_value;
use paclab_core::{RunConfig, list_presets};
use serde_json::json;

pub fn run_command(terminal: Terminal) -> anyhow::Result<()> {
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    for preset in list_presets() {
        let config = RunConfig::from_preset(preset);
        let (name, description) = (preset.name, preset.description);
        let mut config_json = config.to_json();
        for parameter in config.list_parameters().filter(|parameter| parameter.omits_default) {
            config_json.insert(parameter.key.into(), config.get(parameter));
        }
        rows.push(json!({ "name": name, "description": description, "settings": config_json }));
        lines.push(format!("{name}: {description}"));
        lines.extend(config.list_parameters().map(|parameter| {
            let default = format!("{}={}", parameter.key, format_value(&config.get(parameter)));
            format!("  {default:<23} {}", parameter.help)
        }));
        lines.push(String::new());
    }
    terminal.print_report(&rows.into(), lines.join("\n").trim_end())
}
