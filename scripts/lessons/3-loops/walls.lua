-- Lesson 3: a loop runs the same lines many times.

-- The game runs these lines to build the level. After you save, press N for a new game.
function on_level()
  for x = 0, 4 do
    set_wall(at(x, 0), true)
  end
end
