-- Counts what each snake has eaten, and keeps the number up when the game ends.
every_snake.tally = 0

function on_eat(snake)
  snake.tally = snake.tally + 1
end

function on_draw()
  local all = game.snakes
  for i = 1, math.min(#all, 8) do -- more would not fit
    show(#all == 1 and "Eaten" or all[i].name .. " ate", all[i].tally)
  end
end
