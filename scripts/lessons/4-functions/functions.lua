-- Lesson 4: a function is a few lines with a name.

local function double(number)
  return number * 2
end

local function triple(number)
  return 0
end

-- The extra points for an apple, when the snake is this long.
local function bonus(length)
  return 0
end

function on_eat(snake)
  say("Yum!")
end

function on_draw()
  local length = game.snakes[1].length
  show("Length", length)
  show("Double", double(length))
  show("Triple", triple(length))
  show("Bonus", bonus(length))
end
