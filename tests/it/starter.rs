//! The starter set's models, put through the program's own checker.

use gravefire_formats::FileSource;
use gravefire_starter::Starter;
use serde_json::Value;
use std::fs;
use std::process::Command;

#[test]
fn starter_units_buildings_and_fires_check_clean() {
    let folder = tempfile::tempdir().unwrap();
    let mut models = Starter.list();
    models.retain(|path| {
        let is_under = |root| path.key().starts_with(root);
        path.extension() == Some("mdx") && [r"units\", r"buildings\", r"environment\"].into_iter().any(is_under)
    });
    assert!(models.len() >= 45);
    for path in &models {
        fs::write(folder.path().join(path.file_name()), Starter.read(path).unwrap().unwrap().bytes).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_gravefire")).args(["check", "--json"]).arg(folder.path()).output();
    let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert_eq!([&report["files"], &report["errors"], &report["warnings"]], [models.len(), 0, 0], "{report}");
}
