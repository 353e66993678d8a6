test("an apple scores 1", function()
  hint "An apple is not a star. Your new line must be between `then` and `end`."
  start { board = "oo>F.." }
  wait(1)
  expect(game.snakes[1].score, 1, "the score after an apple")
end)

test("a star scores 5", function()
  hint "Under the line with `say`, write: snake.score = snake.score + 5"
  start { board = "oo>SS.." }
  wait(1)
  expect(game.snakes[1].score, 5, "the score after one star")
  hint "Add 5 to the score that the snake has already."
  wait(1)
  expect(game.snakes[1].score, 10, "the score after two stars")
end)

test("a toadstool makes a long snake shorter", function()
  hint "Write a second `if`, for the toadstool, with shrink(snake) inside it."
  start { board = "ooo>T.." }
  wait(1)
  expect_board "..oo>.."
  hint "A toadstool gives no points. Take the line with the score out of its `if`."
  expect(game.snakes[1].score, 0, "the score after a toadstool")
end)

test("20 points win the game", function()
  hint "A star must score 5 first. Then write a third `if`, which asks: snake.score >= 20"
  start { board = "oo>SSSS.." }
  wait(3)
  expect(game.status, "playing", "the game, at 15 points,")
  wait(1)
  expect(game.status, "won", "the game, at 20 points,")
  hint "The score can jump past 20. Use >= and not ==."
  start { board = "oo>FSSSS.." }
  wait(5)
  expect(game.status, "won", "the game, at 21 points,")
end)

test("a toadstool kills a short snake", function()
  hint "Inside the toadstool's `if`, write another `if`, with an `else`."
  start { board = "oo>T.." }
  wait(1)
  expect(game.snakes[1].alive, false, "`alive`, for a snake of length 3,")
end)
