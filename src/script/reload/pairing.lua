-- Works out which variable, table and function of a new load stands for which of the old one.
local prelude, sorted_keys = ...

local next, number_type, rawequal, type = next, math.type, rawequal, type

-- The keys that mean the same in both loads, in an order that is the same in every process.
local function plain_keys(...)
  local keys = {}
  for _, subject in ipairs { ... } do
    for key in next, subject do
      if type(key) ~= "table" and type(key) ~= "function" and type(key) ~= "thread" then
        keys[key] = true
      end
    end
  end
  return sorted_keys(keys)
end
prelude.plain_keys = plain_keys

-- The first `count` lines of a function as `load` has them, or all of them.
function prelude.source_of(load, closure, count)
  local file = load.files[prelude.file_of(closure)]
  local info = debug.getinfo(closure, "S")
  if not file then
    return ""
  end
  if not file.lines then
    file.lines = {}
    local start = 1
    while start <= #file.text + 1 do
      local stop = string.find(file.text, "\n", start, true) or #file.text + 1
      file.lines[#file.lines + 1] = string.sub(file.text, start, stop - 1)
      start = stop + 1
    end
  end
  local last = math.min(count and info.linedefined + count - 1 or info.lastlinedefined, #file.lines)
  return table.concat(file.lines, "\n", math.max(info.linedefined, 1), last)
end

local function by_heading(load)
  local headings = {}
  for closure in next, load.functions do
    local heading = prelude.file_of(closure) .. "\0" .. prelude.source_of(load, closure, 1)
    headings[heading] = headings[heading] == nil and closure
  end
  return headings
end

local function upvalues_of(load, closure)
  local upvalues = {}
  for index = 1, debug.getinfo(closure, "u").nups do
    upvalues[debug.getupvalue(closure, index)] = load.upvalues[debug.upvalueid(closure, index)]
  end
  return upvalues
end

-- Whether two tables hold the very same keys and values, as two rows of plain data can.
local function hold_same_data(before, after)
  local count = 0
  for key, value in next, before do
    local other = after[key]
    if not rawequal(value, other) or number_type(value) ~= number_type(other) then
      return false
    end
    count = count + 1
  end
  for _ in next, after do
    count = count - 1
  end
  return count == 0
end

function prelude.pair_up(old, new)
  local partner, claimed = {}, {} -- from old to new, and from new to old
  local links = {}
  local tables = {}
  local candidates = {}
  local verdicts = {}

  -- Most of a large state is unedited rows of data, which need no sorting and no merging.
  local twin = {}
  local function are_twins(was, now)
    if not twin[was] and hold_same_data(old.contents[was], new.contents[now]) then
      twin[was] = now
    end
    return rawequal(twin[was], now)
  end

  -- For anything but two tables that their loads made.
  local function same_leaf(was, now)
    if type(was) == "function" and new.functions[now] then
      return partner[was] == now or not (partner[was] or claimed[now])
    end
    if prelude.are_coroutines and prelude.are_coroutines(was, now) then
      return true
    end
    return rawequal(was, now) and math.type(was) == math.type(now) or (was ~= was and now ~= now)
  end

  -- The verdict on two values if it is known, or else nil and a comparison of two tables to
  -- carry out.
  local function begin_comparing(was, now)
    local before, after = old.contents[was], new.contents[now]
    if not (before and after) then
      return same_leaf(was, now)
    end
    if verdicts[was] and verdicts[was][now] ~= nil then
      return verdicts[was][now]
    end
    if are_twins(was, now) then
      return true
    end
    verdicts[was] = verdicts[was] or {}
    verdicts[was][now] = true -- for a table that holds itself
    return nil,
      {
        was = was,
        now = now,
        before = before,
        after = after,
        keys = plain_keys(before, after),
        done = 0,
      }
  end

  -- With a stack of its own, since a linked list can be deeper than Lua's.
  local function same(was, now)
    local verdict, first = begin_comparing(was, now)
    local open = first and { first }
    while open and #open > 0 do
      local comparison = open[#open]
      local key = comparison.keys[comparison.done + 1]
      if verdict == false or key == nil then
        verdict = verdict ~= false
        verdicts[comparison.was][comparison.now] = verdict
        open[#open] = nil
      else
        comparison.done = comparison.done + 1
        verdict, open[#open + 1] = begin_comparing(comparison.before[key], comparison.after[key])
      end
    end
    return verdict
  end

  -- Whether a list is to be replaced whole. If not, any records in it that were edited come second.
  local function list_edited(was, now)
    local before, after = old.contents[was], new.contents[now]
    if #before ~= #after then
      return true
    end
    if prelude.edited_records and #before > 0 then
      local records = prelude.edited_records(old, new, before, after, same)
      return not records, records
    end
    for index = 1, #before do
      if not same(before[index], after[index]) then
        return true
      end
    end
    return false
  end

  local function propose(was, now)
    if (old.contents[was] and new.contents[now]) or (old.functions[was] and new.functions[now]) then
      candidates[#candidates + 1] = { was, now }
    end
  end

  local function link(was, now)
    if was and now and not partner[was] and not claimed[now] then
      partner[was] = now
      claimed[now] = was
      links[#links + 1] = was
      propose(was.first, now.first)
    end
  end

  local function pair(was, now)
    if partner[was] or claimed[now] then
      return
    end
    partner[was] = now
    claimed[now] = was
    if type(was) == "function" then
      local before, after = upvalues_of(old, was), upvalues_of(new, now)
      for _, name in ipairs(sorted_keys(before)) do
        link(before[name], after[name])
      end
    else
      tables[#tables + 1] = was
      if are_twins(was, now) then
        return
      end
      local before, after = old.contents[was], new.contents[now]
      local replaced = list_edited(was, now)
      for _, key in ipairs(plain_keys(before)) do
        if not (replaced and math.type(key) == "integer") then
          propose(before[key], after[key])
        end
      end
    end
  end

  -- By name first; a global may have been made a local, or the other way round.
  for _, scopes in ipairs {
    { "globals", "globals" },
    { "locals", "locals" },
    { "globals", "locals" },
    { "locals", "globals" },
  } do
    local before, after = old[scopes[1]], new[scopes[2]]
    for _, key in ipairs(sorted_keys(before)) do
      link(before[key], after[key])
    end
  end
  for _, key in ipairs(sorted_keys(old.declared)) do
    propose(old.declared[key], new.declared[key])
  end
  for _, key in ipairs(sorted_keys(old.absent)) do
    propose(old.absent[key], new.declared[key])
  end

  -- A function is known by its first line before it is known by what holds it, and an unchanged
  -- table before a changed one, so that editing `mode = easy` to `mode = hard` is seen as an edit.
  local old_headings = by_heading(old)
  local new_headings = by_heading(new)
  for _, heading in ipairs(sorted_keys(old_headings)) do
    if old_headings[heading] and new_headings[heading] then
      pair(old_headings[heading], new_headings[heading])
    end
  end
  while #candidates > 0 do
    local round = candidates
    candidates = {}
    for _, both in ipairs(round) do
      if same(both[1], both[2]) then
        pair(both[1], both[2])
      end
    end
    for _, both in ipairs(round) do
      pair(both[1], both[2])
    end
  end

  return {
    partner = partner,
    claimed = claimed,
    twin = twin,
    links = links,
    tables = tables,
    same = same,
    list_edited = list_edited,
  }
end
