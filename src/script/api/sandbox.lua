-- Builds the world that a script sees. This runs once in each VM, with the stock libraries, which
-- no script ever reaches. Each name below is either passed on as it is, or replaced by a version
-- that lets no address, clock or hash order through.
local api, inner, library = ...

local error, next, pcall, rawget, rawset, type = error, next, pcall, rawget, rawset, type
local getmetatable, setmetatable, stock_tostring = debug.getmetatable, setmetatable, tostring
local concat, format, pack, unpack = table.concat, string.format, table.pack, table.unpack
local sorted_keys, wrong_argument = inner.sorted_keys, inner.wrong_argument

-- Marks the host's own metatables, which also hides them from scripts.
local SEALED = "gridcoil"

local function shallow_copy(source)
  local copy = {}
  for key, value in next, source do copy[key] = value end
  return copy
end

local function metamethod(value, name)
  local metatable = getmetatable(value)
  return metatable and rawget(metatable, name)
end

for _, name in ipairs {
  "assert", "error", "getmetatable", "ipairs", "pcall", "rawequal", "rawget", "rawlen", "rawset",
  "select", "setmetatable", "tonumber", "type", "_VERSION",
} do api[name] = _G[name] end

local function tostring(value)
  local kind = type(value)
  if (kind == "table" or kind == "function") and not metamethod(value, "__tostring") then return kind end
  return stock_tostring(value)
end
api.tostring = tostring

function api.print(...)
  local words = pack(...)
  for index = 1, words.n do words[index] = tostring(words[index]) end
  inner.print_line(concat(words, "\t"))
end

function api.pairs(subject)
  if type(subject) ~= "table" then wrong_argument("pairs", "a table", subject) end
  local custom = metamethod(subject, "__pairs")
  if custom then return custom(subject) end
  local keys, index = sorted_keys(subject), 0
  return function()
    while true do
      index = index + 1
      local key = keys[index]
      if key == nil then return nil end
      local value = rawget(subject, key)
      if value ~= nil then return key, value end
    end
  end, subject, nil
end

-- The VM has no stock one, which would run its handler where the guard cannot interrupt it.
function api.xpcall(action, handler, ...)
  if type(handler) ~= "function" then wrong_argument("xpcall", "a function to handle errors", handler) end
  local results = pack(pcall(action, ...))
  if results[1] then return unpack(results, 1, results.n) end
  return false, handler(results[2])
end

for name, functions in next, library do
  for key, stock in next, _G[name] do
    if functions[key] == nil then functions[key] = stock end
  end
end

function library.string.format(pattern, ...)
  if type(pattern) == "string" and pattern:gsub("%%%%", ""):find("%%[-%d]*p") then
    error("`%p` is not available, because addresses differ from one game to the next", 0)
  end
  local values = pack(...)
  for index = 1, values.n do
    local kind = type(values[index])
    if kind == "table" or kind == "function" then values[index] = tostring(values[index]) end
  end
  local text = format(pattern, unpack(values, 1, values.n))
  return text
end

local function ascending(a, b) return a < b end

-- A merge sort, since the stock one is not stable and takes its pivots from the clock.
function library.table.sort(list, before)
  if type(list) ~= "table" then wrong_argument("table.sort", "a list", list) end
  before = before or ascending
  if type(before) ~= "function" then wrong_argument("table.sort", "a function that compares two items", before) end
  local count, from, to, width = #list, {}, {}, 1
  for index = 1, count do from[index] = list[index] end
  while width < count do
    for first = 1, count, 2 * width do
      local left, middle, right, last = first, first + width, first + width, first + 2 * width - 1
      if last > count then last = count end
      for index = first, last do
        if right <= last and (left >= middle or before(from[right], from[left])) then
          to[index], right = from[right], right + 1
        else
          to[index], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for index = 1, count do list[index] = from[index] end
end

local text_metatable = getmetatable("")
text_metatable.__index, text_metatable.__metatable = library.string, SEALED

-- Cells, snakes, things and `game` are all handles, and share one metatable.
local function cannot(attempt)
  return function(a, b) inner.misuse(attempt, type(a) == "userdata" and a or b) end
end
local arithmetic, comparison = cannot "do arithmetic with", cannot "use `<` or `>` on"
local handles = {
  -- These two come first, so that Lua finds them at the first place it looks.
  __index = inner.read_field, __newindex = inner.write_field,
  __tostring = inner.name_handle, __metatable = SEALED, __len = cannot "use `#` on", __call = cannot "call",
  __add = arithmetic, __sub = arithmetic, __mul = arithmetic, __div = arithmetic, __idiv = arithmetic,
  __mod = arithmetic, __pow = arithmetic, __unm = arithmetic, __lt = comparison, __le = comparison,
  __concat = function(a, b)
    if type(a) == "userdata" then a = tostring(a) else b = tostring(b) end
    return a .. b
  end,
}
debug.setmetatable(api.game, handles)

-- A rule's `pcall` can read the numbers of the lines above in Lua's own messages, so moving them
-- could change a replay.

local prelude = { api = api, library = library, shallow_copy = shallow_copy, SEALED = SEALED }

-- The names that have been set in a file's globals, even to nil. Nil for any other table.
function prelude.assigned(subject)
  local metatable = getmetatable(subject)
  return metatable and rawget(metatable, "__metatable") == SEALED and rawget(metatable, "assigned")
    or nil
end

-- The globals of one file. Each has its own libraries, so that none can change another's.
function prelude.environment()
  local globals, assigned = shallow_copy(api), {}
  for name, functions in next, library do
    globals[name] = shallow_copy(functions)
  end
  globals.directions = { "up", "right", "down", "left" }
  globals._G = globals
  return setmetatable(globals, {
    __metatable = SEALED,
    assigned = assigned,
    __index = function(_, name)
      if not assigned[name] and api[name] == nil then
        inner.unknown_global(name, globals)
      end
    end,
    __newindex = function(_, name, value)
      rawset(globals, name, value)
      assigned[name] = true
      inner.global_set(name, value)
    end,
  })
end

function prelude.crash(cause, cell, thing, others, segment)
  local fields = { cause = cause, cell = cell, thing = thing, others = others, segment = segment }
  return setmetatable({}, {
    __metatable = SEALED,
    __index = function(_, name)
      if fields[name] == nil and name ~= "thing" and name ~= "segment" then
        inner.crash_field_error(name, false)
      end
      return fields[name]
    end,
    __newindex = function(_, name)
      inner.crash_field_error(name, true)
    end,
    __pairs = function()
      return api.pairs(fields)
    end,
  })
end

-- Gives a snake or thing its own copy of a declared table.
function prelude.deep_copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copies, waiting = {}, {}
  local function copy_of(item)
    if type(item) ~= "table" or prelude.assigned(item) then
      return item
    end
    if not copies[item] then
      copies[item], waiting[#waiting + 1] = {}, item
    end
    return copies[item]
  end
  local result = copy_of(value)
  while #waiting > 0 do
    local original = waiting[#waiting]
    local copy = copies[original]
    waiting[#waiting] = nil
    for key, item in next, original do
      copy[key] = copy_of(item)
    end
    debug.setmetatable(copy, getmetatable(original))
  end
  return result
end

return prelude
