-- A board on which only the rows that are given matter. A ? matches anything.
local function board_with(rows)
  local lines = {}
  for y = 0, 10 do
    lines[y + 1] = rows[y] or "???????????????"
  end
  return table.concat(lines, "\n")
end

-- So that no apple lies where a test looks for floor.
local NO_FOOD = 'kind { name = "food", count = 0 }'

test("the snake has room to move", function()
  hint "Keep row 5 clear, apart from its first cell."
  start { extra = NO_FOOD }
  wait(5)
  expect(game.snakes[1].alive, true, "`alive`")
end)

test("the top row is all wall", function()
  hint "The last column is number 14, so the loop must count up to 14."
  start { extra = NO_FOOD }
  expect_board(board_with { [0] = "###############" })
end)

test("the bottom row is all wall", function()
  hint "The bottom row is number 10. Its cells are at(x, 10)."
  start { extra = NO_FOOD }
  expect_board(board_with { [10] = "###############" })
end)

test("the left column is all wall", function()
  hint "Count with y from 0 to 10, and put a wall on at(0, y)."
  start { extra = NO_FOOD }
  expect_board(string.rep("#??????????????\n", 11))
end)

test("row 2 has a post on every other cell", function()
  hint "Count from 2 to 12 in steps of 2: for x = 2, 12, 2 do"
  start { extra = NO_FOOD }
  expect_board(board_with { [2] = "?.#.#.#.#.#.#.?" })
end)

test("there is a block, 3 wide and 2 high", function()
  hint "Put a loop for y, from 7 to 8, inside a loop for x, from 10 to 12."
  start { extra = NO_FOOD }
  expect_board(board_with {
    [6] = "?????????.....?",
    [7] = "?????????.###.?",
    [8] = "?????????.###.?",
    [9] = "?????????.....?",
  })
end)
