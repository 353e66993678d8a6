-- What follows the merge of first values: edits reach the closures that are alive, what a save adds
-- gets a value, and whatever cannot show yet is announced.
local prelude, natives, sorted_keys = ...

local next = next

-- From `follow_up` to `end_follow_up`.
local merge, trial

-- `given` has the `old` and `new` loads, their `pairing`, and the `roots` of all running state.
-- Repointing that gathers two sets: the `threads` in it, and the `unloaded` closures, which the new
-- load did not make.
function prelude.follow_up(given, repoint_table, repoint_function)
  merge = given
  merge.comparisons, merge.applied, merge.steps, merge.notices = {}, {}, {}, {}
  function merge.say(...)
    merge.notices[string.format(...)] = true
  end
  local partner = merge.pairing.partner
  local function repoint_other(value)
    if type(value) == "thread" then
      merge.threads[value] = true
      natives.repoint_thread(value, partner)
    elseif prelude.upvalue_count(value) > 0 then
      repoint_function(value)
    end
  end
  prelude.walk(merge.roots, repoint_table, repoint_function, repoint_other)
  local successors = prelude.review_closures(merge)
  if next(successors) then
    for outdated, successor in next, successors do
      partner[outdated] = successor
      prelude.inherit_rank(successor, outdated)
    end
    prelude.walk(merge.roots, repoint_table, repoint_function, repoint_other)
  end
end

local function edited_files()
  local edited = {}
  for _, path in ipairs(sorted_keys(merge.new.files)) do
    local before = merge.old.files[path]
    if before and before.text ~= merge.new.files[path].text then
      edited[#edited + 1] = { path = path, comparison = prelude.comparison(merge, path, before.text) }
    end
  end
  return edited
end

-- Takes the set of the files whose starting hooks have run, and that of the fields that are new.
function prelude.plan_additions(started, new_fields)
  merge.started, merge.new_fields, merge.done = started, new_fields, 0
  for _, file in ipairs(edited_files()) do
    if started[file.path] then
      prelude.plan_variables(merge, file.path, file.comparison)
    end
    prelude.plan_fields(merge, file.path, file.comparison)
  end
end

-- The file of the next trial, or nil after the last.
function prelude.begin_addition()
  trial = nil
  while not trial and merge.done < #merge.steps do
    merge.done = merge.done + 1
    trial = merge.steps[merge.done]()
  end
  if trial then
    prelude.begin_trial(merge, trial)
    return trial.path
  end
end

function prelude.run_addition()
  prelude.run_trial(merge, trial)
end

function prelude.end_addition()
  prelude.end_trial(merge, trial)
end

function prelude.end_follow_up()
  for _, file in ipairs(edited_files()) do
    if merge.started[file.path] then
      prelude.announce_hooks(merge, file.path, file.comparison)
    end
  end
  local notices = sorted_keys(merge.notices)
  merge = nil
  return notices
end
