use super::*;
use gravefire_formats::map::MapStrings;
use gravefire_formats::source::MemoryFiles;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn expanded(text: &str, name: &str) -> Result<(Vec<PlannedFrame>, Vec<String>), String> {
    let (file, strings) = (parse(text).map_err(|error| error.message)?, MapStrings::default());
    let definitions = Definitions(vec![&file, &TEMPLATES]);
    let mut expansion = Expansion::new(&definitions, &strings);
    expansion.expand(definitions.find(name).ok_or("not defined")?)?;
    Ok((expansion.frames, expansion.missing))
}

#[test]
fn every_template_expands_with_nothing_missing() {
    assert!(TEMPLATES.definitions.len() > 50);
    for name in TEMPLATES.definitions.keys() {
        assert_eq!(expanded("", name).unwrap().1, [""; 0], "{name}");
    }
}

#[test]
fn a_fault_is_told_with_its_line() {
    let deep = "Frame \"FRAME\" \"A\" {\n".repeat(40);
    for (text, line, message) in [
        ("/* a\nb */ Frame \"TEXT\" \"A\" {\n Width \"wide\",\n Height 1 }", 3, "value 1 of `Width` must be a number"),
        (
            "Frame \"TEXT\" \"A\" { SetPoint TOP, \"B\",\n 1, 2 }",
            1,
            "value 3 of `SetPoint` must be a point such as TOPLEFT",
        ),
        ("Frame \"TEXT\" \"A\" {\n Width 1e99 }", 2, "value 1 of `Width` must be a number"),
        ("// \"\nFrame \"TEXT\" \"A\" {\n Text \"open,\n}", 3, "this string is never closed"),
        ("\nFrame \"TEXT\" \"A\" {\n Width 1,", 3, "the block that opens on line 2 is never closed"),
        ("Frame TEXT", 1, "expected the frame's type in quotes, found `TEXT`"),
        ("StringList {\n A \"a\",\n B }", 3, "expected its text in quotes, found `}`"),
        (deep.as_str(), 33, "blocks may be at most 32 deep"),
    ] {
        assert_eq!(parse(text).unwrap_err(), SyntaxError { line, message: message.into() });
    }
}

#[test]
fn children_are_inherited_only_when_asked_for_and_points_follow_the_heir() {
    let text = r#"Frame "FRAME" "Base" { Width 0.1f Height .2, Unheard 1 "of",
        Frame "TEXT" "First" { SetPoint TOP, "Base", TOP, 0, 0, SetPoint LEFT, "Last", RIGHT, 0, 0, } Frame "TEXT" "Last" {} }
        Frame "FRAME" "Bare" INHERITS "Base" { Width 0.3, }
        Frame "FRAME" "Full" INHERITS WITHCHILDREN "Base" { Frame "BACKDROP" "Last" INHERITS "Gone" { SetPoint TOP, "Elsewhere", TOP, 0, 0 } }"#;
    let (bare, _) = expanded(text, "bare").unwrap();
    assert_eq!((bare.len(), bare[0].frame.size), (1, Some(gravefire_base::Vec2::new(0.3, 0.2))));
    let (full, missing) = expanded(text, "Full").unwrap();
    assert_eq!(full.iter().map(|it| &*it.frame.kind).collect::<Vec<_>>(), ["FRAME", "TEXT", "BACKDROP"]);
    let targets: Vec<_> = full.iter().flat_map(|it| &it.points).map(|point| point.1.clone()).collect();
    assert_eq!(targets, [Target::Planned(0), Target::Planned(2), Target::Named("Elsewhere".into())]);
    assert_eq!(missing, ["Gone"]);
}

#[test]
fn definitions_that_never_end_are_refused() {
    let holder = |own: u32, held: u32| {
        let child = format!(r#"Frame "FRAME" "" INHERITS WITHCHILDREN "{held}" {{}}"#);
        format!(r#"Frame "FRAME" "{own}" {{ {child} {child} }}"#)
    };
    let doubling: String = (0..30).map(|level| holder(level, level + 1)).collect();
    for text in [r#"Frame "FRAME" "0" INHERITS "0" {}"#.into(), holder(0, 0), doubling] {
        assert!(expanded(&text, "0").is_err_and(|cause| cause.contains("itself")), "{text}");
    }
}

#[test]
fn a_toc_file_loads_what_it_can_and_names_what_it_cannot() {
    let source = MemoryFiles::new("map")
        .with(r"ui\all.toc", "UI\\FrameDef\\UI\\EscMenuTemplates.fdf\r\nbad.fdf\r\ngone.fdf\r\nA.fdf\r\n")
        .with("a.fdf", "IncludeFile \"b.fdf\",")
        .with("b.fdf", "IncludeFile \"a.fdf\", StringList { HELLO \"Hi\", }")
        .with("bad.fdf", "\n\nFrame {");
    let files = FrameFiles::gather(br#"BlzLoadTOCFile("UI\\All.TOC")"#, Vec::new(), &source).unwrap();
    let mut loaded = Vec::new();
    let places: Vec<_> =
        files.load("ui/all.toc", &mut loaded, &mut 0).into_iter().map(|it| it.place.unwrap()).collect();
    assert_eq!(places, [("bad.fdf".into(), 3), ("ui/all.toc".into(), 3)]);
    assert_eq!(
        (files.definitions(&loaded).string("hello"), files.definitions(&[]).string("hello")),
        (Some("Hi"), None)
    );

    let source = source.with("b.fdf", vec![b' '; MAX_FILE_BYTES + 1]);
    assert_eq!(FrameFiles::gather(b"", source.list(), &source).unwrap_err().location, "map: b.fdf");
}

fn piece() -> impl Strategy<Value = String> {
    const PIECES: &str = r#"Frame "TEXT" "A" {|Frame "POPUPMENU" "B" INHERITS WITHCHILDREN "A" {|Texture {|String "B" {|}|}|}|}|Layer "BACKGROUND" {|Frame "EDITBOX" "A" INHERITS "B" {|Width 1,|SetPoint TOP, "B", LEFT, 0, -1f,|ButtonText "B",|NormalText "B" "é",|MenuItem "A", -2,|SetAllPoints|FontColor 1 0 9"#;
    prop_oneof![
        30 => proptest::sample::select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        1 => "[\"/*{},.0-9a-zé\n]{0,6}",
    ]
}

proptest! {
    #![proptest_config(Config { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_a_tree_of_frames_or_a_fault_on_one_of_its_lines(pieces in prop::collection::vec(piece(), 0..24)) {
        let body = pieces.join("\n");
        let unclosed = (body.matches('{').count() + 1).saturating_sub(body.matches('}').count());
        let text = format!("Frame \"FRAME\" \"A\" {{ {body}{}", "}".repeat(unclosed));
        if let Err(error) = parse(&text) {
            prop_assert!((1..=text.split('\n').count()).contains(&(error.line as usize)));
        } else if let Ok((frames, _)) = expanded(&text, "A") {
            for (place, planned) in frames.iter().enumerate() {
                prop_assert!(planned.parent.map_or(place == 0, |parent| parent < place));
                prop_assert!(planned.points.iter().all(|it| !matches!(it.1, Target::Planned(to) if to >= frames.len())));
            }
        }
    }
}
