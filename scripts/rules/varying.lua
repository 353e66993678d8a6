-- Feast or famine: the amount of food keeps changing.
local LEAST = setting("least", 1, 0, 100) -- the food in the worst famine
local MOST = setting("most", 8, 1, 400) -- the food in the best feast
local TICKS = setting("ticks", 40, 1, 1000) -- from one change to the next

game.staple = nil -- the kind of food that this game feeds you, once some has been seen

-- Not every game calls its food "food", so take the first edible thing with no writing on it.
local function find_staple()
  for _, thing in ipairs(things()) do
    if thing.edible and not thing.text then
      return thing.kind
    end
  end
  return nil
end

local function change_amount()
  local most = math.max(LEAST, MOST) -- in case the two settings are the wrong way round
  local count = math.random(LEAST, most)
  local food = things(game.staple)
  set_count(game.staple, count)
  for number = count + 1, #food do
    remove(food[number])
  end
end

function on_tick()
  if not game.staple then
    game.staple = find_staple()
  end
  if game.staple and every(TICKS) then
    change_amount()
  end
end
