-- Race the ghost of your best game.
local MOST_TICKS = 2400 -- a game can keep only so much, so a ghost fades after this many

-- A run has the first snake's place, length and score after each tick.
local function new_run()
  return { score = 0, xs = {}, ys = {}, lengths = {}, scores = {} }
end

local best = remember("best", new_run()) -- from earlier games
local run = new_run() -- this game

local function add_step(snake)
  table.insert(run.xs, snake.head.x)
  table.insert(run.ys, snake.head.y)
  table.insert(run.lengths, snake.length)
  table.insert(run.scores, snake.score)
end

function on_tick()
  local snake = game.snakes[1]
  if not snake then
    return
  end
  if #run.xs < MOST_TICKS then
    add_step(snake)
  end
  local has_scored = snake.score > run.score
  run.score = math.max(run.score, snake.score)
  -- Keeping it at each new score means that a game which is left half way still counts.
  if run.score > best.score and (has_scored or not snake.alive) then
    keep("best", run)
  end
end

-- The ghost's body lies where its head has just been.
local function draw_ghost(now)
  local tail = math.max(1, now - best.lengths[now] + 1)
  for tick = tail, now do
    local cell = at(best.xs[tick], best.ys[tick])
    if tick == now then
      fill(cell, fade("lightskyblue", 0.6))
    else
      fill(cell, fade("lightskyblue", 0.25))
    end
  end
end

function on_draw()
  if best.score == 0 then
    show("Ghost", "none yet")
  elseif best.xs[game.tick] then
    draw_ghost(game.tick)
    show("Ghost", best.scores[game.tick] .. " of " .. best.score)
  else
    show("Ghost", best.score)
  end
end
