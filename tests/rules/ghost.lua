local BOARD = [[
  oo>F.F.#
  ........
]]

test("the next game has a ghost that goes the same way", function()
  start { rules = { "ghost" }, board = BOARD }
  expect(game.shown.Ghost, "none yet")
  wait(5)
  expect(game.status, "lost")
  next_game()
  play("DR")
  expect(game.shown.Ghost, "1 of 2")
  expect(game.fills[at(4, 0)], "#87cefa99")
  expect(game.fills[at(3, 0)] ~= nil)
  expect(game.fills[at(5, 0)], nil)
end)

test("only a better game takes the ghost's place, even one that is left half way", function()
  start { rules = { "ghost" }, board = BOARD }
  wait(1)
  next_game()
  expect(game.shown.Ghost, "1")
  wait(3)
  next_game()
  play(".DD")
  next_game()
  expect(game.shown.Ghost, "2")
end)

test("a very long game still fits in the memory", function()
  local scores_late = [[
    levels { { width = 500, height = 500 } }
    function on_tick()
      if game.tick == 1 or game.tick == 2500 then
        game.snakes[1].score = game.tick + 100000
      end
    end
  ]]
  start { rules = { "ghost", "wrap" }, extra = scores_late }
  wait(2502)
  next_game()
  expect(tonumber(game.shown.Ghost) >= 102500)
end)
