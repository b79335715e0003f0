// Effects, text tags, lightning, images, weather and the shape of the ground.

function AddSpecialEffectLocBJ takes location at, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectLoc(model, at)
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectTargetUnitBJ takes string point, widget target, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectTarget(model, target, point)
    return bj_lastCreatedEffect
endfunction

function GetAbilityEffectBJ takes integer id, effecttype kind, integer index returns string
    return GetAbilityEffectById(id, kind, index)
endfunction

function GetAbilitySoundBJ takes integer id, soundtype kind returns string
    return GetAbilitySoundById(id, kind)
endfunction

function DestroyEffectBJ takes effect which returns nothing
    call DestroyEffect(which)
endfunction

function DestroyTextTagBJ takes texttag tag returns nothing
    call DestroyTextTag(tag)
endfunction

function SetTextTagSuspendedBJ takes texttag tag, boolean flag returns nothing
    call SetTextTagSuspended(tag, flag)
endfunction

function SetTextTagPermanentBJ takes texttag tag, boolean flag returns nothing
    call SetTextTagPermanent(tag, flag)
endfunction

function SetTextTagAgeBJ takes texttag tag, real seconds returns nothing
    call SetTextTagAge(tag, seconds)
endfunction

function SetTextTagLifespanBJ takes texttag tag, real seconds returns nothing
    call SetTextTagLifespan(tag, seconds)
endfunction

function SetTextTagFadepointBJ takes texttag tag, real seconds returns nothing
    call SetTextTagFadepoint(tag, seconds)
endfunction

function SetTextTagPosUnitBJ takes texttag tag, unit which, real height returns nothing
    call SetTextTagPosUnit(tag, which, height)
endfunction

function TextTagSize2Height takes real size returns real
    return size * 0.0023
endfunction

function TextTagSpeed2Velocity takes real speed returns real
    return speed * 0.071 / 128.0
endfunction

function SetTextTagColorBJ takes texttag tag, real red, real green, real blue, real transparency returns nothing
    call SetTextTagColor(tag, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function SetTextTagVelocityBJ takes texttag tag, real speed, real degrees returns nothing
    call SetTextTagVelocity(tag, TextTagSpeed2Velocity(speed) * CosBJ(degrees), TextTagSpeed2Velocity(speed) * SinBJ(degrees))
endfunction

function SetTextTagTextBJ takes texttag tag, string text, real size returns nothing
    call SetTextTagText(tag, text, TextTagSize2Height(size))
endfunction

function SetTextTagPosBJ takes texttag tag, location at, real height returns nothing
    call SetTextTagPos(tag, GetLocationX(at), GetLocationY(at), height)
endfunction

function CreateTextTagLocBJ takes string text, location at, real height, real size, real red, real green, real blue, real transparency returns texttag
    set bj_lastCreatedTextTag = CreateTextTag()
    call SetTextTagTextBJ(bj_lastCreatedTextTag, text, size)
    call SetTextTagPosBJ(bj_lastCreatedTextTag, at, height)
    call SetTextTagColorBJ(bj_lastCreatedTextTag, red, green, blue, transparency)
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagUnitBJ takes string text, unit which, real height, real size, real red, real green, real blue, real transparency returns texttag
    set bj_lastCreatedTextTag = CreateTextTag()
    call SetTextTagTextBJ(bj_lastCreatedTextTag, text, size)
    call SetTextTagPosUnit(bj_lastCreatedTextTag, which, height)
    call SetTextTagColorBJ(bj_lastCreatedTextTag, red, green, blue, transparency)
    return bj_lastCreatedTextTag
endfunction

function ShowTextTagForceBJ takes boolean shown, texttag tag, force players returns nothing
    call GravefireShowToForce(players)
    call SetTextTagVisibility(tag, shown)
    call GravefireShowToAll()
endfunction

function AddLightningLoc takes string kind, location from, location to returns lightning
    set bj_lastCreatedLightning = AddLightningEx(kind, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
    return bj_lastCreatedLightning
endfunction

function MoveLightningLoc takes lightning bolt, location from, location to returns boolean
    return MoveLightningEx(bolt, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
endfunction

function DestroyLightningBJ takes lightning bolt returns boolean
    return DestroyLightning(bolt)
endfunction

function GetLightningColorRBJ takes lightning bolt returns real
    return GetLightningColorR(bolt)
endfunction

function GetLightningColorGBJ takes lightning bolt returns real
    return GetLightningColorG(bolt)
endfunction

function GetLightningColorBBJ takes lightning bolt returns real
    return GetLightningColorB(bolt)
endfunction

function GetLightningColorABJ takes lightning bolt returns real
    return GetLightningColorA(bolt)
endfunction

function SetLightningColorBJ takes lightning bolt, real red, real green, real blue, real alpha returns boolean
    return SetLightningColor(bolt, red, green, blue, alpha)
endfunction

function CreateImageBJ takes string file, real size, location at, real height, integer layer returns image
    set bj_lastCreatedImage = CreateImage(file, size, size, size, GetLocationX(at), GetLocationY(at), height, 0.0, 0.0, 0.0, layer)
    return bj_lastCreatedImage
endfunction

function ShowImageBJ takes boolean shown, image which returns nothing
    call ShowImage(which, shown)
endfunction

function SetImagePositionBJ takes image which, location at, real height returns nothing
    call SetImagePosition(which, GetLocationX(at), GetLocationY(at), height)
endfunction

function SetImageColorBJ takes image which, real red, real green, real blue, real transparency returns nothing
    call SetImageColor(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function CreateUbersplatBJ takes location at, string kind, real red, real green, real blue, real transparency, boolean paused, boolean skipsBirth returns ubersplat
    set bj_lastCreatedUbersplat = CreateUbersplat(GetLocationX(at), GetLocationY(at), kind, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency), paused, skipsBirth)
    return bj_lastCreatedUbersplat
endfunction

function ShowUbersplatBJ takes boolean shown, ubersplat which returns nothing
    call ShowUbersplat(which, shown)
endfunction

function AddWeatherEffectSaveLast takes rect area, integer kind returns weathereffect
    set bj_lastCreatedWeatherEffect = AddWeatherEffect(area, kind)
    return bj_lastCreatedWeatherEffect
endfunction

function RemoveWeatherEffectBJ takes weathereffect which returns nothing
    call RemoveWeatherEffect(which)
endfunction

function ResetTerrainFogBJ takes nothing returns nothing
    call ResetTerrainFog()
endfunction

function SetWaterBaseColorBJ takes real red, real green, real blue, real transparency returns nothing
    call SetWaterBaseColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function SetTerrainFogExBJ takes integer style, real near, real far, real density, real red, real green, real blue returns nothing
    call SetTerrainFogEx(style, near, far, density, red * 0.01, green * 0.01, blue * 0.01)
endfunction

function TerrainDeformationCraterBJ takes real seconds, boolean permanent, location at, real radius, real depth returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformCrater(GetLocationX(at), GetLocationY(at), radius, depth, R2I(seconds * 1000.0), permanent)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRippleBJ takes real seconds, boolean onlyDown, location at, real inner, real outer, real depth, real period, real width returns terraindeformation
    if outer <= 0.0 or width <= 0.0 or period <= 0.0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformRipple(GetLocationX(at), GetLocationY(at), outer, depth, R2I(seconds * 1000.0), 1, 2.0 * outer / width, 2.0 * seconds / period, inner / outer, onlyDown)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationWaveBJ takes real seconds, location from, location to, real radius, real depth, real trail returns terraindeformation
    local real distance = DistanceBetweenPoints(from, to)
    local real degrees = AngleBetweenPoints(from, to)
    if distance <= 0.0 or seconds <= 0.0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformWave(GetLocationX(from), GetLocationY(from), CosBJ(degrees), SinBJ(degrees), distance, distance / seconds, radius, depth, R2I(trail * 1000.0), 1)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRandomBJ takes real seconds, location at, real radius, real least, real most, real interval returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformRandom(GetLocationX(at), GetLocationY(at), radius, least, most, R2I(seconds * 1000.0), R2I(interval * 1000.0))
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationStopBJ takes terraindeformation which, real seconds returns nothing
    call TerrainDeformStop(which, R2I(seconds * 1000.0))
endfunction

function GetLastCreatedEffectBJ takes nothing returns effect
    return bj_lastCreatedEffect
endfunction

function GetLastCreatedTextTag takes nothing returns texttag
    return bj_lastCreatedTextTag
endfunction

function GetLastCreatedLightningBJ takes nothing returns lightning
    return bj_lastCreatedLightning
endfunction

function GetLastCreatedImage takes nothing returns image
    return bj_lastCreatedImage
endfunction

function GetLastCreatedUbersplat takes nothing returns ubersplat
    return bj_lastCreatedUbersplat
endfunction

function GetLastCreatedWeatherEffect takes nothing returns weathereffect
    return bj_lastCreatedWeatherEffect
endfunction

function GetLastCreatedTerrainDeformation takes nothing returns terraindeformation
    return bj_lastCreatedTerrainDeformation
endfunction
