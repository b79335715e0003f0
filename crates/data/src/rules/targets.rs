//! Target masks: which things a weapon or an ability may be used on (C7).

use crate::Problem;
use crate::tables::Record;

bitflags::bitflags! {
    /// What is true of a possible target, as seen by whoever aims at it.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub struct Traits: u32 {
        const GROUND = 1;
        const AIR = 1 << 1;
        const STRUCTURE = 1 << 2;
        const WARD = 1 << 3;
        const ITEM = 1 << 4;
        const TREE = 1 << 5;
        const WALL = 1 << 6;
        const DEBRIS = 1 << 7;
        const DECORATION = 1 << 8;
        const BRIDGE = 1 << 9;
        const TERRAIN = 1 << 10;
        const OWN = 1 << 11;
        const ALLY = 1 << 12;
        const NEUTRAL = 1 << 13;
        const ENEMY = 1 << 14;
        const ITSELF = 1 << 15;
        const OTHER = 1 << 16;
        const ALIVE = 1 << 17;
        const DEAD = 1 << 18;
        const ORGANIC = 1 << 19;
        const MECHANICAL = 1 << 20;
        const HERO = 1 << 21;
        const NON_HERO = 1 << 22;
        const ANCIENT = 1 << 23;
        const NON_ANCIENT = 1 << 24;
        const SAPPER = 1 << 25;
        const NON_SAPPER = 1 << 26;
        const VULNERABLE = 1 << 27;
        const INVULNERABLE = 1 << 28;
    }
}

impl Traits {
    const CLASSES: Self = Self::from_bits_retain((1 << 11) - 1);
    const SIDES: Self = Self::OWN.union(Self::ALLY).union(Self::NEUTRAL).union(Self::ENEMY);

    const GROUPS: [Self; 9] = [
        Self::CLASSES,
        Self::SIDES,
        Self::ITSELF.union(Self::OTHER),
        Self::ALIVE.union(Self::DEAD),
        Self::ORGANIC.union(Self::MECHANICAL),
        Self::HERO.union(Self::NON_HERO),
        Self::ANCIENT.union(Self::NON_ANCIENT),
        Self::SAPPER.union(Self::NON_SAPPER),
        Self::VULNERABLE.union(Self::INVULNERABLE),
    ];

    const WORDS: &[(&str, Self)] = &[
        ("ground", Self::GROUND),
        ("air", Self::AIR),
        ("structure", Self::STRUCTURE),
        ("ward", Self::WARD),
        ("item", Self::ITEM),
        ("tree", Self::TREE),
        ("wall", Self::WALL),
        ("debris", Self::DEBRIS),
        ("decoration", Self::DECORATION),
        ("bridge", Self::BRIDGE),
        ("terrain", Self::TERRAIN),
        ("player", Self::OWN),
        ("ally", Self::ALLY),
        ("allies", Self::ALLY),
        ("friend", Self::OWN.union(Self::ALLY)),
        ("neutral", Self::NEUTRAL),
        ("enemy", Self::ENEMY),
        ("enemies", Self::ENEMY),
        ("self", Self::ITSELF),
        ("notself", Self::OTHER),
        ("alive", Self::ALIVE),
        ("dead", Self::DEAD),
        ("organic", Self::ORGANIC),
        ("mechanical", Self::MECHANICAL),
        ("hero", Self::HERO),
        ("nonhero", Self::NON_HERO),
        ("ancient", Self::ANCIENT),
        ("nonancient", Self::NON_ANCIENT),
        ("sapper", Self::SAPPER),
        ("nonsapper", Self::NON_SAPPER),
        ("vuln", Self::VULNERABLE),
        ("vulnerable", Self::VULNERABLE),
        ("invu", Self::INVULNERABLE),
        ("invulnerable", Self::INVULNERABLE),
        ("none", Self::empty()),
    ];

    /// The traits that a list of target words names.
    pub fn read(record: &Record, field: &str) -> Result<Self, Problem> {
        record.words(field).map(|word| record.choose(field, word, Self::WORDS)).collect()
    }

    /// The word for each trait, for explanations.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.iter().filter_map(|one| Self::WORDS.iter().find(|(_, named)| *named == one).map(|&(word, _)| word))
    }
}

/// Words come in groups, such as `air,ground` or `hero,nonhero`. A target must match a word of each group that has
/// any named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TargetMask {
    allowed: Traits,
    named: Traits,
}

impl TargetMask {
    pub fn read(record: &Record, field: &str) -> Result<Self, Problem> {
        Traits::read(record, field).map(Self::new)
    }

    fn new(named: Traits) -> Self {
        let mut allowed = named;
        for group in Traits::GROUPS.into_iter().filter(|&group| !named.intersects(group)) {
            allowed |= group;
        }
        // Beside a side, as in `friend,self`, `self` adds a target and takes none away.
        if named.contains(Traits::ITSELF) && named.intersects(Traits::SIDES) {
            allowed |= Traits::OTHER;
        }
        Self { allowed, named }
    }

    /// Whether it lists any of these itself, and does not just allow them by naming none of their group.
    pub fn names(self, traits: Traits) -> bool {
        self.named.intersects(traits)
    }

    /// The traits that rule the target out. None means that it is allowed.
    #[inline]
    pub fn objections(self, target: Traits) -> Traits {
        let mut objections = target.difference(self.allowed);
        if target.intersection(self.allowed).intersects(Traits::CLASSES) {
            objections.remove(Traits::CLASSES);
        }
        objections
    }

    #[inline]
    pub fn allows(self, target: Traits) -> bool {
        self.objections(target).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_named_groups_restrict() {
        let corpse = Traits::GROUND | Traits::ENEMY | Traits::OTHER | Traits::DEAD | Traits::MECHANICAL;
        assert!(TargetMask::new(Traits::empty()).allows(corpse));
        assert!(TargetMask::new(Traits::DEAD | Traits::AIR | Traits::GROUND).allows(corpse));
        assert_eq!(TargetMask::new(Traits::DEAD | Traits::ORGANIC).objections(corpse), Traits::MECHANICAL);
        assert_eq!(TargetMask::new(Traits::AIR | Traits::OWN).objections(corpse), Traits::GROUND | Traits::ENEMY);
        assert!(TargetMask::new(Traits::ITSELF | Traits::ENEMY).allows(corpse));
        assert!(!TargetMask::new(Traits::ITSELF).allows(corpse));
    }
}
