-- Three rules by chance, and three others next time.
variant {
  title = "Shuffle",
  about = "Three rules by chance, and three others next time.",
}

use "classic"

-- A game gets one rule from each group, so it always has a danger, a twist and a kindness.
local DANGERS = { "rocks", "lasers", "poison", "wall_per_meal", "trail", "closing_walls" }
local TWISTS = { "darkness", "dizzy", "fleeing_food", "twin", "speedup", "expire", "portals" }
local KINDNESSES = { "wrap", "shield", "golden", "cheese", "lives" }
local GROUPS = { DANGERS, TWISTS, KINDNESSES }

for _, group in ipairs(GROUPS) do
  for _, rule in ipairs(group) do
    use(rule)
  end
end

function on_start()
  for _, group in ipairs(GROUPS) do
    local chosen = pick(group)
    for _, rule in ipairs(group) do
      switch(rule, rule == chosen)
    end
  end
end
