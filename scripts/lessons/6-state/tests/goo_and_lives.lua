forbid "lives"

test("goo counts down", function()
  start { board = "G.... .oo>." }
  wait(4)
  expect(things("goo")[1].time_left, 26, "its time_left")
end)

test("goo is gone when its time runs out", function()
  hint "Inside the loop, remove(goo) if goo.time_left <= 0."
  start { board = "G.... .oo>." }
  wait(29)
  expect(#things("goo"), 1, "the amount of goo after 29 ticks")
  wait(1)
  expect(#things("goo"), 0, "the amount of goo after 30 ticks")
end)

test("goo whose time ran out before your save is gone too", function()
  hint "Goo that is already below 0 never comes back to 0. Use <= and not ==."
  start { board = "G.... .oo>.", extra = 'kind { name = "goo", time_left = -5 }' }
  wait(1)
  expect(#things("goo"), 0, "the amount of goo")
end)

test("old goo is red", function()
  hint "Set goo.colour only if goo.time_left <= 10."
  start { board = "G.... .oo>." }
  wait(15)
  expect(things("goo")[1].colour == "#ff0000", false, "'young goo is red'")
  wait(10)
  expect(things("goo")[1].colour, "#ff0000", "the colour of old goo")
end)

test("a crash costs a life, and the snake comes back", function()
  hint "In on_die, take 1 from snake.lives, and then respawn(snake)."
  start { board = "......# ...oo># ......#" }
  wait(1)
  expect(game.snakes[1].lives, 2, "the snake's lives")
  expect(game.snakes[1].alive, true, "`alive`")
end)

test("the game ends with the last life", function()
  hint "Take the life first. Respawn only if snake.lives > 0."
  start { board = "......# ...oo># ......#" }
  wait(30)
  expect(game.snakes[1].lives, 0, "the snake's lives")
  expect(game.status, "lost")
end)

test("goo gives a life, up to 5, and an apple does not", function()
  hint "In on_eat, look at both thing.kind and snake.lives."
  start { board = "oo>FGGG...." }
  wait(1)
  expect(game.snakes[1].lives, 3, "the lives after an apple")
  wait(1)
  expect(game.snakes[1].lives, 4, "the lives after one goo")
  wait(2)
  expect(game.snakes[1].lives, 5, "the lives after three")
end)
