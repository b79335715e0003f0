//! The gameplay constants of the `[Misc]` section.

use super::{ArmorType, AttackType, Experience, RevivalTerms};
use crate::Problem;
use crate::economy::EconomyConstants;
use crate::tables::Record;
use gravefire_base::Millis;

#[derive(Debug, Clone)]
pub struct Constants {
    pub flesh_decay: Millis,
    pub bone_decay: Millis,
    pub structure_decay: Millis,
    pub dissipation: Millis,
    pub summon_limit: u32,
    /// How far a spell's target may stray beyond its range between the start of the cast and the effect.
    pub cast_range_buffer: f32,
    /// How squarely a unit must face its target, in radians either way.
    pub facing_half_angle: f32,
    pub call_for_help_range: f32,
    pub follow_range: f32,
    pub day_length: Millis,
    pub day_hours: f32,
    pub dawn: f32,
    pub dusk: f32,
    pub economy: EconomyConstants,
    pub(super) speed_limits: (f32, f32),
    pub attributes: AttributeBonuses,
    pub experience: Experience,
    pub revival_terms: RevivalTerms,
    pub guard: GuardTerms,
    pub item_ranges: ItemRanges,
    pub items_stack: bool,
    /// The chance that a shot at higher ground misses, from 0 to 1.
    pub uphill_miss_chance: f32,
    /// The share of its damage that a splashing shot does when it misses.
    pub missed_splash_share: f32,
    pub dying_sight: f32,
    /// By [`AttackType`], what the ethereal take.
    pub ethereal_damage: Vec<f32>,
    pub ethereal_healing: f32,
    armor_reduction: f32,
    damage_factors: [[f32; 8]; 7],
}

/// What one point of a hero's attributes gives.
#[derive(Debug, Clone)]
pub struct AttributeBonuses {
    pub damage: f32,
    pub life: f32,
    pub life_regeneration: f32,
    pub mana: f32,
    pub mana_regeneration: f32,
    pub armor_base: f32,
    pub armor: f32,
    pub attack_speed: f32,
}

/// How creeps keep to their posts.
#[derive(Debug, Clone)]
pub struct GuardTerms {
    pub help_range: f32,
    /// Beyond this it turns back once nobody has hit it for `patience`.
    pub distance: f32,
    pub patience: Millis,
    /// Beyond this it always turns back.
    pub max_distance: f32,
}

#[derive(Debug, Clone)]
pub struct ItemRanges {
    pub pick_up: f32,
    pub give: f32,
    pub drop: f32,
    pub pawn: f32,
}

impl Constants {
    pub(super) fn read(misc: &Record) -> Result<Self, Problem> {
        let number =
            |name: &str| match misc.field(name) {
                Some(_) => misc.amount(name),
                None => Err(misc
                    .problem(name, "no layer of the data sets it; name a whole game, or put `--data starter` first")),
            };
        let time = |name: &str| number(name).and_then(|_| misc.time(name));
        let mut damage_factors = [[1.0; 8]; 7];
        for ((word, _), factors) in AttackType::WORDS.iter().zip(&mut damage_factors) {
            // Reign of Chaos has fewer armour types; the ones it leaves out take full damage.
            for (factor, value) in factors.iter_mut().zip(misc.numbers(&format!("DamageBonus{word}"))?) {
                *factor = value;
            }
        }
        Ok(Self {
            flesh_decay: time("DecayTime")?,
            bone_decay: time("BoneDecayTime")?,
            structure_decay: time("StructureDecayTime")?,
            dissipation: time("DissipateTime")?,
            summon_limit: misc.count("SummonLimit")?,
            cast_range_buffer: number("SpellCastRangeBuffer")?.max(0.0),
            facing_half_angle: number("AttackHalfAngle")?.max(0.01),
            call_for_help_range: number("CallForHelp")?,
            follow_range: number("FollowRange")?,
            day_length: time("DayLength")?,
            day_hours: number("DayHours")?,
            dawn: number("Dawn")?,
            dusk: number("Dusk")?,
            economy: EconomyConstants::read(misc)?,
            uphill_miss_chance: misc.amount("ChanceToMiss")?,
            missed_splash_share: misc.amount("MissDamageReduction")?,
            dying_sight: misc.amount("DyingRevealRadius")?,
            ethereal_damage: misc.numbers("EtherealDamageBonus")?,
            ethereal_healing: misc.number("EtherealHealBonus")?.unwrap_or(1.0),
            speed_limits: (number("MinUnitSpeed")?, number("MaxUnitSpeed")?),
            attributes: AttributeBonuses {
                damage: number("StrAttackBonus")?,
                life: number("StrHitPointBonus")?,
                life_regeneration: number("StrRegenBonus")?,
                mana: number("IntManaBonus")?,
                mana_regeneration: number("IntRegenBonus")?,
                armor_base: number("AgiDefenseBase")?,
                armor: number("AgiDefenseBonus")?,
                attack_speed: number("AgiAttackSpeedBonus")?,
            },
            experience: Experience::read(misc)?,
            revival_terms: RevivalTerms::read(misc)?,
            guard: GuardTerms {
                help_range: number("CreepCallForHelp")?.max(0.0),
                distance: number("GuardDistance")?,
                patience: time("GuardReturnTime")?,
                max_distance: number("MaxGuardDistance")?,
            },
            item_ranges: ItemRanges {
                pick_up: number("PickupItemRange")?.max(1.0),
                give: number("GiveItemRange")?.max(1.0),
                drop: number("DropItemRange")?.max(1.0),
                pawn: number("PawnItemRange")?.max(1.0),
            },
            items_stack: number("ItemStackingEnabled")? != 0.0,
            armor_reduction: number("DefenseArmor")?.clamp(0.0, 1.0),
            damage_factors,
        })
    }

    /// The clock at this moment of a match, from 0 up to `day_hours`.
    pub fn hour_at(&self, time: Millis) -> f64 {
        let (days, hours) = (time.seconds() / self.day_length.seconds(), f64::from(self.day_hours));
        libm::fmod(f64::from(self.economy.starting_hour) + if days.is_finite() { days * hours } else { 0.0 }, hours)
    }

    /// The first time at which [`Self::hour_at`] gives this hour.
    pub fn time_at_hour(&self, hour: f64) -> Millis {
        let hours = f64::from(self.day_hours);
        let ahead = libm::fmod(libm::fmod(hour - f64::from(self.economy.starting_hour), hours) + hours, hours);
        Millis::from_seconds(ahead / hours * self.day_length.seconds())
    }

    pub fn is_day_at(&self, time: Millis) -> bool {
        (f64::from(self.dawn)..f64::from(self.dusk)).contains(&self.hour_at(time))
    }

    /// The share of the damage that gets through armour of this type and amount.
    pub fn damage_factor(&self, attack: AttackType, armor_type: ArmorType, armor: f32) -> f32 {
        self.damage_factors[attack as usize][armor_type as usize] * self.armor_factor(armor)
    }

    /// The share that gets through this amount of armour, whatever its type.
    pub fn armor_factor(&self, armor: f32) -> f32 {
        if armor >= 0.0 {
            1.0 / (1.0 + self.armor_reduction * armor)
        } else {
            2.0 - libm::powf(1.0 - self.armor_reduction, -armor)
        }
    }
}
