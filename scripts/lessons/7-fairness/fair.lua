-- Lesson 7: six trees, and one apple at a time. Does each tree get its turn?
levels { { width = 11, height = 9 } }

local TREES = { at(1, 1), at(5, 1), at(9, 1), at(1, 7), at(5, 7), at(9, 7) }
local apples = {} -- how many each tree has grown

local function apples_on(tree)
  if apples[tree] then
    return apples[tree]
  end
  return 0 -- a tree that has grown none is not in the table yet
end

local function next_tree()
  return pick(TREES)
end

-- The game asks this where the next apple should go.
function on_stock()
  local tree = next_tree()
  apples[tree] = apples_on(tree) + 1
  return tree
end

function on_draw()
  for _, tree in ipairs(TREES) do
    label(step(tree, "up"), apples_on(tree))
  end
end
