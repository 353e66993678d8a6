local function duel(board, extra, settings)
  settings = settings or {}
  settings["survival.rivals"] = 0
  start { rules = { "survival" }, board = board, extra = extra, settings = settings }
end

local function health(points)
  return "function on_level() for _, snake in ipairs(snakes()) do snake.health = " .. points .. " end end"
end

test("four snakes start stacked on 11 by 11, with full health", function()
  start { rules = { "survival" } }
  expect({ game.width, game.height, #game.snakes }, { 11, 11, 4 })
  for _, snake in ipairs(game.snakes) do
    expect({ snake.body, snake.health }, { { snake.head, snake.head, snake.head }, 100 })
  end
end)

test("a bot on the command line takes the place of the rivals", function()
  start { rules = { "survival", "greedy" } }
  expect({ #game.snakes, game.snakes[2].name }, { 2, "greedy" })
end)

test("a move costs one health, and food restores it and repeats the tail", function()
  duel "oo>.F."
  wait(1)
  expect(game.snakes[1].health, 99)
  wait(1)
  expect(game.snakes[1].health, 100)
  expect(game.snakes[1].body, { at(4, 0), at(3, 0), at(2, 0), at(2, 0) })
end)

test("a snake starves at 0, unless it lands on food", function()
  duel("oo>..", health(1))
  wait(1)
  expect(game.snakes[1].cause, "out-of-health")
  duel("oo>F.", health(1))
  wait(1)
  expect(game.snakes[1].health, 100)
end)

test("a hazard costs its damage as well, and kills at 0", function()
  duel("oo>HH.", health(20))
  wait(1)
  expect(game.snakes[1].health, 5)
  wait(1)
  expect(game.snakes[1].cause, "hazard")
end)

test("food on a hazard takes away its sting", function()
  duel("oo>H.", "function on_level() spawn('food', at(3, 0)) end", { ["survival.damage"] = 100 })
  wait(1)
  expect(game.snakes[1].health, 100)
end)

test("reversing is fatal", function()
  for _, board in ipairs { "oo>.", ".o>." } do
    duel(board)
    play "L"
    expect(game.snakes[1].cause, "self")
  end
end)

test("where heads meet the longer snake lives, and as the last one wins", function()
  duel "ooo>.<oo"
  wait(1)
  expect({ game.snakes[2].cause, game.status, game.message }, { "head", "won", "Green wins" })
end)

test("snakes of one length both die, and the food between them is gone", function()
  duel "oo>F<oo"
  wait(1)
  expect({ game.snakes[1].cause, game.snakes[2].cause, game.status, #things() }, { "head", "head", "lost", 0 })
end)

test("a snake that starves blocks nobody", function()
  duel([[
    ..o...
    ..v...
    .ooo>.
  ]], "function on_level() game.snakes[2].health = 1 end")
  wait(1)
  expect_board [[
    ......
    ..o...
    .ovox.
  ]]
end)

test("health is a bar in each snake's colour, and a label says which is you", function()
  start { rules = { "survival" } }
  wait(2)
  local you = game.snakes[1]
  expect(drawing().bars.Green, { value = you.health, most = 100, colour = you.colour })
  expect(drawing().bars.Blue.colour, game.snakes[2].colour)
  expect(game.labels, { [step(you.head, "up")] = "You" })
end)

test("two people go by their names, and a dead snake's bar is empty", function()
  start { rules = { "survival", "player2", "greedy" } }
  play "UU"
  expect({ drawing().bars.Green.value, drawing().bars["Player 2"].value }, { 0, 98 })
end)
