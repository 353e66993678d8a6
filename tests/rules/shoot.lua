test("a shot costs a segment, outruns the snake and breaks a rock", function()
  start { rules = { "shoot" }, board = "ooo>....R..." }
  expect(game.key_hints.x, "shoot")
  press("x")
  wait(1)
  expect_board "..oo>S..R..."
  wait(2)
  expect_board "....oo>....."
  expect(game.snakes[1].score, 2)
  expect(game.sounds, { "pew", "smash" })
end)

test("a click shoots too, in time for a rock that is right in front", function()
  start { rules = { "shoot" }, board = "ooo>R.." }
  click(at(0, 0))
  wait(1)
  expect_board "..oo>.."
end)

test("a short snake has nothing to shoot", function()
  start { rules = { "shoot" }, board = "o>....." }
  press("x")
  wait(1)
  expect_board ".o>...."
  expect(game.said, { "Eat to reload" })
end)

test("another snake is shortened", function()
  start { rules = { "shoot" }, board = "oo>.oooo>......" }
  press("x")
  wait(2)
  expect(game.snakes[2].length, 3)
  expect(#things("shot"), 0)
end)

test("a wall stops a shot", function()
  start { rules = { "shoot" }, board = "oo>...#R" }
  press("x")
  wait(2)
  expect_board "...o>.#R"
end)
