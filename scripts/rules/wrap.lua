-- Leaving one edge brings you in at the opposite one.
function on_edge(cell)
  -- `%` gives the remainder. On a board 20 wide, it turns 20 into 0, and -1 into 19.
  return at(cell.x % game.width, cell.y % game.height)
end
