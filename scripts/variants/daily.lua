-- A new challenge every day, the same for everyone.
-- After Ayotl's lesson "Daily Challenge".
variant {
  title = "Daily",
  about = "A new challenge every day, the same for everyone.",
  medals = { 10, 25, 50 }, -- the scores for bronze, silver and gold
  seed = today(), -- the same seed gives everyone the same luck
}

local MAPS = {
  "courtyard",
  "pillars",
  "pinwheel",
  "crossroads",
  "diamond",
  "islands",
  "lanes",
  "fort",
}

-- Turns a date such as "2027-03-14" into a number that goes up by one each day.
local function day_number(date)
  local year = tonumber(date:sub(1, 4))
  local month = tonumber(date:sub(6, 7))
  local day = tonumber(date:sub(9, 10))
  -- Count January and February as months 13 and 14 of the year before, so a leap day comes last.
  if month < 3 then
    year = year - 1
    month = month + 12
  end
  local leap_days = year // 4 - year // 100 + year // 400
  -- From March on, every five months have 153 days: 31, 30, 31, 30 and 31.
  local days_before_month = (153 * (month - 3) + 2) // 5
  return year * 365 + leap_days + days_before_month + day
end

local DAY = day_number(today())

use "food"
use "no_reverse"
use("extra_walls", { count = 2 + DAY % 7 }) -- from 2 to 8, by the day of the week

game.speed = setting("speed", 8, 1, 60) -- ticks a second
levels { "daily/" .. MAPS[DAY % #MAPS + 1] } -- each map in turn
player { name = "Green", colour = "#3fb950", keys = "arrows" }

function on_draw()
  show("Day", today())
end
