-- The three-way merge of a reload. Where a first value differs between the old load and the new,
-- the edit wins; elsewhere the running value is carried over into the new load's variables and
-- tables. Then everything still running is pointed at those.
local prelude, sorted_keys = ...

local next, rawequal, rawget, rawset, type = next, rawequal, rawget, rawset, type

-- The merge under way, from `begin_merge` to `end_merge`.
local old, new, pairing, edited

local merged

local function copy_over(target, source)
  for key in next, target do
    rawset(target, key, nil)
  end
  for key, value in next, source do
    rawset(target, key, value)
  end
end

-- Puts into `target` what a table should hold, given its first contents in both loads.
local function fill(target, was, now, running, copying)
  local before, after = old.contents[was], new.contents[now]
  local replaced = pairing.list_edited(was, now)
  local result = {}
  local function in_list(key)
    return math.type(key) == "integer" and key > 0
  end
  for key, value in next, running do
    if not (replaced and in_list(key)) then
      result[key] = value
    end
  end
  for _, key in ipairs(prelude.plain_keys(before, after)) do
    if replaced and in_list(key) then
      result[key] = copying and prelude.deep_copy(after[key]) or after[key]
    elseif not (in_list(key) and key <= #before) then
      result[key] = merged(before[key], after[key], rawget(running, key), copying)
    end
  end
  copy_over(target, result)
end

-- `copying` is for fields of which each snake or thing has its own copy.
function merged(was, now, running, copying)
  local is_paired = was ~= nil and now ~= nil and rawequal(pairing.partner[was], now)
  if
    is_paired
    and type(now) == "table"
    and not rawequal(running, was)
    and not pairing.same(was, now)
  then
    -- The game has put something else here, such as a fresh table of the same shape.
    if type(running) == "table" and not old.contents[running] then
      if not edited[running] then
        edited[running] = true
        fill(running, was, now, running, copying)
      end
      return running
    end
    if type(running) == "table" and not pairing.list_edited(was, now) then
      return running
    end
  elseif
    is_paired
    or rawequal(was, now)
    or (type(was) ~= "table" and type(was) ~= "function" and pairing.same(was, now))
  then
    return running
  end
  return copying and prelude.deep_copy(now) or now
end

local function carry_first_contents(first)
  local waiting = { first }
  while #waiting > 0 do
    local value = table.remove(waiting)
    local contents = old.contents[value]
    if contents and not new.contents[value] then
      new.contents[value] = contents
      for _, item in next, contents do
        waiting[#waiting + 1] = old.contents[item] and item
      end
    end
  end
end

-- A variable that the new load lacks keeps its value, in case a later save brings it back.
local function carry_vanished(scope)
  for key, variable in next, old[scope] do
    local file = variable and not pairing.partner[variable] and new.files[variable.path]
    if file and new[scope][key] == nil and (file.is_gone or type(variable.first) ~= "function") then
      new[scope][key] = variable
      carry_first_contents(variable.first)
      if variable.globals then
        local value = prelude.value_of(variable)
        variable.globals = file.globals
        prelude.assigned(file.globals)[variable.name] = true
        prelude.assign(variable, value)
      end
    end
  end
end

-- Globals that hooks have made belong to no load, and simply carry on.
local function carry_globals(path, from, to)
  pairing.partner[from] = to
  for name in next, prelude.assigned(from) do
    local key = type(name) == "string" and path .. "\0" .. name
    if key and not old.globals[key] and not new.globals[key] then
      prelude.assigned(to)[name] = true
      rawset(to, name, rawget(from, name))
    end
  end
  for name, value in next, from do
    local key = prelude.api[name] ~= nil
      and prelude.is_own_global(name, value)
      and path .. "\0" .. name
    if key and not old.globals[key] and not new.globals[key] then
      rawset(to, name, value)
    end
  end
end

-- Remembers a field's first value while nothing declares it, to tell later whether it was edited.
function prelude.set_field_aside(key, first)
  new.absent[key] = first
  carry_first_contents(first)
end

function prelude.merge_returning_field(key, now, running, copying)
  return merged(old.absent[key], now, running, copying)
end

function prelude.begin_merge(old_load, new_load)
  old = old_load
  new = new_load
  edited = {}
  pairing = prelude.pair_up(old, new)
  for _, was in ipairs(pairing.links) do
    local now = pairing.partner[was]
    prelude.assign(now, merged(was.first, now.first, prelude.value_of(was)))
  end
  if prelude.inherit_rank then
    for was, now in next, pairing.partner do
      prelude.inherit_rank(now, was)
    end
  end
  for _, was in ipairs(pairing.tables) do
    local now = pairing.partner[was]
    if rawequal(pairing.twin[was], now) then
      copy_over(now, was)
    else
      fill(now, was, now, was)
    end
    if not debug.getmetatable(now) and not old.contents[debug.getmetatable(was)] then
      debug.setmetatable(now, debug.getmetatable(was))
    end
  end
  for path, file in next, old.files do
    if new.files[path] then
      carry_globals(path, file.globals, new.files[path].globals)
    else
      new.files[path] = file
      file.is_gone = true
    end
  end
  carry_vanished("globals")
  carry_vanished("locals")
  for key, first in next, old.absent do
    if new.declared[key] == nil then
      prelude.set_field_aside(key, first)
    end
  end
end

function prelude.merge_field(was, now, running, copying)
  return merged(was, now, running, copying)
end

local function repoint_table(subject)
  local partner = pairing.partner
  local rekeyed = {}
  for key, value in next, subject do
    if partner[value] then
      rawset(subject, key, partner[value])
    end
    if partner[key] then
      rekeyed[#rekeyed + 1] = key
    end
  end
  for _, key in ipairs(rekeyed) do
    rawset(subject, partner[key], rawget(subject, key))
    rawset(subject, key, nil)
  end
  local metatable = partner[debug.getmetatable(subject)]
  if metatable then
    debug.setmetatable(subject, metatable)
  end
end

local function repoint_function(closure)
  for index = 1, debug.getinfo(closure, "u").nups do
    local was = old.upvalues[debug.upvalueid(closure, index)]
    local now = pairing.partner[was]
    if now and now.closure then
      debug.upvaluejoin(closure, index, now.closure, now.index)
    end
    local value = pairing.partner[select(2, debug.getupvalue(closure, index))]
    if value then
      debug.setupvalue(closure, index, value)
    end
  end
end

local RARE_HOOKS =
  { on_start = "the next new game", on_level = "the next level", on_spawn = "a snake's next life" }

-- The text that each timer and brain made inside a hook was written with, as of the last merge.
local written_as = {}

-- The file of a function that the merge cannot replace, if its text has since been edited.
-- `review` has the texts that are still needed, and which of them each file still holds.
local function outdated_in(action, review)
  local path = not new.functions[action] and prelude.file_of(action)
  if not (path and new.files[path]) then
    return nil
  end
  local text = written_as[action] or prelude.source_of(old, action)
  review.written_as[action] = text
  review.is_present[path] = review.is_present[path] or {}
  local is_present = review.is_present[path]
  if is_present[text] == nil then
    is_present[text] = string.find(new.files[path].text, text, 1, true) ~= nil
  end
  return not is_present[text] and path
end

local function do_nothing() end

-- If the last tick failed, such a function may be the cause, and would fail again for ever.
local function review_outdated(actions, noun, mends, notices, review)
  for key, action in next, actions do
    local path = outdated_in(action, review)
    if path then
      actions[key] = mends and do_nothing or action
      local fate = mends and "has been dropped, because it had" or "will still run"
      notices[("%s that %s has already set %s the old code"):format(noun, path, fate)] = true
    end
  end
end

local function note_rare_hooks(notices)
  for _, was in ipairs(pairing.links) do
    local now = pairing.partner[was]
    local shows_at = RARE_HOOKS[was.name]
    if
      shows_at
      and old.functions[was.first]
      and new.functions[now.first]
      and prelude.source_of(old, was.first) ~= prelude.source_of(new, now.first)
    then
      notices[("the change to %s in %s will show at %s"):format(was.name, was.path, shows_at)] =
        true
    end
  end
end

-- After `mends` come the host's tables of running state. Says which edits cannot show yet.
function prelude.end_merge(mends, timers, brains, ...)
  local roots = { timers, brains, new.declared, ... }
  for _, file in next, new.files do
    roots[#roots + 1] = file.globals
  end
  for _, upvalue in next, new.locals do
    if upvalue then
      roots[#roots + 1] = upvalue.closure
      new.upvalues[debug.upvalueid(upvalue.closure, upvalue.index)] = upvalue
    end
  end
  prelude.walk(roots, repoint_table, repoint_function)
  local notices = {}
  note_rare_hooks(notices)
  local review = { written_as = {}, is_present = {} }
  review_outdated(timers, "a timer", mends, notices, review)
  review_outdated(brains, "a brain", mends, notices, review)
  written_as = review.written_as
  old, new, pairing, edited = nil, nil, nil, nil
  return sorted_keys(notices)
end
