-- Lesson 5: what happens when the snake leaves the board?
levels { { width = 10, height = 10 } }
game.speed = 3 -- moves a second

-- `cell` is just off the board. Return the cell where the snake comes back.
function on_edge(cell)
  if cell.x == game.width then
    return at(0, cell.y)
  end
end

function on_draw()
  show("Head", game.snakes[1].head)
  for x = 0, game.width - 1 do
    label(at(x, 0), x)
  end
end
