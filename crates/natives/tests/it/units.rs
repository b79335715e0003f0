use crate::Game;

/// Runs lines that have two footmen who are enemies, `a` and `b`, far apart.
pub fn with_footmen(body: &str) -> Game {
    Game::of_main(&format!(
        "local unit a = CreateUnit(Player(0), 'hfoo', 0, 0, 90)
        local unit b = CreateUnit(Player(1), 'hfoo', 3000, 0, 270)
        {body}"
    ))
}

#[test]
fn a_unit_is_made_read_and_removed() {
    let mut game = with_footmen(
        r#"call SetUnitUserData(a, 7)
        call Say(GetUnitName(a) + " " + R2S(GetUnitFacing(b)) + " " + Word(IsUnitEnemy(b, Player(0))))
        call Say(Word(UnitId(UnitId2String('hfoo')) == 'hfoo') + Word(IsUnitType(a, UNIT_TYPE_MELEE_ATTACKER)))
        call RemoveUnit(a)
        call Say(I2S(GetUnitUserData(a)))
        call TriggerSleepAction(0.2)
        call Say(I2S(GetUnitUserData(a)) + I2S(GetUnitTypeId(a)))
        call CreateUnit(Player(0), 'zzzz', 0, 0, 0)"#,
    );
    assert_eq!(game.run(1.0).said(), ["Shieldman 270.000 yes", "yesyes", "7", "00", "missing unit type zzzz"]);
}

#[test]
fn hiding_is_not_counted_and_pausing_holds_timed_life() {
    let mut game = with_footmen(
        r#"call ShowUnit(b, false)
        call ShowUnit(b, false)
        call ShowUnit(b, true)
        call UnitApplyTimedLife(a, 'BTLF', 1)
        call PauseUnit(a, true)
        call TriggerSleepAction(2)
        call Say(Word(IsUnitHidden(b)) + Word(UnitAlive(a)))
        call PauseUnit(a, false)
        call TriggerSleepAction(1.2)
        call Say(Word(UnitAlive(a)))"#,
    );
    assert_eq!(game.run(1.0).run(3.0).said(), ["noyes", "no"]);
}

#[test]
fn placing_avoids_others_but_not_the_unit_itself() {
    let mut game = with_footmen(
        r#"call SetUnitPosition(a, 1, 0)
        call SetUnitPosition(b, 1, 0)
        call Say(R2S(GetUnitX(a)) + Word(IsUnitInRange(a, b, -1)))
        call SetUnitX(b, 1)
        call SetUnitY(b, 0)
        call Say(Word(IsUnitInRange(a, b, -1)))"#,
    );
    assert_eq!(game.said(), ["1.000no", "yes"]);
}

#[test]
fn a_suspended_corpse_stays_and_another_decays() {
    let mut game = Game::of_main(
        r#"local unit kept = CreateCorpse(Player(0), 'hfoo', 0, 0, 0)
        local unit other = CreateCorpse(Player(0), 'hfoo', 0, 0, 0)
        call UnitSuspendDecay(kept, true)
        call TriggerSleepAction(200)
        call Say(Word(IsUnitType(kept, UNIT_TYPE_DEAD)) + I2S(GetUnitTypeId(other)) + Word(CreateCorpse(Player(0), 'Hpal', 0, 0, 0) == null))"#,
    );
    assert_eq!(game.run(100.0).run(101.0).said(), ["yes0yes"]);
}

#[test]
fn a_units_own_numbers_outlast_a_save() {
    let mut game = with_footmen(
        r#"call BlzSetUnitMaxHP(a, 1000)
        call Say(R2S(GetUnitState(a, UNIT_STATE_LIFE)))
        call BlzSetUnitBaseDamage(a, 50, 0)
        call BlzSetUnitArmor(a, 9)
        call UnitAddType(a, UNIT_TYPE_UNDEAD)
        call BlzSetUnitIntegerField(a, UNIT_IF_DEFENSE_TYPE, 6)
        call TriggerSleepAction(1)
        call Say(I2S(BlzGetUnitMaxHP(a)) + " " + I2S(BlzGetUnitBaseDamage(a, 0)) + " " + R2S(BlzGetUnitArmor(a)))
        call Say(I2S(BlzGetUnitIntegerField(a, UNIT_IF_DEFENSE_TYPE)) + Word(IsUnitType(a, UNIT_TYPE_UNDEAD)) + Word(IsUnitType(b, UNIT_TYPE_UNDEAD)))"#,
    );
    assert_eq!(game.run(2.0).said(), ["420.000", "1000 50 9.000", "6yesno"]);
}

#[test]
fn a_trigger_reads_and_changes_damage() {
    let mut game = Game::new(
        r#"function Halve takes nothing returns nothing
            call Say(Word(BlzGetEventDamageType() == DAMAGE_TYPE_FIRE) + Word(BlzGetEventAttackType() == ATTACK_TYPE_CHAOS))
            call BlzSetEventDamage(GetEventDamage() / 2)
        endfunction
        function main takes nothing returns nothing
            local unit a = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
            local trigger hurt = CreateTrigger()
            call TriggerRegisterUnitEvent(hurt, a, EVENT_UNIT_DAMAGED)
            call TriggerAddAction(hurt, function Halve)
            call UnitDamageTargetBJ(a, a, 100, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE)
            call SetUnitInvulnerable(a, true)
            call UnitDamageTargetBJ(a, a, 100, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE)
            call Say(R2S(GetUnitState(a, UNIT_STATE_LIFE)))
        endfunction"#,
    );
    assert_eq!(game.said(), ["yesyes", "370.000"]);
}

#[test]
fn a_rescuable_unit_passes_to_whoever_comes_near() {
    let mut game = with_footmen(
        "call SetUnitRescuable(b, Player(0), true)
        call SetUnitRescueRange(b, 3100)
        call TriggerSleepAction(1)
        call Say(I2S(GetPlayerId(GetOwningPlayer(b))))",
    );
    assert_eq!(game.run(2.0).said(), ["0"]);
}

#[test]
fn absurd_numbers_leave_the_world_sound() {
    let mut game = with_footmen(
        "local real huge = Pow(10, 38)
        local unit hero = CreateUnit(Player(0), 'Hpal', huge, -huge, huge)
        call SetUnitPosition(a, -huge, huge)
        call SetUnitMoveSpeed(a, huge)
        call SetUnitTurnSpeed(a, huge)
        call SetUnitPropWindow(a, huge)
        call SetUnitAcquireRange(a, huge)
        call SetUnitRescuable(b, Player(5), true)
        call SetUnitRescueRange(b, huge)
        call UnitApplyTimedLife(a, 0, huge)
        call BlzSetUnitRealField(a, UNIT_RF_SIGHT_RADIUS, huge)
        call BlzSetUnitAttackCooldown(a, huge, 0)
        call BlzSetUnitDiceSides(a, 2147483647, 0)
        call BlzStartUnitAbilityCooldown(a, 'Adef', huge)
        call BlzSetUnitMaxHP(b, -2147483647)
        call SetHeroStr(hero, 2147483647, true)
        call SetHeroLevel(hero, 2147483647, true)
        call UnitStripHeroLevel(hero, 2147483647)
        call UnitModifySkillPoints(hero, -2147483647 - 1)
        call UnitDamagePoint(a, 0, huge, 0, 0, 0, true, true, null, null, null)
        call TriggerSleepAction(1)
        call Say(I2S(BlzGetUnitMaxHP(b)) + I2S(GetHeroLevel(hero)))",
    );
    assert_eq!(game.run(1.0).run(1.0).said(), ["11"]);
}

#[test]
fn a_unit_climbs_at_the_given_rate() {
    let mut game = with_footmen(
        "call SetUnitFlyHeight(a, 300, 100)
        call TriggerSleepAction(1)
        call Say(R2S(GetUnitFlyHeight(a)))
        call TriggerSleepAction(5)
        call Say(R2S(GetUnitFlyHeight(a)))",
    );
    assert_eq!(game.run(7.0).said(), ["100.000", "300.000"]);
}

#[test]
fn a_unit_shares_its_sight_and_goes_without_food() {
    let mut game = with_footmen(
        "call Say(Word(IsUnitVisible(b, Player(0))))
        call UnitShareVision(b, Player(0), true)
        call SetUnitUseFood(a, false)
        call TriggerSleepAction(1)
        call Say(Word(IsUnitVisible(b, Player(0))) + I2S(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)))
        call UnitShareVision(b, Player(0), false)
        call Say(Word(IsUnitVisible(b, Player(0))))",
    );
    assert_eq!(game.run(2.0).said(), ["no", "yes0", "no"]);
}

#[test]
fn a_map_may_use_the_natives_of_prices_or_write_its_own() {
    let mut game = Game::new(
        r#"function GetUnitWoodCost takes nothing returns string
            return " own"
        endfunction
        function main takes nothing returns nothing
            call Say(I2S(GetUnitGoldCost('hfoo')) + " " + I2S(GetUnitBuildTime('hfoo')) + GetUnitWoodCost())
        endfunction"#,
    );
    assert_eq!(game.said(), ["135 20 own"]);
}

#[test]
fn masks_of_targets_have_the_bits_of_their_flags() {
    let mut game = Game::of_main(
        r#"local unit a = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call Say(I2S(BlzGetUnitIntegerField(a, UNIT_IF_TARGETED_AS)))
        call Say(I2S(BlzGetUnitWeaponIntegerField(a, UNIT_WEAPON_IF_ATTACK_TARGETS_ALLOWED, 0)))"#,
    );
    // Ground; and ground, structure, ward, item and debris.
    assert_eq!(game.said(), [2, 2 + 8 + 16 + 32 + 256].map(|mask| mask.to_string()));
}
