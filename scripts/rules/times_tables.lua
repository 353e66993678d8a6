-- Eat the right answer to score. A wrong one shrinks you.
local UP_TO = setting("up_to", 10, 2, 30) -- the biggest number in a question
local CHOICES = setting("choices", 3, 2, 10) -- answers on the board
local POINTS = setting("points", 3, 0, 100) -- for each right answer

kind {
  name = "answer",
  colour = "lightskyblue",
  shape = "square",
  correct = false, -- true for the one right answer
}

game.question = "" -- what is being asked, such as "6 x 7"

-- With nil for its cell, `spawn` chooses a free one.
local function add_answer(number, is_correct)
  spawn("answer", nil, { text = tostring(number), correct = is_correct })
end

local function ask()
  local a = math.random(2, UP_TO)
  local b = math.random(2, UP_TO)
  game.question = a .. " x " .. b

  -- The answers are neighbours in one times table. The right one may be any of them.
  local lowest = math.max(1, b - math.random(0, CHOICES - 1))
  local highest = lowest + CHOICES - 1

  for _, old in ipairs(things("answer")) do
    remove(old)
  end
  add_answer(a * b, true) -- first, in case there is room for only one
  for other = lowest, highest do
    if other ~= b then
      add_answer(a * other, false)
    end
  end
end

function on_level()
  ask()
end

function on_touch(snake, thing)
  if thing.kind ~= "answer" then
    return
  end
  if thing.correct then
    grow(snake)
    snake.score = snake.score + POINTS
    sound("coin")
  else
    shrink(snake)
    sound("alarm")
  end
  remove(thing)
end

-- The right answer was added first, so it is the oldest. Once it has gone, ask again.
function on_tick()
  local oldest = things("answer")[1]
  if not oldest or not oldest.correct then
    ask()
  end
end

function on_draw()
  show("What is", game.question)
end
