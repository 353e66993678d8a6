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

local bag = {} -- the trees that have not had their turn yet

local function refill()
  for place, tree in ipairs(TREES) do
    bag[place] = tree
  end
  for place = #bag, 2, -1 do
    local other = math.random(place)
    bag[place], bag[other] = bag[other], bag[place]
  end
end

local function next_tree()
  if #bag == 0 then
    refill()
  end
  return table.remove(bag)
end

-- The game asks this where the next apple should go.
function on_stock()
  for _ = 1, 12 do -- two bags' worth of tries meets every tree
    local tree = next_tree()
    if is_free(tree) then
      apples[tree] = apples_on(tree) + 1
      return tree
    end
  end
end

function on_draw()
  for _, tree in ipairs(TREES) do
    label(step(tree, "up"), apples_on(tree))
  end
end
