test("the second snake has its own keys", function()
  start { rules = { "player2" }, board = [[
    .....
    oo>..
    .....
    oo>..
    .....
  ]] }
  play("U", "D")
  expect_board [[
    ..^..
    .oo..
    .....
    .oo..
    ..v..
  ]]
end)

test("the game goes on until both have crashed", function()
  start { rules = { "player2" }, board = [[
    oo>#.
    .....
    oo>.#
  ]] }
  wait(1)
  expect(game.status, "playing")
  wait(1)
  expect(game.status, "lost")
end)
