local BOARD = [[
  ......
  ......
  ......
  oo>...
]]

test("two keys held together go diagonally", function()
  start { rules = { "diagonal" }, board = BOARD }
  hold("right")
  hold("up")
  wait(2)
  expect(game.snakes[1].body, { at(4, 1), at(3, 2), at(2, 3) })
end)

test("letting go of either key leaves the other in charge", function()
  for key, head in pairs { up = at(4, 2), right = at(3, 1) } do
    start { rules = { "diagonal" }, board = BOARD }
    hold("right")
    hold("up")
    wait(1)
    release(key)
    wait(1)
    expect(game.snakes[1].head, head, key)
  end
end)

test("one key at a time steers as usual", function()
  start { rules = { "diagonal" }, board = BOARD }
  play("UR")
  expect(game.snakes[1].head, at(3, 2))
end)

test("there is no way through the crack between two walls", function()
  start { rules = { "diagonal" }, board = [[
    ..#...
    oo>#..
  ]] }
  hold("right")
  hold("up")
  wait(1)
  expect(game.snakes[1].cause, "wall")
end)
