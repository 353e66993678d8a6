-- A bot that goes any way that is safe.
function think(me)
  return pick(safe_directions(me))
end
