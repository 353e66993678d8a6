-- luacheck: std +gridcoil, globals drawn unstocked
-- The end of the rule that lays out a test's board. The lines above it say what was drawn.

function on_start()
  for _, name in ipairs(unstocked) do set_count(name, 0) end
end

function on_spawn(snake)
  local wanted = game.tick == 0 and drawn[snake.number]
  if wanted then place(snake, wanted.cells, wanted.direction) end
end

function on_level()
  for number = #game.snakes + 1, game.tick == 0 and #drawn or 0 do
    drawn[number].keys = ({ "arrows", "wasd", "ijkl" })[number]
    add_snake(drawn[number])
  end
end
