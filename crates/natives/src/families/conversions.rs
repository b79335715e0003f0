//! The `Convert` natives. A constant such as `RACE_HUMAN` is a handle whose id is its number, so each changes nothing.

use crate::prelude::*;

macro_rules! conversions {
    ($($name:ident)*) => {
        natives! {
            $(lane $name(_, number: i32) -> Enum { Enum(number) })*
            lane GetHandleId(_, handle: Handle) -> i32 { handle.0 as i32 }
        }
    };
}

conversions! {
    ConvertAIDifficulty ConvertAbilityBooleanField ConvertAbilityBooleanLevelArrayField
    ConvertAbilityBooleanLevelField ConvertAbilityIntegerField ConvertAbilityIntegerLevelArrayField
    ConvertAbilityIntegerLevelField ConvertAbilityRealField ConvertAbilityRealLevelArrayField
    ConvertAbilityRealLevelField ConvertAbilityStringField ConvertAbilityStringLevelArrayField
    ConvertAbilityStringLevelField ConvertAllianceType ConvertAnimType ConvertArmorType ConvertAttackType
    ConvertBlendMode ConvertCameraField ConvertDamageType ConvertDefenseType ConvertDialogEvent ConvertEffectType
    ConvertFGameState ConvertFogState ConvertFrameEventType ConvertFramePointType ConvertGameDifficulty
    ConvertGameEvent ConvertGameSpeed ConvertGameType ConvertHeroAttribute ConvertIGameState
    ConvertItemBooleanField ConvertItemIntegerField ConvertItemRealField ConvertItemStringField ConvertItemType
    ConvertLimitOp ConvertMapControl ConvertMapDensity ConvertMapFlag ConvertMapSetting ConvertMapVisibility
    ConvertMouseButtonType ConvertMoveType ConvertOriginFrameType ConvertOsKeyType ConvertPathingFlag
    ConvertPathingType ConvertPlacement ConvertPlayerColor ConvertPlayerEvent ConvertPlayerGameResult
    ConvertPlayerScore ConvertPlayerSlotState ConvertPlayerState ConvertPlayerUnitEvent ConvertRace ConvertRacePref
    ConvertRarityControl ConvertRegenType ConvertSoundType ConvertStartLocPrio ConvertSubAnimType ConvertTargetFlag
    ConvertTexMapFlags ConvertTextAlignType ConvertUnitBooleanField ConvertUnitCategory ConvertUnitEvent
    ConvertUnitIntegerField ConvertUnitRealField ConvertUnitState ConvertUnitStringField ConvertUnitType
    ConvertUnitWeaponBooleanField ConvertUnitWeaponIntegerField ConvertUnitWeaponRealField
    ConvertUnitWeaponStringField ConvertVersion ConvertVolumeGroup ConvertWeaponType ConvertWidgetEvent
}
