//! The names of the game's object tables and of their columns.

/// What a table's rows describe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectKind {
    Unit,
    Ability,
    Buff,
    Upgrade,
    Item,
    Destructable,
    Doodad,
}

impl ObjectKind {
    pub const ALL: [Self; 7] =
        [Self::Unit, Self::Ability, Self::Buff, Self::Upgrade, Self::Item, Self::Destructable, Self::Doodad];

    pub fn word(self) -> &'static str {
        ["unit", "ability", "buff", "upgrade", "item", "destructable", "doodad"][self as usize]
    }

    /// The keys that profile files set for this kind, beside the columns of its tables.
    pub fn profile_keys(self) -> impl Iterator<Item = &'static str> {
        let own = match self {
            Self::Unit => UNIT_KEYS,
            Self::Ability | Self::Buff => ABILITY_KEYS,
            _ => "",
        };
        COMMON_KEYS.split_whitespace().chain(own.split_whitespace())
    }
}

pub struct StockTable {
    pub path: &'static str,
    pub kind: ObjectKind,
    columns: &'static str,
}

impl StockTable {
    /// The id column first. An ability's columns for level 1 stand for those of every level.
    /// Empty for the kinds that only maps change, since maps name fields by id.
    pub fn columns(&self) -> impl Iterator<Item = &'static str> {
        self.columns.split_whitespace()
    }
}

pub const STOCK_TABLES: &[StockTable] = &[
    StockTable {
        path: r"Units\UnitData.slk",
        kind: ObjectKind::Unit,
        columns: "unitID race prio threat valid deathType death canSleep cargoSize movetp moveHeight moveFloor \
            turnRate propWin orientInterp formation targType pathTex fatLOS points buffType buffRadius nameCount \
            canFlee requireWaterRadius isBuildOn canBuildOn InBeta version",
    },
    StockTable {
        path: r"Units\UnitBalance.slk",
        kind: ObjectKind::Unit,
        columns: "unitBalanceID level type goldcost lumbercost goldRep lumberRep fmade fused bountydice bountysides \
            bountyplus lumberbountydice lumberbountysides lumberbountyplus stockMax stockRegen stockStart HP \
            realHP regenHP regenType manaN realM mana0 regenMana def defUp realdef defType spd minSpd maxSpd \
            bldtm reptm sight nsight STR INT AGI STRplus INTplus AGIplus abilTest Primary upgrades tilesets \
            nbrandom isbldg preventPlace requirePlace repulse repulseParam repulseGroup repulsePrio collision \
            InBeta stockInitial",
    },
    StockTable {
        path: r"Units\UnitUI.slk",
        kind: ObjectKind::Unit,
        columns: "unitUIID file fileVerFlags unitSound tilesetSpecific name unitClass special campaign inEditor \
            hiddenInEditor hostilePal dropItems nbmmIcon useClickHelper hideHeroBar hideHeroMinimap \
            hideHeroDeathMsg hideOnMinimap blend scale scaleBull maxPitch maxRoll elevPts elevRad fogRad walk \
            run selZ weap1 weap2 teamColor customTeamColor armor modelScale red green blue uberSplat unitShadow \
            buildingShadow shadowW shadowH shadowX shadowY shadowOnWater selCircOnWater occH InBeta",
    },
    StockTable {
        path: r"Units\UnitWeapons.slk",
        kind: ObjectKind::Unit,
        columns: "unitWeapID weapsOn acquire minRange castpt castbsw launchX launchY launchZ launchSwimZ impactZ \
            impactSwimZ weapType1 targs1 showUI1 rangeN1 RngTst RngBuff1 atkType1 weapTp1 cool1 mincool1 dice1 \
            sides1 dmgplus1 dmgUp1 mindmg1 avgdmg1 maxdmg1 dmgpt1 backSw1 Farea1 Harea1 Qarea1 Hfact1 Qfact1 \
            splashTargs1 targCount1 damageLoss1 spillDist1 spillRadius1 DmgUpg dmod1 DPS weapType2 targs2 \
            showUI2 rangeN2 RngTst2 RngBuff2 atkType2 weapTp2 cool2 mincool2 dice2 sides2 dmgplus2 dmgUp2 \
            mindmg2 avgdmg2 maxdmg2 dmgpt2 backSw2 Farea2 Harea2 Qarea2 Hfact2 Qfact2 splashTargs2 targCount2 \
            damageLoss2 spillDist2 spillRadius2 InBeta unitWeaponID",
    },
    StockTable {
        path: r"Units\UnitAbilities.slk",
        kind: ObjectKind::Unit,
        columns: "unitAbilID auto abilList heroAbilList InBeta",
    },
    StockTable {
        path: r"Units\AbilityData.slk",
        kind: ObjectKind::Ability,
        columns: "alias code version useInEditor hero item race checkDep levels reqLevel levelSkip priority targs1 \
            Cast1 Dur1 HeroDur1 Cool1 Cost1 Area1 Rng1 DataA1 DataB1 DataC1 DataD1 DataE1 DataF1 DataG1 DataH1 \
            DataI1 UnitID1 BuffID1 EfctID1 InBeta DataJ1",
    },
    StockTable {
        path: r"Units\AbilityBuffData.slk",
        kind: ObjectKind::Buff,
        columns: "alias code isEffect version useInEditor race InBeta",
    },
    StockTable {
        path: r"Units\UpgradeData.slk",
        kind: ObjectKind::Upgrade,
        columns: "upgradeid class race used global maxlevel inherit goldbase goldmod lumberbase lumbermod timebase \
            timemod effect1 base1 mod1 code1 effect2 base2 mod2 code2 effect3 base3 mod3 code3 effect4 base4 \
            mod4 code4 version InBeta",
    },
    StockTable {
        path: r"Units\ItemData.slk",
        kind: ObjectKind::Item,
        columns: "itemID class Level oldLevel abilList cooldownID ignoreCD uses prio usable perishable droppable \
            pawnable sellable pickRandom powerup drop stockMax stockRegen stockStart goldcost lumbercost HP morph \
            armor file scale selSize colorR colorG colorB InBeta",
    },
    StockTable { path: r"Units\DestructableData.slk", kind: ObjectKind::Destructable, columns: "" },
    StockTable { path: r"Doodads\Doodads.slk", kind: ObjectKind::Doodad, columns: "" },
];

const COMMON_KEYS: &str = "Name EditorSuffix Tip Ubertip Hotkey Art Buttonpos Requires Requiresamount Requirescount Requires1 \
    Requires2";
const UNIT_KEYS: &str = "Propernames Description Awakentip Revivetip Animprops Attachmentanimprops Attachmentlinkprops \
    Boneprops Missileart Missilearc Missilespeed MissileHoming Specialart Targetart Casterupgradeart \
    ScoreScreenIcon Builds Trains Researches Upgrade Revive Sellunits Sellitems Makeitems DependencyOr \
    BuildingSoundLabel MovementSoundLabel RandomSoundLabel LoopingSoundFadeIn LoopingSoundFadeOut";
const ABILITY_KEYS: &str = "Order Orderon Orderoff Unorder Animnames Unart Untip Unubertip Unhotkey Unbuttonpos Researchart \
    Researchtip Researchubertip Researchhotkey Researchbuttonpos Casterart Casterattach Casterattach1 \
    Casterattachcount Targetart Targetattach Targetattach1 Targetattach2 Targetattach3 Targetattach4 \
    Targetattach5 Targetattachcount Effectart Effectattach Specialart Specialattach Areaeffectart \
    Lightningeffect Missileart Missilearc Missilespeed MissileHoming Effectsound Effectsoundlooped \
    Buffart Bufftip Buffubertip EditorName Spelldetail";
