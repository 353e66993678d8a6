test("the camera follows the player among twenty rivals", function()
  start { rules = { "jungle" } }
  wait(3)
  expect(#game.snakes, 21)
  expect(drawing().camera, { cell = game.snakes[1].head, width = 27, height = 20 })
end)

test("the leader wears the crown", function()
  start { rules = { "jungle" }, extra = "player { name = 'Rival 3', score = 30 }" }
  local head = game.snakes[4].head
  expect(drawing().shapes[at(head.x, head.y - 1)], "crown")
end)

test("the first to the goal ends the game", function()
  for name, status in pairs { You = "won", ["Rival 1"] = "lost" } do
    start { rules = { "jungle" }, extra = "player { name = '" .. name .. "', score = 100 }" }
    wait(1)
    expect(game.status, status, name)
  end
end)

test("a crash costs a life and half the points", function()
  start { rules = { "jungle" }, extra = [[
    player { name = "You", score = 40 }
    function on_tick() kill(game.snakes[1]) end
  ]] }
  wait(1)
  expect({ game.lives, game.snakes[1].score }, { 2, 20 })
  wait(2)
  expect(game.status, "lost")
end)

test("no rival starts near enough to reach you within five ticks", function()
  start { rules = { "jungle" }, settings = { ["jungle.rivals"] = 40 } }
  for number = 2, #game.snakes do
    expect(distance(game.snakes[number].head, game.snakes[1].head) > 10)
  end
end)

test("for the first two seconds of a life you slide through rivals", function()
  local block = [[
    function on_move(snake, to)
      if snake.number == 2 then return false end
      if snake.number == 1 then place(game.snakes[2], { to }) end
    end
    use "wrap"
    levels { { width = 80, height = 80 } }
  ]]
  start { rules = { "jungle" }, settings = { ["jungle.rivals"] = 1 }, extra = block }
  wait(17)
  expect(game.lives, 3)
  wait(1)
  expect({ game.lives, game.waiting }, { 2, "Try again" })
  wait(17)
  expect(game.lives, 2)
end)
