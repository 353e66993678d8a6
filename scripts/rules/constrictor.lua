-- No food, and tails never move: squeeze the others out.
needs_rival()
clashes_with("boss", "there is no food to hurt it with")
clashes_with("campaign", "there is no food to finish a level with")
clashes_with("jungle", "there is no food to score with")
clashes_with("pantry", "there are no crumbs left to eat")
clashes_with("peaceful", "nobody can be squeezed out")

kind { name = "food", count = 0 }

every_snake.health = 100 -- `survival` counts this down, so this rule keeps filling it up

-- A tail stays put for as long as two segments lie on it.
local function pin_tail(snake)
  local _, first_segment_there = snake_at(snake.tail)
  if first_segment_there == snake.length then
    add_segment(snake, snake.tail)
  end
end

-- Other rules may bring food of their own kinds.
local function remove_all_food()
  for _, thing in ipairs(things()) do
    if thing.edible then
      set_count(thing.kind, 0)
      remove(thing)
    end
  end
end

function on_spawn(snake)
  pin_tail(snake)
end

function on_tick()
  for _, snake in ipairs(snakes()) do
    pin_tail(snake)
    snake.health = 100
  end
  remove_all_food()
end
