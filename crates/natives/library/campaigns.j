// Game caches, saves and campaigns.

function InitGameCacheBJ takes string name returns gamecache
    set bj_lastCreatedGameCache = InitGameCache(name)
    return bj_lastCreatedGameCache
endfunction

function GetLastCreatedGameCacheBJ takes nothing returns gamecache
    return bj_lastCreatedGameCache
endfunction

function SaveGameCacheBJ takes gamecache cache returns boolean
    return SaveGameCache(cache)
endfunction

function FlushGameCacheBJ takes gamecache cache returns nothing
    call FlushGameCache(cache)
endfunction

function FlushStoredMissionBJ takes string mission, gamecache cache returns nothing
    call FlushStoredMission(cache, mission)
endfunction

function StoreRealBJ takes real value, string key, string mission, gamecache cache returns nothing
    call StoreReal(cache, mission, key, value)
endfunction

function StoreIntegerBJ takes integer value, string key, string mission, gamecache cache returns nothing
    call StoreInteger(cache, mission, key, value)
endfunction

function StoreBooleanBJ takes boolean value, string key, string mission, gamecache cache returns nothing
    call StoreBoolean(cache, mission, key, value)
endfunction

function StoreStringBJ takes string value, string key, string mission, gamecache cache returns boolean
    return StoreString(cache, mission, key, value)
endfunction

function StoreUnitBJ takes unit value, string key, string mission, gamecache cache returns boolean
    return StoreUnit(cache, mission, key, value)
endfunction

function GetStoredRealBJ takes string key, string mission, gamecache cache returns real
    return GetStoredReal(cache, mission, key)
endfunction

function GetStoredIntegerBJ takes string key, string mission, gamecache cache returns integer
    return GetStoredInteger(cache, mission, key)
endfunction

function GetStoredBooleanBJ takes string key, string mission, gamecache cache returns boolean
    return GetStoredBoolean(cache, mission, key)
endfunction

function GetStoredStringBJ takes string key, string mission, gamecache cache returns string
    return GravefireOrEmpty(GetStoredString(cache, mission, key))
endfunction

function HaveStoredValue takes string key, integer kind, string mission, gamecache cache returns boolean
    if kind == bj_GAMECACHE_REAL then
        return HaveStoredReal(cache, mission, key)
    elseif kind == bj_GAMECACHE_INTEGER then
        return HaveStoredInteger(cache, mission, key)
    elseif kind == bj_GAMECACHE_BOOLEAN then
        return HaveStoredBoolean(cache, mission, key)
    elseif kind == bj_GAMECACHE_STRING then
        return HaveStoredString(cache, mission, key)
    elseif kind == bj_GAMECACHE_UNIT then
        return HaveStoredUnit(cache, mission, key)
    endif
    return false
endfunction

function RestoreUnitLocFacingAngleBJ takes string key, string mission, gamecache cache, player who, location at, real facing returns unit
    set bj_lastLoadedUnit = RestoreUnit(cache, mission, key, who, GetLocationX(at), GetLocationY(at), facing)
    return bj_lastLoadedUnit
endfunction

function RestoreUnitLocFacingPointBJ takes string key, string mission, gamecache cache, player who, location at, location towards returns unit
    return RestoreUnitLocFacingAngleBJ(key, mission, cache, who, at, AngleBetweenPoints(at, towards))
endfunction

function GetLastRestoredUnitBJ takes nothing returns unit
    return bj_lastLoadedUnit
endfunction

function SetNextLevelBJ takes string name returns nothing
    if name == "" then
        set bj_changeLevelMapName = null
    else
        set bj_changeLevelMapName = name
    endif
endfunction

function SetCampaignMenuRaceBJ takes integer campaign returns nothing
    if campaign >= 0 and campaign <= bj_CAMPAIGN_INDEX_XO then
        call SetCampaignMenuRaceEx(campaign)
    endif
endfunction

function SetCampaignAvailableBJ takes boolean available, integer campaign returns nothing
    if campaign == bj_CAMPAIGN_INDEX_H then
        call SetTutorialCleared(true)
    endif
    call SetCampaignAvailable(campaign, available)
    call SetCampaignMenuRaceBJ(campaign)
    call ForceCampaignSelectScreen()
endfunction

function SetMissionAvailableBJ takes boolean available, integer mission returns nothing
    call SetMissionAvailable(mission / 1000, mission % 1000, available)
endfunction

function SetCinematicAvailableBJ takes boolean available, integer film returns nothing
    if film == bj_CINEMATICINDEX_TOP then
        call GravefireUnlockFilm(available, true, bj_CAMPAIGN_INDEX_T, "TutorialOp")
    elseif film == bj_CINEMATICINDEX_HOP then
        call GravefireUnlockFilm(available, true, bj_CAMPAIGN_INDEX_H, "HumanOp")
    elseif film == bj_CINEMATICINDEX_HED then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_H, "HumanEd")
    elseif film == bj_CINEMATICINDEX_OOP then
        call GravefireUnlockFilm(available, true, bj_CAMPAIGN_INDEX_O, "OrcOp")
    elseif film == bj_CINEMATICINDEX_OED then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_O, "OrcEd")
    elseif film == bj_CINEMATICINDEX_UOP then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_U, "UndeadOp")
    elseif film == bj_CINEMATICINDEX_UED then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_U, "UndeadEd")
    elseif film == bj_CINEMATICINDEX_NOP then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_N, "NightElfOp")
    elseif film == bj_CINEMATICINDEX_NED then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_N, "NightElfEd")
    elseif film == bj_CINEMATICINDEX_XOP then
        call GravefireUnlockFilm(available, true, bj_CAMPAIGN_INDEX_XN, null)
    elseif film == bj_CINEMATICINDEX_XED then
        call GravefireUnlockFilm(available, false, bj_CAMPAIGN_INDEX_XU, "OutroX")
    endif
endfunction

function ShowCustomCampaignButton takes boolean shown, integer number returns nothing
    call SetCustomCampaignButtonVisible(number - 1, shown)
endfunction

function IsCustomCampaignButtonVisibile takes integer number returns boolean
    return GetCustomCampaignButtonVisible(number - 1)
endfunction

function SaveGameCheckPointBJ takes string name, boolean hints returns nothing
    call SaveGameCheckpoint(name, hints)
endfunction

function LoadGameBJ takes string name, boolean showsScores returns nothing
    call LoadGame(name, showsScores)
endfunction

function SaveAndChangeLevelBJ takes string save, string level, boolean showsScores returns nothing
    call SaveGame(save)
    call ChangeLevel(level, showsScores)
endfunction

function SaveAndLoadGameBJ takes string save, string name, boolean showsScores returns nothing
    call SaveGame(save)
    call LoadGame(name, showsScores)
endfunction

function RenameSaveDirectoryBJ takes string from, string to returns boolean
    return RenameSaveDirectory(from, to)
endfunction

function RemoveSaveDirectoryBJ takes string name returns boolean
    return RemoveSaveDirectory(name)
endfunction

function CopySaveGameBJ takes string from, string to returns boolean
    return CopySaveGame(from, to)
endfunction

function GravefireUnlockFilm takes boolean available, boolean opens, integer campaign, string name returns nothing
    if opens then
        call SetOpCinematicAvailable(campaign, available)
    else
        call SetEdCinematicAvailable(campaign, available)
    endif
    if name != null then
        call PlayCinematic(name)
    endif
endfunction
