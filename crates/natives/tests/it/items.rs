use crate::{Game, SAY, SETUP};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::{ObjectKind, Origin, fire::FireMode};
use gravefire_natives::MapScript;
use gravefire_protocol::{Command, Order, Refusal, Target};
use gravefire_sim::Setup;
use std::sync::Arc;

const CLAWS: ObjectId = ObjectId::new(b"rat6");
const TOKEN: ObjectId = ObjectId::new(b"I000");
const SHOP: ObjectId = ObjectId::new(b"h000");

/// The starter set has no shop and no power-up.
fn setup() -> Setup {
    let (mut tables, origin) = (SETUP.rules.tables.clone(), Arc::new(Origin::new("the test", None)));
    let copies = [
        (ObjectKind::Ability, ObjectId::new(b"A000"), b"Avul", [("code", "Aneu"), ("DataA1", "600")]),
        (ObjectKind::Unit, SHOP, b"hhou", [("abilList", "A000,Asid"), ("Name", "Shop")]),
        (ObjectKind::Item, TOKEN, b"rat6", [("powerup", "1"), ("abilList", "")]),
    ];
    let field =
        |(name, value): (&str, &str)| FieldChange { name: name.into(), value: value.into(), origin: origin.clone() };
    let changes = copies.map(|(kind, id, base, fields)| ObjectChange {
        kind,
        id,
        base: Some(ObjectId::new(base)),
        origin: origin.clone(),
        fields: fields.map(field).into(),
    });
    assert_eq!(tables.apply(&changes), []);
    let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
    Setup { spellbook: Arc::new(gravefire_abilities::spellbook(&rules)), rules: Arc::new(rules), ..SETUP.clone() }
}

/// `hero` is the first player's, at the origin.
fn with_hero(functions: &str, body: &str) -> Game {
    let hero = SETUP.rules.units.all().iter().find(|it| it.hero).unwrap().id;
    let jass = format!(
        "{SAY}{functions}
        function main takes nothing returns nothing
            local unit hero = CreateUnit(Player(0), '{hero}', 0, 0, 0)
            {body}
        endfunction"
    );
    Game::with(setup(), &MapScript::new("test.j", jass.into()), 1)
}

#[test]
fn an_item_keeps_its_handle_and_its_data_from_slot_to_ground() {
    let body = format!(
        "local item it
        call UnitAddItemToSlotById(hero, '{CLAWS}', 4)
        set it = GetItemOfTypeFromUnitBJ(hero, '{CLAWS}')
        call SetItemUserData(it, 9)
        call Say(I2S(GetInventoryIndexOfItemTypeBJ(hero, '{CLAWS}')) + Word(IsItemOwned(it)))
        call SetItemPosition(it, 500, 0)
        call Say(I2S(GetItemUserData(RandomItemInRectSimpleBJ(Rect(400, -9, 600, 9)))) + I2S(UnitInventoryCount(hero)))
        call SetWidgetLife(it, 12)
        call Say(R2S(GetWidgetLife(it) + GetWidgetX(it)))
        call SetItemVisible(it, false)"
    );
    let mut game = with_hero("", &body);
    assert_eq!(game.run(0.1).said(), ["5yes", "90", "512.000"]);
    let (units, id) = (game.world.units().map(|it| it.id).collect(), game.world.items().next().unwrap().0);
    let fetch = Command::Order { units, order: Order::new(Order::SMART, Some(Target::Item(id))) };
    assert_eq!(game.world.command(PlayerId(0), &fetch), Err(Refusal::BadTarget));
}

#[test]
fn a_power_up_still_has_its_type_in_the_event_that_uses_it_up() {
    let taken = format!(
        "function Taken takes nothing returns nothing\ncall Say(Word(GetItemTypeId(GetManipulatedItem()) == '{TOKEN}'))\nendfunction"
    );
    let body = format!(
        "local trigger taken = CreateTrigger()
        call TriggerRegisterAnyUnitEventBJ(taken, EVENT_PLAYER_UNIT_PICKUP_ITEM)
        call TriggerAddAction(taken, function Taken)
        call UnitAddItemById(hero, '{TOKEN}')"
    );
    let mut game = with_hero(&taken, &body);
    assert_eq!(game.run(0.1).said(), ["yes"]);
    assert_eq!(game.world.items().count(), 0);
}

#[test]
fn a_pool_gives_only_what_is_left_in_it() {
    let mut game = Game::of_main(&format!(
        "local itempool pool = CreateItemPool()
        call Say(Word(PlaceRandomItem(pool, 0, 0) == null))
        call ItemPoolAddItemType(pool, 'phea', 1000)
        call ItemPoolAddItemType(pool, '{CLAWS}', 1)
        call ItemPoolRemoveItemType(pool, 'phea')
        call Say(Word(GetItemTypeId(PlaceRandomItem(pool, 0, 0)) == '{CLAWS}'))"
    ));
    assert_eq!(game.run(0.1).said(), ["yes", "yes"]);
}

#[test]
fn a_shop_sells_as_many_as_a_script_has_stocked() {
    let body = format!(
        "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 99999)
        call AddItemToStock(CreateUnit(Player(0), '{SHOP}', 256, 0, 0), '{CLAWS}', 2, 0)"
    );
    let mut game = with_hero("", &body);
    let world = &mut game.run(0.1).world;
    let buy = Command::Buy { shop: world.buildings().next().unwrap().id, product: CLAWS };
    assert_eq!([(); 3].map(|()| world.command(PlayerId(0), &buy)), [Ok(()), Ok(()), Err(Refusal::OutOfStock)]);
}

#[test]
fn an_item_steps_aside_from_a_building_but_not_from_a_walker() {
    let mut game = Game::of_lua(
        1,
        "function main()
            local item = CreateItem(FourCC('phea'), 0, 0)
            for place, kind in ipairs({'hhou', 'hfoo'}) do
                local unit = CreateUnit(Player(0), FourCC(kind), place * 1024, 0, 0)
                SetItemPosition(item, GetUnitX(unit), GetUnitY(unit))
                print(GetItemX(item) == GetUnitX(unit) and GetItemY(item) == GetUnitY(unit))
            end
        end",
    );
    assert_eq!(game.said(), ["false", "true"]);
}
