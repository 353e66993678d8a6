-- Cuts a starting hook down to the statements that set certain variables.
local prelude = ...

local next = next

local function set_of(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

local function root_of(target)
  return string.match(target, "^[^.]*")
end

-- A starting hook, or a function that one calls, among those of a text.
function prelude.starter_named(functions, name)
  if not functions.starters then
    functions.starters = {}
    for index, written in ipairs(functions) do
      if written.statements then
        written.index = index
        written.is_own = set_of(written.declares)
        functions.starters[written.name] = written
      end
    end
  end
  return functions.starters[name]
end

local function helper_of(functions, caller, statement)
  local name = statement.callee
  return name and not caller.is_own[name] and prelude.starter_named(functions, name) or nil
end

-- What a target is called outside its function: a field of a local such as `snake` is ".fuel".
local function outer_name(written, target)
  local root = root_of(target)
  if written.is_own[root] or root == "game" or root == "" then
    return string.match(target, "^[^.]*(%.[^.]*)")
  end
  return target
end

-- Everything that a hook sets, itself or through the functions that it calls, in order.
function prelude.targets_of(functions, hook)
  local targets, seen = {}, {}
  local function gather(written)
    if written and not seen[written] then
      seen[written] = true
      for _, statement in ipairs(written.statements) do
        for _, target in ipairs(statement.targets) do
          local name = outer_name(written, target)
          if name and not seen[name] then
            seen[name] = true
            targets[#targets + 1] = name
          end
        end
        gather(helper_of(functions, written, statement))
      end
    end
  end
  gather(prelude.starter_named(functions, hook))
  return targets, seen
end

local function is_within(target, wanted)
  while target and not wanted[target] do
    target = string.match(target, "^(.+)%.")
  end
  return target ~= nil
end

local function sets_any(written, statement, wanted)
  for _, target in ipairs(statement.targets) do
    if is_within(outer_name(written, target), wanted) then
      return true
    end
  end
  return false
end

-- As `fill(grid)` may. No function of the API changes a table, except `shuffle`.
local function may_fill(cut, statement)
  local callee = statement.callee
  if statement.is_assignment or #statement.declares > 0 then
    return false
  end
  if callee ~= "shuffle" and prelude.api[callee] then
    if not prelude.variable_named(cut.merge.new, cut.path, callee) then
      return false
    end
  end
  for _, name in ipairs(statement.uses) do
    if cut.wanted[name] then
      return true
    end
  end
  return false
end

local function prepares(written, statement, needed)
  for _, names in ipairs { statement.declares, statement.targets } do
    for _, name in ipairs(names) do
      if needed[root_of(name)] and written.is_own[root_of(name)] then
        return true
      end
    end
  end
  return false
end

-- `cut` has the `merge`, the `path`, the new text's `functions`, the set that is `wanted`, and
-- whether to be `thorough`. It gains the `statements` that were kept, and what they `use` and `set`.
-- Gives nil if nothing is kept, and false if what is kept cannot be made to run.
local function slice(cut, written, open)
  open[written] = true
  local kept, needed, stand_ins = {}, {}, {}
  local is_whole = true
  for index = #written.statements, 1, -1 do
    local statement = written.statements[index]
    local helper = helper_of(cut.functions, written, statement)
    local part = nil
    if helper and not open[helper] then
      part = slice(cut, helper, open)
      is_whole = is_whole and part ~= false
      stand_ins[helper.name] = part or nil
    end
    if
      part
      or sets_any(written, statement, cut.wanted)
      or (cut.is_thorough and may_fill(cut, statement))
      or (#kept > 0 and (statement.returns or prepares(written, statement, needed)))
    then
      table.insert(kept, 1, { line = statement.line, text = statement.text .. ";" })
      cut.statements[statement] = true
      for _, name in ipairs(statement.uses) do
        needed[name], cut.uses[name] = true, true
      end
      for _, target in ipairs(statement.targets) do
        cut.sets[outer_name(written, target) or ""] = true
      end
    end
  end
  open[written] = nil
  if #kept == 0 and is_whole then
    return nil
  end
  local variable = prelude.variable_named(cut.merge.new, cut.path, written.name)
  local original = variable and type(variable.first) == "function" and variable.first or nil
  local rebuild = prelude.rebuilder(cut.merge, cut.path, written, kept, stand_ins)
  return is_whole and rebuild(original) or false
end

-- Also wants whichever of the `others` the kept statements set along the way.
function prelude.slice_hook(cut, hook, others)
  local action, has_grown
  repeat
    cut.statements, cut.uses, cut.sets = {}, {}, {}
    action, has_grown = slice(cut, prelude.starter_named(cut.functions, hook), {}), false
    for target in next, cut.sets do
      if others[target] and not cut.wanted[target] then
        cut.wanted[target], has_grown = true, true
      end
    end
  until not has_grown
  return action
end
