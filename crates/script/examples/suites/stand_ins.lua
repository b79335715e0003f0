-- Stands in for the little of what the game's Lua lacks that can be written in Lua. `assert` is the real one.
do
    local globals, say, error, pcall, select, setmetatable, tonumber, match =
        _G, Say, error, pcall, select, setmetatable, tonumber, string.match

    -- The suite's own switches: nothing that depends on the system, and no huge test.
    _port, _soft, _nomsg = true, true, true

    function Message() end

    function main() say("passed") end

    -- The real one must see a replaced `tostring`.
    local real_print, real_tostring = print, tostring
    function print(...)
        if globals.tostring ~= real_tostring then real_print(...) end
    end

    package = { loaded = {}, preload = {} }
    for name in ("string table math coroutine os utf8 package debug io"):gmatch("%S+") do
        package.loaded[name] = true
    end
    function require(name) return globals[name] or package.preload[name]() end

    function os.setlocale(name) return (name == nil or name == "C") and "C" or nil end

    io = {}
    debug = {}
    function debug.getinfo(level)
        return { currentline = tonumber(match(select(2, pcall(error, "", level + 2)), ":(%d+): $")) }
    end

    -- It makes garbage until a collection has come.
    function collectgarbage(option)
        local weak = setmetatable({ {} }, { __mode = "v" })
        while not option and weak[1] do local _ = { {}, {} } end
        return 0
    end
end
