-- Eat the right answer to grow and score. A wrong one shrinks you.
local UP_TO = setting("up_to", 10, 2, 30)
local CHOICES = setting("choices", 3, 2, 10)
local POINTS = setting("points", 3, 0, 100)
kind { name = "answer", colour = "lightskyblue", shape = "square", correct = false }
game.question = ""

local function ask()
  local a, b = math.random(2, UP_TO), math.random(2, UP_TO)
  local lowest = math.max(1, b - math.random(0, CHOICES - 1))
  game.question = a .. " x " .. b
  for _, old in ipairs(things("answer")) do remove(old) end
  spawn("answer", nil, { text = tostring(a * b), correct = true }) -- first, in case there is room for only one
  for n = lowest, lowest + CHOICES - 1 do
    if n ~= b then spawn("answer", nil, { text = tostring(a * n) }) end
  end
end

function on_touch(snake, thing)
  if thing.kind ~= "answer" then return end
  if thing.correct then grow(snake); snake.score = snake.score + POINTS else shrink(snake) end
  sound(thing.correct and "coin" or "alarm")
  remove(thing)
end

function on_tick()
  local oldest = things("answer")[1]
  if not (oldest and oldest.correct) then ask() end
end

function on_level() ask() end
function on_draw() show("What is", game.question) end
