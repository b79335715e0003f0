//! A file of the wrong kind is called that, by every command.

use crate::ci::Project;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::model::Model;

#[test]
fn each_command_says_what_it_was_given_and_what_it_takes() {
    let project = Project::new();
    project.write("tower.mdx", Model::default().to_mdx());
    project.write("renamed.w3x", Model::default().to_mdx());
    project.write("mine.w3x", ArchiveBuilder::default().with("war3map.w3i", "").build().unwrap());
    project.write("fight.toml", "duration = 1");
    project.write("shot.png", b"\x89PNG\r\n");
    project.write("skin.blp", b"\x89PNG\r\n");
    let headless: [(&[&str], &str); 10] = [
        (&["run", "tower.mdx"], "tower.mdx: this is a model, not a scenario or a map"),
        (
            &["check", "fight.toml"],
            "this is a scenario, not a map, a model, a texture or an MPQ archive; `gravefire run`",
        ),
        (&["check", "renamed.w3x"], "this is a model, not a map"),
        (&["check", "shot.png"], "this is a PNG image, not"),
        (&["inspect", "shot.png"], "this is a PNG image"),
        (&["lookup", "hfoo", "--map", "tower.mdx"], "this is a model, not a map"),
        (&["lookup", "hfoo", "--data", "tower.mdx"], "this is a model, not an MPQ archive"),
        (&["match", "fight.toml", "--player", "human", "--player", "human"], "this is a scenario, not a map"),
        (&["serve", "tower.mdx", "--bind", "127.0.0.1:0"], "this is a model, not a map or a save"),
        (&["replay", "--verify", "mine.w3x"], "this is a map, not a replay"),
    ];
    let drawing: [(&[&str], &str); 3] = [
        (&["view", "mine.w3x", "--out", "out.png"], "this is a map, not a model"),
        (&["render", "tower.mdx", "--out", "out.png"], "this is a model, not a scenario or a map; `gravefire view`"),
        (&["play", "tower.mdx"], "this is a model, not a scenario, a map or a save"),
    ];
    for (arguments, cause) in headless.into_iter().chain(drawing.into_iter().filter(|_| cfg!(feature = "window"))) {
        let (status, out) = project.run(arguments);
        assert!(status == 2 && out.contains(cause), "{arguments:?}: {out}");
    }
    let (status, out) = project.run(&["check", "skin.blp"]);
    assert!(status == 1 && out.contains("it is named as a texture, but it is a PNG image"), "{out}");
}
