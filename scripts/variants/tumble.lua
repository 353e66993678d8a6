-- A puzzle in ten levels: one move for each key, and you fall.
variant { title = "Tumble", about = "A puzzle in ten levels: one move for each key, and you fall." }
medal_scores { 5, 11, 20 } -- for bronze, silver and gold

tick_on_key(true)
key_hint("r", "restart")
key_hint("enter", "skip if solved")
tune { name = "fall", notes = "G4 E4 C4", speed = 24 }

sprite {
  name = "door",
  colours = { k = "black" },
  pixels = [[
    ..####..
    .######.
    .######.
    .######.
    .####k#.
    .######.
    .######.
    .######.
  ]],
}

kind { name = "food", colour = "#f85149", shape = "apple", edible = true }
kind { name = "spikes", colour = "#8b949e", shape = "triangle", solid = true }
kind { name = "exit", colour = "slategrey", shape = "door" }
player { name = "Green", colour = "#3fb950", keys = "arrows", length = 3 }

local moves = 0 -- on this level
local scored_level = 0 -- the level that began last
local score_before = 0 -- the score when it did
local rests = false -- true in a tick whose key was not a move

local function is_open(cell)
  return inside(cell) and is_safe(cell) and not snake_at(cell)
end

local function fewest_moves()
  return remember("level " .. game.level, nil)
end

function on_start()
  say("Eat every apple, then reach the door")
end

function on_level()
  moves = 0
  local snake = game.snakes[1]
  if game.level == scored_level then
    snake.score = score_before -- or starting again would be a way to eat more
  end
  scored_level = game.level
  score_before = snake.score
end

function on_key(key)
  rests = key ~= "up" and key ~= "right" and key ~= "down" and key ~= "left"
  if key == "r" then
    restart_level()
  elseif key == "enter" and fewest_moves() then
    next_level()
  end
end

function on_turn(snake, direction)
  if not is_open(step(snake.head, direction)) then
    rests = true -- or it would go straight on instead
    return false
  end
end

function on_move(_, to)
  if rests or not is_open(to) then
    return false
  end
  moves = moves + 1
end

function on_eat(snake, thing)
  if thing.kind == "food" then
    add_segment(snake, snake.vacated or snake.tail) -- the tail stays where it was
    snake.score = snake.score + 1
  end
end

local function is_home(snake)
  return #things("food") == 0 and thing_at(snake.head, "exit") ~= nil
end

-- Where the snake would be one cell lower, or nil if a wall or an apple holds it up.
local function lowered(snake)
  local cells = {}
  for _, cell in ipairs(snake.body) do
    local below = at(cell.x, cell.y + 1)
    if inside(below) and (is_wall(below) or thing_at(below, "food")) then
      return nil
    end
    table.insert(cells, below)
  end
  return cells
end

local function danger_in(cells)
  for _, cell in ipairs(cells) do
    if not inside(cell) then
      return "You fell off."
    elseif thing_at(cell, "spikes") then
      return "You fell on the spikes."
    end
  end
end

local function fall(snake)
  local cells = lowered(snake)
  while cells and not is_home(snake) do
    local danger = danger_in(cells)
    if danger then
      kill(snake, "fall")
      lose(danger .. " Backspace undoes that.")
      return
    end
    place(snake, cells)
    sound("fall")
    cells = lowered(snake)
  end
end

local function finish_level()
  local fewest = fewest_moves()
  if not fewest or moves < fewest then
    keep("level " .. game.level, moves)
  end
  say("Solved in " .. moves .. " moves")
  next_level()
end

function on_tick()
  rests = false
  for _, snake in ipairs(snakes()) do
    fall(snake)
    if snake.alive and is_home(snake) then
      finish_level()
    end
  end
  if #things("food") == 0 then
    for _, exit in ipairs(things("exit")) do
      exit.colour = "gold" -- it is open
    end
  end
end

function on_draw()
  show("Level", game.level .. " of " .. game.level_count)
  show("Moves", moves)
  if fewest_moves() then
    show("Fewest", fewest_moves())
  end
end

local function puzzle(map)
  return { map = map, legend = { A = "food", W = "spikes", O = "exit" } }
end

levels {
  puzzle [[
    .............
    .............
    .............
    .............
    ...........O.
    ...>..A...##.
    .###########.
    .###########.
    .............
  ]],
  puzzle [[
    .............
    .............
    .............
    ........A....
    .............
    ...>.......O.
    .####..#####.
    .####WW#####.
    .............
  ]],
  puzzle [[
    .............
    .............
    .............
    .............
    .............
    ...>.A.......
    .###....A....
    .###...####O.
    .............
  ]],
  puzzle [[
    .............
    .............
    ..##...#.....
    ....##.#.##..
    ...A......O..
    ...>.#.....W.
    .###.#....##.
    .###.........
    .............
  ]],
  puzzle [[
    .............
    .............
    ..........##.
    ..#..........
    ..#.#...##...
    ...>#.OA.....
    .###......A#.
    .###..##...#.
    .............
  ]],
  puzzle [[
    .............
    .............
    ......W..A...
    ......##..A#.
    ...........#.
    ...>..#......
    .####O#..#...
    .###.....#...
    .............
  ]],
  puzzle [[
    .............
    .............
    ...##.W......
    .....A.##.##.
    ..#.....#..O.
    ...>.W##..##.
    .###......A..
    .###.##.####.
    .............
  ]],
  puzzle [[
    .............
    .............
    .......#..A..
    ..O###.#.....
    ....A.#.##...
    ...>..#....A.
    .###......##.
    .###....##W..
    .............
  ]],
  puzzle [[
    .............
    .............
    ...W.....O##.
    ...##..A.A#..
    ...A#....##..
    ...>.....#...
    .###.W.....#.
    .###.##..###.
    .............
  ]],
  puzzle [[
    .............
    .............
    ..##.O#.#....
    ..#...#.#A...
    ....A.....W..
    ...>W...#.#..
    .####....A#..
    .###.....##..
    .............
  ]],
}
