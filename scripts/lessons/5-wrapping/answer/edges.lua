levels { { width = 10, height = 10 } }
game.speed = 3 -- moves a second

function on_edge(cell)
  return at(cell.x % game.width, cell.y % game.height)
end

function on_eat(snake)
  if snake.length % 5 == 0 then
    snake.score = snake.score + 10
  end
end
