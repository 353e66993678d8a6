-- Counts what each snake has eaten.
every_snake.tally = 0 -- how many things this snake has eaten

function on_eat(snake)
  snake.tally = snake.tally + 1
end

function on_draw()
  local all = game.snakes -- the dead ones too, which `snakes()` leaves out
  if #all == 1 then
    show("Eaten", all[1].tally)
    return
  end
  local most_that_fit = 8
  for number = 1, math.min(#all, most_that_fit) do
    local snake = all[number]
    show(snake.name .. " ate", snake.tally)
  end
end
