local BOARD = [[
  oo....F
  .v.....
  .......
  .......
  .......
  .......
]]

test("a ring glows, closes over things, and waits for a snake to leave it", function()
  start { rules = { "closing_walls" }, board = BOARD,
    settings = { ["closing_walls.ticks"] = 1, ["closing_walls.smallest"] = 4 } }
  expect(game.fills[at(6, 5)], "#f8514950")
  expect(game.fills[at(3, 3)], nil)
  wait(1)
  expect_board [[
    #o#####
    #o....#
    #v....#
    #.....#
    #.....#
    #######
  ]]
  wait(2)
  expect_board [[
    #######
    #.....#
    #o....#
    #o....#
    #v....#
    #######
  ]]
  expect(#things(), 0)
end)

test("a level that starts again closes from the outside again", function()
  start { rules = { "closing_walls" }, settings = { ["closing_walls.ticks"] = 2 },
    extra = "function on_tick() if game.tick == 5 then restart_level() end end" }
  wait(4)
  expect(is_wall(at(1, 1)))
  wait(3)
  expect({ is_wall(at(0, 0)), is_wall(at(1, 1)) }, { true, false })
end)

test("food that a ring leaves in a dead end goes", function()
  start { rules = { "closing_walls" }, board = [[
    .......
    .F#..F.
    .......
    .oo>...
    .......
    .......
  ]], settings = { ["closing_walls.ticks"] = 1, ["closing_walls.smallest"] = 4 } }
  wait(1)
  expect({ #things(), things()[1].cell }, { 1, at(5, 1) })
end)
