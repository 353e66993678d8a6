-- A bot that goes any way that is safe.
function think(me)
  local ways = safe_directions(me)
  local calm_ways = {} -- those that no rule has warned of
  for _, way in ipairs(ways) do
    if not is_dangerous(step(me.head, way)) then
      table.insert(calm_ways, way)
    end
  end
  return pick(calm_ways) or pick(ways)
end
