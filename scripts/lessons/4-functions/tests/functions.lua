test("double(7) is 14", function()
  start {}
  expect(call("double", 7), 14, "double(7)")
end)

test("triple multiplies by 3", function()
  hint "Look at double. In triple, change what comes after `return`."
  start {}
  expect(call("triple", 3), 9, "triple(3)")
  hint "It must work for any number, so use `number` in your answer."
  expect(call("triple", 10), 30, "triple(10)")
end)

test("the bonus is 10 from a length of 5", function()
  hint "Above `return 0`, write an `if` that returns 10 when length >= 5."
  start {}
  expect(call("bonus", 4), 0, "bonus(4)")
  expect(call("bonus", 5), 10, "bonus(5)")
  expect(call("bonus", 20), 10, "bonus(20)")
end)

test("eating scores the bonus", function()
  hint "In on_eat, add bonus(snake.length) to snake.score."
  start { board = "oo>FF.." }
  wait(1)
  expect(game.snakes[1].score, 1, "the score at length 4")
  wait(1)
  expect(game.snakes[1].score, 12, "the score at length 5")
end)

test("bigger gives the bigger of two numbers", function()
  hint "Begin with: local function bigger(a, b)"
  start {}
  expect(call("bigger", 2, 9), 9, "bigger(2, 9)")
  expect(call("bigger", 8, 3), 8, "bigger(8, 3)")
  expect(call("bigger", 6, 6), 6, "bigger(6, 6)")
end)

test("a longer snake goes faster", function()
  hint "In on_eat, write: game.speed = bigger(4, snake.length)"
  start { board = "o>FFFF.." }
  wait(1)
  expect(game.speed, 4, "the speed at length 3")
  wait(3)
  expect(game.speed, 6, "the speed at length 6")
end)
