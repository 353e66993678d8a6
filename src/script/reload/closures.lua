-- Brings edits to the functions that no load has made: those made inside hooks, and those that
-- coroutines are in the middle of.
local prelude, natives, sorted_keys = ...

local next = next

-- For each such function as of the last merge: its file's `path`, a `text` of that file, its
-- `index` among the functions there, and whether it `is_outdated`. One that could be any of several
-- has a list of those as `places`.
local origins = {}

local function is_inside(functions, index, outers)
  repeat
    index = functions[index].parent
  until index == nil or outers[index]
  return index ~= nil
end

-- How many of the outer locals that `written` names a closure lacks, or nil if it is not from there.
local function misfit(written, info, upvalues)
  local count = #written.parameters
  if info.nparams + (info.isvararg and 1 or 0) ~= count then
    return nil
  end
  local found = upvalues._ENV and 1 or 0
  local lacking = 0
  for _, outer in ipairs(written.outer_locals) do
    found = found + (upvalues[outer.name] and 1 or 0)
    lacking = lacking + (upvalues[outer.name] and 0 or 1)
  end
  return found == info.nups and lacking or nil
end

local function starting_on(comparison, line)
  if not comparison.by_line then
    comparison.by_line = {}
    for index, written in ipairs(comparison.old) do
      comparison.by_line[written.line] = comparison.by_line[written.line] or {}
      table.insert(comparison.by_line[written.line], index)
    end
  end
  return comparison.by_line[line] or {}
end

-- Lua knows a closure only by its lines, so several places may fit. It is from the last text, or
-- from inside one of the `makers` that still run an earlier one.
local function possible_origins(merge, path, closure, makers)
  local info, upvalues = debug.getinfo(closure, "Su"), prelude.upvalue_indices(closure)
  local found, least = {}, math.huge
  local function search(text, outers)
    local comparison = prelude.comparison(merge, path, text)
    for _, index in ipairs(starting_on(comparison, info.linedefined)) do
      local written = comparison.old[index]
      local lacking = written.last_line == info.lastlinedefined
        and (written.parent or merge.old.functions[closure])
        and (not outers or is_inside(comparison.old, index, outers))
        and misfit(written, info, upvalues)
      if lacking and lacking <= least then
        found, least = lacking < least and {} or found, lacking
        found[#found + 1] = { path = path, text = text, index = index }
      end
    end
  end
  search(merge.old.files[path].text)
  for text, outers in next, not merge.old.functions[closure] and makers[path] or {} do
    search(text, outers)
  end
  return found
end

-- What a function is in the new text, if that is certain, and whether it differs there.
local function counterpart_of(merge, places)
  local counterpart, is_edited
  for number, place in ipairs(places) do
    local comparison = prelude.comparison(merge, place.path, place.text)
    local was = comparison.old[place.index]
    local now = comparison.new[was.counterpart]
    is_edited = is_edited or not now or now.code ~= was.code
    if number == 1 then
      counterpart = now and { index = was.counterpart, written = now }
    elseif counterpart and counterpart.index ~= was.counterpart then
      counterpart = nil
    end
  end
  return counterpart, is_edited
end

local function makes_functions(merge, place)
  local following = prelude.comparison(merge, place.path, place.text).old[place.index + 1]
  return following ~= nil and following.parent == place.index
end

local function makers_by_text()
  local makers = {}
  for _, origin in next, origins do
    if origin.is_maker then
      makers[origin.path] = makers[origin.path] or {}
      makers[origin.path][origin.text] = makers[origin.path][origin.text] or {}
      makers[origin.path][origin.text][origin.index] = true
    end
  end
  return makers
end

local function rebuilt(merge, path, written, closure)
  local body = { { line = written.body_line, text = written.body } }
  written.rebuild = written.rebuild or prelude.rebuilder(merge, path, written, body, {})
  return written.rebuild(closure)
end

-- Gives a closure a successor if it was edited. `review` gathers what came of it.
local function review_closure(merge, review, closure, path)
  local known = origins[closure]
  local places = known and (known.places or { known })
    or possible_origins(merge, path, closure, review.makers)
  local counterpart, is_edited = counterpart_of(merge, places)
  local origin = #places == 1 and places[1] or { places = places }
  origin.is_maker = origin.index and makes_functions(merge, origin)
  review.origins[closure] = origin
  local present = counterpart
    and { path = path, text = merge.new.files[path].text, index = counterpart.index }
  if not is_edited then
    -- Only a maker needs its own text kept.
    review.origins[closure] = not origin.is_maker and present or origin
    origin.is_outdated = nil
    return
  end
  local successor = merge.pairing.partner[closure]
  if counterpart and not successor then
    successor = rebuilt(merge, path, counterpart.written, closure)
  end
  if successor and not merge.pairing.partner[closure] then
    review.successors[closure] = successor
    review.origins[successor] = present
    merge.applied[path .. "\0" .. counterpart.index] = true
  end
  local is_news = not origin.is_outdated and not merge.old.functions[closure]
  origin.is_outdated = true
  review.outdated[closure] = {
    path = path,
    title = counterpart and prelude.title_of(counterpart.written),
    is_worth_saying = not successor and (is_news or counterpart ~= nil),
  }
end

local function do_nothing() end

-- If the last tick failed, such a function may be the cause, and would fail again for ever.
local function review_actions(merge, review, actions, noun)
  for key, action in next, actions do
    local outdated = not review.successors[action] and review.outdated[action]
    if outdated then
      outdated.is_worth_saying = false
      actions[key] = merge.mends and do_nothing or action
      local fate = merge.mends and "has been dropped, because it had" or "will still run"
      merge.say("%s that %s has already set %s the old code", noun, outdated.path, fate)
    end
  end
end

-- Nothing can change the code of a call that is under way.
local function review_thread(merge, review, thread)
  local fresh = merge.mends and merge.fresh_coroutines[thread]
  for _, closure in ipairs(natives.suspended_calls(thread)) do
    local outdated = review.outdated[closure]
    if outdated and fresh then
      review.successors[fresh.running] = fresh.first
      merge.say("a coroutine of %s has begun again, because it had the old code", outdated.path)
    elseif outdated then
      merge.say(
        "a coroutine is in the middle of %s in %s, so the change will show when that next begins",
        outdated.title or "a function",
        outdated.path
      )
    end
    if outdated then
      outdated.is_worth_saying = false
    end
  end
end

-- Gives a table from each function or coroutine that is to be replaced to its successor.
function prelude.review_closures(merge)
  local review = { origins = {}, outdated = {}, successors = {}, makers = makers_by_text() }
  for _, closure in ipairs(sorted_keys(merge.unloaded)) do
    local path = prelude.file_of(closure)
    local before, after = merge.old.files[path], merge.new.files[path]
    -- By the next save it would be too late to tell where this one came from.
    local is_unseen = not origins[closure] and (review.makers[path] or merge.old.functions[closure])
    if before and after and (before.text ~= after.text or merge.mends or is_unseen) then
      review_closure(merge, review, closure, path)
    else
      review.origins[closure] = origins[closure]
    end
  end
  review_actions(merge, review, merge.timers, "a timer")
  review_actions(merge, review, merge.brains, "a brain")
  for _, thread in ipairs(sorted_keys(merge.threads)) do
    review_thread(merge, review, thread)
  end
  for _, outdated in next, review.outdated do
    if outdated.is_worth_saying then
      merge.say(
        "the change to %s in %s will show only in those made from now on",
        outdated.title or "a function",
        outdated.path
      )
    end
  end
  origins = review.origins
  return review.successors
end
