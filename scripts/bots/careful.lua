-- A bot that goes for food only if it keeps a way to its tail. It is also the autopilot.

-- Could another snake's head get to this cell as we do?
local function is_contested(me, cell)
  for _, other in ipairs(snakes()) do
    if other ~= me and distance(other.head, cell) == 1 then return true end
  end
  return false
end

-- How good it is to be on this cell next. The tail always moves on, so a way to it is a way out.
local function worth(me, cell, food)
  local to_tail = path(cell, me.tail)
  local to_food = food and path(cell, food.cell)
  local score = is_contested(me, cell) and -1e6 or 0
  local thing = thing_at(cell)
  if thing and not thing.edible then score = score - 5 end -- worth a few steps to go round
  if not to_tail then return score - 1e7 + space_from(cell) end
  if to_food then return score - #to_food end
  return score - 1e5 + #to_tail -- the long way round makes room
end

function think(me)
  local food = nearest(me.head)
  local ways = shuffle(safe_directions(me)) -- so that it never circles for ever
  local best, most = nil, -math.huge
  for _, way in ipairs(ways) do
    local score = worth(me, step(me.head, way), food)
    if score > most then best, most = way, score end
  end
  return best or direction_to(me.head, me.tail)
end
