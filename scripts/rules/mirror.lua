-- A second snake does the opposite of all that you do. Its crashes are yours too.
player { name = "Mirror", colour = "silver", mirrored = true,
  brain = function() return opposite(game.snakes[1].direction) end }

local function reflect(you, mirror)
  local cells = {}
  for i, cell in ipairs(you.body) do
    cells[i] = at(game.width - 1 - cell.x, game.height - 1 - cell.y)
    if not is_safe(cells[i]) and snake_at(cells[i]) ~= mirror then return end -- no room: it stays where it is
  end
  local way = opposite(you.direction)
  if is_safe(step(cells[1], way)) then place(mirror, cells, way) end
end

function on_spawn(snake)
  local you = game.snakes[1]
  for _, mirror in ipairs(snakes()) do
    if mirror.mirrored and you.alive and (snake == you or snake == mirror) then reflect(you, mirror) end
  end
end

function on_crash(snake, crash)
  local you, other = game.snakes[1], crash.others[1]
  if other and (snake.mirrored and other == you or snake == you and other.mirrored) then return "pass" end
end

function on_die(snake)
  local you = game.snakes[1]
  if not snake.mirrored then return end
  if you.alive then hit(you, "mirror") end
  respawn(snake)
end
