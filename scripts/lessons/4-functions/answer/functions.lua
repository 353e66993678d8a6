-- Lesson 4: a function is a few lines with a name.

local function double(number)
  return number * 2
end

local function triple(number)
  return number * 3
end

-- The extra points for an apple, when the snake is this long.
local function bonus(length)
  if length >= 5 then
    return 10
  end
  return 0
end

local function bigger(a, b)
  if a > b then
    return a
  end
  return b
end

function on_eat(snake)
  say("Yum!")
  snake.score = snake.score + bonus(snake.length)
  game.speed = bigger(4, snake.length)
end

function on_draw()
  local length = game.snakes[1].length
  show("Length", length)
  show("Double", double(length))
  show("Triple", triple(length))
  show("Bonus", bonus(length))
end
