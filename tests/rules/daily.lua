local BARE = { ["extra_walls.count"] = 0 }

local function march(day) return string.format("2027-03-%02d", day) end

local function walls()
  local names = {}
  for i, cell in ipairs(game.walls) do names[i] = cell.x .. "," .. cell.y end
  return table.concat(names, " ")
end

local function map_on(date)
  start { rules = "daily", date = date, settings = BARE }
  return walls()
end

test("all players get the same game on one day", function()
  local function played(seed)
    start { rules = "daily", date = march(1), seed = seed, autopilot = true }
    wait(100)
    return { walls(), game.snakes[1].body, things()[1].cell }
  end
  expect(played(1), played(2))
end)

test("eight days bring eight maps, and the ninth is the first again", function()
  local seen = {}
  for day = 1, 8 do
    local map = map_on(march(day))
    expect(not seen[map])
    seen[map] = true
  end
  expect(map_on(march(9)), map_on(march(1)))
end)

test("the maps keep their turns across a new year and a leap day", function()
  expect(map_on("2026-12-28"), map_on("2027-01-05"))
  expect(map_on("2028-02-25"), map_on("2028-03-04"))
end)

test("the same map has other food on another day", function()
  map_on(march(1))
  local first = things()[1].cell
  map_on(march(9))
  expect(things()[1].cell ~= first)
end)

test("the date picks from 2 to 8 extra walls", function()
  local counts = {}
  for day = 1, 7 do
    map_on(march(day))
    local drawn = #game.walls
    start { rules = "daily", date = march(day) }
    counts[day] = #game.walls - drawn
  end
  table.sort(counts)
  expect(counts, { 2, 3, 4, 5, 6, 7, 8 })
end)

test("every map is in one piece, with a clear run from its start", function()
  for day = 1, 8 do
    start { rules = "daily", date = march(day), extra = "function on_level() print(count_areas()) end" }
    wait(5)
    expect({ game.printed, game.status }, { { "1" }, "playing" })
  end
end)

test("leaving by a gap in the border is fatal", function()
  start { rules = "daily", level = "daily/fort", settings = BARE }
  wait_until(function() return game.status == "lost" end)
  expect(game.snakes[1].cause, "edge")
end)

test("nine days bring nine twists, each with its name, and each can be played", function()
  local seen = {}
  for day = 1, 9 do
    start { rules = "daily", date = march(day), autopilot = true }
    expect(not seen[game.shown.Twist])
    seen[game.shown.Twist] = true
    wait_until(function() return game.snakes[1].score >= 5 end, 400)
  end
end)

-- Gives the variant a memory of these streaks, by playing on other days.
local function day_after(date, days)
  start { rules = "daily", date = date, autopilot = true }
  for _, next_date in ipairs(days) do
    wait_until(function() return game.snakes[1].score > 0 end)
    next_game { date = next_date }
  end
end

test("a streak counts the days in a row that had a meal, each once", function()
  day_after("2027-02-27", { "2027-02-28", "2027-02-28", march(1) })
  expect(game.shown.Streak, "2")
  wait_until(function() return game.snakes[1].score > 0 end)
  expect({ game.shown.Streak, game.said[1] }, { "3", "3 days in a row!" })
end)

test("a day that is missed ends a streak, and playing an old day does not", function()
  day_after(march(1), { march(2), march(4) })
  expect(game.shown.Streak, "0")
  day_after(march(10), { march(11), march(1), march(12) })
  expect(game.shown.Streak, "2")
end)

test("a streak does not change the day's game", function()
  local function played()
    wait(150)
    return { walls(), game.snakes[1].body, game.snakes[1].score, things()[1].cell }
  end
  day_after(march(3), {})
  local fresh = played()
  day_after(march(1), { march(2), march(3) })
  expect(played(), fresh)
end)
