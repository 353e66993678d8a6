-- Hold two keys at once, such as up and right, to go diagonally.
local KEYS = {
  arrows = { up = "up", right = "right", down = "down", left = "left" },
  wasd = { up = "w", right = "d", down = "s", left = "a" },
  ijkl = { up = "i", right = "l", down = "k", left = "j" },
}

every_snake.slant = false -- the second direction, while it is going diagonally

local function is_holding(snake, direction)
  return snake.keys ~= nil and held(KEYS[snake.keys][direction])
end

-- The direction of a key that is held, and is at a right angle to the way the snake goes.
local function held_aside(snake)
  for _, direction in ipairs(directions) do
    local is_in_line = direction == snake.direction or direction == opposite(snake.direction)
    if not is_in_line and is_holding(snake, direction) then
      return direction
    end
  end
  return false
end

function on_move(snake, to)
  local aside = held_aside(snake)
  local was_slanting = snake.slant
  snake.slant = false
  if not aside or not inside(to) then
    return nil
  end

  local beside = step(snake.head, aside)
  if not is_holding(snake, snake.direction) then
    if aside == was_slanting then -- one key was let go, so the other takes over
      snake.direction = aside
      return beside
    end
    return nil
  end

  local corner = step(to, aside)
  local is_a_crack = is_wall(to) and is_wall(beside) -- too thin to slip through
  if corner ~= snake.neck and not is_a_crack then
    snake.slant = aside
    return corner
  end
end
