//! Orcs, and the trolls and bull-folk who march with them. They wear hide, bone and dark iron.

pub mod bodies;
mod bull_folk;
mod cavalry;
mod engines;
mod flyers;
mod infantry;
mod summons;
mod trolls;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Orc\Peon\Peon", infantry::worker),
    (r"Units\Orc\Grunt\Grunt", infantry::axeman),
    (r"Units\Orc\Shaman\Shaman", infantry::shaman),
    (r"Units\Orc\HeroBladeMaster\HeroBladeMaster", infantry::swordmaster),
    (r"Units\Orc\HeadHunter\HeadHunter", trolls::spear_thrower),
    (r"Units\Orc\WitchDoctor\WitchDoctor", trolls::healer),
    (r"Units\Orc\HeroShadowHunter\HeroShadowHunter", trolls::hexer),
    (r"Units\Orc\Tauren\Tauren", bull_folk::warrior),
    (r"Units\Orc\SpiritWalker\SpiritWalker", bull_folk::mystic),
    (r"Units\Orc\HeroTaurenChieftain\HeroTaurenChieftain", bull_folk::chieftain),
    (r"Units\Orc\WolfRider\WolfRider", cavalry::boar_rider),
    (r"Units\Orc\HeroFarSeer\HeroFarSeer", cavalry::seer),
    (r"Units\Orc\KotoBeast\KotoBeast", cavalry::drum_beast),
    (r"Units\Orc\WyvernRider\WyvernRider", flyers::vulture_rider),
    (r"Units\Orc\BatTroll\BatTroll", flyers::bat_rider),
    (r"Units\Orc\Catapult\Catapult", engines::catapult),
    (r"Units\Orc\SpiritWolf\SpiritWolf", summons::wolf),
    (r"Units\Orc\SerpentWard\SerpentWard", summons::serpent_ward),
    (r"Units\Orc\SentryWard\SentryWard", summons::sentry_ward),
    (r"Units\Orc\HealingWard\HealingWard", summons::healing_ward),
    (r"Units\Orc\StasisTotem\StasisTotem", summons::stasis_trap),
];
