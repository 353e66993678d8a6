-- A snake cannot turn back into its own neck.
function on_turn(snake, direction)
  if step(snake.head, direction) == snake.neck then
    return false -- refuses the turn
  end
end
