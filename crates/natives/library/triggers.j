// Triggers, their events, the queue of triggers, timers and waits.

function ConditionalTriggerExecute takes trigger which returns nothing
    call TriggerExecuteBJ(which, true)
endfunction

function TriggerExecuteBJ takes trigger which, boolean checks returns boolean
    if checks and not TriggerEvaluate(which) then
        return false
    endif
    call TriggerExecute(which)
    return true
endfunction

// The trigger runs in a moment, from a timer.
function PostTriggerExecuteBJ takes trigger which, boolean checks returns boolean
    if checks and not TriggerEvaluate(which) then
        return false
    endif
    call TriggerRegisterTimerEvent(which, 0.0, false)
    return true
endfunction

// It sleeps in pieces until a timer has run out, and so may end a little late.
function PolledWait takes real seconds returns nothing
    local timer clock
    if seconds <= 0.0 then
        return
    endif
    set clock = CreateTimer()
    call TimerStart(clock, seconds, false, null)
    loop
        exitwhen seconds <= 0.0
        if seconds > bj_POLLED_WAIT_SKIP_THRESHOLD then
            call TriggerSleepAction(seconds * 0.1)
        else
            call TriggerSleepAction(bj_POLLED_WAIT_INTERVAL)
        endif
        set seconds = TimerGetRemaining(clock)
    endloop
    call DestroyTimer(clock)
endfunction

function QueuedTriggerCountBJ takes nothing returns integer
    return bj_queuedExecTotal
endfunction

function IsTriggerQueueEmptyBJ takes nothing returns boolean
    return bj_queuedExecTotal <= 0
endfunction

function IsTriggerQueuedBJ takes trigger which returns boolean
    return QueuedTriggerGetIndex(which) >= 0
endfunction

function QueuedTriggerCheck takes nothing returns nothing
    call BJDebugMsg("Triggers in the queue: " + I2S(bj_queuedExecTotal))
endfunction

function QueuedTriggerGetIndex takes trigger which returns integer
    local integer number = 0
    loop
        exitwhen number >= bj_queuedExecTotal
        if bj_queuedExecTriggers[number] == which then
            return number
        endif
        set number = number + 1
    endloop
    return -1
endfunction

function QueuedTriggerRemoveByIndex takes integer number returns boolean
    if number < 0 or number >= bj_queuedExecTotal then
        return false
    endif
    set bj_queuedExecTotal = bj_queuedExecTotal - 1
    loop
        exitwhen number >= bj_queuedExecTotal
        set bj_queuedExecTriggers[number] = bj_queuedExecTriggers[number + 1]
        set bj_queuedExecUseConds[number] = bj_queuedExecUseConds[number + 1]
        set number = number + 1
    endloop
    return true
endfunction

// Runs the first whose conditions hold. One that never leaves the queue is taken out when a timer runs out.
function QueuedTriggerAttemptExec takes nothing returns boolean
    loop
        exitwhen bj_queuedExecTotal <= 0
        if TriggerExecuteBJ(bj_queuedExecTriggers[0], bj_queuedExecUseConds[0]) then
            call TimerStart(bj_queuedExecTimeoutTimer, bj_QUEUED_TRIGGER_TIMEOUT, false, function QueuedTriggerDoneBJ)
            return true
        endif
        call QueuedTriggerRemoveByIndex(0)
    endloop
    return false
endfunction

function QueuedTriggerAddBJ takes trigger which, boolean checks returns boolean
    if bj_queuedExecTotal >= bj_MAX_QUEUED_TRIGGERS then
        return false
    endif
    set bj_queuedExecTriggers[bj_queuedExecTotal] = which
    set bj_queuedExecUseConds[bj_queuedExecTotal] = checks
    set bj_queuedExecTotal = bj_queuedExecTotal + 1
    if bj_queuedExecTotal == 1 then
        call QueuedTriggerAttemptExec()
    endif
    return true
endfunction

function QueuedTriggerDoneBJ takes nothing returns nothing
    if QueuedTriggerRemoveByIndex(0) then
        call PauseTimer(bj_queuedExecTimeoutTimer)
        call QueuedTriggerAttemptExec()
    endif
endfunction

function QueuedTriggerRemoveBJ takes trigger which returns nothing
    local integer place = QueuedTriggerGetIndex(which)
    if place == 0 then
        call QueuedTriggerDoneBJ()
    else
        call QueuedTriggerRemoveByIndex(place)
    endif
endfunction

function QueuedTriggerClearBJ takes nothing returns nothing
    set bj_queuedExecTotal = 0
    call PauseTimer(bj_queuedExecTimeoutTimer)
endfunction

function QueuedTriggerClearInactiveBJ takes nothing returns nothing
    set bj_queuedExecTotal = IMinBJ(bj_queuedExecTotal, 1)
endfunction

// The queue's timer has a callback, so its trigger is made only for maps that look at the variable.
function InitQueuedTriggers takes nothing returns nothing
    set bj_queuedExecTimeout = CreateTrigger()
endfunction

function StartTimerBJ takes timer which, boolean repeats, real seconds returns timer
    set bj_lastStartedTimer = which
    call TimerStart(which, seconds, repeats, null)
    return which
endfunction

function CreateTimerBJ takes boolean repeats, real seconds returns timer
    return StartTimerBJ(CreateTimer(), repeats, seconds)
endfunction

function DestroyTimerBJ takes timer which returns nothing
    call DestroyTimer(which)
endfunction

function PauseTimerBJ takes boolean pauses, timer which returns nothing
    if pauses then
        call PauseTimer(which)
    else
        call ResumeTimer(which)
    endif
endfunction

function GetLastCreatedTimerBJ takes nothing returns timer
    return bj_lastStartedTimer
endfunction

function TriggerRegisterTimerEventPeriodic takes trigger which, real seconds returns event
    return TriggerRegisterTimerEvent(which, seconds, true)
endfunction

function TriggerRegisterTimerEventSingle takes trigger which, real seconds returns event
    return TriggerRegisterTimerEvent(which, seconds, false)
endfunction

function TriggerRegisterTimerExpireEventBJ takes trigger which, timer watched returns event
    return TriggerRegisterTimerExpireEvent(which, watched)
endfunction

function TriggerRegisterPlayerUnitEventSimple takes trigger which, player owner, playerunitevent kind returns event
    return TriggerRegisterPlayerUnitEvent(which, owner, kind, null)
endfunction

function TriggerRegisterAnyUnitEventBJ takes trigger which, playerunitevent kind returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYER_SLOTS
        call TriggerRegisterPlayerUnitEvent(which, Player(number), kind, null)
        set number = number + 1
    endloop
endfunction

function TriggerRegisterPlayerSelectionEventBJ takes trigger which, player who, boolean selects returns event
    if selects then
        return TriggerRegisterPlayerUnitEvent(which, who, EVENT_PLAYER_UNIT_SELECTED, null)
    endif
    return TriggerRegisterPlayerUnitEvent(which, who, EVENT_PLAYER_UNIT_DESELECTED, null)
endfunction

// The events are numbered left, right, down and up, each pressed and then released. So are the keys and the kinds.
function TriggerRegisterPlayerKeyEventBJ takes trigger which, player who, integer kind, integer key returns event
    if kind < 0 or kind > 1 or key < 0 or key > 3 then
        return null
    endif
    return TriggerRegisterPlayerEvent(which, who, ConvertPlayerEvent(GetHandleId(EVENT_PLAYER_ARROW_LEFT_DOWN) + 2 * key + kind))
endfunction

function TriggerRegisterPlayerMouseEventBJ takes trigger which, player who, integer kind returns event
    if kind < 0 or kind > 2 then
        return null
    endif
    return TriggerRegisterPlayerEvent(which, who, ConvertPlayerEvent(GetHandleId(EVENT_PLAYER_MOUSE_DOWN) + kind))
endfunction

function TriggerRegisterPlayerEventVictory takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_VICTORY)
endfunction

function TriggerRegisterPlayerEventDefeat takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_DEFEAT)
endfunction

function TriggerRegisterPlayerEventLeave takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_LEAVE)
endfunction

function TriggerRegisterPlayerEventAllianceChanged takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_ALLIANCE_CHANGED)
endfunction

function TriggerRegisterPlayerEventEndCinematic takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_END_CINEMATIC)
endfunction

function TriggerRegisterGameStateEventTimeOfDay takes trigger which, limitop operator, real hour returns event
    return TriggerRegisterGameStateEvent(which, GAME_STATE_TIME_OF_DAY, operator, hour)
endfunction

function TriggerRegisterEnterRegionSimple takes trigger which, region area returns event
    return TriggerRegisterEnterRegion(which, area, null)
endfunction

function TriggerRegisterLeaveRegionSimple takes trigger which, region area returns event
    return TriggerRegisterLeaveRegion(which, area, null)
endfunction

function GravefireRegionOfRect takes rect area returns region
    local region made = CreateRegion()
    call RegionAddRect(made, area)
    return made
endfunction

function TriggerRegisterEnterRectSimple takes trigger which, rect area returns event
    return TriggerRegisterEnterRegion(which, GravefireRegionOfRect(area), null)
endfunction

function TriggerRegisterLeaveRectSimple takes trigger which, rect area returns event
    return TriggerRegisterLeaveRegion(which, GravefireRegionOfRect(area), null)
endfunction

function TriggerRegisterDistanceBetweenUnits takes trigger which, unit centre, boolexpr filter, real range returns event
    return TriggerRegisterUnitInRange(which, centre, range, filter)
endfunction

function TriggerRegisterUnitInRangeSimple takes trigger which, real range, unit centre returns event
    return TriggerRegisterUnitInRange(which, centre, range, null)
endfunction

function TriggerRegisterUnitLifeEvent takes trigger which, unit who, limitop operator, real limit returns event
    return TriggerRegisterUnitStateEvent(which, who, UNIT_STATE_LIFE, operator, limit)
endfunction

function TriggerRegisterUnitManaEvent takes trigger which, unit who, limitop operator, real limit returns event
    return TriggerRegisterUnitStateEvent(which, who, UNIT_STATE_MANA, operator, limit)
endfunction

function TriggerRegisterDialogEventBJ takes trigger which, dialog watched returns event
    return TriggerRegisterDialogEvent(which, watched)
endfunction

function TriggerRegisterShowSkillEventBJ takes trigger which returns event
    return TriggerRegisterGameEvent(which, EVENT_GAME_SHOW_SKILL)
endfunction

function TriggerRegisterBuildSubmenuEventBJ takes trigger which returns event
    return TriggerRegisterGameEvent(which, EVENT_GAME_BUILD_SUBMENU)
endfunction

function TriggerRegisterGameLoadedEventBJ takes trigger which returns event
    return TriggerRegisterGameEvent(which, EVENT_GAME_LOADED)
endfunction

function TriggerRegisterGameSavedEventBJ takes trigger which returns event
    return TriggerRegisterGameEvent(which, EVENT_GAME_SAVE)
endfunction

function TriggerRegisterBuildCommandEventBJ takes trigger which, integer kind returns event
    return TriggerRegisterCommandEvent(which, 'ANbu', UnitId2String(kind))
endfunction

function TriggerRegisterTrainCommandEventBJ takes trigger which, integer kind returns event
    return TriggerRegisterCommandEvent(which, 'Aque', UnitId2String(kind))
endfunction

function TriggerRegisterUpgradeCommandEventBJ takes trigger which, integer upgrade returns event
    return TriggerRegisterUpgradeCommandEvent(which, upgrade)
endfunction

function TriggerRegisterCommonCommandEventBJ takes trigger which, string order returns event
    return TriggerRegisterCommandEvent(which, 0, order)
endfunction
