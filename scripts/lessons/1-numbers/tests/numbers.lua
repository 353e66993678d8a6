test("the game starts", function()
  hint "Something in the file is not Lua. Ctrl+Z in your editor undoes your last change."
  start {}
  expect(game.status, "playing")
end)

test("the speed is 5", function()
  hint "Change the number after game.speed, and then save the file."
  start {}
  expect(game.speed, 5, "the speed")
end)

test("there are 4 apples", function()
  hint "Change the number after count. Keep the comma after it."
  start {}
  expect(#things("food"), 4, "the number of apples")
end)

test("an apple scores 10", function()
  hint "Change the number after points. Keep the comma after it."
  start { board = "oo>F.." }
  wait(1)
  expect(game.snakes[1].score, 10, "the score after one apple")
end)

test("the board is twice as wide as it is high", function()
  hint "Twice means two times. Multiply the height by 2, and make that the width."
  start {}
  expect(game.width, 2 * game.height, "the width")
end)
