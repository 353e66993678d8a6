use "wrap"

kind {
  name = "goo",
  colour = "violet",
  shape = "blob",
  edible = true,
  count = 3,
  time_left = 30, -- a number of ticks
}

every_snake.lives = 3 -- how many lives this snake has

function on_tick()
  for _, goo in ipairs(things("goo")) do
    goo.time_left = goo.time_left - 1
    goo.text = goo.time_left
    if goo.time_left <= 10 then
      goo.colour = "red"
    end
    if goo.time_left <= 0 then
      remove(goo)
    end
  end
end

function on_die(snake)
  snake.lives = snake.lives - 1
  if snake.lives > 0 then
    respawn(snake)
  end
end

function on_eat(snake, thing)
  if thing.kind == "goo" and snake.lives < 5 then
    snake.lives = snake.lives + 1
  end
end

function on_draw()
  show("Lives", game.snakes[1].lives)
end
