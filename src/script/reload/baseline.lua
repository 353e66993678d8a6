-- Notes every variable of a load and its first value, before the game has had a chance to change
-- any. A later load is merged against this, and the inspector reads the variables through it.
local prelude = ...

local getinfo, getupvalue, upvalueid = debug.getinfo, debug.getupvalue, debug.upvalueid
local api, next, rawequal, rawget, type = prelude.api, next, rawequal, rawget, type

-- The script that a function is written in; nil for the host's own functions.
function prelude.file_of(subject)
  local source = getinfo(subject, "S").source
  if source:byte() == 64 then -- "@", which comes before a file's name
    return source:sub(2)
  end
end

local HOLDS_MORE = { table = true, ["function"] = true, thread = true }

-- Calls `on_table` and `on_function` once for everything that the scripts can reach from `roots`,
-- each before its contents are followed. `on_other` is for coroutines, and functions of no file.
function prelude.walk(roots, on_table, on_function, on_other)
  local seen = {}
  local waiting = {}
  local count = 0
  local function reach(value)
    if HOLDS_MORE[type(value)] and not seen[value] then
      seen[value] = true
      count = count + 1
      waiting[count] = value
    end
  end
  for _, root in next, roots do
    reach(root)
  end
  while count > 0 do
    local value = waiting[count]
    count = count - 1
    if type(value) == "table" then
      on_table(value)
      for key, item in next, value do
        local may_hold_more = HOLDS_MORE[type(item)] or HOLDS_MORE[type(key)]
        if may_hold_more and not rawequal(api[key], item) then
          reach(key)
          reach(item)
        end
      end
      local metatable = debug.getmetatable(value)
      if metatable and rawget(metatable, "__metatable") ~= prelude.SEALED then
        reach(metatable)
      end
    elseif type(value) == "function" and prelude.file_of(value) then
      on_function(value)
      for index = 1, getinfo(value, "u").nups do
        reach((select(2, getupvalue(value, index))))
      end
    elseif prelude.reach_inside then
      if on_other then
        on_other(value)
      end
      prelude.reach_inside(value, reach)
    end
  end
end

-- A variable is a global, with `globals`, or a local that some function uses, with `closure` and
-- `index`.
function prelude.value_of(variable)
  if variable.globals then
    return rawget(variable.globals, variable.name)
  end
  return (select(2, getupvalue(variable.closure, variable.index)))
end

function prelude.assign(variable, value)
  if variable.globals then
    rawset(variable.globals, variable.name, value)
  else
    debug.setupvalue(variable.closure, variable.index, value)
  end
end

function prelude.is_own_global(name, value)
  return type(name) == "string" and name ~= "_G" and not rawequal(api[name], value)
end

-- `files` holds each file's `globals` and `text` by path. `declared` holds, by a name that is the
-- same in every load, the tables and functions that the files handed to the host or returned.
function prelude.baseline(files, declared)
  local load = {
    files = files,
    declared = declared,
    contents = {}, -- each table's keys and values as they were
    functions = {}, -- a set
    absent = {}, -- the first values of fields that earlier loads declared, named as in `declared`
    upvalues = {}, -- every local, by its upvalue id
    locals = {}, -- by file and name; false where several share both
    globals = {}, -- by file and name
  }
  local roots = {}
  for _, value in next, declared do
    roots[#roots + 1] = value
  end
  for path, file in next, files do
    roots[#roots + 1] = file.globals
    file.locals = {}
    for name, value in next, file.globals do
      if prelude.is_own_global(name, value) then
        load.globals[path .. "\0" .. name] =
          { path = path, name = name, globals = file.globals, first = value }
      end
    end
  end
  prelude.walk(roots, function(subject)
    if not prelude.assigned(subject) then
      load.contents[subject] = prelude.shallow_copy(subject)
    end
  end, function(closure)
    load.functions[closure] = true
    local path = prelude.file_of(closure)
    for index = 1, getinfo(closure, "u").nups do
      local name, value = getupvalue(closure, index)
      local id = upvalueid(closure, index)
      if name ~= "_ENV" and not load.upvalues[id] then
        local upvalue =
          { path = path, name = name, closure = closure, index = index, first = value }
        local key = path .. "\0" .. name
        load.upvalues[id] = upvalue
        load.locals[key] = load.locals[key] == nil and upvalue
      end
    end
  end)
  for _, upvalue in next, load.locals do
    if upvalue and files[upvalue.path] then
      table.insert(files[upvalue.path].locals, upvalue)
    end
  end
  return load
end

-- One file's variables that hold data, as a list of names and values in turn, and its length
-- as `n`.
function prelude.variables(load, path)
  local file = load.files[path]
  local found = {}
  local count = 0
  local function add(name, value)
    if type(value) ~= "function" then
      found[count + 1] = name
      found[count + 2] = value
      count = count + 2
    end
  end
  for name, value in next, file.globals do
    if
      prelude.is_own_global(name, value)
      and not prelude.library[name]
      and name ~= "directions"
    then
      add(name, value)
    end
  end
  for _, upvalue in next, file.locals do
    add(upvalue.name, prelude.value_of(upvalue))
  end
  found.n = count
  return found
end

-- The console has globals of its own, and behind them the variables of the rules in `paths`.
local console, console_load, console_paths

local function rule_variable(name)
  for _, path in ipairs(console_paths) do
    local globals = console_load.files[path].globals
    local variable = console_load.locals[path .. "\0" .. tostring(name)]
    if variable then
      return variable
    end
    if prelude.assigned(globals)[name] or console_load.globals[path .. "\0" .. tostring(name)] then
      return { globals = globals, name = name }
    end
  end
end

-- A rule's variable wins over any of the `newer` functions, whose names have spaces between them.
function prelude.console_globals(load, paths, newer)
  console_load, console_paths = load, paths
  if not console then
    console = prelude.environment()
    local metatable = debug.getmetatable(console)
    local read_own, write_own = metatable.__index, metatable.__newindex
    function metatable.__index(_, name)
      local variable = rule_variable(name)
      if variable then
        return prelude.value_of(variable)
      end
      return read_own(console, name)
    end
    function metatable.__newindex(_, name, value)
      local variable = rule_variable(name)
      if variable then
        prelude.assign(variable, value)
      else
        write_own(console, name, value)
      end
    end
  end
  local name, rest = string.match(newer, "(%S+)(.*)")
  while name do
    local own = rawget(console, name)
    if own == nil or rawequal(own, api[name]) then
      rawset(console, name, not rule_variable(name) and api[name] or nil)
    end
    name, rest = string.match(rest, "(%S+)(.*)")
  end
  return console
end
