//! Which crates may reach which. `docs/architecture.md` gives the reasons.

use std::collections::BTreeSet;
use std::process::Command;

const GPU_AND_WINDOW: [&str; 4] = ["wgpu", "winit", "egui", "gravefire-render"];

/// Everything that a package is built from, to this depth.
fn dependencies(package: &str, options: &[&str]) -> BTreeSet<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--offline", "--edges", "normal,build", "--prefix", "none", "--package", package])
        .args(options)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(|line| line.split(' ').next())
        .map(str::to_owned)
        .collect()
}

#[test]
fn what_only_shows_the_game_cannot_reach_the_simulation() {
    assert!(dependencies("gravefire-server", &[]).contains("gravefire-sim"));
    for package in [
        "gravefire-bot",
        "gravefire-net",
        "gravefire-client",
        "gravefire-render",
        "gravefire-animation",
        "gravefire-protocol",
    ] {
        assert!(!dependencies(package, &[]).contains("gravefire-sim"), "{package}");
    }
    assert!(!dependencies("gravefire-render", &[]).contains("gravefire-data"));
}

#[test]
fn what_runs_without_a_window_cannot_reach_a_gpu_crate() {
    let app = dependencies("gravefire-app", &[]);
    assert!(GPU_AND_WINDOW.iter().all(|&name| app.contains(name)));
    for reached in [dependencies("gravefire-scenario", &[]), dependencies("gravefire", &["--no-default-features"])] {
        assert_eq!(GPU_AND_WINDOW.iter().find(|&&name| reached.contains(name)), None);
    }
}

#[test]
fn only_formats_uses_the_young_format_crate() {
    let users = dependencies("gravefire", &["--invert", "wc3", "--depth", "1"]);
    assert_eq!(users, BTreeSet::from(["wc3", "gravefire-formats"].map(str::to_owned)));
}

#[test]
fn no_abilitys_code_appears_outside_the_abilities_folder() {
    let sources = |folder: &str| {
        let entries =
            walkdir::WalkDir::new(format!("{}/crates/{folder}", env!("CARGO_MANIFEST_DIR"))).into_iter().flatten();
        let files = entries
            .map(walkdir::DirEntry::into_path)
            .filter(|path| path.extension().is_some_and(|ending| ending == "rs"));
        let product = files.filter(|path| !path.to_string_lossy().rsplit("/src/").next().unwrap().contains("test"));
        product.map(|path| {
            (std::fs::read_to_string(&path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned(), path)
        })
    };
    let mut words = BTreeSet::new();
    for (text, _) in sources("sim/src/abilities") {
        let after = |start: &str| {
            text.split(start).skip(1).map(|rest| format!("\"{}\"", rest.split('"').next().unwrap())).collect::<Vec<_>>()
        };
        words.extend(after("ObjectId::new(b\"").into_iter().chain(after("order: Some(\"")));
    }
    assert!(words.contains("\"Arai\"") && words.contains("\"cannibalize\""));
    for (text, path) in ["sim/src", "server/src", "client/src", "app/src"].into_iter().flat_map(sources) {
        let found = words.iter().find(|&word| text.contains(word.as_str()));
        assert!(found.is_none() || path.to_string_lossy().contains("/abilities/"), "{} has {found:?}", path.display());
    }
}
