//! What serves any race.

mod brewers;
mod companions;
mod demons;
mod fire;
mod goblins;
mod hunters;
mod machines;
mod sea_witch;

use crate::art::ModelRecipe;

pub const DESIGNS: &[ModelRecipe] = &[
    (r"Units\Creeps\HeroGoblinAlchemist\HeroGoblinAlchemist", goblins::alchemist),
    (r"Units\Creeps\HeroTinker\HeroTinker", goblins::tinker),
    (r"Units\Creeps\GoblinSapper\GoblinSapper", goblins::sapper),
    (r"Units\Creeps\GoblinZeppelin\GoblinZeppelin", machines::zeppelin),
    (r"Units\Creeps\IronGolem\IronGolem", machines::shredder),
    (r"Units\Creeps\HeroTinkerRobot\HeroTinkerRobot", machines::clockwork),
    (r"Units\Creeps\HeroTinkerFactory\HeroTinkerFactory", machines::factory),
    (r"Units\Creeps\HumanTransportShip\HumanTransportShip", machines::ferry),
    (r"Units\Creeps\HeroFlameLord\HeroFlameLord", fire::firelord),
    (r"Units\Creeps\LavaSpawn\LavaSpawn", fire::lava_spawn),
    (r"Units\Creeps\BansheeRanger\BansheeRanger", hunters::dark_ranger),
    (r"Units\Creeps\Beastmaster\Beastmaster", hunters::beastmaster),
    (r"Units\Creeps\GrizzlyBear\GrizzlyBear", companions::bear),
    (r"Units\Creeps\QuillBeast\QuillBeast", companions::quill_beast),
    (r"Units\Creeps\WarEagle\WarEagle", companions::hawk),
    (r"Units\Creeps\PandarenBrewmaster\PandarenBrewmaster", brewers::brewmaster),
    (r"Units\Creeps\FirePandarenBrewmaster\FirePandarenBrewmaster", brewers::fire),
    (r"Units\Creeps\StormPandarenBrewmaster\StormPandarenBrewmaster", brewers::storm),
    (r"Units\Creeps\EarthPandarenBrewmaster\EarthPandarenBrewmaster", brewers::earth),
    (r"Units\Demon\HeroPitLord\HeroPitLord", demons::pit_lord),
    (r"Units\Demon\DoomGuard\DoomGuard", demons::doom_guard),
    (r"Units\Naga\HeroNagaSeaWitch\HeroNagaSeaWitch", sea_witch::build),
    (r"Abilities\Spells\Other\Tornado\TornadoElemental", sea_witch::tornado),
];
