test("the maze has three cats, each on a crumb, and begins with its tune", function()
  start { rules = { "pantry" } }
  expect(#things("cat"), 3)
  expect(things_at(things("cat")[1].cell)[1].kind, "crumb")
  expect(game.sounds, { "tiptoe" })
end)

local LEGEND = { C = "cat", H = "cheese", R = "crumb" }

test("a wall only stops the mouse, and an early turn is kept for the gap", function()
  start { rules = { "pantry" }, legend = LEGEND, board = [[
    #####R#
    ###.###
    #>....#
    #######
  ]] }
  play("U....")
  expect(game.snakes[1].head, at(3, 1))
  expect(game.snakes[1].lives, 3)
end)

test("a cat costs a life and goes home, and the bots are warned of it", function()
  start { rules = { "pantry" }, legend = LEGEND, board = [[
    ##########
    #>......C#
    ########R#
  ]] }
  wait(1)
  expect(is_dangerous(things("cat")[1].cell))
  wait_until(function()
    return game.snakes[1].lives == 2
  end, 10)
  expect(game.waiting, "Caught!")
end)

test("after a cheese, it is the cat that is caught", function()
  start { rules = { "pantry" }, legend = LEGEND, board = [[
    #######R
    #>H..C##
    ########
  ]] }
  wait(5)
  expect(game.snakes[1].lives, 3)
  expect(game.snakes[1].score, 21)
end)

test("the last crumb ends the level", function()
  start { rules = { "pantry" }, legend = LEGEND, board = ">RR." }
  wait(1)
  expect(game.status, "playing")
  wait(1)
  expect(game.status, "won")
end)
