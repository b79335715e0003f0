//! Each creep's model and icons. Its rows tint and enlarge it for the stronger kinds.

use super::gear::{Garb::*, Gear, Weapon::*};
use super::reptiles::Shell::{Smooth, Spiked, Spouting};
use super::row::Row;
use super::*;
use crate::art::ModelRecipe;
use crate::art::icons::types::creeps::{COLD, DRY, GLOOM, HELL, SEA, WOODS, body, head};
use crate::art::kit::{Paint::*, Painting};

/// A line is `Folder/Model: family(look) * size, framing(backdrop) icons;`. The model's file is
/// `Units\Folder\Model\Model`, or `Units\Folder\Other\Model` after `in Other`.
macro_rules! creeps {
    (@path $folder:ident $name:ident) => { creeps!(@path $folder $name $name) };
    (@path $folder:ident $name:ident $inner:ident) => {
        concat!(r"Units\", stringify!($folder), r"\", stringify!($inner), r"\", stringify!($name))
    };
    ($($folder:ident/$name:ident $(in $inner:ident)?: $file:ident::$family:ident($($look:expr),*) * $size:literal
        $(, $framing:ident($backdrop:ident) $($icon:literal)+)?;)*) => {
        pub const DESIGNS: &[ModelRecipe] = &[
            (r"Gravefire\GenericCreep", creep::build),
            $({
                const PATH: &str = creeps!(@path $folder $name $($inner)?);
                (PATH, || $file::$family(&Row::of(PATH) $(, $look)*).scaled($size))
            },)*
        ];
        pub const ICONS: &[Painting] = &[$($($((
            concat!(r"ReplaceableTextures\CommandButtons\BTN", $icon, ".blp"),
            || $framing(stringify!($name), $backdrop),
        ),)+)?)*];
    };
}

creeps! {
    Creeps/Gnoll: beastfolk::gnoll([Amber, Rust], Gear(Mace, Bare)) * 1.1, head(WOODS) "Gnoll";
    Creeps/GnollArcher: beastfolk::gnoll([Hide, Timber], Gear(Bow, Hunter)) * 1.1, head(WOODS) "GnollArcher";
    Creeps/GnollWarden: beastfolk::gnoll([Stone, Ash], Gear(Staff(Moonlight), Shaman(Teal))) * 0.9, head(WOODS) "GnollWarden";
    Creeps/GnollOverseer: beastfolk::gnoll([Rust, Soot], Gear(GreatAxe, Chief)) * 1.0, head(WOODS) "GnollKing";
    Creeps/Kobold: beastfolk::kobold(Basalt, Gear(Pick, Bare)) * 1.15, head(DRY) "Kobold";
    Creeps/KoboldGeomancer: beastfolk::kobold(Rock, Gear(Staff(Ember), Robed(Meat))) * 1.0, head(DRY) "KoboldGeomancer";
    Creeps/RazorMane: beastfolk::quillboar([Rust, Bone], Gear(Club, Bare)) * 0.95, head(DRY) "Razorback";
    Creeps/Bristleback: beastfolk::quillboar([Pallor, Timber], Gear(Javelin, Bare)) * 1.0;
    Creeps/RazorManeChief: beastfolk::quillboar([Ash, Ginger], Gear(Maul, Chief)) * 1.05, head(DRY) "RazorManeChief";
    Creeps/Furbolg: beastfolk::bearfolk([Leather, Timber], Gear(Claws, Bare)) * 1.1, head(WOODS) "Furbolg";
    Creeps/FurbolgTracker: beastfolk::bearfolk([Amber, Leather], Gear(Net, Hunter)) * 1.1, head(WOODS) "FurbolgTracker";
    Creeps/FurbolgShaman: beastfolk::bearfolk([Rock, Earth], Gear(Staff(Witchlight), Shaman(Fern))) * 1.15, head(WOODS) "FurbolgShaman";
    Creeps/FurbolgElder: beastfolk::bearfolk([Ash, Granite], Gear(Maul, Chief)) * 1.1, head(WOODS) "FurbolgElder";
    Creeps/FurbolgPanda: beastfolk::bearfolk([Linen, Soot], Gear(Glaive, Bare)) * 1.15, head(WOODS) "FurbolgPanda";
    Creeps/PolarFurbolg: beastfolk::bearfolk([Snow, Marble], Gear(Claws, Warrior)) * 1.15, head(COLD) "PolarFurbolg" "PolarFurbolgElder";
    Creeps/PolarFurbolgTracker: beastfolk::bearfolk([Snow, Ice], Gear(Staff(Moonlight), Shaman(Azure))) * 1.15, head(COLD) "PolarFurbolgShaman" "PolarFurbolgTracker";
    Creeps/Owlbear: beastfolk::owlbear() * 0.92, head(COLD) "OwlBear";
    Creeps/Satyr: beastfolk::satyr([Rose, Timber], Gear(Sabre, Bare)) * 0.85, head(GLOOM) "Satyr";
    Creeps/SatyrTrickster: beastfolk::satyr([Lilac, Soot], Gear(Staff(Dreadlight), Bare)) * 0.85, head(WOODS) "SatyrTrickster";
    Creeps/SatyrHellcaller: beastfolk::satyr([Meat, Soot], Gear(Glaive, Chief)) * 1.7;
    Creeps/Tuskar: beastfolk::walrus([Leather, Hide], Gear(Club, Bare)) * 1.3, head(COLD) "TuskaarBrown";
    Creeps/TuskarRanged: beastfolk::walrus([Amber, Chitin], Gear(Javelin, Hunter)) * 1.3, head(COLD) "TuskaarGold";
    Creeps/TuskarLord: beastfolk::walrus([Granite, Timber], Gear(Maul, Chief)) * 1.3, head(COLD) "TuskaarBlack";

    Creeps/ForestTroll: trolls::troll([Teal, Meat], Gear(Hatchets, Bare)) * 1.0, head(DRY) "ForestTroll";
    Creeps/ForestTrollTrapper: trolls::troll([Teal, Ginger], Gear(Net, Hunter)) * 1.05, head(DRY) "ForestTrollTrapper";
    Creeps/ForestTrollShadowPriest: trolls::troll([Teal, Linen], Gear(Staff(Ember), Shaman(Rust))) * 0.95, head(DRY) "ForestTrollShadowPriest";
    Creeps/DarkTroll: trolls::troll([Basalt, Lilac], Gear(Hatchets, Bare)) * 1.05, head(DRY) "DarkTroll";
    Creeps/DarkTrollTrapper: trolls::troll([Basalt, Rose], Gear(Net, Hunter)) * 1.0, head(DRY) "DarkTrollTrapper";
    Creeps/DarkTrollShadowPriest: trolls::troll([Basalt, Linen], Gear(Staff(Dreadlight), Shaman(Shroud))) * 1.0, head(DRY) "DarkTrollShadowPriest";
    Creeps/IceTroll: trolls::troll([Ice, Snow], Gear(Hatchets, Warrior)) * 1.0, head(COLD) "IceTroll" "IceTrollBeserker";
    Creeps/IceTrollShadowPriest: trolls::troll([Ice, Snow], Gear(Staff(Moonlight), Shaman(Azure))) * 0.95, head(COLD) "IceTrollShadowPriest" "IceTrollShaman";
    Creeps/Ogre: trolls::ogre(Skin, Gear(Club, Bare)) * 0.9, head(WOODS) "Ogre";
    Creeps/OgreMagi: trolls::ogre(Marble, Gear(Staff(Ember), Robed(Shroud))) * 0.95, head(WOODS) "OgreMagi";
    Creeps/OgreLord: trolls::ogre(Hide, Gear(Maul, Chief)) * 0.95, head(WOODS) "OgreLord";

    Creeps/Murloc: fishfolk::angler([Teal, Ginger, Lamplight], Gear(Knives, Bare)) * 1.05, head(DRY) "Murloc";
    Creeps/MurlocWarrior: fishfolk::angler([Azure, Gold, Lamplight], Gear(Net, Bare)) * 0.95;
    Creeps/MurlocNightcrawler: fishfolk::angler([Shroud, Teal, Moonlight], Gear(Sabre, Bare)) * 0.9, head(SEA) "MurlocNightCrawler";
    Creeps/MurlocFlesheater: fishfolk::flesheater() * 0.9, head(SEA) "MurlocFlesheater";
    Creeps/MurlocMutant: fishfolk::angler([Olive, Lilac, Witchlight], Gear(Club, Warrior)) * 1.05, head(SEA) "MurlocMutant";
    Creeps/MurgulTideWarrior: fishfolk::sharkfolk([Frost, Teal], Gear(Trident, Bare)) * 1.2, head(SEA) "MurgulTideWarrior";
    Creeps/MurgulBloodGill: fishfolk::sharkfolk([Pallor, Meat], Gear(Staff(Ember), Bare)) * 1.15, head(SEA) "MurgulBloodGill";
    Creeps/MurgulReaver: fishfolk::sharkfolk([Granite, Meat], Gear(GreatAxe, Warrior)) * 1.1;
    Creeps/MurgulShadowCaster: fishfolk::sharkfolk([Basalt, Lilac], Gear(Staff(Dreadlight), Robed(Shroud))) * 1.1, head(SEA) "MurgulShadowCaster";

    Creeps/Sasquatch: giants::sasquatch([Leather, Rust], Gear(Club, Bare)) * 1.2, head(WOODS) "Sasquatch";
    Creeps/SasquatchShaman: giants::sasquatch([Rock, Stone], Gear(Staff(Witchlight), Shaman(Moss))) * 1.3, head(WOODS) "SasquatchShaman";
    Creeps/JungleBeast: giants::jungle_ape(Gear(Claws, Bare)) * 1.1, head(DRY) "JungleBeast";
    Creeps/Wendigo: giants::wendigo(Gear(Claws, Bare)) * 1.15, head(COLD) "Wendigo";
    Creeps/WendigoShaman: giants::wendigo(Gear(Staff(Moonlight), Robed(Azure))) * 1.2;
    Creeps/SeaGiant: giants::sea_giant([Frost, Rose], Gear(Anchor, Bare)) * 1.25, head(SEA) "SeaGiant";
    Creeps/SeaGiantGreen: giants::sea_giant([Teal, Ginger], Gear(Trident, Bare)) * 1.2, head(SEA) "SeaGiantGreen";

    Creeps/Bandit: outlaws::bandit([Rust, Timber], Gear(Sabre, Bare)) * 0.95, head(WOODS) "Bandit";
    Creeps/BanditSpearThrower: outlaws::bandit([Moss, Needle], Gear(Javelin, Hunter)) * 0.92, head(DRY) "BanditSpearThrower";
    Creeps/BanditLord: centaurs::bandit_lord(Gear(Sabre, Chief)) * 1.05, head(WOODS) "BanditLord";
    Creeps/BanditMage: outlaws::wizard([Shroud, Stone], Gear(Staff(Ember), Robed(Shroud))) * 1.15, head(DRY) "BanditMage";
    Creeps/HumanMage: outlaws::wizard([Teal, Ginger], Gear(Staff(Lamplight), Robed(Teal))) * 0.9;
    Creeps/OrcWarlock: outlaws::warlock(Gear(Staff(Dreadlight), Robed(Chitin))) * 1.1, head(GLOOM) "OrcWarlock";
    Other/Dranai: outlaws::exile([Basalt, Amber], Gear(Knives, Bare)) * 1.1, head(HELL) "Dranai";
    Other/DranaiWhite: outlaws::exile([Marble, Ash], Gear(Glaive, Warrior)) * 1.1;
    Other/DranaiMage: outlaws::exile([Basalt, Moss], Gear(Staff(Moonlight), Robed(Teal))) * 1.15, head(HELL) "DranaiMage";
    Other/DalaranMutant: outlaws::mutant([Rot, Witchlight], Gear(Claws, Bare)) * 0.85, head(GLOOM) "DalaranMutant";
    Other/DalaranReject: outlaws::mutant([Pallor, Dreadlight], Gear(Club, Bare)) * 1.0, head(GLOOM) "DalaranReject";
    Creeps/SkeletonArcher: outlaws::skeleton(false, Gear(Bow, Hunter)) * 0.95, head(GLOOM) "SkeletonArcher";
    Creeps/SkeletonOrc: outlaws::skeleton(true, Gear(GreatAxe, Warrior)) * 1.05, head(GLOOM) "SkeletalOrc" "SkeletalOrcGrunt" "SkeletalOrcChampion";

    Demon/Demoness: demons::temptress([Rose, Meat], Gear(Whip, Bare)) * 1.05, head(GLOOM) "Demoness";
    Demon/DemonessBlue: demons::temptress([Ice, Shroud], Gear(Glaive, Warrior)) * 1.1, head(HELL) "BlueDemoness";
    Demon/EredarWarlock: demons::sorcerer([Meat, Witchlight], Gear(Staff(Witchlight), Robed(Ash))) * 0.9;
    Demon/EredarWarlockPurple: demons::sorcerer([Lilac, Ember], Gear(Staff(Ember), Robed(Shroud))) * 0.9, head(HELL) "EredarWarlockPurple";
    Demon/Felgaurd: demons::guard([Meat, Lamplight], Gear(Glaive, Warrior)) * 1.0, head(GLOOM) "FelGuard";
    Demon/FelgaurdBlue: demons::guard([Azure, Witchlight], Gear(GreatAxe, Chief)) * 1.05, head(HELL) "FelGuardBlue";
    Demon/Felhound: demons::hound([Meat, Witchlight]) * 1.15, head(GLOOM) "FelHound";
    Creeps/FelstalkerPurple: demons::hound([Shroud, Roselight]) * 1.1, head(HELL) "PurpleFelhound";
    Creeps/FacelessOne: demons::faceless([Lilac, Lamplight], Gear(Claws, Bare)) * 0.9, head(SEA) "FacelessOne";
    Creeps/Unbroken: demons::faceless([Rust, Witchlight], Gear(Mace, Warrior)) * 1.9, head(SEA) "Unbroken";

    Creeps/RockGolem: constructs::rock_golem() * 1.3, body(WOODS) "RockGolem";
    Creeps/GolemStatue: constructs::war_golem() * 1.1, body(DRY) "ArmorGolem";
    Creeps/CorruptedEnt: constructs::blighted_tree() * 1.0, body(DRY) "CorruptedEnt";
    Creeps/InfernalCannonCannon: constructs::furnace(Ember, 1) * 1.3, body(HELL) "InfernalCannon";
    Creeps/InfernalCannonFlame: constructs::furnace(Witchlight, 2) * 1.2, body(HELL) "InfernalFlameCannon";

    Creeps/BansheeGhost: spirits::ghost() * 0.9, head(GLOOM) "Ghost";
    Creeps/Revenant: spirits::revenant([Basalt, Snow], Gear(Mace, Warrior)) * 1.1, head(GLOOM) "Revenant";
    Creeps/RevenantOfTheWaves: spirits::revenant([Teal, Witchlight], Gear(Trident, Warrior)) * 1.1, head(SEA) "DeepLordRevenant";
    Creeps/VoidWalker: spirits::void_spirit() * 1.0, head(DRY) "VoidWalker";
    Creeps/SeaElemental: spirits::sea_spirit() * 1.15, head(COLD) "SeaElemental";
    Creeps/SludgeMonster: spirits::sludge() * 1.1, body(GLOOM) "SludgeCreature";

    Creeps/Centaur: centaurs::centaur([Leather, Soot], Gear(GreatAxe, Bare)) * 0.85, head(DRY) "Centaur";
    Creeps/CentaurArcher: centaurs::centaur([Hide, Rust], Gear(Bow, Hunter)) * 0.9, head(WOODS) "CentaurArcher";
    Creeps/CentaurKhan: centaurs::centaur([Ash, Linen], Gear(Glaive, Chief)) * 0.9, head(DRY) "CentaurKhan";
    Creeps/MagnataurBrown: centaurs::ox_giant([Leather, Hide], Gear(Club, Bare)) * 1.05, head(COLD) "Magnataur";
    Creeps/Magnataur: centaurs::ox_giant([Ash, Pallor], Gear(GreatAxe, Warrior)) * 1.1, head(COLD) "MagnataurBrown";
    Creeps/MagnataurBlue: centaurs::ox_giant([Snow, Azure], Gear(Maul, Chief)) * 1.15, head(COLD) "BlueMagnataur";
    Creeps/DragonSpawnBlue: centaurs::dragonkin([Azure, Ice], Gear(Trident, Bare)) * 1.15, head(DRY) "BlueDragonSpawn" "PurpleDragonSpawn";
    Creeps/DragonSpawnGreen: centaurs::dragonkin([Teal, Gold], Gear(Staff(Moonlight), Robed(Azure))) * 1.15, head(DRY) "GreenDragonSpawn";
    Creeps/DragonSpawnPurple: centaurs::dragonkin([Lilac, Azure], Gear(Sabre, Warrior)) * 1.15;

    Creeps/TimberWolf: beasts::wolf([Rock, Plaster, Lamplight]) * 1.25, head(WOODS) "TimberWolf";
    Creeps/WhiteWolf: beasts::wolf([Snow, Ice, Moonlight]) * 1.1;
    Creeps/DireWolf: beasts::dire_wolf() * 1.35, head(DRY) "DireWolf";
    Creeps/PolarBear: beasts::polar_bear() * 1.15, head(COLD) "FrostBear";
    Creeps/Mammoth: beasts::mammoth([Leather, Rust, Bone]) * 1.1, head(COLD) "Mammoth";
    Creeps/MammothBlack: beasts::mammoth([Ash, Granite, Ice]) * 1.15, head(COLD) "BlackMammoth";
    Creeps/SpiritPig: beasts::pig([Ice, Moonlight], Some(Moonlight)) * 1.3;

    Creeps/SeaTurtle: reptiles::turtle([Olive, Needle], Smooth) * 1.4, body(SEA) "SeaTurtleGreen";
    Creeps/SeaTurtleRange: reptiles::turtle([Frost, Teal], Spouting) * 1.4;
    Creeps/GiantSeaTurtle: reptiles::turtle([Olive, Moss], Spiked) * 1.5;
    Creeps/GiantSeaTurtleRange: reptiles::turtle([Frost, Chitin], Spouting) * 1.4;
    Creeps/DragonSeaTurtle: reptiles::turtle([Meat, Ash], Spiked) * 1.55, body(SEA) "SeaTurtleRed";
    Creeps/ThunderLizard: reptiles::storm_lizard() * 1.05, head(DRY) "ThunderLizard";
    Creeps/ThunderLizardSalamander: reptiles::salamander([Meat, Gold]) * 1.2, head(GLOOM) "ThunderLizardSalamander";
    Creeps/ThunderLizardVizier: reptiles::salamander([Ash, Ginger]) * 1.2, head(DRY) "ThunderLizardVizier";
    Creeps/Hydra: reptiles::hydra() * 1.1, head(SEA) "GreenHydra";

    Creeps/RedDragon: flyers::dragon([Meat, Ginger, Lamplight]) * 1.0, head(DRY) "RedDragon";
    Creeps/RedDragonWelp: flyers::whelp([Meat, Ginger, Lamplight]) * 1.1;
    Creeps/BlackDragon: flyers::dragon([Ash, Rust, Ember]) * 1.05, head(DRY) "BlackDragon";
    Creeps/BlackDragonWelp: flyers::whelp([Ash, Rust, Ember]) * 1.1;
    Creeps/AzureDragon: flyers::dragon([Azure, Ice, Moonlight]) * 1.0, head(DRY) "AzureDragon";
    Creeps/AzureDragonWelp: flyers::whelp([Azure, Ice, Moonlight]) * 1.1;
    Creeps/BronzeDragon: flyers::dragon([Amber, Straw, Moonlight]) * 1.0, head(COLD) "BronzeDragon";
    Creeps/BronzeDragonWelp: flyers::whelp([Amber, Straw, Moonlight]) * 1.1;
    Creeps/GreenDragon: flyers::dragon([Needle, Frost, Lamplight]) * 1.0, head(DRY) "GreenDragon";
    Creeps/GreenDragonWelp: flyers::whelp([Needle, Frost, Lamplight]) * 1.1;
    Creeps/NetherDragon: flyers::dragon([Shroud, Dreadlight, Witchlight]) * 1.2, head(SEA) "NetherDragon";
    Creeps/Harpy: flyers::harpy([Rust, Hide], Gear(Javelin, Bare)) * 1.0, head(WOODS) "Harpy";
    Creeps/HarpyWitch: flyers::harpy([Teal, Ice], Gear(Staff(Moonlight), Bare)) * 1.05, head(GLOOM) "HarpyWitch";
    Creeps/HarpyQueen: flyers::harpy([Shroud, Rose], Gear(Staff(Roselight), Chief)) * 1.0, head(DRY) "HarpyQueen";

    Creeps/Spider: crawlers::spider([Leather, Straw, Ember]) * 1.7, body(WOODS) "Spider";
    Creeps/SpiderBlack: crawlers::spider([Soot, Meat, Ember]) * 1.05, body(DRY) "SpiderBlack";
    Creeps/SpiderBlue: crawlers::spider([Azure, Ice, Witchlight]) * 1.4, body(DRY) "SpiderBlue";
    Creeps/SpiderGreen: crawlers::spider([Fern, Gold, Ember]) * 1.7, body(DRY) "SpiderGreen";
    Creeps/Archnathid: crawlers::scorpion([Amber, Ember]) * 1.7, body(COLD) "Arachnathid";
    Creeps/ArchnathidGreen: crawlers::scorpion([Teal, Moonlight]) * 1.7, body(DRY) "ArachnathidGreen";
    Creeps/ArchnathidPurple: crawlers::scorpion([Shroud, Witchlight]) * 1.7, body(DRY) "ArachnathidPurple";
    Creeps/Nerubian: crawlers::mantis([Amber, Timber], None) * 1.45, head(COLD) "Nerubian";
    Creeps/NerubianSpiderLord: crawlers::mantis([Frost, Chitin], Some(Bone)) * 1.45, head(DRY) "NerubianSpiderLord";
    Creeps/NerubianQueen: crawlers::mantis([Lilac, Shroud], Some(Gold)) * 1.5, head(COLD) "NerubianQueen";
    Creeps/SpiderCrabCreep: crawlers::crab(Frost, 34) * 1.15, body(DRY) "SpiderCrab";
    Creeps/LobstrokkRed: crawlers::lobster([Meat, Ginger, Lamplight]) * 1.9, body(SEA) "LobstrokkRed";
    Creeps/LobstrokkBlue: crawlers::lobster([Azure, Ice, Lamplight]) * 1.9, body(DRY) "LobstrokkGreen";
    Creeps/LobstrokkGreen: crawlers::lobster([Needle, Gold, Ember]) * 2.0, body(DRY) "LobstrokkBlue";

    Creeps/ForgottenOne: tentacles::buried_god() * 1.1, body(SEA) "ForgottenOne";
    Creeps/ForgottenOneTent in ForgottenOne: tentacles::tentacle() * 1.1, body(SEA) "Tentacle";

    Critters/Sheep: critters::sheep() * 1.0, body(WOODS) "Sheep";
    Critters/FlyingSheep: flyers::flying_sheep() * 1.0;
    Critters/Albatross: flyers::albatross() * 0.9, head(SEA) "Albatross";
    Critters/Vulture: flyers::vulture() * 1.1, head(DRY) "Vulture";
    Critters/SnowOwl: flyers::owl() * 0.9, head(COLD) "SnowOwl";
    Critters/Pig: beasts::pig([Skin, Soot], None) * 0.9, body(WOODS) "Pig";
    Critters/Felboar: beasts::pig([Blood, Witchlight], Some(Bone)) * 1.0, body(DRY) "FelBoar";
    Critters/BrownWolf: beasts::wolf([Amber, Linen, Soot]) * 0.65, head(WOODS) "Wolf";
    Critters/BlackStagMale: critters::stag() * 0.85, body(WOODS) "Stag";
    Critters/Rat: critters::rat() * 0.7, body(DRY) "YouDirtyRat!";
    Critters/Raccoon: critters::raccoon() * 0.9, body(WOODS) "Racoon";
    Critters/EasterRabbit: critters::rabbit() * 0.8, body(WOODS) "CritterRabbit";
    Critters/EasterChicken: critters::chicken() * 0.9, body(WOODS) "CritterChicken";
    Critters/Frog: critters::frog() * 1.0, body(GLOOM) "Hex";
    Critters/Skink: critters::skink() * 1.0, body(WOODS) "Skink";
    Critters/Seal: critters::seal() * 1.1, body(COLD) "Seal";
    Critters/Penguin: critters::penguin() * 0.9, body(SEA) "Penguin";
    Critters/SpiderCrab: crawlers::crab(Meat, 22) * 0.6, body(DRY) "SpinyCrab";
    Critters/HermitCrab: crawlers::hermit_crab() * 0.65, body(SEA) "HermitCrab";
    Critters/DuneWorm: tentacles::worm() * 0.5, body(COLD) "DuneWorm";
}
