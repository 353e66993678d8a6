-- Every other segment of a snake is a hole that can be crossed.
-- Holes go by cell, like a chessboard: a snake can only ever meet its own odd-numbered segments.
local function is_hole(cell) return (cell.x + cell.y) % 2 == 0 end

function on_crash(snake, crash)
  local in_a_body = (crash.cause == "self" or crash.cause == "snake") and (crash.segment or 1) > 1
  if in_a_body and is_hole(crash.cell) and crash.cell ~= snake.neck then return "pass" end
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    for segment, cell in ipairs(snake.body) do
      if segment > 1 and is_hole(cell) then paint(snake, segment, fade(snake.colour, 0.25)) end
    end
  end
end
