-- The parts of Lua's library that call Lua code, and so may be suspended in the middle.
-- A Rust function that meets a metamethod or a callback hands its call to the function of its name in `registry`.

-- luacheck: globals __jarray _VERSION math utf8 coroutine os
---@diagnostic disable: duplicate-set-field, lowercase-global

local globals = _G ---@type table<string, any>
local registry = globals.own ---@type table<string, function>
globals.own = nil
registry.next = next

-- A script may replace any of these.
local error, load, rawget, select, setmetatable, tostring, type =
    error, load, rawget, select, setmetatable, tostring, type
local concat, pack, unpack = table.concat, table.pack, table.unpack
local sub, gsub, format = string.sub, string.gsub, string.format
local create, resume, tointeger, clock = coroutine.create, coroutine.resume, math.tointeger, os.clock
local metatable, next_match, next_doomed, show =
    registry.metatable, registry.next_match, registry.next_doomed, registry.show
local random_integer, random_real, set_seed = globals.GetRandomInt, globals.GetRandomReal, globals.SetRandomSeed

_VERSION = "Lua 5.3"
math.pi, math.huge, math.maxinteger, math.mininteger = 3.14159265, 1 / 0, 0x7fffffff, 0x80000000
utf8.charpattern = "[\0-\x7f\xc2-\xf4][\x80-\xbf]*"

---@param value any
---@param name string
---@return any
local function metamethod(value, name)
    local fields = metatable(value)
    return fields and rawget(fields, name)
end

---@param value any
---@return boolean
local function is_text(value)
    return type(value) == "string" or type(value) == "number"
end

---@param list table
---@return integer
local function length(list)
    return tointeger(#list) or error("object length is not an integer")
end

---@type fun(left: any, right: any): boolean
function registry.not_greater(left, right)
    local is_greater = right < left
    return not is_greater
end

---@type fun(...: any): any
function registry.join_from_right(...)
    local parts = pack(...)
    local result = parts[parts.n]
    for place = parts.n - 1, 1, -1 do result = parts[place] .. result end
    return result
end

---@type fun(value: any): string
function registry.tostring(value)
    local text = metamethod(value, "__tostring")(value)
    return is_text(text) and tostring(text) or error("'__tostring' must return a string")
end

---@type fun(...: any)
function registry.print(...)
    local words, describe = pack(...), globals.tostring
    for place = 1, words.n do
        words[place] = describe(words[place])
        if not is_text(words[place]) then error("'tostring' must return a string to 'print'") end
    end
    show(concat(words, " "))
end

---@type fun(...: any): string
registry["string.format"] = function(...)
    local values = pack(...)
    for place = 1, values.n do
        if metamethod(values[place], "__tostring") then values[place] = tostring(values[place]) end
    end
    return format(unpack(values, 1, values.n))
end

---@type fun(value: any): any, any, any
function registry.pairs(value)
    local iterator, state, first = metamethod(value, "__pairs")(value)
    return iterator, state, first
end

---@type fun(list: table, last: integer): integer?, any
registry["own.next_index"] = function(list, last)
    local value = list[last + 1]
    if value ~= nil then return last + 1, value end
end

local protected = pcall

---Calls `__gc` for each table that a collection has doomed. After an error the rest wait for the next collection.
---@type fun()
function registry.finalise()
    for object in next_doomed do
        local finaliser = metamethod(object, "__gc")
        if type(finaliser) == "function" then
            local is_well, cause = protected(finaliser, object)
            if not is_well then
                error("error in __gc metamethod (" .. (type(cause) == "string" and cause or "no message") .. ")", 0)
            end
        end
    end
end

---@type fun(reader: function, name: string?, ...: any): function?, any
function registry.load(reader, name, ...)
    local parts = {}
    while true do
        local is_read, part = protected(reader)
        if not is_read then return nil, part end
        if part == nil or part == "" then return load(concat(parts), name or "=(load)", ...) end
        if type(part) ~= "string" then return nil, "reader function must return a string" end
        parts[#parts + 1] = part
    end
end

---@type fun(is_well: boolean, ...: any): ...
local function results_or_error(is_well, ...)
    if is_well then return ... end
    error((...))
end

---@type fun(body: function): function
function coroutine.wrap(body)
    local thread = create(body)
    return function(...) return results_or_error(resume(thread, ...)) end
end

---@type fun(text: string, pattern: string): function
registry["string.gmatch"] = function(text, pattern)
    -- Here `^` is a plain character.
    local plain, last = gsub(pattern, "^%^", "%%^"), nil
    local function captures(first, stop, ...)
        last = stop or last
        if first then return ... end
    end
    return function() return captures(next_match(text, plain, last)) end
end

---@type fun(text: string, pattern: string, replacement: table|function, most: integer?): string, integer
registry["string.gsub"] = function(text, pattern, replacement, most)
    local parts, last = {}, nil
    local function replace(first, stop, ...)
        if not first then return false end
        local value
        if type(replacement) == "table" then value = replacement[(...)] else value = replacement(...) end
        if value and not is_text(value) then error("invalid replacement value (a " .. type(value) .. ")") end
        parts[#parts + 1] = sub(text, (last or 0) + 1, first - 1) .. (value or sub(text, first, stop))
        last = stop
        return true
    end
    for _ = 1, most or 0x7fffffff do
        if not replace(next_match(text, pattern, last)) then break end
    end
    return concat(parts) .. sub(text, (last or 0) + 1), #parts
end

---@type fun(list: table, ...: any)
registry["table.insert"] = function(list, ...)
    local size, count, place, value = length(list), select("#", ...), ...
    if count == 1 then place, value = size + 1, place end
    if count < 1 or count > 2 then error("wrong number of arguments to 'insert'") end
    if place < 1 or place > size + 1 then error("bad argument #2 to 'insert' (position out of bounds)") end
    for key = size, place, -1 do list[key + 1] = list[key] end
    list[place] = value
end

---@type fun(list: table, place: integer?): any
registry["table.remove"] = function(list, place)
    local size = length(list)
    place = place or size
    if place ~= size and (place < 1 or place > size + 1) then
        error("bad argument #2 to 'remove' (position out of bounds)")
    end
    local value = list[place]
    for key = place, size - 1 do list[key] = list[key + 1] end
    list[place > size and place or size] = nil
    return value
end

---@param list table
---@param first integer?
---@param last integer?
---@return table copy, integer first, integer last
local function plain_copy(list, first, last)
    local copy = {}
    first, last = first or 1, last or length(list)
    for key = first, last do copy[key] = list[key] end
    return copy, first, last
end

---@type fun(list: table, separator: string?, first: integer?, last: integer?): string
registry["table.concat"] = function(list, separator, first, last)
    local copy, from, to = plain_copy(list, first, last)
    return concat(copy, separator, from, to)
end

---@type fun(list: table, first: integer?, last: integer?): ...
registry["table.unpack"] = function(list, first, last)
    return unpack(plain_copy(list, first, last))
end

---@type fun(source: table, first: integer, last: integer, to: integer, target: table?): table
registry["table.move"] = function(source, first, last, to, target)
    target = target or source
    if last < first then return target end
    if to > first and to <= last and target == source then
        for offset = last - first, 0, -1 do target[to + offset] = source[first + offset] end
    else
        for offset = 0, last - first do target[to + offset] = source[first + offset] end
    end
    return target
end

---A merge sort, so equal values keep their order. It refuses only an order function that has never said no, since the
---game lets many other faulty ones pass.
---@type fun(list: table, is_before: (fun(left: any, right: any): boolean)?)
registry["table.sort"] = function(list, is_before)
    local size = length(list)
    if size == 0x7fffffff then error("bad argument #1 to 'sort' (array too big)") end
    local from, to, width, has_said_no = plain_copy(list, 1, size), {}, 1, false
    is_before = is_before or function(left, right) return left < right end
    while width < size do
        for first = 1, size, 2 * width do
            local left, right, middle, last = first, first + width, first + width - 1, first + 2 * width - 1
            if last > size then last = size end
            for key = first, last do
                if right <= last and (left > middle or is_before(from[right], from[left])) then
                    to[key], right = from[right], right + 1
                else
                    to[key], left, has_said_no = from[left], left + 1, has_said_no or right <= last
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    if size > 3 and not has_said_no and is_before(from[size], from[1]) then
        error("invalid order function for sorting")
    end
    for key = 1, size do list[key] = from[key] end
end

---The dice are the match's own.
---@type fun(low: integer?, high: integer?): number
registry["math.random"] = function(low, high)
    if not low then return random_real(0, 1) end
    if not high then low, high = 1, low end
    return random_integer(low, high)
end

---@type fun(seed: number)
registry["math.randomseed"] = function(seed)
    set_seed(tointeger(seed // 1) or 0)
end

-- A script's clock starts with the match, at midnight on 1 January 2000.
local START = 946684800

---@type fun(): integer
function os.time()
    return START + tointeger(clock() // 1)
end

---@type fun(later: integer, earlier: integer): number
function os.difftime(later, earlier)
    return later - earlier + 0.0
end

---@type fun(template: string?): string|table
function os.date(template)
    local seconds = tointeger(clock() // 1)
    local hour, min, sec = seconds // 3600 % 24, seconds // 60 % 60, seconds % 60
    template = gsub(template or "%c", "^!", "")
    if template == "*t" then
        return { year = 2000, month = 1, day = 1, hour = hour, min = min, sec = sec, wday = 7, yday = 1, isdst = false }
    end
    local time = format("%02d:%02d:%02d", hour, min, sec)
    return (gsub(template, "%%(.)", {
        Y = "2000", y = "00", m = "01", d = "01", H = sub(time, 1, 2), M = sub(time, 4, 5), S = sub(time, 7, 8),
        x = "01/01/00", X = time, c = "01/01/00 " .. time, ["%"] = "%",
    }))
end

---A JASS array, whose unset cells read as `default`.
---@type fun(default: any): table
function __jarray(default)
    return setmetatable({}, { __index = function() return default end })
end
