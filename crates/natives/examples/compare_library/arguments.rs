//! Arguments for a function, as Lua that `stage.lua` can run.

use crate::declarations::Signature;
use gravefire_base::Random;

/// From this round on, a handle may be null and a number extreme.
const FIRST_ODD_ROUND: usize = 8;

/// By a part of an integer's name, the ids that it may stand for.
const IDS: [(&str, &[&str]); 8] = [
    ("unitid", &["hfoo", "Hpal", "hhou", "unec"]),
    ("unittype", &["hfoo", "Hpal", "hhou"]),
    ("itemid", &["phea", "rat6"]),
    ("objectid", &["LTlt"]),
    ("abil", &["Arai", "AHhb", "AInv"]),
    ("buff", &["BTLF", "Brai"]),
    ("tech", &["Rusl", "hfoo"]),
    ("terraintype", &["Ldrt", "Lgrs"]),
];

fn pick<'a>(choices: &[&'a str], random: &mut Random) -> &'a str {
    choices[random.below(choices.len() as u32) as usize]
}

fn constants_of(kind: &str) -> Vec<&'static str> {
    let constant =
        |line: &'static str| line.strip_prefix("constant ")?.strip_prefix(kind)?.strip_prefix(' ')?.split(' ').next();
    include_str!("../../api.txt").lines().filter_map(constant).collect()
}

fn argument(kind: &str, name: &str, round: usize, random: &mut Random) -> String {
    let (name, is_odd) = (name.to_ascii_lowercase(), round >= FIRST_ODD_ROUND && random.below(3) == 0);
    let ids = IDS.iter().find(|(part, _)| name.contains(part));
    match kind {
        "integer" if let Some((_, ids)) = ids => format!("FourCC('{}')", pick(ids, random)),
        "integer" if is_odd => pick(&["-1", "-7", "13", "100", "2003"], random).into(),
        "integer" => pick(&["0", "0", "1", "1", "2", "2", "3", "4", "5", "6", "7"], random).into(),
        "real" if is_odd => pick(&["-1.0", "-250.0", "0.0", "4000.0"], random).into(),
        "real" => pick(&["0.0", "0.5", "1.0", "2.0", "3.25", "30.0", "75.0", "100.0", "300.0"], random).into(),
        "boolean" => pick(&["true", "false"], random).into(),
        "string" if name.contains("order") => pick(&["'move'", "'attack'", "'stop'", "'smart'"], random).into(),
        "string" if is_odd => "''".into(),
        "string" => pick(&["'a'", "'b'", "'Two words'", "'origin'"], random).into(),
        _ => match constants_of(kind) {
            constants if !constants.is_empty() => pick(&constants, random).into(),
            _ if is_odd && kind != "code" => "nil".into(),
            _ => format!("any('{kind}', {})", random.below(60)),
        },
    }
}

pub fn generate(signature: &Signature, round: usize, random: &mut Random) -> String {
    let each = signature.parameters.iter().map(|(kind, name)| argument(kind, name, round, random));
    each.collect::<Vec<_>>().join(", ")
}
