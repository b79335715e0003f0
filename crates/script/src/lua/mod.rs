use crate::*;
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct LuaMachine { pub(crate) strings: Strings }
impl LuaMachine {
    pub(crate) fn new<'a>(_: &Api, _: impl Iterator<Item = Source<'a>>) -> Result<Self, ScriptError> { Err(ScriptError::at("war3map.lua", 1, "Lua is being written")) }
    pub(crate) fn initialisers(&self) -> Vec<u32> { vec![] }
    pub(crate) fn function_named(&self, _: &[u8]) -> Option<u32> { None }
    pub(crate) fn name_of(&self, _: u32) -> Option<String> { None }
    pub(crate) fn start(&mut self, _: u32) -> Option<ThreadId> { None }
    pub(crate) fn resume(&mut self, _: ThreadId, _: u32, _: &mut dyn Host, _: &mut Budget) -> Stop { Stop::Suspended }
    pub(crate) fn error_in(&self, _: ThreadId, m: String) -> ScriptError { ScriptError::at("", 1, m) }
    pub(crate) fn end(&mut self, _: ThreadId) {}
    pub(crate) fn visit_handles(&self, _: &mut dyn FnMut(u32)) {}
    pub(crate) fn size(&self) -> usize { 0 }
}
