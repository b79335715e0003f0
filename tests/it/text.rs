//! `--code-page`, broken letters and direction marks, on the command line.

use crate::maps::{corpus, json_of, run};
use crate::unusual_maps::{flat_map, info, model_with_texture, one_change, red_texture, save};
use gravefire_formats::map::{FieldValue, ObjectFileKind};

/// `墙壁` in GBK.
const WALL: &[u8] = b"\xc7\xbd\xb1\xda";

fn strings(name: &[u8]) -> Vec<u8> {
    [b"STRING 1\r\n{\r\n", name, b"\r\n}\r\n"].concat()
}

/// Its texture is `墙壁.blp`, in GBK.
fn chinese_model() -> Vec<u8> {
    let mut model = model_with_texture("WALL.blp");
    let at = model.windows(4).position(|bytes| bytes == b"WALL").unwrap();
    model[at..at + 4].copy_from_slice(WALL);
    model
}

#[track_caller]
fn assert_one_warning_names(file: &str, output: &str) {
    let warnings: Vec<&str> = output.lines().filter(|line| line.contains("--code-page")).collect();
    assert!(matches!(warnings[..], [only] if only.contains("warning") && only.contains(file)), "{output}");
}

#[test]
fn a_maps_text_is_read_in_the_code_page_or_else_one_warning_names_the_flag() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(&str, &[u8], &str); 4] = [
        ("gbk", WALL, "墙壁"),
        ("windows-1251", b"\xf0\xe5\xea\xe0", "река"),
        ("euc-kr", b"\xb0\xad", "강"),
        // Its second byte is a backslash in ASCII.
        ("shift_jis", b"\x83\x5c", "ソ"),
    ];
    for (page, bytes, name) in cases {
        let map = save(&folder, "old.w3x", flat_map(info()).with("war3map.wts", strings(bytes)).build().unwrap());
        assert_eq!(json_of(&["inspect", &map, "--code-page", page])["name"], name);
        assert_eq!(run(&["inspect", &map, "--code-page", page]).2, "");
        for command in [&["inspect", &map][..], &["lookup", "hfoo", "--map", &map], &["check", &map]] {
            let (status, out, errors) = run(command);
            assert_eq!(status, 0, "{errors}");
            assert_one_warning_names("old.w3x", &(out + &errors));
        }
    }
    let (status, _, errors) = run(&["lookup", "hfoo", "--code-page", "klingon"]);
    assert!(status == 2 && errors.contains("gbk"), "{errors}");
}

#[test]
fn a_byte_order_mark_wins_and_a_cut_letter_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let cut = &"кладбище".as_bytes()[..15];
    let marked = [b"\xef\xbb\xbf".to_vec(), strings(cut)].concat();
    for (bytes, page) in [(strings(cut), "utf-8"), (marked, "gbk")] {
        let map = save(&folder, "cut.w3x", flat_map(info()).with("war3map.wts", bytes).build().unwrap());
        assert_eq!(json_of(&["inspect", &map, "--code-page", page])["name"], "кладбищ\u{fffd}");
    }
}

#[test]
fn a_texture_that_a_model_names_in_a_code_page_is_found_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    save(&folder, "墙壁.blp", red_texture());
    let mdl =
        [b"Version { FormatVersion 800, }\nModel \"a\" { }\nTextures 1 { Bitmap { Image \"", WALL, b".blp\", } }"];
    for (name, bytes) in [("hut.mdx", chinese_model()), ("hut.mdl", mdl.concat())] {
        let model = save(&folder, name, bytes);
        let (status, out, _) = run(&["check", &model, "--code-page", "gbk"]);
        assert!(status == 0 && !out.contains(".blp") && !out.contains("--code-page"), "{out}");
        assert!(run(&["inspect", &model, "--code-page", "gbk"]).1.contains("墙壁.blp"));
        assert_one_warning_names(name, &run(&["check", &model]).1);
    }
}

#[test]
fn a_member_is_found_by_its_name_in_a_code_page_or_in_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    for name in [WALL, "墙壁".as_bytes()] {
        let changes = one_change(ObjectFileKind::Units, 2, [b"hhou", b"umdl"], FieldValue::Text("hut.mdl".into()));
        let map = flat_map(info()).without_listfile().with("war3map.w3u", changes).with("hut.mdx", chinese_model());
        let map =
            save(&folder, "map.w3x", map.with_raw_name(&[name, b".blp"].concat(), red_texture()).build().unwrap());
        assert_eq!(run(&["check", &map, "--code-page", "gbk"]).0, 0);
        assert_one_warning_names("hut.mdx", &run(&["check", &map]).1);
    }
}

#[test]
fn a_baseline_holds_under_a_code_page() {
    let folder = tempfile::tempdir().unwrap();
    let (model, baseline) = (save(&folder, "hut.mdx", chinese_model()), folder.path().join("known.json"));
    let check = |flags: &[&str]| run(&[&["check", &model, "--code-page", "gbk"], flags].concat()).0;
    assert_eq!(check(&[]), 1);
    check(&["--write-baseline", baseline.to_str().unwrap()]);
    assert_eq!(check(&["--baseline", baseline.to_str().unwrap()]), 0);
}

#[test]
fn scenarios_and_tables_take_the_code_page_too() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = save(&folder, "cafe.toml", b"title = 'Caf\xe9'");
    let profile = save(&folder, "names.txt", b"[hfoo]\nName=Caf\xe9");
    for (command, file) in [("run", &scenario), ("inspect", &profile)] {
        let (_, out, errors) = run(&[command, file, "--code-page", "windows-1252"]);
        assert!(out.contains("Café") && errors.is_empty(), "{out}{errors}");
        let (status, out, errors) = run(&[command, file]);
        assert!(status == 0 && out.contains("Caf\u{fffd}"), "{out}");
        assert_one_warning_names(file, &errors);
    }
    let unmarked: Vec<u8> = "title = 'a'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (status, _, errors) = run(&["run", &save(&folder, "wide.toml", unmarked)]);
    assert!(status == 2 && errors.contains("UTF-16 with no byte-order mark"), "{errors}");
}

#[test]
fn no_command_prints_a_maps_direction_marks() {
    const MARKS: [char; 3] = ['\u{202e}', '\u{2067}', '\u{200f}'];
    let folder = tempfile::tempdir().unwrap();
    let name = format!("evil{}", String::from_iter(MARKS));
    let change = |field| one_change(ObjectFileKind::Units, 2, [b"hfoo", field], FieldValue::Text(name.clone()));
    let map = flat_map(info())
        .with("war3map.wts", strings(name.as_bytes()))
        .with("war3map.w3u", change(b"unam"))
        .with("war3mapSkin.w3u", change(b"umdl"))
        .with("war3mapMisc.txt", format!("[Misc]\n{name}={name}"))
        .with(&format!("{name}.txt"), "");
    let map = save(&folder, "map.w3x", map.build().unwrap());
    let scenario = "map = 'map.w3x'\nspawn = [{ type = 'hfoo', at = [0, 0], dead = true }]\nduration = 1";
    let scenario = save(&folder, "scene.toml", scenario);
    for command in [&["inspect", &map][..], &["check", &map], &["lookup", "hfoo", "--map", &map], &["run", &scenario]] {
        for format in [&[][..], &["--json"]] {
            let (status, out, errors) = run(&[command, format].concat());
            assert!(status < 2 && (command[0] == "run" || out.contains("evil")), "{command:?}: {out}{errors}");
            assert!(!(out + &errors).contains(MARKS), "{command:?} {format:?}");
        }
    }
    assert_eq!(json_of(&["lookup", "hfoo", "--map", &map])["fields"]["name"]["value"], name);
}

#[test]
#[ignore = "needs the corpus"]
fn the_stock_tables_give_no_warning() {
    for edition in ["1.27.1", "2.0.3"] {
        assert_eq!(run(&["lookup", "hfoo", "--data", &corpus(&format!("tables/{edition}"))]).2, "");
    }
}
