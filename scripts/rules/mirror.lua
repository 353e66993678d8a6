-- A second snake does the opposite. Its crashes are yours too.
clashes_with("survival", "your reflection would be your only rival, and it dies when you do")
clashes_with("cycles", "your reflection would be your only rival, and it dies when you do")

local function do_the_opposite()
  local you = game.snakes[1]
  return opposite(you.direction)
end

player {
  name = "Mirror",
  colour = "silver",
  brain = do_the_opposite,
  mirrored = true, -- tells this snake apart from the others
}

-- The cell that is as far from the middle of the board, but on the other side.
local function reflection_of(cell)
  return at(game.width - 1 - cell.x, game.height - 1 - cell.y)
end

-- Puts the mirror snake opposite you. If there is no room, it stays where it is.
local function reflect(you, mirror)
  local cells = {}
  for _, your_cell in ipairs(you.body) do
    local cell = reflection_of(your_cell)
    if not is_safe(cell) and snake_at(cell) ~= mirror then
      return
    end
    table.insert(cells, cell)
  end
  local way = opposite(you.direction)
  if is_safe(step(cells[1], way)) then
    place(mirror, cells, way)
  end
end

-- When either of you starts a new life, the two must be lined up again.
function on_spawn(snake)
  local you = game.snakes[1]
  for _, other in ipairs(snakes()) do
    if other.mirrored and you.alive then
      if snake == you or snake == other then
        reflect(you, other)
      end
    end
  end
end

-- You and your reflection go through each other.
function on_crash(snake, crash)
  local you = game.snakes[1]
  local other = crash.others[1]
  if not other then
    return
  end
  if snake.mirrored and other == you then
    return "pass"
  end
  if snake == you and other.mirrored then
    return "pass"
  end
end

function on_die(snake)
  if not snake.mirrored then
    return
  end
  local you = game.snakes[1]
  if you.alive then
    hit(you, "mirror")
  end
  respawn(snake) -- in case you have a shield or another life
end
