-- Brings the sandbox as near to Lua 5.4 as exact replays allow. docs/lua.md lists what still differs.
-- Recordings 1 and 2 are played without this.
local prelude, inner = ...

local api, library, file_of = prelude.api, prelude.library, prelude.file_of
local error, rawget, select, type = error, rawget, select, type
local getinfo, getmetatable = debug.getinfo, debug.getmetatable
local concat, pack, unpack = table.concat, table.pack, table.unpack

local IS_AN_OBJECT = { table = true, ["function"] = true, thread = true }

-- The compiler gets a text in pieces, so that the guard can stop it.
local PIECE = 128
local STEPS_PER_BYTE = 4
local LONGEST_NAME = 100

prelude.inherit_rank = inner.inherit_rank

-- Text. An object shows its rank where Lua shows its address.

function api.tostring(...)
  local value = ...
  local metatable = IS_AN_OBJECT[type(value)] and (getmetatable(value) or {})
  if not metatable or rawget(metatable, "__tostring") then
    return (tostring(...))
  end
  local name = rawget(metatable, "__name")
  return (type(name) == "string" and name or type(value)) .. ": " .. inner.rank(value)
end
local to_text = api.tostring

function api.print(...)
  local words = pack(...)
  for index = 1, words.n do
    words[index] = to_text(words[index])
  end
  inner.print_line(concat(words, "\t"))
end

local format = library.string.format
function library.string.format(pattern, ...)
  local values = pack(...)
  for index = 1, values.n do
    if IS_AN_OBJECT[type(values[index])] then
      values[index] = to_text(values[index])
    end
  end
  return format(pattern, unpack(values, 1, values.n))
end

-- Coroutines.

library.coroutine = prelude.shallow_copy(coroutine)

local function pass_on(thread, is_well, ...)
  if is_well then
    return ...
  end
  if coroutine.status(thread) == "dead" then
    local is_closed, problem = coroutine.close(thread)
    if not is_closed then
      error(problem, 0)
    end
  end
  error((...), 2)
end

-- The stock one hides its thread, which a reload looks for.
function library.coroutine.wrap(action)
  if type(action) ~= "function" then
    inner.wrong_argument("coroutine.wrap", "a function", action)
  end
  local thread = coroutine.create(action)
  return function(...)
    return pass_on(thread, coroutine.resume(thread, ...))
  end
end

-- `load`.

local function in_pieces(chunk)
  local text, done = type(chunk) == "string" and chunk or "", 0
  return function()
    if done >= #text and type(chunk) == "function" then
      text, done = chunk(), 0
      if type(text) ~= "string" then
        local other = text
        text = ""
        return other
      end
    end
    local piece = string.sub(text, done + 1, done + PIECE)
    done = done + #piece
    inner.charge(#piece * STEPS_PER_BYTE)
    return piece
  end
end

local function loader(globals)
  return function(chunk, name, mode, ...)
    chunk = type(chunk) == "number" and tostring(chunk) or chunk
    if type(chunk) ~= "string" and type(chunk) ~= "function" then
      inner.wrong_argument("load", "text or a function", chunk)
    end
    if type(mode) == "string" and not string.find(mode, "t", 1, true) then
      return nil, "attempt to load a text chunk (mode is '" .. mode .. "')"
    end
    name = type(name) == "string" and name or type(chunk) == "string" and chunk or "=(load)"
    -- With an @ it would pass for one of the game's files.
    name = string.gsub(string.sub(name, 1, LONGEST_NAME), "^@", "=")
    if select("#", ...) > 0 then
      return load(in_pieces(chunk), name, "t", (...))
    end
    return load(in_pieces(chunk), name, "t", globals)
  end
end

-- Each file has its own, which is no variable of that file's.
api.load = loader()
local is_own_global = prelude.is_own_global
function prelude.is_own_global(name, value)
  local is_a_loader = name == "load" and type(value) == "function" and not file_of(value)
  return not is_a_loader and is_own_global(name, value)
end

-- Each file's globals.

-- The latest globals of each file, and the modules that it has required, by its path.
local files = {}

local function file_at(level)
  local running = getinfo(level + 1, "f")
  return running and file_of(running.func)
end

local strict_environment = prelude.environment
function prelude.environment(path, is_a_library)
  local globals = strict_environment()
  local metatable = getmetatable(globals)
  local read_strictly, assigned, may_be_absent = metatable.__index, metatable.assigned, {}
  globals.load = loader(globals)
  function metatable.__index(_, name)
    if is_a_library or assigned[name] or may_be_absent[name] or type(name) ~= "string" then
      return nil
    end
    local reader = file_at(2)
    if reader and not inner.is_tested(reader, name) then
      return read_strictly(globals, name)
    end
    may_be_absent[name] = path and reader == path
  end
  if path then
    files[path] = { globals = globals, modules = {} }
  end
  return globals
end

function prelude.note_module(path, module)
  table.insert(files[path].modules, module)
end

function prelude.library_of(path, name)
  return library[name] and rawget(files[path].globals, name) or nil
end

local function string_method(path, name, seen)
  local file = not seen[path] and files[path]
  if not file then
    return nil
  end
  seen[path] = true
  local own = rawget(file.globals, "string")
  local method = type(own) == "table" and rawget(own, name) or nil
  for _, module in ipairs(file.modules) do
    method = method or string_method(module, name, seen)
  end
  return method
end

-- `("a"):shout()` finds what the file that calls it, or a module of that file's, put in `string`.
setmetatable(library.string, {
  __index = function(_, name)
    local path = file_at(2)
    return path and string_method(path, name, {})
  end,
})
