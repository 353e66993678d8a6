-- A rule that moves a right or a wrong answer in front of the snake, and the others out of its way.
local function ahead(correct)
  return ([[function on_level()
    for _, answer in ipairs(things("answer")) do answer.cell = at(0, 1) end
    things("answer")[%d].cell = at(3, 0)
  end]]):format(correct and 1 or 2)
end

test("exactly one answer is right", function()
  start { rules = { "times_tables" } }
  local a, b = game.shown["What is"]:match("(%d+) x (%d+)")
  expect(#things("answer"), 3)
  for _, answer in ipairs(things("answer")) do expect(tonumber(answer.text) == a * b, answer.correct) end
end)

test("the right answer scores and brings a new question", function()
  start { rules = { "times_tables" }, extra = ahead(true), board = [[
    oo>.....
    ........
  ]] }
  wait(1)
  expect(game.snakes[1].score, 3)
  expect(game.snakes[1].length, 4)
  expect(#things("answer"), 3)
end)

test("a wrong answer shrinks you and the question stays", function()
  start { rules = { "times_tables" }, extra = ahead(false), board = [[
    oo>.....
    ........
  ]] }
  local question = game.shown["What is"]
  wait(1)
  expect(game.snakes[1].length, 2)
  expect(game.shown["What is"], question)
  expect(#things("answer"), 2)
end)
