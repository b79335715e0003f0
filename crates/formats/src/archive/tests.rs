use super::directory::{CRYPT_TABLE, hash};
use super::*;
use proptest::prelude::*;

const SCRIPT: &[u8] = b"function main takes nothing returns nothing endfunction endfunction endfunction endfunction";

fn sample() -> ArchiveBuilder {
    ArchiveBuilder::default().with("war3map.j", SCRIPT).with(r"Custom\Thing.mdx", "model")
}

fn open(bytes: Vec<u8>) -> Result<Archive, FileError> {
    Archive::from_file(File { location: "test.w3x".into(), bytes })
}

fn read(archive: &Archive, path: &str) -> Option<Vec<u8>> {
    archive.read(&path.into()).unwrap().map(|file| file.bytes)
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())
}

fn set_word(bytes: &mut [u8], at: usize, value: u32) {
    bytes[at..at + 4].copy_from_slice(&value.to_le_bytes());
}

fn cipher(words: &mut [u32], table: &str, decrypt: bool) {
    let (mut key, mut carry) = (hash(table.as_bytes(), 3), 0xEEEE_EEEE_u32);
    for word in words {
        carry = carry.wrapping_add(CRYPT_TABLE[4][key as usize & 0xFF]);
        let result = *word ^ key.wrapping_add(carry);
        let plain = if decrypt { result } else { *word };
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        carry = carry.wrapping_mul(33).wrapping_add(plain).wrapping_add(3);
        *word = result;
    }
}

/// Rewrites one of the two index tables at the end of the file, as a protector does.
fn edit_table(bytes: &mut Vec<u8>, table: &str, edit: impl FnOnce(&mut Vec<[u32; 4]>)) {
    let field = if table == "(hash table)" { 16 } else { 20 };
    let (start, count) = (word(bytes, field) as usize, word(bytes, field + 8) as usize);
    let mut words: Vec<u32> = (0..count * 4).map(|index| word(bytes, start + index * 4)).collect();
    cipher(&mut words, table, true);
    let mut rows = words.as_chunks::<4>().0.to_vec();
    edit(&mut rows);
    let mut words = rows.concat();
    cipher(&mut words, table, false);
    let end = bytes.len() as u32;
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    let size = bytes.len() as u32;
    for (at, value) in [(field, end), (field + 8, rows.len() as u32), (8, size)] {
        set_word(bytes, at, value);
    }
}

fn entry(name: &str, block: u32) -> [u32; 4] {
    [hash(name.as_bytes(), 1), hash(name.as_bytes(), 2), 0, block]
}

#[test]
fn members_are_found_in_any_case_with_or_without_a_map_header() {
    for builder in [sample(), sample().with_map_header()] {
        let archive = open(builder.build().unwrap()).unwrap();
        assert_eq!(read(&archive, "custom/THING.mdx").unwrap(), b"model");
        assert_eq!(read(&archive, "absent"), None);
        assert_eq!(archive.list(), ["(listfile)", r"Custom\Thing.mdx", "war3map.j"].map(GamePath::new));
    }
}

#[test]
fn a_missing_or_false_listfile_hides_only_unconventional_names() {
    let archive = open(sample().without_listfile().build().unwrap()).unwrap();
    assert_eq!(archive.members(), [Member { path: "war3map.j".into(), size: SCRIPT.len() as u64 }]);
    assert_eq!(read(&archive, r"Custom\Thing.mdx").unwrap(), b"model");
    let archive = open(sample().without_listfile().with("(listfile)", "lie.txt\r\n..\\x").build().unwrap()).unwrap();
    assert_eq!(archive.list(), ["(listfile)", "war3map.j"].map(GamePath::new));
}

#[test]
fn a_name_with_extra_slashes_is_found_as_written_and_if_listed_in_any_spelling() {
    for name in [r"Art\\Hut.mdx", r"\Art\Hut.mdx"] {
        let builder = ArchiveBuilder::default().with(name, "odd");
        let unlisted = open(builder.clone().without_listfile().build().unwrap()).unwrap();
        assert!(unlisted.contains(&GamePath::model(&name.replace("mdx", "mdl"))));
        let listed = open(builder.build().unwrap()).unwrap();
        assert_eq!(read(&listed, "art/hut.mdx").unwrap(), b"odd");
        assert_eq!(listed.list()[1].as_str(), name);
    }
    let both = open(sample().with(r"Custom\\Thing.mdx", "odd").build().unwrap()).unwrap();
    assert_eq!(
        [r"Custom\Thing.mdx", r"Custom\\Thing.mdx"].map(|name| read(&both, name).unwrap()),
        [&b"model"[..], b"odd"]
    );
}

#[test]
fn a_name_that_was_hashed_with_forward_slashes_is_found() {
    let mut bytes = sample().build().unwrap();
    edit_table(&mut bytes, "(hash table)", |slots| *slots = vec![entry("Custom/Thing.mdx", 1)]);
    assert_eq!(read(&open(bytes).unwrap(), r"custom\thing.mdx").unwrap(), b"model");
}

#[test]
fn a_listed_name_beyond_ascii_is_found_unless_its_broken_letters_make_it_ambiguous() {
    let builder = ArchiveBuilder::default().with("Стена.blp ", "wall").with_raw_name(b"a\xff.blp", "one");
    let archive = open(builder.clone().build().unwrap()).unwrap();
    assert_eq!(read(&archive, "стена.blp").unwrap(), b"wall");
    assert_eq!(read(&archive, "a\u{fffd}.blp").unwrap(), b"one");
    let archive = open(builder.with_raw_name(b"a\xfe.blp", "two").build().unwrap()).unwrap();
    assert_eq!(read(&archive, "a\u{fffd}.blp"), None);
}

#[test]
fn false_header_fields_are_ignored() {
    // The header's size, the archive's size, the version, and sectors of 16 MiB.
    for (at, value) in [(4, 0x504F_7856), (8, 7), (8, u32::MAX), (12, 0x0003_0001), (12, 0x0003_BEEF), (12, 15 << 16)] {
        let mut bytes = sample().build().unwrap();
        set_word(&mut bytes, at, value);
        assert_eq!(read(&open(bytes).unwrap(), "war3map.j").unwrap(), SCRIPT, "{at}: {value:x}");
    }
}

/// An archive whose script is stored as these sectors, which each hold 512 bytes.
fn with_sectors(sectors: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = sample().build().unwrap();
    set_word(&mut bytes, 12, 0);
    let (start, mut offset) = (bytes.len() as u32, 4 * (sectors.len() as u32 + 1));
    for length in [0].into_iter().chain(sectors.iter().map(Vec::len)) {
        offset += length as u32;
        bytes.extend(offset.to_le_bytes());
    }
    bytes.extend(sectors.concat());
    edit_table(&mut bytes, "(block table)", |rows| rows[0] = [start, offset, 512 * sectors.len() as u32, 0x8000_0200]);
    bytes
}

fn zlib_sector(contents: &[u8], level: u32) -> Vec<u8> {
    let mut sector = vec![2];
    flate2::read::ZlibEncoder::new(contents, flate2::Compression::new(level)).read_to_end(&mut sector).unwrap();
    sector
}

#[test]
fn a_sector_that_grew_when_it_was_compressed_is_read() {
    let mut sectors = [zlib_sector(&[1; 512], 0), vec![2; 512], zlib_sector(&[3; 512], 6), zlib_sector(&[4; 512], 6)];
    sectors[3].resize(512, 0);
    assert!(sectors[0].len() > 512);
    let contents = [1, 2, 3, 4].map(|byte| [byte; 512]).concat();
    assert_eq!(read(&open(with_sectors(&sectors)).unwrap(), "war3map.j").unwrap(), contents);

    sectors[0][100] ^= 1;
    let error = open(with_sectors(&sectors)).unwrap().read(&"war3map.j".into()).unwrap_err();
    assert_eq!(error.cause, "damaged (invalid sector length)");
}

proptest! {
    #[test]
    fn fuzz_long_sectors(damage in prop::collection::vec((0..700_usize, any::<u8>()), 0..4)) {
        let mut bytes = with_sectors(&[zlib_sector(&[1; 512], 0), zlib_sector(&[3; 512], 6)]);
        let start = sample().build().unwrap().len();
        for (at, byte) in damage {
            let at = (start + at).min(bytes.len() - 1);
            bytes[at] = byte;
        }
        _ = open(bytes).and_then(|archive| archive.read(&"war3map.j".into()));
    }
}

#[test]
fn a_decoy_header_is_passed_over() {
    let mut bytes = b"MPQ\x1a".to_vec();
    bytes.resize(512, 0x55);
    bytes.extend(sample().build().unwrap());
    assert_eq!(read(&open(bytes).unwrap(), "war3map.j").unwrap(), SCRIPT);
}

#[test]
fn a_hash_table_may_start_at_offset_zero_over_the_header() {
    let mut bytes = sample().build().unwrap();
    let (old_length, table_length) = (bytes.len() as u32, 64 * 16);
    let mut shifted = bytes[..32].to_vec();
    shifted.resize(table_length, 0);
    edit_table(&mut bytes, "(block table)", |blocks| {
        blocks.iter_mut().for_each(|block| block[0] += table_length as u32)
    });
    set_word(&mut shifted, 16, 0);
    set_word(&mut shifted, 20, old_length + table_length as u32);
    set_word(&mut shifted, 24, 64);
    // The header doubles as the first two slots, so their plain words are whatever it decrypts to.
    let mut words: Vec<u32> = (0..8).map(|index| word(&shifted, index * 4)).collect();
    cipher(&mut words, "(hash table)", true);
    words.resize(64 * 4, u32::MAX);
    let slot = hash(b"war3map.j", 0) as usize % 64;
    words[slot * 4..][..4].copy_from_slice(&entry("war3map.j", 0));
    cipher(&mut words, "(hash table)", false);
    let mut shifted: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    shifted.extend(bytes);
    assert_eq!(read(&open(shifted).unwrap(), "war3map.j").unwrap(), SCRIPT);
}

#[test]
fn the_true_entry_is_found_among_tens_of_thousands_of_fakes() {
    let mut bytes = sample().build().unwrap();
    edit_table(&mut bytes, "(hash table)", |slots| {
        *slots = (0..1 << 16).map(|fake: u32| [fake, !fake, fake, fake % 5]).collect();
        let home = hash(b"war3map.j", 0) as usize;
        slots[(home + 3) & 0xFFFF] = entry("war3map.j", 1);
        slots[(home + 40_000) & 0xFFFF] = entry("war3map.j", 0);
    });
    assert_eq!(read(&open(bytes).unwrap(), "war3map.j").unwrap(), SCRIPT);
}

#[test]
fn a_member_in_one_locale_is_found_and_the_neutral_one_wins() {
    let builder = sample().with_in_locale("war3map.wts", 0x407, "Hallo").with_in_locale("war3map.j", 0x407, "falsch");
    let archive = open(builder.build().unwrap()).unwrap();
    assert_eq!(read(&archive, "war3map.wts").unwrap(), b"Hallo");
    assert_eq!(read(&archive, "war3map.j").unwrap(), SCRIPT);
}

#[test]
fn a_member_past_the_limit_is_refused_unread() {
    let mut bytes = ArchiveBuilder::default().with("a.slk", SCRIPT).with("a.mdx", SCRIPT).build().unwrap();
    edit_table(&mut bytes, "(block table)", |blocks| (blocks[0][2], blocks[1][2]) = (33 << 20, 4000 << 20));
    let archive = open(bytes).unwrap();
    let error = |path: &str| archive.read(&path.into()).unwrap_err().to_string();
    assert_eq!(error("a.slk"), "test.w3x: a.slk: it unpacks to 33 MiB, past the limit of 32 MiB");
    assert!(error("a.mdx").ends_with("past the limit of 256 MiB"));
}

#[test]
fn the_cause_of_a_refusal_is_named() {
    let cause = |bytes: &[u8]| open(bytes.to_vec()).err().unwrap().cause;
    assert_eq!(cause(b"hello"), "not an MPQ archive");
    assert!(cause(b"PK\x03\x04").contains("unpack it first"));
    let whole = sample().with_map_header().build().unwrap();
    for length in 4..whole.len() {
        match open(whole[..length].to_vec()) {
            Ok(archive) => assert!(archive.is_cut_short(), "{length}"),
            Err(error) => assert!(error.cause.starts_with("truncated"), "{length}: {error}"),
        }
    }
}

proptest! {
    #[test]
    fn fuzz_archives(
        bytes_changed in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        block_word: prop::sample::Index,
        value in prop_oneof![any::<u32>(), 0..300u32, (0..256u32).prop_map(|flags| 1 << 31 | flags << 8)],
    ) {
        let mut bytes = sample().build().unwrap();
        edit_table(&mut bytes, "(block table)", |blocks| *block_word.get_mut(blocks.as_flattened_mut()) = value);
        for (at, byte) in bytes_changed {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(archive) = open(bytes) {
            for member in archive.members() {
                if let Ok(file) = archive.read(&member.path) {
                    prop_assert_eq!(file.map(|file| file.bytes.len() as u64), Some(member.size));
                }
            }
        }
    }
}
