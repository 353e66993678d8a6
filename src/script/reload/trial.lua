-- Runs a piece of a rule out of its turn. It may look at the game and set what is new. If it fails
-- or changes anything else, all that it did is undone.
local prelude, natives = ...

local getupvalue, next, rawequal, rawget, rawset = debug.getupvalue, next, rawequal, rawget, rawset

local function differ(a, b)
  return not rawequal(a, b) and (a == a or b == b)
end

local function take_stock(merge)
  local stock = { contents = {}, metatables = {}, upvalues = {} }
  local is_first = not merge.existing
  merge.existing = merge.existing or {}
  prelude.walk(merge.roots, function(subject)
    stock.contents[subject] = prelude.shallow_copy(subject)
    stock.metatables[subject] = debug.getmetatable(subject)
    local assigned = prelude.assigned(subject)
    if assigned then
      stock.contents[assigned] = prelude.shallow_copy(assigned)
    end
    if is_first then
      merge.existing[subject] = not merge.new.contents[subject] or merge.earlier[subject] ~= nil
    end
  end, function(closure)
    for index = 1, debug.getinfo(closure, "u").nups do
      local name, value = getupvalue(closure, index)
      stock.upvalues[debug.upvalueid(closure, index)] =
        { name = name, closure = closure, index = index, first = value }
    end
  end)
  -- This is the host's own, and gains an entry when a snake is first given a table.
  merge.existing[merge.ref_fields] = false
  return stock
end

local function has_strayed(merge, stock, allowed)
  for subject, before in next, stock.contents do
    if merge.existing[subject] then
      for key, value in next, before do
        if differ(value, rawget(subject, key)) and not allowed[key] then
          return true
        end
      end
      for key in next, subject do
        if before[key] == nil and not allowed[key] then
          return true
        end
      end
      if not rawequal(debug.getmetatable(subject), stock.metatables[subject]) then
        return true
      end
    end
  end
  for _, upvalue in next, stock.upvalues do
    if differ(upvalue.first, prelude.value_of(upvalue)) and not allowed[upvalue.name] then
      return true
    end
  end
  return false
end

local function restore(stock)
  for subject, before in next, stock.contents do
    for key in next, subject do
      rawset(subject, key, before[key])
    end
    for key, value in next, before do
      rawset(subject, key, value)
    end
    debug.setmetatable(subject, stock.metatables[subject])
  end
  for _, upvalue in next, stock.upvalues do
    prelude.assign(upvalue, upvalue.first)
  end
end

local handles = debug.getmetatable(prelude.api.game)
local write_field = handles.__newindex

local function write_anyway(holder, name, value)
  natives.allow_changes(true)
  local is_done, problem = pcall(write_field, holder, name, value)
  natives.allow_changes(false)
  return is_done or error(problem, 0)
end

local resume = coroutine.resume

local function refuse_to_resume()
  error("the step of a coroutine cannot be undone", 0)
end

-- In the host's library, which `coroutine.wrap` uses, and in each file's.
local function replace_resume(merge, from, to)
  local libraries = { coroutine }
  for _, file in next, merge.new.files do
    libraries[#libraries + 1] = rawget(file.globals, "coroutine")
  end
  for _, library in ipairs(libraries) do
    if type(library) == "table" and rawget(library, "resume") == from then
      rawset(library, "resume", to)
    end
  end
end

-- A trial has the `path` of its file, an `action`, the set of names that it is `allowed` to set,
-- and `conclude`, which is told whether it went well. `is_pure` saves the taking of stock.
-- The host calls these three in turn, so that only the rule's own work is held to a tick's budget.
function prelude.begin_trial(merge, trial)
  trial.stock = not trial.is_pure and take_stock(merge)
  trial.writes = {}
end

function prelude.run_trial(merge, trial)
  function handles.__newindex(holder, name, value)
    if not (trial.allowed[name] and merge.new_fields[name]) then
      return write_field(holder, name, value)
    end
    local undo = { holder, name, holder[name] }
    write_anyway(holder, name, value)
    table.insert(trial.writes, undo)
  end
  replace_resume(merge, resume, refuse_to_resume)
  trial.has_run = pcall(trial.action)
  replace_resume(merge, refuse_to_resume, resume)
  handles.__newindex = write_field
end

function prelude.end_trial(merge, trial)
  local stock = trial.stock
  local is_good = trial.has_run and not (stock and has_strayed(merge, stock, trial.allowed))
  if stock and not is_good then
    for index = #trial.writes, 1, -1 do
      write_anyway(table.unpack(trial.writes[index], 1, 3))
    end
    restore(stock)
  end
  trial.stock = nil
  trial.conclude(is_good)
end
