function on_eat(snake, thing)
  if thing.kind == "star" then
    say("A star!")
    snake.score = snake.score + 5
  end
  if thing.kind == "toadstool" then
    if snake.length > 3 then
      shrink(snake)
    else
      kill(snake)
    end
  end
  if snake.score >= 20 then
    win("You did it!")
  end
end
