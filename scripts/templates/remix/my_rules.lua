-- Your own rules go here. The other files are the game that you started from: change those too.
-- Save any of them, and the game changes while you play.
local meals = 0 -- how many things have been eaten

-- The game calls this whenever a snake eats anything.
function on_eat()
  meals = meals + 1
end

-- The game calls this when it draws the screen.
function on_draw()
  show("Meals", meals)
end
