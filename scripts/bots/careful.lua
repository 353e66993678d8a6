-- A bot that goes for food only if it keeps a way to its tail. It is also the autopilot.

-- Could another snake's head get to this cell as we do?
local function is_contested(me, cell)
  for _, other in ipairs(snakes()) do
    if other ~= me and distance(other.head, cell) == 1 then
      return true
    end
  end
  return false
end

-- How bad it is to be on this cell next, counted in steps. The lowest cost wins.
local function cost_of(me, cell, food)
  -- Each of these is far bigger than the next, so that a worse danger always counts for more.
  local trapped = 100000000
  local danger = 10000000 -- a rule has warned of it, as `lasers` does
  local head_on_crash = 1000000
  local no_way_to_food = 100000
  local unknown_thing = 5 -- it may be poison, so it is worth a few steps to go round

  local cost = 0
  if is_dangerous(cell) then
    cost = cost + danger
  end
  if is_contested(me, cell) then
    cost = cost + head_on_crash
  end
  local thing = thing_at(cell)
  if thing and not thing.edible then
    cost = cost + unknown_thing
  end

  -- The tail always moves on, so a way to it is a way out.
  local to_tail = path(cell, me.tail)
  if not to_tail then
    return cost + trapped - space_from(cell) -- a bigger trap takes longer to fill
  end
  if food then
    local to_food = path(cell, food.cell)
    if to_food then
      return cost + #to_food
    end
  end
  return cost + no_way_to_food - #to_tail -- the long way round makes room
end

function think(me)
  local food = nearest(me.head)
  local ways = shuffle(safe_directions(me)) -- so that it never circles for ever
  if #ways == 0 then
    return direction_to(me.head, me.tail) -- the last hope: the tail may move away in time
  end
  local best_way = nil
  local lowest_cost = math.huge -- bigger than any number, so the first way beats it
  for _, way in ipairs(ways) do
    local cost = cost_of(me, step(me.head, way), food)
    if cost < lowest_cost then
      best_way = way
      lowest_cost = cost
    end
  end
  return best_way
end
