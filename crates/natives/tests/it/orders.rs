use crate::Game;
use crate::units::with_footmen;

#[test]
fn a_unit_walks_where_it_is_sent_and_then_has_no_order() {
    let mut game = with_footmen(
        r#"call IssuePointOrder(a, "Move", 0, 500)
        call BlzQueuePointOrderById(a, OrderId("attack"), 0, 600)
        call Say(OrderId2String(GetUnitCurrentOrder(a)) + I2S(BlzGetUnitOrderCount(a)) + Word(IssueImmediateOrder(a, "nonsense")))
        call TriggerSleepAction(4)
        call Say(I2S(R2I(GetUnitY(a) + 0.5)) + " " + I2S(GetUnitCurrentOrder(a)))"#,
    );
    assert_eq!(game.run(5.0).said(), ["move2no", "600 0"]);
}

#[test]
fn a_trigger_hears_each_member_of_a_group_take_an_order() {
    let mut game = Game::new(
        r#"function Heard takes nothing returns nothing
            call Say(I2S(GetIssuedOrderId()))
        endfunction
        function main takes nothing returns nothing
            local trigger ordered = CreateTrigger()
            call TriggerRegisterAnyUnitEventBJ(ordered, EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER)
            call TriggerAddAction(ordered, function Heard)
            call GroupPointOrder(CreateNUnitsAtLoc(2, 'hfoo', Player(0), Location(0, 0), 0), "patrol", 500, 0)
        endfunction"#,
    );
    assert_eq!(game.said(), ["851990", "851990"]);
}

#[test]
fn a_building_trains_by_the_id_of_a_type_and_has_a_rally_point() {
    let mut game = Game::of_main(
        "local unit hall = CreateUnit(Player(0), 'htow', 0, 0, 270)
        call Say(Word(GetUnitRallyUnit(hall) == hall))
        call SetUnitRallyPoint(hall, Location(700, 0))
        call TriggerSleepAction(0.5)
        call Say(R2S(GetLocationX(GetUnitRallyPoint(hall))) + Word(IssueTrainOrderByIdBJ(hall, 'hpea')) + Word(IssueTrainOrderByIdBJ(hall, 'ugho')))",
    );
    game.world.enter(|sim| sim.grant(gravefire_base::PlayerId(0), 1000, 1000));
    assert_eq!(game.run(1.0).said(), ["yes", "700.000yesno"]);
}

#[test]
fn an_open_gate_sends_a_unit_to_its_exit() {
    let mut game = with_footmen(
        r#"local unit gate = CreateUnit(Player(0), 'hhou', 0, 800, 270)
        call WaygateSetDestination(gate, -3000, 0)
        call WaygateActivate(gate, true)
        call IssueTargetOrder(a, "smart", gate)
        call TriggerSleepAction(4)
        call Say(R2S(GetUnitX(a)))"#,
    );
    assert_eq!(game.run(5.0).said(), ["-3000.000"]);
}

#[test]
fn training_is_heard_as_an_order_with_the_id_of_the_type() {
    let mut game = Game::new(
        "function Heard takes nothing returns nothing
            call Say(Word(GetIssuedOrderId() == 'hpea'))
        endfunction
        function main takes nothing returns nothing
            local trigger ordered = CreateTrigger()
            call TriggerRegisterAnyUnitEventBJ(ordered, EVENT_PLAYER_UNIT_ISSUED_ORDER)
            call TriggerAddAction(ordered, function Heard)
            call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
            call IssueImmediateOrderById(CreateUnit(Player(0), 'htow', 0, 0, 270), 'hpea')
        endfunction",
    );
    assert_eq!(game.said(), ["yes"]);
}
