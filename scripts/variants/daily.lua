-- A new challenge every day, the same for everyone.
-- After Ayotl's lesson "Daily Challenge".
variant { title = "Daily", about = "A new challenge every day, the same for everyone.", seed = today() }

local MAPS = { "courtyard", "pillars", "pinwheel", "crossroads", "diamond", "islands", "lanes", "fort" }

-- Goes up by one each day. Its years begin in March, which puts a leap day last.
local function day_number(date)
  local year, month, day = tonumber(date:sub(1, 4)), tonumber(date:sub(6, 7)), tonumber(date:sub(9, 10))
  if month < 3 then year, month = year - 1, month + 12 end
  return year * 365 + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day
end

local DAY = day_number(today())

use "food"
use "no_reverse"
use("extra_walls", { count = 2 + DAY % 7 })

game.speed = setting("speed", 8, 1, 60)
levels { "daily/" .. MAPS[DAY % #MAPS + 1] }
player { name = "Green", colour = "#3fb950", keys = "arrows" }

function on_draw()
  show("Day", today())
end
