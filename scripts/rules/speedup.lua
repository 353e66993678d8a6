-- Every meal makes the game a little faster.
local FASTER = setting("faster", 0.5, 0, 10) -- ticks a second that each meal adds
local FASTEST = setting("fastest", 20, 1, 60) -- the speed at which meals stop adding any

function on_eat()
  if game.speed < FASTEST then
    game.speed = math.min(game.speed + FASTER, FASTEST)
  end
end

function on_draw()
  show("Speed", string.format("%.1f", game.speed)) -- with one digit after the point
end
