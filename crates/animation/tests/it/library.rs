use super::*;
use gravefire_animation::{Library, Notice, Playback};
use gravefire_formats::model::{Event, ModelEmitter, Track};
use gravefire_formats::slk::Table;
use gravefire_formats::source::MemoryFiles;

fn library(files: MemoryFiles) -> Library {
    Library::new(Arc::new(files))
}

fn files() -> MemoryFiles {
    MemoryFiles::new("test")
}

#[test]
fn a_missing_or_broken_model_is_reported_once_by_path() {
    let library = library(files().with("Broken.mdx", *b"MDLXGEOS\xff\0\0\0"));
    for name in [r"Fire\Gone.mdl", "fire/GONE", "Broken", "broken.mdx", " "] {
        assert!(library.model(name).is_none());
    }
    let notices = library.take_notices();
    assert_eq!((notices.len(), &notices[0]), (2, &Notice::MissingModel(r"Fire\Gone.mdx".into())));
    assert!(notices[1].to_string().contains("Broken.mdx: truncated"), "{}", notices[1]);
    assert_eq!(library.take_notices(), []);
}

#[test]
fn textures_are_looked_for_beside_the_model_and_then_in_the_data() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("art")).unwrap();
    for name in ["art/one.blp", "one.blp", "TWO.blp"] {
        std::fs::write(folder.path().join(name), name).unwrap();
    }
    std::fs::write(folder.path().join("model.mdx"), model(&[]).to_mdx()).unwrap();
    let library = library(
        ["One", "Two", "Three"].iter().fold(files(), |files, name| files.with(&format!(r"Art\{name}.blp"), "data")),
    );
    let rig = library.open(&folder.path().join("model.mdx")).unwrap();
    let found = |name: &str| {
        library.find_texture(&rig, &name.into()).unwrap().map(|file| String::from_utf8(file.bytes).unwrap())
    };
    let wanted = [Some("art/one.blp"), Some("TWO.blp"), Some("data"), None].map(|name| name.map(String::from));
    assert_eq!([r"Art\One.blp", r"Art\Two.blp", r"Art\Three.blp", r"Art\Four.blp"].map(found), wanted);
}

#[test]
fn an_attached_model_keeps_step_with_its_host_and_may_be_the_host_itself() {
    let mut host = model(&["Stand", "Birth"]);
    add_point(&mut host, "Scaffold", Vec3::Z * 5.0);
    host.attachments[0] = Attachment { node: 0, path: "Host.mdl".into(), visibility: Track::step([(0, 0.0)]) };
    let mut actor = Actor::new(library(files().with("Host.mdx", host.to_mdx())).model("Host").unwrap(), 1);
    run(&mut actor, 0.1);
    assert!(actor.carried().next().unwrap().pose().is_none());
    actor.play("birth", Playback::Stretch(60.0), 15.0);
    actor.advance(0.0, Quat::IDENTITY);
    let scaffold = actor.carried().next().unwrap();
    assert_eq!((scaffold.pose().is_some(), scaffold.sequence(), scaffold.moment().elapsed), (true, Some(1), 250));
    assert_eq!((scaffold.transform.translation.z, scaffold.carried().count()), (5.0, 0));
}

#[test]
fn events_and_model_emitters_let_models_go_for_a_while() {
    let mut host = model(&["Stand", "Death"]);
    let node = host.add_node(Node { name: "SPNxBOOM".into(), pivot: Vec3::X * 7.0, ..Node::default() });
    host.events.push(Event { node, global_sequence: None, times: vec![2200] });
    let node = host.add_node(Node::default());
    let visibility = Track::step([(0, 0.0), (2000, 1.0), (2120, 0.0)]);
    let [emission_rate, speed, life_span] = [20.0, 100.0, 0.5].map(Into::into);
    host.model_emitters.push(ModelEmitter {
        node,
        path: "Part.mdl".into(),
        visibility,
        emission_rate,
        speed,
        life_span,
        ..Default::default()
    });
    let table =
        Table { columns: vec!["Name".into(), "Model".into()], rows: vec![vec!["BOOM".into(), "Part.mdl".into()]] };
    let files = files().with("Host.mdx", host.to_mdx()).with("Part.mdx", model(&["Birth"]).to_mdx());
    let without_table = library(files.clone());
    without_table.model("Host");
    assert_eq!(without_table.take_notices(), [Notice::MissingSpawnTable]);
    let mut actor = Actor::new(library(files.with(r"Splats\SpawnData.slk", table.to_slk())).model("Host").unwrap(), 1);
    actor.play("death", Playback::Once, 0.0);
    let mut places_after = |seconds| {
        run(&mut actor, seconds);
        actor.carried().map(|part| part.transform.translation.round().to_array()).collect::<Vec<_>>()
    };
    assert_eq!(places_after(0.3), [[0.0, 0.0, 30.0], [0.0, 0.0, 25.0], [7.0, 0.0, 0.0]]);
    assert_eq!(places_after(0.5), [[7.0, 0.0, 0.0]]);
    assert!(places_after(0.5).is_empty());
}
