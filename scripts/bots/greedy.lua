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
    local gap = distance(step(me.head, way), food.cell)
    if gap < smallest_gap then
      best_way = way
      smallest_gap = gap
    end
  end
  return best_way
end
