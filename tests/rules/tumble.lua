local SOLUTIONS = {
  "RRRRURRRR",
  "RRRRUURRRR",
  "RRRRRRRRD",
  "URRRUULURRRRRRDDL",
  "UURRRURRRRURUULLLLDDL",
  "RURRRRRUUULURURULULLLLDD",
  "UULLURRRRRULLLDRDRRRRRRRRUUL",
  "RULLUUURRURRRRRRDRDLLDLLLLULLULU",
  "ULLDRRRRRDRUULUUURRDRRURRUULDLDLLUUURU",
  "UURUULURRRRRRDDDDLLUURRUUULLLLLLLLDDDRURRUUR",
}

test("each level is solved by the last move of its solution", function()
  start { rules = { "tumble" } }
  expect(game.ticks_on_key)
  expect(game.level_count, #SOLUTIONS)
  for level, moves in ipairs(SOLUTIONS) do
    play(moves:sub(1, -2))
    expect({ game.level, game.status }, { level, "playing" })
    play(moves:sub(-1))
  end
  expect(game.status, "won")
end)

test("a blocked move and another key leave the snake where it is", function()
  start { rules = { "tumble" } }
  local body = game.snakes[1].body
  play("LD")
  press("q")
  wait(1)
  expect(game.snakes[1].body, body)
  expect(game.shown.Moves, "0")
end)

test("a snake that nothing holds up falls, and spikes end the game", function()
  start { rules = { "tumble" } }
  play("UUU")
  expect(game.snakes[1].body, { at(3, 3), at(3, 4), at(3, 5) })
  press("r")
  wait(1)
  play(SOLUTIONS[1] .. "RRRDL")
  expect(game.message, "You fell on the spikes. Backspace undoes that.")
end)

test("the fewest moves are remembered, and only a solved level can be skipped", function()
  start { rules = { "tumble" } }
  play(SOLUTIONS[1])
  next_game()
  expect(game.shown.Fewest, tostring(#SOLUTIONS[1]))
  for _ = 1, 2 do
    press("enter")
    wait(1)
    expect(game.level, 2)
  end
end)

test("Backspace takes back a move, even a fatal one", function()
  start { rules = { "tumble" } }
  play(SOLUTIONS[1] .. "RRR")
  local body = game.snakes[1].body
  play("D")
  expect(game.status, "lost")
  press("backspace")
  expect({ game.status, game.snakes[1].body }, { "playing", body })
end)

test("starting a level again takes back the apples eaten on it", function()
  start { rules = { "tumble" } }
  play(SOLUTIONS[1]:sub(1, -2))
  expect(game.snakes[1].score > 0)
  press("r")
  wait(1)
  expect(game.snakes[1].score, 0)
end)
