-- A bot that heads for the nearest food, and never looks further than one step.
function think(me)
  local food = nearest(me.head)
  local best, least = nil, math.huge
  for _, way in ipairs(safe_directions(me)) do
    local far = food and distance(step(me.head, way), food.cell) or 0
    if far < least then best, least = way, far end
  end
  return best
end
