-- A dead snake turns into food.
local EVERY = setting("every", 1, 1, 20) -- one scrap for this many segments

kind { name = "scrap", colour = "sandybrown", shape = "circle", edible = true }

function on_die(snake)
  local body = snake.body
  for number = 1, #body, EVERY do
    local cell = body[number]
    if is_free(cell) then
      spawn("scrap", cell, { colour = snake.colour })
    end
  end
end
