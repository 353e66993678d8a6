-- A new challenge every day, the same for everyone.
-- After Ayotl's lesson "Daily Challenge".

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

-- Nine twists and eight maps, so that a pair comes back only after 72 days.
local TWISTS = {
  { rule = "golden", name = "Stars", news = "a golden star scores double." },
  { rule = "portals", name = "Portals", news = "go into one ring, and come out of the other." },
  { rule = "speedup", name = "Faster", news = "every meal makes you faster." },
  { rule = "cheese", name = "Holes", news = "you can cross yourself through the holes." },
  { rule = "fleeing_food", name = "Shy food", news = "the food runs away from you." },
  { rule = "shield", name = "Shields", news = "a shield takes your next crash." },
  { rule = "darkness", name = "Night", news = "you see only what is near." },
  { rule = "poison", name = "Poison", news = "a skull makes you shorter." },
  { rule = "wall_per_meal", name = "Builder", news = "every meal builds a wall." },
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
local TWIST = TWISTS[DAY % #TWISTS + 1]

variant {
  title = "Daily",
  about = "Today, for everyone: " .. TWIST.news,
  seed = today(), -- the same seed gives everyone the same luck
}
medal_scores { 10, 25, 50 } -- for bronze, silver and gold

use "food"
use "no_reverse"
use("extra_walls", { count = 2 + DAY % 7 }) -- from 2 to 8, by the day of the week
use(TWIST.rule)

game.speed = setting("speed", 8, 1, 60) -- ticks a second
levels { "daily/" .. MAPS[DAY % #MAPS + 1] } -- each map in turn
player { name = "Green", colour = "#3fb950", keys = "arrows" }

-- For the last day of each streak, how many days it had. Only `on_draw` shows it, so it cannot
-- change the day's game.
local streaks = remember("streaks", {})

-- A day counts from its first meal.
function on_eat(snake)
  if snake.keys and not streaks[DAY] then
    streaks[DAY] = (streaks[DAY - 1] or 0) + 1
    streaks[DAY - 1] = nil
    keep("streaks", streaks)
    if streaks[DAY] > 1 then
      say(streaks[DAY] .. " days in a row!")
    end
  end
end

function on_draw()
  show("Day", today())
  show("Twist", TWIST.name)
  show("Streak", streaks[DAY] or streaks[DAY - 1] or 0) -- yesterday's can still be kept up
end
