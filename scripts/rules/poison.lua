-- A skull makes you shorter, and kills you if you are too short.
local DAMAGE = setting("damage", 2, 1, 100) -- the segments that you lose

kind {
  name = "poison",
  colour = "#bc8cff",
  shape = "skull",
  count = setting("count", 3, 0, 400),
  keep_away = 3,
}

function on_touch(snake, thing)
  if thing.kind ~= "poison" then
    return
  end
  remove(thing)
  sound("zap")
  if snake.length > DAMAGE then
    shrink(snake, DAMAGE)
  else
    hit(snake, "poison")
  end
end
