use crate::units::with_footmen;
use gravefire_sim::TraceEvent;

#[test]
fn an_added_spell_is_cast_with_its_own_numbers() {
    let mut game = with_footmen(
        r#"local unit hurt = CreateUnit(Player(0), 'hfoo', 0, 100, 0)
        call SetUnitLifeBJ(hurt, 10)
        call BlzSetUnitRealField(hurt, UNIT_RF_HIT_POINTS_REGENERATION_RATE, 0)
        call UnitAddAbility(a, 'AHhb')
        call Say(I2S(SetUnitAbilityLevel(a, 'AHhb', 9)) + Word(IssueTargetOrder(a, "holybolt", hurt)))
        call BlzSetUnitAbilityManaCost(a, 'AHhb', 2, 0)
        call BlzSetAbilityRealLevelField(BlzGetUnitAbility(a, 'AHhb'), ABILITY_RLF_AMOUNT_HEALED_DAMAGED_HHB1, 2, 33)
        call BlzUnitDisableAbility(a, 'AHhb', true, false)
        call Say(Word(IssueTargetOrder(a, "holybolt", hurt)))
        call BlzUnitDisableAbility(a, 'AHhb', false, false)
        call Say(Word(IssueTargetOrderById(a, 852092, hurt)))
        call TriggerSleepAction(2)
        call Say(R2S(GetUnitState(hurt, UNIT_STATE_LIFE)) + Word(BlzGetUnitAbilityCooldownRemaining(a, 'AHhb') > 2))"#,
    );
    assert_eq!(game.run(3.0).said(), ["3no", "no", "yes", "43.000yes"]);
}

#[test]
fn changing_one_level_leaves_the_next() {
    let mut game = with_footmen(
        r#"call UnitAddAbility(a, 'AHhb')
        call BlzSetUnitAbilityCooldown(a, 'AHhb', 0, 1.5)
        call Say(R2S(BlzGetUnitAbilityCooldown(a, 'AHhb', 0)) + " " + R2S(BlzGetUnitAbilityCooldown(a, 'AHhb', 2)))
        call Say(R2S(BlzGetAbilityCooldown('AHhb', 0)))"#,
    );
    assert_eq!(game.said(), ["1.500 5.000", "5.000"]);
}

#[test]
fn a_locust_is_not_found_aimed_at_or_hurt() {
    let mut game = with_footmen(
        r#"call UnitAddAbility(b, 'Aloc')
        call SetUnitPosition(b, 0, 0)
        call UnitDamageTargetBJ(a, b, 1000, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)
        call Say(I2S(CountUnitsInGroup(GetUnitsInRangeOfLocAll(500, Location(0, 0)))) + R2S(GetUnitX(b)))
        call Say(Word(IssueTargetOrder(a, "attack", b)) + Word(BlzIsUnitSelectable(b)) + Word(UnitAlive(b)))
        call UnitRemoveAbility(b, 'Aloc')
        call Say(Word(IssueTargetOrder(a, "attack", b)) + Word(BlzIsUnitSelectable(b)))"#,
    );
    assert_eq!(game.run(0.1).said(), ["10.000", "nonoyes", "yesno"]);
}

#[test]
fn a_unit_without_its_attack_does_not_fight() {
    let mut game = with_footmen(
        "call UnitRemoveAbility(a, 'Aatk')
        call SetUnitPosition(b, 100, 0)
        call TriggerSleepAction(3)
        call Say(Word(GetUnitLifePercent(a) < 100) + R2S(GetUnitLifePercent(b)))",
    );
    assert_eq!(game.run(4.0).said(), ["yes100.000"]);
}

#[test]
fn taking_timed_life_away_kills() {
    let mut game = with_footmen(
        "call UnitApplyTimedLife(a, 'BTLF', 60)
        call UnitRemoveBuffsBJ(bj_REMOVEBUFFS_NONTLIFE, a)
        call Say(Word(UnitHasBuffBJ(a, 'BTLF')))
        call UnitRemoveBuffs(a, true, true)
        call Say(Word(UnitAlive(a)))",
    );
    assert_eq!(game.said(), ["yes", "no"]);
}

#[test]
fn a_soldier_with_the_ability_burns_until_a_script_heals_it() {
    let mut game = with_footmen(
        "call SetUnitLifeBJ(b, 20)
        call UnitAddAbility(a, 'Afiu')
        call SetUnitLifeBJ(a, 20)
        call SetUnitLifePercentBJ(a, 100)",
    );
    game.read_trace();
    let burns =
        |event: &TraceEvent| if let TraceEvent::Fire { effect, .. } = event { Some(*effect != 0) } else { None };
    assert_eq!(game.trace.iter().filter_map(burns).collect::<Vec<_>>(), [true, false]);
}
