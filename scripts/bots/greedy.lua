-- A bot that heads for the nearest food, and never looks further than one step.
function think(me)
  local ways = safe_directions(me)
  local food = nearest(me.head)
  if not food then
    return ways[1] -- with nothing to eat, any safe way will do
  end
  local best_way = nil
  local smallest_gap = math.huge -- bigger than any number, so the first way beats it
  for _, way in ipairs(ways) do
    local cell = step(me.head, way)
    local gap = distance(cell, food.cell)
    if is_dangerous(cell) then
      gap = gap + 10000 -- a rule has warned of it, so any other way is better
    end
    if gap < smallest_gap then
      best_way = way
      smallest_gap = gap
    end
  end
  return best_way
end
