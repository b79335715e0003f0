//! Packs a folder of game files into a CASC storage, to try other readers on it and to measure ours.
//!
//! `write_casc FILES STORAGE COUNT [--text-root]` adds small files until the storage has COUNT.

use gravefire_formats::FileSource;
use gravefire_formats::casc::StorageBuilder;
use gravefire_formats::source::Folder;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (files, storage, count, mut builder, root) = match &arguments[..] {
        [files, storage, count] => (files, storage, count, StorageBuilder::default(), "War3.w3mod"),
        [files, storage, count, flag] if flag == "--text-root" => {
            (files, storage, count, StorageBuilder::default().with_text_root(), "War3.mpq")
        }
        _ => return Err("usage: write_casc FILES STORAGE COUNT [--text-root]".into()),
    };
    let files = Folder::open(files.as_ref())?;
    let paths = files.list();
    for path in &paths {
        builder = builder.with(&format!("{root}:{path}"), files.read(path)?.ok_or("a file has gone")?.bytes);
    }
    // They all go in the one manifest that every command reads, which is the worst case.
    for number in paths.len()..count.parse()? {
        let path = format!("{root}:Doodads/Filler/Group{}/Filler{number}/Filler{number}_Diffuse.dds", number % 997);
        builder = builder.with(&path, number.to_string());
    }
    Ok(builder.write(storage.as_ref())?)
}
