-- Outlast or out-eat the others to take a round.
local ROUNDS = setting("rounds", 3, 1, 20) -- the rounds that win the game
local POINTS = setting("points", 10, 0, 200) -- the points that take a round. 0: none do
local RECHARGE = setting("recharge", 4, 1, 60) -- seconds from one boost to the next
local BOOST_KEYS = { arrows = "shift", wasd = "e", ijkl = "o" }
local BOOST_MOVES = 8 -- how far a boost takes you, at twice the speed
local COUNT_SECONDS = 0.7 -- for each of 3, 2 and 1
local RESULT_SECONDS = 1.5 -- for seeing how a round ended
local careful = bot "careful"

medal_scores { 1, 2, 3 } -- the score counts rounds
for _, game_name in ipairs { "survival", "cycles", "jungle" } do
  clashes_with(game_name, "that game has its own way to find a winner")
end
for _, game_name in ipairs { "campaign", "pantry", "tumble", "boss" } do
  clashes_with(game_name, "that game is played together, against the computer")
end

every_snake.rounds = 0 -- how many it has taken. The score shows this too
every_snake.round_points = 0
every_snake.boost_left = 0 -- moves
every_snake.recharging = 0 -- seconds until it can boost again
every_snake.mirrored = false -- declared here too, in case there is no `mirror`
every_snake.stray = false -- the same for `split`

local round = 1
local stage = "countdown" -- then "play", then "result"
local clock = 0 -- seconds since this stage began
local news = "" -- how the last round ended
local wrecks = {} -- the body of each snake that is only back to be looked at
local held_back = nil -- while the game runs at twice the speed: the snakes that keep their pace

-- A reflection or a bitten-off tail is nobody's rival.
local function contenders()
  local found = {}
  for _, snake in ipairs(game.snakes) do
    if not snake.mirrored and not snake.stray then
      table.insert(found, snake)
    end
  end
  return found
end

local function count_people(list)
  local people = 0
  for _, snake in ipairs(list) do
    if snake.keys then
      people = people + 1
    end
  end
  return people
end

local function begin_stage(name)
  stage = name
  clock = 0
end

-- Boosting ----------------------------------------------------------------------------------------

-- The whole game goes twice as fast, and all who are not boosting move half as often.
local function speed_up()
  held_back = {}
  game.speed = game.speed * 2
  for _, snake in ipairs(game.snakes) do
    if snake.boost_left == 0 then
      snake.move_every = snake.move_every * 2
      table.insert(held_back, snake)
    end
  end
end

-- During a tick the speeds are the usual ones, so that other rules can change them.
local function slow_down()
  if not held_back then
    return
  end
  game.speed = math.max(1, game.speed / 2)
  for _, snake in ipairs(held_back) do
    if not snake.removed then
      snake.move_every = math.max(1, snake.move_every // 2)
    end
  end
  held_back = nil
end

local function can_boost(snake)
  return snake.keys ~= nil and snake.alive and snake.recharging <= 0
end

local function is_anyone_boosting()
  for _, snake in ipairs(snakes()) do
    if snake.boost_left > 0 then
      return true
    end
  end
  return false
end

function on_key(key)
  for _, snake in ipairs(snakes()) do
    if stage == "play" and can_boost(snake) and key == BOOST_KEYS[snake.keys] then
      snake.boost_left = BOOST_MOVES
      snake.recharging = RECHARGE
      sound("zap")
    end
  end
end

-- Rounds ------------------------------------------------------------------------------------------

function on_start()
  if #contenders() == 1 then
    add_snake { name = "Rival", brain = careful, length = contenders()[1].length }
  end
end

function on_level()
  begin_stage("countdown")
  wrecks = {}
  local all = contenders()
  for _, snake in ipairs(all) do
    snake.round_points = 0
    snake.boost_left = 0
    snake.recharging = 0
    if snake.alive and all[1].alive then
      grow(snake, all[1].length - snake.length) -- a negative number shrinks it
    end
  end
end

function on_spawn(snake)
  if wrecks[snake] then
    place(snake, wrecks[snake].body, wrecks[snake].direction)
  end
  if snake.keys and count_people(game.snakes) == 1 then
    key_hint(BOOST_KEYS[snake.keys], "boost")
  elseif snake.keys then
    key_hint(BOOST_KEYS[snake.keys], snake.name:sub(1, 20) .. " boost")
  end
end

function on_move(snake)
  slow_down()
  if stage ~= "play" then
    return false -- everyone stands still, but may turn
  end
  snake.boost_left = math.max(0, snake.boost_left - 1)
end

function on_crash()
  if stage ~= "play" then
    return "stop"
  end
end

-- A game is over once no person is alive, so those who have crashed stay on as wrecks.
local function leave_wreck(snake)
  wrecks[snake] = { body = snake.body, direction = snake.direction }
  respawn(snake)
end

function on_die(snake)
  if stage == "result" and snake.keys then
    leave_wreck(snake)
  elseif stage == "countdown" then
    respawn(snake)
  end
end

-- When a bot beats a person, the game counts as lost.
local function announce(winner)
  if winner.keys or count_people(game.snakes) == 0 then
    win(winner.name .. " wins")
  else
    lose(winner.name .. " wins")
  end
end

-- Those of the list who have the most points in this round.
local function leaders_of(list)
  local leaders = {}
  for _, snake in ipairs(list) do
    if #leaders == 0 or snake.round_points > leaders[1].round_points then
      leaders = { snake }
    elseif snake.round_points == leaders[1].round_points then
      table.insert(leaders, snake)
    end
  end
  return leaders
end

local function end_round(winner)
  news = "A draw"
  if winner then
    winner.rounds = winner.rounds + 1
    winner.score = winner.rounds
    news = winner.name .. " takes the round"
    if winner.rounds >= ROUNDS then
      announce(winner)
      return
    end
  end
  begin_stage("result")
  for _, snake in ipairs(game.snakes) do
    snake.boost_left = 0
    if snake.keys and not snake.alive then
      leave_wreck(snake)
    end
  end
end

local function judge_round()
  local still_in = {}
  for _, snake in ipairs(contenders()) do
    if snake.alive or snake.respawning then
      table.insert(still_in, snake)
    end
  end
  local leaders = leaders_of(still_in)
  local people_are_out = count_people(game.snakes) > 0 and count_people(still_in) == 0
  if #still_in <= 1 or people_are_out then
    end_round(leaders[1]) -- nobody, if the last ones crashed together
  elseif POINTS > 0 and #leaders == 1 and leaders[1].round_points >= POINTS then
    end_round(leaders[1])
  end
end

local function next_round()
  round = round + 1
  wrecks = {}
  for _, snake in ipairs(contenders()) do
    respawn(snake)
  end
  restart_level()
end

-- Other rules add to the score. Those points go to the round, and the score counts rounds again.
local function collect_points()
  for _, snake in ipairs(game.snakes) do
    snake.round_points = snake.round_points + snake.score - snake.rounds
    snake.score = snake.rounds
  end
end

local function count_now()
  return 3 - math.floor(clock / COUNT_SECONDS)
end

local function count_down(count_before)
  if count_now() <= 0 then
    begin_stage("play")
    sound("coin")
  elseif count_now() ~= count_before then
    sound("beep")
  end
end

function on_tick()
  slow_down()
  collect_points()
  local count_before = count_now()
  local tick_seconds = 1 / game.speed
  if is_anyone_boosting() then
    tick_seconds = tick_seconds / 2
  end
  clock = clock + tick_seconds
  for _, snake in ipairs(game.snakes) do
    snake.recharging = math.max(0, snake.recharging - tick_seconds)
  end

  if stage == "countdown" then
    count_down(count_before)
  elseif stage == "play" then
    judge_round()
  elseif clock >= RESULT_SECONDS then
    next_round()
  end
  local top_speed = 1000 -- no game can go faster
  if is_anyone_boosting() and game.speed * 2 <= top_speed then
    speed_up()
  end
end

-- Drawing -----------------------------------------------------------------------------------------

local function name_cell(snake)
  if snake.direction == "down" or snake.head.y < 2 then
    return at(snake.head.x, snake.head.y + 1)
  end
  return at(snake.head.x, snake.head.y - 1)
end

local function draw_snake(snake)
  if wrecks[snake] then
    for number = 1, snake.length do
      paint(snake, number, "gray")
    end
  elseif stage == "countdown" then
    label(name_cell(snake), snake.name, snake.colour, game.width / 25)
  elseif stage == "play" and can_boost(snake) then
    draw(snake.tail, "bolt", "gold")
  end
end

function on_draw()
  show("First to", ROUNDS)
  for _, snake in ipairs(contenders()) do
    if POINTS > 0 then
      bar(snake.name, snake.round_points, POINTS, snake.colour)
    end
    if snake.alive then
      draw_snake(snake)
    end
  end

  local middle = at(game.width // 2, game.height // 2)
  if stage == "countdown" and game.tick > 0 then
    label(middle, count_now(), nil, game.height / 5)
    label(at(middle.x, middle.y - game.height // 6), "Round " .. round, nil, game.height / 20)
  elseif stage == "result" then
    label(middle, news, nil, game.width / 16)
  end
end
