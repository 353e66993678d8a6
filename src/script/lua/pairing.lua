-- Works out which variable, table and function of a new load stands for which of the old one.
local kit, sorted_keys = ...

local next, rawequal, type = next, rawequal, type

-- The keys that mean the same in both loads, in an order that is the same in every process.
local function plain_keys(...)
  local keys = {}
  for _, subject in ipairs { ... } do
    for key in next, subject do
      if type(key) ~= "table" and type(key) ~= "function" then keys[key] = true end
    end
  end
  return sorted_keys(keys)
end
kit.plain_keys = plain_keys

-- The first `count` lines of a function as `load` has them, or all of them.
function kit.source_of(load, closure, count)
  local file, info = load.files[kit.file_of(closure)], debug.getinfo(closure, "S")
  if not file then return "" end
  if not file.lines then
    file.lines = {}
    local start = 1
    while start <= #file.text + 1 do
      local stop = string.find(file.text, "\n", start, true) or #file.text + 1
      file.lines[#file.lines + 1], start = string.sub(file.text, start, stop - 1), stop + 1
    end
  end
  local last = math.min(count and info.linedefined + count - 1 or info.lastlinedefined, #file.lines)
  return table.concat(file.lines, "\n", math.max(info.linedefined, 1), last)
end

local function by_heading(load)
  local headings = {}
  for closure in next, load.functions do
    local heading = kit.file_of(closure) .. "\0" .. kit.source_of(load, closure, 1)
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

function kit.pair_up(old, new)
  local partner, claimed = {}, {} -- from old to new; and the new ones that have been taken
  local links, tables, candidates, verdicts = {}, {}, {}, {}

  local function same(was, now)
    local before, after = old.contents[was], new.contents[now]
    if before and after then
      verdicts[was] = verdicts[was] or {}
      if verdicts[was][now] == nil then
        verdicts[was][now] = true -- for a table that holds itself
        for _, key in ipairs(plain_keys(before, after)) do
          if not same(before[key], after[key]) then verdicts[was][now] = false break end
        end
      end
      return verdicts[was][now]
    elseif type(was) == "function" and new.functions[now] then
      return partner[was] == now or not (partner[was] or claimed[now])
    end
    return rawequal(was, now) and math.type(was) == math.type(now) or (was ~= was and now ~= now)
  end

  local function list_edited(was, now)
    local before, after = old.contents[was], new.contents[now]
    if #before ~= #after then return true end
    for index = 1, #before do
      if not same(before[index], after[index]) then return true end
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
      partner[was], claimed[now], links[#links + 1] = now, true, was
      propose(was.first, now.first)
    end
  end

  local function pair(was, now)
    if partner[was] or claimed[now] then return end
    partner[was], claimed[now] = now, true
    if type(was) == "function" then
      local before, after = upvalues_of(old, was), upvalues_of(new, now)
      for _, name in ipairs(sorted_keys(before)) do link(before[name], after[name]) end
    else
      tables[#tables + 1] = was
      local before, after = old.contents[was], new.contents[now]
      local replaced = list_edited(was, now)
      for _, key in ipairs(plain_keys(before)) do
        if not (replaced and math.type(key) == "integer") then propose(before[key], after[key]) end
      end
    end
  end

  -- By name first; a global may have been made a local, or the other way round.
  for _, sorts in ipairs {
    { "globals", "globals" }, { "locals", "locals" }, { "globals", "locals" }, { "locals", "globals" },
  } do
    local before, after = old[sorts[1]], new[sorts[2]]
    for _, key in ipairs(sorted_keys(before)) do link(before[key], after[key]) end
  end
  for _, key in ipairs(sorted_keys(old.declared)) do propose(old.declared[key], new.declared[key]) end
  for _, key in ipairs(sorted_keys(old.absent)) do propose(old.absent[key], new.declared[key]) end

  -- A function is known by its first line before it is known by what holds it, and an unchanged
  -- table before a changed one, so that editing `mode = easy` to `mode = hard` is seen as an edit.
  local old_headings, new_headings = by_heading(old), by_heading(new)
  for _, heading in ipairs(sorted_keys(old_headings)) do
    if old_headings[heading] and new_headings[heading] then pair(old_headings[heading], new_headings[heading]) end
  end
  while #candidates > 0 do
    local round = candidates
    candidates = {}
    for _, both in ipairs(round) do
      if same(both[1], both[2]) then pair(both[1], both[2]) end
    end
    for _, both in ipairs(round) do pair(both[1], both[2]) end
  end

  return { partner = partner, links = links, tables = tables, same = same, list_edited = list_edited }
end
