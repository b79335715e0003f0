//! `inspect`, `check` and `view` on models. The ignored tests need the corpus of real files.

use crate::maps::{corpus, json_of, run};
use gravefire_formats::model::Model;
use gravefire_formats::{FileSource, texture};
use gravefire_starter::Starter;
use serde_json::{Value, json};

const FARM: &str = r"Buildings\Human\Farm\Farm.mdx";

const MAST: &str = r#"
Version { FormatVersion 800, }
Model "Mast" { }
Sequences 2 { Anim "Stand" { Interval { 0, 1000 }, } Anim "Walk" { Interval { 2000, 3000 }, } }
Bone "Root" { ObjectId 0, Translation 2 { Linear, 2000: { 0, 0, 0 }, 3000: { 0, 0, 100 }, } }
Attachment "sprite second ref " { ObjectId 1, Parent 0, Visibility 1 { DontInterp, 2000: 0, } }
PivotPoints 2 { { 0, 0, 0 }, { 1, 2, 3 }, }
"#;

fn save(folder: &tempfile::TempDir, name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    path.display().to_string()
}

fn farm() -> Model {
    Model::read(&Starter.read(&FARM.into()).unwrap().unwrap().bytes).unwrap().0
}

#[test]
fn inspect_gives_names_as_stored_and_the_places_of_hidden_points_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = save(&folder, "mast.mdl", MAST);
    let report = json_of(&["inspect", &path, "--sequence", "1", "--time", "0.4"]);
    assert_eq!([&report["sequences"], &report["fire_slots"]], [&json!(["Stand", "Walk"]), &json!(["second"])]);
    assert_eq!(report["positions"], json!({ "sprite second ref ": [1.0, 2.0, 43.0] }));
    assert_eq!(report["hidden"], json!(["sprite second ref "]));
    let (status, _, errors) = run(&["inspect", &path, "--sequence", "2"]);
    assert!(status == 2 && errors.contains("mast.mdl: there is no sequence 2"), "{errors}");
}

#[test]
fn a_cut_off_model_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = save(&folder, "half.mdx", &farm().to_mdx()[..3000]);
    let (status, out, errors) = run(&["inspect", &path, "--json"]);
    assert!(status == 2 && out.is_empty() && errors.contains("half.mdx: truncated"), "{errors}");
}

#[test]
fn check_fails_a_folder_for_an_error_but_not_for_a_warning() {
    let (folder, mut model) = (tempfile::tempdir().unwrap(), farm());
    let path = folder.path().to_str().unwrap();
    model.attachments.drain(..).for_each(|point| model.nodes[point.node].name.clear());
    save(&folder, "cold.MDX", model.to_mdx());
    save(&folder, "._cold.mdx", "what macOS leaves behind");
    let report = json_of(&["check", path, "--quiet"]);
    assert_eq!([&report["files"], &report["errors"], &report["warnings"]], [1, 0, 1], "{report}");
    assert_eq!([&report["findings"][0]["severity"], &report["findings"][0]["code"]], ["warning", "no-fire"]);
    assert_eq!(run(&["check", path, "--strict"]).0, 1);

    model.geosets[0].material = 99;
    save(&folder, "spoiled.mdx", model.to_mdx());
    let (status, out, _) = run(&["check", path]);
    assert!(status == 1 && out.contains("spoiled.mdx: error [bad-index]: geoset 0: it names material 99"), "{out}");
    assert_eq!(run(&["check", &format!("{path}/absent.mdx")]).0, 2);
}

#[cfg(feature = "window")]
mod view {
    use super::*;
    use image::{GenericImageView, RgbImage};

    fn picture(arguments: &[&str]) -> (RgbImage, String) {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("out.png");
        let (status, _, errors) =
            run(&[&["view", "--size", "240x200", "--out", out.to_str().unwrap()], arguments].concat());
        assert_eq!(status, 0, "{errors}");
        (image::open(out).unwrap().into_rgb8(), errors)
    }

    fn flames(image: &RgbImage) -> usize {
        image.pixels().filter(|pixel| pixel[0] > 240 && pixel[1] > 150 && pixel[2] < 130).count()
    }

    #[test]
    fn the_starter_fires_lie_under_any_data_and_are_named_when_used() {
        let folder = tempfile::tempdir().unwrap();
        let (model, data) = (save(&folder, "farm.mdx", farm().to_mdx()), folder.path().to_str().unwrap());
        let note = r"using the starter set's Environment\LargeBuildingFire\LargeBuildingFire1.mdx";
        let (burning, errors) = picture(&[&model, "--life", "20", "--data", data]);
        assert_eq!(errors.matches(note).count(), 1, "{errors}");
        let (building, errors) = picture(&[&model, "--life", "20", "--data", data, "--construction"]);
        assert!(!errors.contains(note) && flames(&burning) > flames(&building) + 150);
    }

    #[test]
    fn a_sheet_has_more_fire_in_each_tier_and_none_on_the_ruin() {
        let (sheet, _) = picture(&[FARM, "--sheet"]);
        assert_eq!(sheet.dimensions(), (4 * 244 + 4, 2 * 204 + 4));
        let cell = |column: u32, row: u32| sheet.view(4 + column * 244, 4 + row * 204, 240, 200).to_image();
        let counts = [cell(2, 1), cell(0, 0), cell(1, 0), cell(2, 0), cell(3, 0)].map(|cell| flames(&cell));
        assert!(counts[0] <= counts[1] && counts[1..].is_sorted_by(|a, b| a < b), "{counts:?}");
        let lettering = cell(0, 0)
            .view(0, 0, 100, 30)
            .pixels()
            .filter(|(_, _, pixel)| pixel.0.iter().all(|&channel| channel > 200))
            .count();
        assert!(lettering > 40, "{lettering}");
    }

    fn cell(sheet: &RgbImage, column: u32, row: u32) -> RgbImage {
        sheet.view(4 + column * 244, 4 + row * 204, 240, 200).to_image()
    }

    #[test]
    fn a_sheet_shows_no_fire_or_ruin_for_an_effect() {
        let (sheet, _) = picture(&[FARM, "--sheet", "--as", "missile"]);
        assert_eq!(sheet.dimensions(), (4 * 244 + 4, 204 + 4));
        let (burning, _) = picture(&[FARM, "--life", "20"]);
        assert!((0..3).all(|column| flames(&cell(&sheet, column, 0)) + 150 < flames(&burning)));
    }

    #[test]
    fn a_sheet_keeps_the_alternate_form_through_fire_and_death() {
        // Only the alternate form has Sprite points, and only its death shows the farm.
        let (folder, mut model) = (tempfile::tempdir().unwrap(), farm());
        model.attachments.iter().for_each(|point| model.nodes[point.node].name.push_str(" Alternate"));
        let stand = model.sequences.iter().find(|sequence| sequence.name == "Stand").unwrap().clone();
        for name in ["Stand Alternate", "Death Alternate", "Decay Alternate"] {
            model.sequences.push(gravefire_formats::model::Sequence { name: name.into(), ..stand.clone() });
        }
        let path = save(&folder, "ancient.mdx", model.to_mdx());
        let (both, _) = picture(&[&path, "--sheet"]);
        assert_eq!(both.height(), 4 * 204 + 4);
        assert!(flames(&cell(&both, 3, 2)) > flames(&cell(&both, 3, 0)) + 150);
        let below_caption = |column, row| cell(&both, column, row).view(0, 80, 240, 120).to_image();
        let distance =
            |one: RgbImage, other: RgbImage| one.pixels().zip(other.pixels()).filter(|(a, b)| a != b).count();
        let [plain, alternate] = [1, 3].map(|row| distance(below_caption(2, row), below_caption(0, 0)));
        assert!(alternate * 4 < plain, "{alternate} {plain}");
        for form in [&["--alternate"][..], &["--sequence", "Stand Alternate"]] {
            let (alone, _) = picture(&[&[&path, "--sheet"], form].concat());
            assert!(alone.height() == 2 * 204 + 4 && cell(&alone, 2, 1) == cell(&both, 2, 3));
        }
    }

    #[test]
    fn mistakes_are_named() {
        let mistakes: [(&[&str], &str); 4] = [
            (&[FARM, "--sequence", "Deaht"], "did you mean `Death`?"),
            (&[FARM, "--life", "nan"], "from 0 to 100"),
            (&[FARM, "--race", "elf"], "nightelf"),
            (&["Nowhere.mdx"], "Nowhere.mdx: no such file"),
        ];
        for (arguments, message) in mistakes {
            let (status, _, errors) = run(&[&["view", "--out", "unwritten.png"], arguments].concat());
            assert!(status == 2 && errors.contains(message), "{errors}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_models_agree_with_independent_readers() {
    let expected: Value = serde_json::from_slice(&std::fs::read(corpus("expected.json")).unwrap()).unwrap();
    let models: Vec<_> = expected.as_object().unwrap().iter().filter(|(name, _)| name.starts_with("models/")).collect();
    assert!(models.len() >= 12);
    for (name, wanted) in models {
        let (path, mut wanted) = (corpus(name), wanted.as_object().unwrap().clone());
        for pose in wanted.remove("poses").iter().flat_map(|poses| poses.as_array().unwrap()) {
            let [sequence, time] = ["sequence", "time"].map(|key| pose[key].to_string());
            let found = &json_of(&["inspect", &path, "--sequence", &sequence, "--time", &time])["positions"];
            for (point, place) in pose["positions"].as_object().unwrap() {
                let off = |axis: usize| (found[point][axis].as_f64().unwrap() - place[axis].as_f64().unwrap()).abs();
                assert!((0..3).all(|axis| off(axis) < 0.1), "{name}, {point}: {} is not {place}", found[point]);
            }
        }
        let found = json_of(&["inspect", &path]);
        wanted.iter().for_each(|(key, value)| assert_eq!(&found[key], value, "{name}, {key}"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_textures_decode_to_their_source() {
    let source = image::open(corpus("textures/color.png")).unwrap().into_rgba8();
    for name in ["colorJpg75Mip8Blp1.blp", "colorPalettedMip8Blp1.blp"] {
        let image = texture::decode(&std::fs::read(corpus(&format!("textures/{name}"))).unwrap()).unwrap();
        assert_eq!(image.dimensions(), source.dimensions());
        let error =
            image.iter().zip(source.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / image.len() as f64;
        assert!(error < 2.0, "{name}: the mean error is {error}");
    }
}
