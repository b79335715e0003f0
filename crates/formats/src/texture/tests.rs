use super::*;
use crate::source::MemoryFiles;
use proptest::prelude::*;

const ORANGE: [u8; 4] = [250, 120, 10, 200];

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn with_word(mut bytes: Vec<u8>, at: usize, word: u32) -> Vec<u8> {
    bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
    bytes
}

fn jpeg_blp() -> Vec<u8> {
    encode_blp(&RgbaImage::from_pixel(16, 8, Rgba(ORANGE)))
}

/// 4 x 2 pixels of palette entry 1, which is orange, followed by `alpha`.
fn palette_blp(depth: u32, alpha: &[u8]) -> Vec<u8> {
    let mut table = [0; 32];
    (table[0], table[16]) = (156 + 1024, 8 + alpha.len() as u32);
    // A mipmap that is not there.
    (table[1], table[17]) = (99_999, 4);
    let mut palette = [0; 1024];
    palette[4..7].copy_from_slice(&[10, 120, 250]);
    [&b"BLP1"[..], &words(&[1, depth, 4, 2, 4, 1]), &words(&table), &palette, &[1; 8], alpha].concat()
}

/// 1 x 2 pixels, stored from the bottom up: blue under red.
fn tga(descriptor: u8) -> Vec<u8> {
    vec![0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 24, descriptor, 255, 0, 0, 0, 0, 255]
}

fn dds(pixel_format: [u32; 7], data: &[u8]) -> Vec<u8> {
    [&b"DDS "[..], &words(&[124, 0, 2, 2]), &[0; 56], &words(&[32]), &words(&pixel_format), &[0; 20], data].concat()
}

fn coded_dds(code: &[u8; 4], data: &[u8]) -> Vec<u8> {
    dds([4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0], data)
}

fn dxgi_dds(format: u32, data: &[u8]) -> Vec<u8> {
    coded_dds(b"DX10", &[&words(&[format, 3, 0, 1, 0]), data].concat())
}

fn dxt1() -> Vec<u8> {
    // Black and red, in the order that makes index 3 clear; then indices 1 and 3.
    coded_dds(b"DXT1", &[0, 0, 0, 0xf8, 0b1101, 0, 0, 0])
}

fn first_two(bytes: &[u8]) -> [[u8; 4]; 2] {
    let image = decode(bytes).unwrap();
    [0, 1].map(|index| image.pixels().nth(index).unwrap().0)
}

fn assert_near(found: [u8; 4], wanted: [u8; 4]) {
    assert!(found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 2), "{found:?} is not {wanted:?}");
}

#[test]
fn jpeg_keeps_colour_and_alpha_whatever_depth_it_declares() {
    for depth in [0, 5, 8, 10] {
        assert_near(first_two(&with_word(jpeg_blp(), 8, depth))[0], ORANGE);
    }
}

#[test]
fn any_content_type_but_1_is_jpeg() {
    for content in [2, 0x100, 0x101, u32::MAX] {
        let bytes = with_word(jpeg_blp(), 4, content);
        assert_eq!(Format::of(&bytes), Format::BlpJpeg);
        assert_near(first_two(&bytes)[0], ORANGE);
    }
}

#[test]
fn a_palette_is_blue_first_with_alpha_of_each_depth() {
    let cases: [(u32, &[u8], [u8; 2]); 4] =
        [(0, &[], [255, 255]), (1, &[0b10], [0, 255]), (4, &[0xf1; 4], [17, 255]), (8, &[9; 8], [9, 9])];
    for (depth, alpha, wanted) in cases {
        assert_eq!(first_two(&palette_blp(depth, alpha)), wanted.map(|alpha| [250, 120, 10, alpha]), "depth {depth}");
    }
}

#[test]
fn undeclared_alpha_counts_for_models_but_not_for_icons() {
    let bytes = palette_blp(0, &[90; 8]);
    assert_eq!([decode(&bytes).unwrap()[(0, 0)][3], decode_icon(&bytes).unwrap()[(0, 0)][3]], [90, 255]);
    assert_eq!(first_two(&palette_blp(0, &[0; 8]))[0][3], 255);
}

#[test]
fn tga_is_turned_upright_even_with_a_false_alpha_depth() {
    for descriptor in [0, 8] {
        assert_eq!(first_two(&tga(descriptor)), [[255, 0, 0, 255], [0, 0, 255, 255]]);
    }
}

#[test]
fn dds_keeps_its_holes_and_follows_its_masks() {
    assert_eq!(first_two(&dxt1()), [[255, 0, 0, 255], [0; 4]]);
    let plain = dds([0x41, 0, 32, 0xff_0000, 0xff00, 0xff, 0xff00_0000], &[10, 120, 250, 200].repeat(4));
    assert_eq!(first_two(&plain), [ORANGE; 2]);
}

#[test]
fn dds_has_the_compressions_of_hd_art() {
    // A block whose indices are all 0 is filled with its first value.
    let channels = [[200, 0, 0, 0, 0, 0, 0, 0], [100, 0, 0, 0, 0, 0, 0, 0]].concat();
    // Mode 6, with every bit of its colours set.
    let white = [0xc0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1, 0, 0, 0, 0, 0, 0, 0];
    let cases = [
        (coded_dds(b"ATI2", &channels), [200, 100, 0, 255]),
        (coded_dds(b"BC5U", &channels), [200, 100, 0, 255]),
        (dxgi_dds(83, &channels), [200, 100, 0, 255]),
        (coded_dds(b"BC5S", &channels), [72, 228, 0, 255]),
        (coded_dds(b"ATI1", &channels), [200, 200, 200, 255]),
        (dxgi_dds(80, &channels), [200, 200, 200, 255]),
        (dxgi_dds(95, &[0; 16]), [0, 0, 0, 255]),
        (dxgi_dds(98, &white), [255; 4]),
    ];
    for (bytes, wanted) in cases {
        assert_eq!(first_two(&bytes), [wanted; 2]);
    }
}

#[test]
fn a_giant_or_cut_off_image_is_refused_with_the_cause() {
    let cause = |bytes: Vec<u8>| decode(&bytes).unwrap_err().to_string();
    let frame = jpeg_blp().windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    let giants = [(jpeg_blp(), 12), (jpeg_blp(), frame + 5), (palette_blp(0, &[]), 16), (tga(0), 12), (dxt1(), 12)];
    for (bytes, size) in giants {
        assert!(cause(with_word(bytes, size, 0x6060_6060)).contains("from 1 to 4096"));
    }
    for bytes in [jpeg_blp()[..200].to_vec(), with_word(tga(0), 12, 0x1000_1000), with_word(dxt1(), 12, 4096)] {
        assert!(cause(bytes).contains("truncated"));
    }
    assert_eq!(cause(b"\x89PNG and so on, and so on".to_vec()), "not a BLP, TGA or DDS image");
}

#[test]
fn another_extension_will_do() {
    let files = MemoryFiles::new("test").with(r"Art\Skin.dds", dxt1());
    assert_eq!(find(&files, &"art/skin.blp".into()).unwrap().unwrap().bytes, dxt1());
    assert!(find(&files, &"art/other.blp".into()).unwrap().is_none());
}

proptest! {
    #[test]
    fn fuzz_dds_blocks(format in prop_oneof![70..=84u32, 94..=99u32], block: [u8; 16]) {
        prop_assert_eq!(decode(&dxgi_dds(format, &block)).map(|image| image.dimensions()), Ok((2, 2)));
    }

    #[test]
    fn fuzz_textures(kind in 0..4usize, edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6)) {
        let mut bytes = [jpeg_blp(), palette_blp(4, &[0; 4]), tga(0), dxt1()][kind].clone();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(image) = decode(&bytes) {
            prop_assert!((1..=MAX_SIDE).contains(&image.width()) && (1..=MAX_SIDE).contains(&image.height()));
        }
    }
}
