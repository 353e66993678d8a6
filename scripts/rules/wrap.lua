-- Leaving one edge brings you in at the opposite one.
function on_edge(cell)
  return at(cell.x % game.width, cell.y % game.height)
end
