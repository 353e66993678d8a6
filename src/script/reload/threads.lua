-- Lets a walk and a merge see into coroutines, and into functions that `load` has made.
local prelude, natives = ...

local getupvalue, type = debug.getupvalue, type

-- The coroutine that a value is, or that `coroutine.wrap` has put inside it.
local function thread_of(value)
  if type(value) == "thread" then
    return value
  end
  if type(value) == "function" and not prelude.file_of(value) and not prelude.is_loaded(value) then
    for index = 1, debug.getinfo(value, "u").nups do
      local _, held = getupvalue(value, index)
      if type(held) == "thread" then
        return held
      end
    end
  end
end
prelude.thread_of = thread_of

function prelude.is_loaded(subject)
  local info = debug.getinfo(subject, "S")
  return info.what ~= "C" and info.source ~= "=gridcoil"
end

-- For a coroutine, or a function that is written in no file.
function prelude.reach_inside(value, reach)
  if type(value) == "thread" then
    for _, list in ipairs { natives.suspended_calls(value), natives.suspended_values(value) } do
      for _, held in ipairs(list) do
        reach(held)
      end
    end
  elseif prelude.is_loaded(value) then
    for index = 1, debug.getinfo(value, "u").nups do
      reach((select(2, getupvalue(value, index))))
    end
  else
    reach(thread_of(value))
  end
end

-- Two coroutines cannot be compared, so one in the place of another is never an edit.
function prelude.are_coroutines(was, now)
  return type(was) == type(now) and thread_of(was) ~= nil and thread_of(now) ~= nil
end
