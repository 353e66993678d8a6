test("the tail leaves walls that crumble", function()
  start { rules = { "trail" }, settings = { ["trail.ticks"] = 2 }, board = [[
    oo>.....
  ]] }
  wait(2)
  expect_board [[
    ##oo>...
  ]]
  wait(2)
  expect_board [[
    ..##oo>.
  ]]
end)

test("with no ticks they stay", function()
  start { rules = { "trail" }, settings = { ["trail.ticks"] = 0 }, board = [[
    oo>.....
  ]] }
  wait(4)
  expect_board [[
    ####oo>.
  ]]
end)
