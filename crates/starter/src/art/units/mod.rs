//! Units. The times in each model are those of its type's row.

mod abomination;
mod acolyte;
mod beetles;
mod creep;
mod crypt_fiend;
mod footman;
mod forest_creeps;
mod ghoul;
mod meat_wagon;
mod mortar_team;
mod necromancer;
mod paladin;
mod peasant;
mod priest;
mod riders;
mod rifleman;
mod sheep;
mod skeletons;
mod spirits;

use super::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Human\Footman\Footman", footman::build),
    (r"Units\Human\Peasant\Peasant", peasant::build),
    (r"Units\Human\Rifleman\Rifleman", rifleman::build),
    (r"Units\Human\Knight\Knight", riders::knight),
    (r"Units\Human\Priest\Priest", priest::build),
    (r"Units\Human\MortarTeam\MortarTeam", mortar_team::build),
    (r"Units\Human\HeroPaladin\HeroPaladin", paladin::build),
    (r"Units\Undead\Acolyte\Acolyte", acolyte::build),
    (r"Units\Undead\CryptFiend\CryptFiend", crypt_fiend::build),
    (r"Units\Undead\Ghoul\Ghoul", ghoul::build),
    (r"Units\Undead\Necromancer\Necromancer", necromancer::build),
    (r"Units\Undead\Skeleton\Skeleton", skeletons::warrior),
    (r"Units\Undead\SkeletonMage\SkeletonMage", skeletons::mage),
    (r"Units\Undead\MeatWagon\MeatWagon", meat_wagon::build),
    (r"Units\Undead\Abomination\Abomination", abomination::build),
    (r"Units\Undead\HeroDeathKnight\HeroDeathKnight", riders::death_knight),
    (r"Units\Undead\HeroCryptLord\HeroCryptLord", beetles::lord),
    (r"Units\Undead\Scarab\Scarab", beetles::scarab),
    (r"Units\NightElf\SpiritOfVengeance\SpiritOfVengeance", spirits::avatar),
    (r"Units\NightElf\Vengeance\Vengeance", spirits::lesser),
    (r"Units\Creeps\Gnoll\Gnoll", forest_creeps::gnoll),
    (r"Units\Creeps\ForestTroll\ForestTroll", forest_creeps::troll),
    (r"Units\Creeps\Ogre\Ogre", forest_creeps::ogre),
    (r"Units\Creeps\Owlbear\Owlbear", forest_creeps::owlbear),
    (r"Units\Critters\Sheep\Sheep", sheep::build),
    (r"Gravefire\GenericCreep", creep::build),
];
