-- Lets a walk and a merge see into coroutines, and into functions that `load` has made.
local prelude, natives = ...

local getupvalue, type = debug.getupvalue, type

-- Whether a script wrote this function, in a file or for `load`.
local function is_a_scripts(subject)
  local info = debug.getinfo(subject, "S")
  return info.what ~= "C" and info.source ~= "=gridcoil"
end

-- Those of a C function are out of reach.
local function upvalue_count(subject)
  local info = debug.getinfo(subject, "Su")
  return info.what == "C" and 0 or info.nups
end
prelude.upvalue_count = upvalue_count

-- The coroutine that a value is, or that `coroutine.wrap` has put inside it.
local function thread_of(value)
  if type(value) == "thread" then
    return value
  end
  if type(value) == "function" and not is_a_scripts(value) then
    for index = 1, upvalue_count(value) do
      local _, held = getupvalue(value, index)
      if type(held) == "thread" then
        return held
      end
    end
  end
end
prelude.thread_of = thread_of

-- The upvalues in which the host's own functions hold a script's values: those of `coroutine.wrap`,
-- and of a loop with `pairs`.
local HOLDS_A_SCRIPTS_VALUE = { thread = true, subject = true, keys = true }

-- For a coroutine, or a function that is written in no file.
function prelude.reach_inside(value, reach)
  if type(value) == "thread" then
    for _, list in ipairs { natives.suspended_calls(value), natives.suspended_values(value) } do
      for _, held in ipairs(list) do
        reach(held)
      end
    end
    return
  end
  local is_written_by_a_script = is_a_scripts(value)
  for index = 1, upvalue_count(value) do
    local name, held = getupvalue(value, index)
    if is_written_by_a_script or HOLDS_A_SCRIPTS_VALUE[name] then
      reach(held)
    end
  end
end

-- Two coroutines cannot be compared, so one in the place of another is never an edit.
function prelude.are_coroutines(was, now)
  return type(was) == type(now) and thread_of(was) ~= nil and thread_of(now) ~= nil
end
