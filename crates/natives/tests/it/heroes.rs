use crate::Game;

fn with_hero(body: &str) -> Game {
    Game::of_main(&format!("local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)\n{body}"))
}

#[test]
fn losing_levels_takes_back_skills_and_points() {
    let mut game = with_hero(
        r#"call SetHeroLevel(hero, 4, false)
        call SelectHeroSkill(hero, 'AHhb')
        call SelectHeroSkill(hero, 'AHhb')
        call SelectHeroSkill(hero, 'AHhb')
        call Say(I2S(GetUnitAbilityLevel(hero, 'AHhb')) + I2S(GetHeroSkillPoints(hero)))
        call SetHeroLevelBJ(hero, 2, false)
        call Say(I2S(GetUnitAbilityLevel(hero, 'AHhb')) + I2S(GetHeroSkillPoints(hero)) + " " + I2S(GetHeroXP(hero)))"#,
    );
    assert_eq!(game.run(0.1).said(), ["22", "11 200"]);
}

#[test]
fn suspended_experience_does_not_grow() {
    let mut game = with_hero(
        "call AddHeroXP(hero, 250, true)
        call SuspendHeroXP(hero, true)
        call AddHeroXP(hero, 1000, true)
        call Say(I2S(GetHeroLevel(hero)) + I2S(GetHeroXP(hero)))",
    );
    assert_eq!(game.said(), ["2250"]);
}

#[test]
fn strength_gives_life() {
    let mut game = with_hero(
        "local integer life = BlzGetUnitMaxHP(hero)
        call ModifyHeroStat(bj_HEROSTAT_STR, hero, bj_MODIFYMETHOD_ADD, 4)
        call Say(I2S(BlzGetUnitMaxHP(hero) - life))",
    );
    assert_eq!(game.said(), ["100"]);
}

#[test]
fn a_hero_is_revived_as_soon_as_it_has_died() {
    let mut game = with_hero(
        "call Say(Word(ReviveHero(hero, 500, 0, true)))
        call KillUnit(hero)
        call Say(Word(ReviveHero(hero, 500, 0, true)))
        call TriggerSleepAction(10)
        call Say(R2S(GetUnitX(hero)) + Word(IsUnitAliveBJ(hero)))",
    );
    assert_eq!(game.run(11.0).said(), ["no", "yes", "500.000yes"]);
}
