-- Lua's variable events. As in the game, a watched variable is a field of `globals`, and may be declared as in
-- `globals(function(_ENV) damage = 0.0 end)`.

-- luacheck: globals globals TriggerRegisterVariableEvent
-- luacheck: read globals GravefireWatchVariable GravefireVariableChanged
---@diagnostic disable: undefined-global, lowercase-global

local watch, announce = GravefireWatchVariable, GravefireVariableChanged
local values = {}
-- Each registration has a key of its own. They are listed by the variable's name.
local keys, last_key = {}, 0

globals = setmetatable({}, {
    __call = function(self, declare) declare(self) end,
    __index = function(_, name)
        if values[name] == nil then
            return _G[name]
        end
        return values[name]
    end,
    __newindex = function(_, name, value)
        local old = values[name]
        values[name] = value
        if keys[name] and value ~= old and type(value) == 'number' then
            for _, key in ipairs(keys[name]) do
                announce(key, value)
            end
        end
    end,
})

function TriggerRegisterVariableEvent(trigger, name, operator, limit)
    if name == nil then
        return nil
    end
    last_key = last_key + 1
    keys[name] = keys[name] or {}
    table.insert(keys[name], last_key)
    return watch(trigger, last_key, operator, limit)
end
