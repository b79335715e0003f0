//! Which crates may reach which. `docs/architecture.md` gives the reasons.

use std::collections::BTreeSet;
use std::path::PathBuf;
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
        "gravefire-script",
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

/// The text of each file of product code in a folder of `crates`, without its tests.
fn sources(folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = walkdir::WalkDir::new(format!("{}/crates/{folder}", env!("CARGO_MANIFEST_DIR"))).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs"));
    let product = files.filter(|path| !path.to_string_lossy().rsplit("/src/").next().unwrap().contains("test"));
    product.map(|path| (std::fs::read_to_string(&path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned(), path))
}

#[test]
fn no_abilitys_code_or_order_appears_outside_the_abilities_crate() {
    let registrations = gravefire_abilities::registrations();
    let codes = registrations.keys().map(ToString::to_string);
    let orders = registrations.values().filter_map(|it| Some(it.order?.string.to_owned()));
    // These also name something else: a right click's order, an animation, a kind of regeneration, a class of target,
    // and the row whose art marks a hero's new level.
    let homonyms = ["harvest", "sleep", "blight", "ward", "AHer"];
    let own = codes.chain(orders).filter(|word| !homonyms.contains(&word.as_str()));
    let words: BTreeSet<String> = own.map(|word| format!("\"{word}\"")).collect();
    assert!(words.contains("\"Arai\"") && words.contains("\"cannibalize\""));
    let crates = ["data", "sim", "melee", "match", "server", "client", "app"];
    for (text, path) in crates.into_iter().flat_map(|name| sources(&format!("{name}/src"))) {
        assert_eq!(words.iter().find(|&word| text.contains(word.as_str())), None, "in {}", path.display());
    }
}

#[test]
fn imports_inside_the_simulation_point_one_way() {
    let root = sources("sim/src/lib.rs").next().unwrap().0;
    let layers: Vec<&str> = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let (mut imports, rank) = (0, |name: &str| layers.iter().position(|&layer| layer == name));
    for (text, path) in sources("sim/src").filter(|(_, path)| !path.ends_with("lib.rs")) {
        let inside: Vec<_> = path.iter().rev().take_while(|&part| part != "src").collect();
        let own = rank(inside.last().unwrap().to_str().unwrap().trim_end_matches(".rs")).unwrap();
        let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        // From the top of a layer, `super` is the crate.
        let depth = inside.len() - usize::from(path.ends_with("mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{} leaves its layer by `super`", path.display());
        for rest in code.split("crate::").skip(1) {
            let (list, word) = (rest.strip_prefix('{'), |letter: char| letter.is_alphanumeric() || letter == '_');
            let named = list.map_or(rest.split(|letter| !word(letter)).next(), |list| list.split('}').next());
            for name in named.unwrap().split(',').map(str::trim) {
                assert!(rank(name).is_some_and(|used| used <= own), "{} uses crate::{name}", path.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}

#[test]
fn a_match_needs_no_file_socket_or_thread() {
    assert!(!dependencies("gravefire-match", &[]).contains("gravefire-net"));
    for (text, path) in
        ["sim", "abilities", "melee", "bot", "match"].into_iter().flat_map(|it| sources(&format!("{it}/src")))
    {
        let found = ["std::fs", "std::net", "std::thread", "std::time"].into_iter().find(|name| text.contains(name));
        assert_eq!(found, None, "in {}", path.display());
    }
}
