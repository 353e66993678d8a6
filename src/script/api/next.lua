-- Makes `next` quick on a large table. The native one looks through every key for the one that
-- comes next, so the sorted keys of a few tables are remembered until those gain a key.
local prelude, inner = ...

local api, rawequal, rawget, type = prelude.api, rawequal, rawget, type
local scan, rank, has_the_same_keys = api.next, inner.rank, inner.has_the_same_keys

-- Only loops that were left early stay remembered.
local MAX_TABLES = 32

-- By each table's rank, so as to keep none alive.
local orders, count = {}, 0

-- Nothing is sorted yet, since one `next` may only be asking whether the table is empty.
local function remember(subject)
  if not orders[rank(subject)] then
    count = count + 1
  end
  if count > MAX_TABLES then
    orders, count = {}, 1
  end
  orders[rank(subject)] = { first = 1, last_given = 0 }
  has_the_same_keys(subject)
end

local function forget(subject)
  orders[rank(subject)] = nil
  count = count - 1
end

-- Nil for a key that the table did not have.
local function index_of(order, key)
  if rawequal(order.keys[order.last_given], key) then
    return order.last_given
  end
  if not order.indices then
    order.indices = {}
    for index, each in ipairs(order.keys) do
      order.indices[each] = index
    end
  end
  return order.indices[key]
end

function api.next(subject, key)
  local order = type(subject) == "table" and orders[rank(subject)]
  if not (order and has_the_same_keys(subject)) then
    if order or type(subject) == "table" and inner.is_large(subject) then
      remember(subject)
    end
    return scan(subject, key)
  end
  order.keys = order.keys or inner.sorted_keys(subject)
  local keys = order.keys
  local before = key == nil and order.first - 1 or index_of(order, key)
  if not before then
    return scan(subject, key)
  end
  for index = before + 1, #keys do
    local value = rawget(subject, keys[index])
    if value ~= nil then
      order.last_given = index
      -- A loop that empties the table asks for the first key each time.
      order.first = key == nil and index or order.first
      return keys[index], value
    end
  end
  forget(subject)
  return nil
end
