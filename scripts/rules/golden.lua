-- A golden star is food that grows you by two.
local EXTRA = setting("extra", 1, 0, 100) -- on top of what any meal gives

kind {
  name = "golden",
  colour = "#f2cc60",
  shape = "star",
  edible = true,
  count = setting("count", 1, 0, 400),
}

function on_eat(snake, thing)
  if thing.kind == "golden" then
    grow(snake, EXTRA)
    snake.score = snake.score + EXTRA
    sound("coin")
  end
end
