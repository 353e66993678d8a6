-- The snake stands still, and each apple is picked as soon as it has grown.
local PICKER = [[
  function on_move()
    return false
  end

  function on_tick()
    remove(things("food")[1])
  end
]]

-- Puts the snake's head on one of the trees.
local ON_A_TREE = [[
  function on_spawn(snake)
    place(snake, { at(5, 1), at(4, 1) })
  end
]]

-- Where the next apples grow.
local function harvest(count)
  local cells = {}
  for n = 1, count do
    cells[n] = things("food")[1].cell
    wait(1)
  end
  return cells
end

-- How many different cells are in the list.
local function different(cells)
  local seen = {}
  local count = 0
  for _, cell in ipairs(cells) do
    if not seen[cell] then
      seen[cell] = true
      count = count + 1
    end
  end
  return count
end

test("apples grow on six trees", function()
  start { extra = PICKER }
  expect(different(harvest(120)), 6, "the number of trees")
end)

test("each tree has its turn before any has another", function()
  hint "Refill the bag only when it is empty, and take each tree out of it."
  start { extra = PICKER }
  for round = 1, 10 do
    expect(different(harvest(6)), 6, "the number of trees in round " .. round)
  end
end)

test("any tree can come first in a round", function()
  hint "Shuffle the bag each time that you refill it."
  start { extra = PICKER }
  local firsts = {}
  for round = 1, 100 do
    firsts[round] = harvest(6)[1]
  end
  expect(different(firsts), 6, "the number of trees that came first")
end)

test("no apple grows under the snake", function()
  hint "In on_stock, give a tree back only if is_free(tree)."
  start { extra = PICKER .. ON_A_TREE }
  for _, cell in ipairs(harvest(60)) do
    expect(cell == at(5, 1), false, "'an apple grew under the snake'")
  end
  hint "If a tree is covered, try the next one. Use a loop."
  expect(different(harvest(60)), 5, "the number of places where apples grew")
end)
