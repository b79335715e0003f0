use crate::{Game, SETUP};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::ObjectKind;
use gravefire_data::board::{Board, Prop};
use gravefire_natives::MapScript;
use gravefire_sim::Setup;
use std::sync::Arc;

#[test]
fn a_fog_modifier_lights_until_it_stops_and_the_mask_can_be_lifted_and_put_back() {
    let mut game = Game::of_main(
        "local fogmodifier light = CreateFogModifierRectBJ(true, Player(0), FOG_OF_WAR_VISIBLE, Rect(-500, -500, 500, 500))
        call TriggerSleepAction(0.5)
        call Say(Word(IsVisibleToPlayer(0, 0, Player(0))))
        call DestroyFogModifier(light)
        call Say(Word(IsFoggedToPlayer(0, 0, Player(0))) + Word(IsMaskedToPlayer(3000, 0, Player(0))))
        call FogMaskEnableOff()
        call Say(Word(IsMaskedToPlayer(3000, 0, Player(0))))
        call FogMaskEnableOn()
        call Say(Word(IsMaskedToPlayer(3000, 0, Player(0))))",
    );
    assert_eq!(game.run(1.0).said(), ["yes", "yesyes", "no", "yes"]);
}

#[test]
fn a_suspended_day_stands_still_whatever_its_scale() {
    let mut game = Game::of_main("call SetTimeOfDay(20)\ncall UseTimeOfDayBJ(false)\ncall SetTimeOfDayScale(5)");
    assert!((game.run(5.0).world.hour() - 20.0).abs() < 1e-3);
}

#[test]
fn the_ground_can_be_closed_blighted_and_painted() {
    let mut game = Game::of_main(
        "call SetTerrainPathable(10, 10, PATHING_TYPE_WALKABILITY, false)
        call Say(Word(IsTerrainPathable(10, 10, PATHING_TYPE_WALKABILITY)) + Word(IsTerrainPathable(10, 10, PATHING_TYPE_FLYABILITY)))
        call SetBlight(Player(0), 0, 0, 300, true)
        call SetBlight(Player(0), 1000000000, 0, -5, true)
        call Say(Word(IsPointBlighted(128, 0)) + Word(IsPointBlighted(600, 0)))
        call SetTerrainType(0, 0, 'Lrok', -1, 2, 1)
        call Say(Word(GetTerrainType(128, 128) == 'Lrok') + Word(GetTerrainType(256, 0) == 'Lrok'))",
    );
    assert_eq!(game.run(0.1).said(), ["yesno"; 3]);
}

#[test]
fn a_script_takes_over_the_destructable_that_the_map_placed_and_can_shield_it() {
    let tables = &SETUP.rules.tables;
    let kind: ObjectId = tables.all(ObjectKind::Destructable).next().unwrap().0;
    let placed = Prop::posed(tables, kind, (Vec2::new(64.0, 64.0), 0.0), (0.0, 1.0, 0)).unwrap().ok().unwrap();
    let setup = Setup { board: Arc::new(Board { props: vec![placed], ..Board::open_field() }), ..SETUP.clone() };
    let jass = format!(
        "function main takes nothing returns nothing
            local destructable gate = CreateDestructable('{kind}', 64, 64, 0, 1, 0)
            call CreateDeadDestructable('{kind}', 64, 64, 0, 1, 0)
            call SetDestructableMaxLife(gate, 900)
            call KillDestructable(gate)
            call ModifyGateBJ(bj_GATEOPERATION_CLOSE, gate)
            call SetDestructableInvulnerable(gate, true)
        endfunction"
    );
    let mut game = Game::with(setup, &MapScript::new("test.j", jass.into()), 1);
    let world = &mut game.run(0.1).world;
    world.damage_prop(0, 100.0);
    assert_eq!((world.prop_count(), world.prop_life(0), world.prop_life(1)), (2, 900.0, 0.0));
}

#[test]
fn a_cache_keeps_each_type_apart_and_ignores_letter_case() {
    let mut game = Game::of_main(
        "local gamecache cache = InitGameCache(\"a.w3v\")
        call StoreInteger(cache, \"m\", \"Key\", 7)
        call StoreString(cache, \"m\", \"key\", \"seven\")
        call StoreUnit(cache, \"n\", \"key\", CreateUnit(Player(0), 'hfoo', 0, 0, 0))
        call Say(I2S(GetStoredInteger(InitGameCache(\"A.w3v\"), \"M\", \"KEY\")) + GetStoredString(cache, \"m\", \"key\"))
        call FlushStoredMission(cache, \"m\")
        call Say(Word(HaveStoredInteger(cache, \"m\", \"key\")) + Word(GetUnitTypeId(RestoreUnit(cache, \"n\", \"key\", Player(0), 0, 0, 0)) == 'hfoo'))",
    );
    assert_eq!(game.run(0.1).said(), ["7seven", "noyes"]);
}

#[test]
fn absurd_numbers_leave_a_world_that_can_be_saved_and_go_on() {
    let calls = "call SetPlayerHandicap(Player(0), r)
        call SetPlayerHandicapDamage(Player(0), r)
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, n)
        call SetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED, n)
        call SetPlayerAlliance(Player(0), Player(1), ConvertAllianceType(n), true)
        call BlzDecPlayerTechResearched(Player(0), 'Rhme', n)
        call SetTimeOfDay(r)
        call SetTimeOfDayScale(r)
        call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_MASKED, r, r, r, true, true))
        call SetFogStateRect(Player(27), FOG_OF_WAR_FOGGED, Rect(-r, -r, r, r), true)
        call IsMaskedToPlayer(r, r, Player(0))
        call SetTerrainType(r, r, n, n, n, n)
        call SetBlight(null, r, r, r, true)
        call GetTerrainCliffLevel(r, r)
        call SetItemCharges(CreateItem('rat6', r, r), n)
        call UnitAddItemToSlotById(who, 'rat6', n)
        call ChooseRandomItemEx(ConvertItemType(n), n)
        call AddItemToStock(who, 'rat6', n, n)
        call EnumDestructablesInRect(Rect(-r, -r, r, r), null, null)
        call RemovePlayer(Player(0), ConvertPlayerGameResult(n))\n";
    for (real, number) in [("Pow(10, 38)", "2147483647"), ("-Pow(10, 38)", "0x80000000"), ("0.0", "-1")] {
        let locals = format!(
            "local real r = {real}\nlocal integer n = {number}\nlocal unit who = CreateUnit(Player(0), 'hfoo', 0, 0, 0)"
        );
        let mut game = Game::of_main(&format!("{locals}\n{calls}call Say(\"on\")"));
        assert_eq!(game.run(0.5).run(0.5).said(), ["on"], "{real}");
    }
}
