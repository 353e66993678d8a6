-- Every other segment of a snake is a hole that can be crossed.

-- The holes lie on the board like the black squares of a chessboard. Counting segments would not
-- work, because a snake can only ever run into its own odd-numbered ones.
local function is_hole(cell)
  return (cell.x + cell.y) % 2 == 0
end

-- Did the snake hit a body? Segment 1 is a head, which does not count.
local function is_in_a_body(crash)
  if crash.cause ~= "self" and crash.cause ~= "snake" then
    return false
  end
  return crash.segment ~= nil and crash.segment > 1
end

function on_crash(snake, crash)
  if is_in_a_body(crash) and is_hole(crash.cell) and crash.cell ~= snake.neck then
    return "pass"
  end
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    for number, cell in ipairs(snake.body) do
      if number > 1 and is_hole(cell) then
        paint(snake, number, fade(snake.colour, 0.25))
      end
    end
  end
end
