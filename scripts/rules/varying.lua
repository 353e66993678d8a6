-- Feast or famine: the amount of food keeps changing.
local LEAST = setting("least", 1, 0, 100)
local MOST = setting("most", 8, 1, 400)
local TICKS = setting("ticks", 40, 1, 1000)
game.staple = nil -- the kind that this game feeds you: the first food seen with no writing on it

function on_tick()
  for _, thing in ipairs(game.staple and {} or things()) do
    if thing.edible and not thing.text then game.staple = game.staple or thing.kind end
  end
  if not (game.staple and every(TICKS)) then return end
  local count, food = math.random(LEAST, math.max(LEAST, MOST)), things(game.staple)
  set_count(game.staple, count)
  for i = count + 1, #food do remove(food[i]) end
end
