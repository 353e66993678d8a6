-- Decides whether the records of an edited list can be merged where they stand.
local prelude = ...

local next, rawequal, rawget, type = next, rawequal, rawget, type

-- Text, such as a name, says more about which record this is than a number does.
local WEIGHTS = { string = 3, number = 2, boolean = 1, userdata = 2 }

-- For each key and value in some records, the index of the one that has it, or false if several do.
local function holders_of(indices, record_at)
  local holders = {}
  for _, index in ipairs(indices) do
    for key, value in next, record_at(index) do
      if WEIGHTS[type(value)] and value == value then
        holders[key] = holders[key] or {}
        holders[key][value] = holders[key][value] == nil and index
      end
    end
  end
  return holders
end

-- Whether any record is more like one that had another index than the one that had its own.
local function have_moved(indices, earlier_at, later_at)
  if #indices < 2 then
    return false
  end
  local holders = holders_of(indices, earlier_at)
  for _, index in ipairs(indices) do
    local likeness = { [index] = 0 }
    for key, value in next, later_at(index) do
      local holder = holders[key] and holders[key][value]
      if holder then
        likeness[holder] = (likeness[holder] or 0) + WEIGHTS[type(value)]
      end
    end
    for _, score in next, likeness do
      if score > likeness[index] then
        return true
      end
    end
  end
  return false
end

-- The indices of the edited records of two lists of one length, or false unless only records were
-- edited and all kept their order.
function prelude.edited_records(old, new, before, after, same)
  local edited = {}
  for index = 1, #before do
    if not same(before[index], after[index]) then
      if not (old.contents[before[index]] and new.contents[after[index]]) then
        return false
      end
      edited[#edited + 1] = index
    end
  end
  local has_moved = have_moved(edited, function(index)
    return old.contents[before[index]]
  end, function(index)
    return new.contents[after[index]]
  end)
  return not has_moved and edited
end

-- Whether `running` is a list of copies of the first records, still in their order.
local function is_in_step(old, before, running)
  local indices = {}
  for index = 1, #before do
    if old.contents[before[index]] then
      if type(rawget(running, index)) ~= "table" then
        return false
      end
      indices[#indices + 1] = index
    end
  end
  return rawlen(running) >= #before
    and not have_moved(indices, function(index)
      return old.contents[before[index]]
    end, function(index)
      return rawget(running, index)
    end)
end

-- The set of indices at which `running` has a copy of an edited record, or nil if the list must be
-- replaced after all. The first records themselves are merged wherever they have got to.
function prelude.copies_to_merge(old, pairing, before, after, running, edited)
  local copies = {}
  for _, index in ipairs(edited) do
    if not rawequal(pairing.partner[before[index]], after[index]) then
      return nil
    end
    local record = rawget(running, index)
    copies[index] = type(record) == "table" and not old.contents[record] or nil
  end
  if next(copies) == nil or is_in_step(old, before, running) then
    return copies
  end
  -- With the first records in another order, or some used up, any others are the game's own.
  for _, record in next, running do
    if old.contents[record] then
      return {}
    end
  end
end
