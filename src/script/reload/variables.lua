-- Gives values to the variables that a save has added to a hook that has already run.
local prelude = ...

local next, rawget, type = next, rawget, type

-- In the order in which a game runs them, with when each next runs.
local HOOKS = {
  { name = "on_start", next_run = "the next new game" },
  { name = "on_spawn", next_run = "a snake's next life" },
  { name = "on_level", next_run = "the next level" },
}

-- Those that an earlier save could not give a value, by file, hook and name.
local waiting = {}

-- The value of a target such as `a.b`, and whether this save has added it at the top of the file.
local function look_up(merge, path, target)
  local names = string.gmatch(target, "[^.]+")
  local root = names()
  local variable = prelude.variable_named(merge.new, path, root)
  local value = rawget(merge.new.files[path].globals, root)
  if variable then
    value = prelude.value_of(variable)
  elseif merge.new.locals[path .. "\0" .. root] == false then
    -- Several locals have this name, and any of them may be running.
    return false, false
  end
  local is_new = variable and not merge.earlier[variable]
    and variable ~= prelude.variable_named(merge.old, path, root)
  for name in names do
    if type(value) ~= "table" then
      -- A field of a cell or snake, or of something that is not there.
      return false, false
    end
    local before, after = merge.old.contents[merge.earlier[value]], merge.new.contents[value]
    is_new = is_new or (before and after and before[name] == nil and after[name] ~= nil)
    value = rawget(value, name)
  end
  return value, is_new
end

local function is_unset(merge, path, target)
  return string.sub(target, 1, 1) ~= "." and look_up(merge, path, target) == nil
end

local function wanted_targets(merge, path, comparison, hook)
  local _, were_set = prelude.targets_of(comparison.old, hook.name)
  local wanted = {}
  for _, target in ipairs((prelude.targets_of(comparison.new, hook.name))) do
    local key = path .. "\0" .. hook.name .. "\0" .. target
    local is_wanted
    if string.sub(target, 1, 1) == "." then
      is_wanted = merge.new_fields[string.sub(target, 2)]
    else
      local value, is_new = look_up(merge, path, target)
      local is_added = not were_set[target] or waiting[key]
      is_wanted = (is_added and value == nil) or (is_new and (is_added or value == nil))
    end
    waiting[key] = nil
    if is_wanted then
      wanted[#wanted + 1] = target
      wanted[target] = key
    end
  end
  return wanted
end

local function call_as(hook, action)
  if hook.name ~= "on_spawn" then
    return action()
  end
  for _, snake in ipairs(prelude.api.snakes()) do
    action(snake)
  end
end

local function give_up(job, cut)
  for target in next, cut.wanted do
    job.failed[target] = true
    if is_unset(cut.merge, cut.path, target) then
      waiting[job.wanted[target]] = true
      cut.merge.say(
        "`%s` has no value until %s, because %s has already run. "
          .. "To give it one now, write `%s = ...` at the top of %s",
        target,
        job.hook.next_run,
        job.hook.name,
        target,
        cut.path
      )
    end
  end
end

-- First with every statement that might help to fill the variable, then with only those that set it.
local function trial_for(merge, job, target, is_thorough)
  if not job.open[target] then
    return nil
  end
  local cut = { merge = merge, path = job.path, functions = job.functions }
  cut.wanted, cut.is_thorough = { [target] = true }, is_thorough
  local action = prelude.slice_hook(cut, job.hook.name, job.open)
  local allowed = {}
  for name in next, cut.wanted do
    allowed[string.match(name, "[^.]*$")] = true
  end
  for name in next, job.failed do
    action = not (cut.uses[name] and not cut.wanted[name]) and action
  end
  local function conclude(is_good)
    if is_good or not is_thorough then
      for name in next, cut.wanted do
        job.open[name] = nil
      end
    end
    if is_good then
      for statement in next, cut.statements do
        statement.has_run = true
      end
    elseif not is_thorough then
      give_up(job, cut)
    end
  end
  if not action then
    return conclude(false)
  end
  local function run()
    call_as(job.hook, action)
  end
  return { path = job.path, action = run, allowed = allowed, conclude = conclude }
end

-- Adds to `merge.steps` functions that each give a trial, or nothing.
function prelude.plan_variables(merge, path, comparison)
  local failed = {}
  for _, hook in ipairs(HOOKS) do
    local wanted = wanted_targets(merge, path, comparison, hook)
    local job = { path = path, hook = hook, functions = comparison.new }
    job.wanted, job.open, job.failed = wanted, {}, failed
    for _, target in ipairs(wanted) do
      job.open[target] = true
      for _, is_thorough in ipairs { true, false } do
        table.insert(merge.steps, function()
          return trial_for(merge, job, target, is_thorough)
        end)
      end
    end
  end
end

-- Whether all that differs in a hook is statements that have now been run, and functions that were
-- replaced where they live.
local function shows_already(merge, path, comparison, was, now)
  local count = 0
  for _, statement in ipairs(now.statements) do
    local earlier = was and was.statements[count + 1]
    if earlier and earlier.code == statement.code then
      count = count + 1
    elseif not statement.has_run then
      return false
    end
  end
  for index, written in ipairs(comparison.new) do
    local earlier = comparison.old[written.counterpart]
    if written.parent == now.index and earlier and earlier.code ~= written.code then
      if not merge.applied[path .. "\0" .. index] then
        return false
      end
    end
  end
  return not was or count == #was.statements
end

function prelude.announce_hooks(merge, path, comparison)
  for _, hook in ipairs(HOOKS) do
    local was = prelude.starter_named(comparison.old, hook.name)
    local now = prelude.starter_named(comparison.new, hook.name)
    local is_edited = now and not (was and was.code == now.code)
    if is_edited and not shows_already(merge, path, comparison, was, now) then
      merge.say("the change to %s in %s will show at %s", hook.name, path, hook.next_run)
    end
  end
end
