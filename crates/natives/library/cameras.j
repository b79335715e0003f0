// Cameras. What follows `GravefireShowTo` is for that player alone, as it would be under `GetLocalPlayer`.

function GetCurrentCameraSetup takes nothing returns camerasetup
    local camerasetup setup = CreateCameraSetup()
    call CameraSetupSetField(setup, CAMERA_FIELD_TARGET_DISTANCE, GetCameraField(CAMERA_FIELD_TARGET_DISTANCE), 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_FARZ, GetCameraField(CAMERA_FIELD_FARZ), 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_NEARZ, GetCameraField(CAMERA_FIELD_NEARZ), 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_ZOFFSET, GetCameraField(CAMERA_FIELD_ZOFFSET), 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_ANGLE_OF_ATTACK, GetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_FIELD_OF_VIEW, GetCameraField(CAMERA_FIELD_FIELD_OF_VIEW) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_ROLL, GetCameraField(CAMERA_FIELD_ROLL) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_ROTATION, GetCameraField(CAMERA_FIELD_ROTATION) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_LOCAL_PITCH, GetCameraField(CAMERA_FIELD_LOCAL_PITCH) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_LOCAL_YAW, GetCameraField(CAMERA_FIELD_LOCAL_YAW) * bj_RADTODEG, 0.0)
    call CameraSetupSetField(setup, CAMERA_FIELD_LOCAL_ROLL, GetCameraField(CAMERA_FIELD_LOCAL_ROLL) * bj_RADTODEG, 0.0)
    call CameraSetupSetDestPosition(setup, GetCameraTargetPositionX(), GetCameraTargetPositionY(), 0.0)
    return setup
endfunction

function CameraSetupApplyForPlayer takes boolean pans, camerasetup setup, player who, real seconds returns nothing
    call GravefireShowTo(who)
    call CameraSetupApplyForceDuration(setup, pans, seconds)
    call GravefireShowToAll()
endfunction

function CameraSetupApplyForPlayerSmooth takes boolean pans, camerasetup setup, player who, real seconds, real easeIn, real easeOut, real smoothing returns nothing
    call GravefireShowTo(who)
    call BlzCameraSetupApplyForceDurationSmooth(setup, pans, seconds, easeIn, easeOut, smoothing)
    call GravefireShowToAll()
endfunction

function CameraSetupGetFieldSwap takes camerafield field, camerasetup setup returns real
    return CameraSetupGetField(setup, field)
endfunction

function SetCameraFieldForPlayer takes player who, camerafield field, real value, real seconds returns nothing
    call GravefireShowTo(who)
    call SetCameraField(field, value, seconds)
    call GravefireShowToAll()
endfunction

function SetCameraTargetControllerNoZForPlayer takes player who, unit target, real x, real y, boolean takesFacing returns nothing
    call GravefireShowTo(who)
    call SetCameraTargetController(target, x, y, takesFacing)
    call GravefireShowToAll()
endfunction

function SetCameraOrientControllerForPlayerBJ takes player who, unit target, real x, real y returns nothing
    call GravefireShowTo(who)
    call SetCameraOrientController(target, x, y)
    call GravefireShowToAll()
endfunction

function SetCameraPositionForPlayer takes player who, real x, real y returns nothing
    call GravefireShowTo(who)
    call SetCameraPosition(x, y)
    call GravefireShowToAll()
endfunction

function SetCameraPositionLocForPlayer takes player who, location at returns nothing
    call SetCameraPositionForPlayer(who, GetLocationX(at), GetLocationY(at))
endfunction

function RotateCameraAroundLocBJ takes real degrees, location at, player who, real seconds returns nothing
    call GravefireShowTo(who)
    call SetCameraRotateMode(GetLocationX(at), GetLocationY(at), degrees * bj_DEGTORAD, seconds)
    call GravefireShowToAll()
endfunction

function PanCameraToForPlayer takes player who, real x, real y returns nothing
    call GravefireShowTo(who)
    call PanCameraTo(x, y)
    call GravefireShowToAll()
endfunction

function PanCameraToLocForPlayer takes player who, location at returns nothing
    call PanCameraToForPlayer(who, GetLocationX(at), GetLocationY(at))
endfunction

function PanCameraToTimedForPlayer takes player who, real x, real y, real seconds returns nothing
    call GravefireShowTo(who)
    call PanCameraToTimed(x, y, seconds)
    call GravefireShowToAll()
endfunction

function PanCameraToTimedLocForPlayer takes player who, location at, real seconds returns nothing
    call PanCameraToTimedForPlayer(who, GetLocationX(at), GetLocationY(at), seconds)
endfunction

function PanCameraToTimedLocWithZForPlayer takes player who, location at, real height, real seconds returns nothing
    call GravefireShowTo(who)
    call PanCameraToTimedWithZ(GetLocationX(at), GetLocationY(at), height, seconds)
    call GravefireShowToAll()
endfunction

// It jumps to what is far, and stays put for what is near.
function SmartCameraPanBJ takes player who, location at, real seconds returns nothing
    local real east
    local real north
    local real distance
    call GravefireShowTo(who)
    set east = GetLocationX(at) - GetCameraTargetPositionX()
    set north = GetLocationY(at) - GetCameraTargetPositionY()
    set distance = SquareRoot(east * east + north * north)
    if distance >= bj_SMARTPAN_TRESHOLD_SNAP then
        call SetCameraPosition(GetLocationX(at), GetLocationY(at))
    elseif distance >= bj_SMARTPAN_TRESHOLD_PAN then
        call PanCameraToTimed(GetLocationX(at), GetLocationY(at), seconds)
    endif
    call GravefireShowToAll()
endfunction

function SetCinematicCameraForPlayer takes player who, string model returns nothing
    call GravefireShowTo(who)
    call SetCinematicCamera(model)
    call GravefireShowToAll()
endfunction

function ResetToGameCameraForPlayer takes player who, real seconds returns nothing
    call GravefireShowTo(who)
    call ResetToGameCamera(seconds)
    call GravefireShowToAll()
endfunction

function StopCameraForPlayerBJ takes player who returns nothing
    call GravefireShowTo(who)
    call StopCamera()
    call GravefireShowToAll()
endfunction

function CameraSetSourceNoiseForPlayer takes player who, real magnitude, real velocity returns nothing
    call GravefireShowTo(who)
    call CameraSetSourceNoise(magnitude, velocity)
    call GravefireShowToAll()
endfunction

function CameraSetTargetNoiseForPlayer takes player who, real magnitude, real velocity returns nothing
    call GravefireShowTo(who)
    call CameraSetTargetNoise(magnitude, velocity)
    call GravefireShowToAll()
endfunction

// An earthquake, on the Richter scale.
function CameraSetEQNoiseForPlayer takes player who, real magnitude returns nothing
    local real velocity = magnitude * Pow(10.0, RMinBJ(RMaxBJ(magnitude, 2.0), 5.0))
    call GravefireShowTo(who)
    call CameraSetTargetNoiseEx(magnitude * 2.0, velocity, true)
    call CameraSetSourceNoiseEx(magnitude * 2.0, velocity, true)
    call GravefireShowToAll()
endfunction

function CameraClearNoiseForPlayer takes player who returns nothing
    call GravefireShowTo(who)
    call CameraSetSourceNoise(0.0, 0.0)
    call CameraSetTargetNoise(0.0, 0.0)
    call GravefireShowToAll()
endfunction

function SetCameraQuickPositionForPlayer takes player who, real x, real y returns nothing
    call GravefireShowTo(who)
    call SetCameraQuickPosition(x, y)
    call GravefireShowToAll()
endfunction

function SetCameraQuickPositionLocForPlayer takes player who, location at returns nothing
    call SetCameraQuickPositionForPlayer(who, GetLocationX(at), GetLocationY(at))
endfunction

function SetCameraQuickPositionLoc takes location at returns nothing
    call SetCameraQuickPosition(GetLocationX(at), GetLocationY(at))
endfunction

function CameraSetSmoothingFactorBJ takes real factor returns nothing
    call CameraSetSmoothingFactor(factor)
endfunction

function CameraResetSmoothingFactorBJ takes nothing returns nothing
    call CameraSetSmoothingFactor(0.0)
endfunction

function GetCurrentCameraBoundsMapRectBJ takes nothing returns rect
    return Rect(GetCameraBoundMinX(), GetCameraBoundMinY(), GetCameraBoundMaxX(), GetCameraBoundMaxY())
endfunction

function GetCameraBoundsMapRect takes nothing returns rect
    return bj_mapInitialCameraBounds
endfunction

// Sides that have crossed meet in the middle.
function GravefireSetCameraBounds takes real west, real south, real east, real north returns nothing
    if west > east then
        set west = (west + east) * 0.5
        set east = west
    endif
    if south > north then
        set south = (south + north) * 0.5
        set north = south
    endif
    call SetCameraBounds(west, south, west, north, east, north, east, south)
endfunction

function SetCameraBoundsToRect takes rect area returns nothing
    call GravefireSetCameraBounds(GetRectMinX(area), GetRectMinY(area), GetRectMaxX(area), GetRectMaxY(area))
endfunction

function SetCameraBoundsToRectForPlayerBJ takes player who, rect area returns nothing
    call GravefireShowTo(who)
    call SetCameraBoundsToRect(area)
    call GravefireShowToAll()
endfunction

function AdjustCameraBoundsBJ takes integer method, real west, real east, real north, real south returns nothing
    local real sign = 1.0
    if method == bj_CAMERABOUNDS_ADJUST_SUB then
        set sign = -1.0
    elseif method != bj_CAMERABOUNDS_ADJUST_ADD then
        return
    endif
    set west = GetCameraBoundMinX() - sign * west
    set south = GetCameraBoundMinY() - sign * south
    call GravefireSetCameraBounds(west, south, GetCameraBoundMaxX() + sign * east, GetCameraBoundMaxY() + sign * north)
endfunction

function AdjustCameraBoundsForPlayerBJ takes integer method, player who, real west, real east, real north, real south returns nothing
    call GravefireShowTo(who)
    call AdjustCameraBoundsBJ(method, west, east, north, south)
    call GravefireShowToAll()
endfunction
