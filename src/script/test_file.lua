-- The functions of a test file. The game under test is in another VM, and is reached by `request`.
local prelude, request, fail = ...

local api, concat = prelude.api, table.concat
local globals, tests = prelude.environment(), {}

-- A test file is no rule, so of the API it keeps only what needs no game.
local ALLOWED =
  { at = true, step = true, distance = true, opposite = true, print = true, xpcall = true }

local function refusal_of(name)
  return function()
    fail(
      ("`%s` belongs in a rule, and does not work in a test"):format(name),
      "To change the game for a test, give start { extra = [[ ... ]] } the text of a rule."
    )
  end
end

for name, value in next, api do
  local is_stock = _G[name] ~= nil and name ~= "require"
  if not ALLOWED[name] and not is_stock then
    globals[name] = type(value) == "function" and refusal_of(name) or nil
  end
end

local function quoted(value, depth)
  if type(value) == "string" then
    return '"' .. value .. '"'
  end
  if type(value) ~= "table" then
    return api.tostring(value)
  end
  if depth == 0 then
    return "{...}"
  end
  local items = {}
  for key, item in api.pairs(value) do
    local name = key == #items + 1 and "" or api.tostring(key) .. " = "
    items[#items + 1] = name .. quoted(item, (depth or 3) - 1)
  end
  return #items == 0 and "{}" or "{ " .. concat(items, ", ") .. " }"
end

local function equal(a, b)
  if type(a) ~= "table" or type(b) ~= "table" or rawequal(a, b) then
    return a == b
  end
  for key, value in next, a do
    if not equal(value, b[key]) then
      return false
    end
  end
  for key in next, b do
    if a[key] == nil then
      return false
    end
  end
  return true
end

local function need(name, expected, value, type_name)
  if type(value) ~= type_name then
    fail(("`%s` needs %s, but got %s"):format(name, expected, quoted(value)))
  end
end

-- A table from the `key` of each item to its `value`.
local function by(key, value, list)
  local found = {}
  for _, item in ipairs(list) do
    found[item[key]] = item[value]
  end
  return found
end

-- Fetched when it is first looked at, since most ticks of a test go by unseen.
local state, drawn
local function current()
  if not state then
    state = request("state")
    state.fills, state.labels = by("cell", "colour", state.fills), by("cell", "text", state.labels)
    drawn, state["drawing()"] = state["drawing()"], nil
    drawn.shapes = by("cell", "shape", drawn.shapes)
    for _, snake in ipairs(state.snakes) do
      snake.paints = by("segment", "colour", snake.paints)
    end
  end
  return state
end
globals.game = setmetatable({}, {
  __index = function(_, name)
    return current()[name]
  end,
  __metatable = prelude.SEALED,
})

local function act(name, details)
  state = nil
  return request(name, details)
end

function globals.test(name, action)
  need("test", "a name in quotes", name, "string")
  need("test", "a function after its name", action, "function")
  tests[#tests + 1] = { name = name, action = action }
end

function globals.start(keys)
  need("start", 'a table such as { rules = { "wrap" } }', keys or {}, "table")
  act("start", keys or {})
end

function globals.next_game(keys)
  need("next_game", "a table such as { date = \"2027-03-15\" }", keys or {}, "table")
  act("next_game", keys)
end

function globals.wait(ticks)
  need("wait", "a number of ticks", ticks or 1, "number")
  for _ = 1, ticks or 1 do
    act("tick")
  end
end

function globals.wait_until(condition, most)
  need("wait_until", "a function", condition, "function")
  for _ = 1, most or 1000 do
    if condition() then
      return
    end
    if current().status ~= "playing" then
      fail("the game ended before what this waits for had happened", request("describe"))
    end
    act("tick")
  end
  if not condition() then
    fail(
      ("what this waits for did not happen in %d ticks"):format(most or 1000),
      request("describe")
    )
  end
end

function globals.hold(key)
  act("press", key)
end
function globals.release(key)
  act("release", key)
end
function globals.press(key)
  act("press", key)
  act("release", key)
end
function globals.click(cell)
  act("click", cell)
end

local KEYS = {
  { U = "up", R = "right", D = "down", L = "left" },
  { U = "w", R = "d", D = "s", L = "a" },
  { U = "i", R = "l", D = "k", L = "j" },
}

function globals.play(...)
  local lists, ticks = { ... }, 0
  for player = 1, math.max(#lists, 1) do
    need("play", 'moves in quotes, such as "UU.L"', lists[player], "string")
    if lists[player]:find("[^UDLR.]") or not KEYS[player] then
      fail("`play` needs up to three lists of the moves U, D, L, R, and . for no key")
    end
    ticks = math.max(ticks, #lists[player])
  end
  for tick = 1, ticks do
    for player, moves in ipairs(lists) do
      local key = KEYS[player][moves:sub(tick, tick)]
      if key then
        globals.press(key)
      end
    end
    act("tick")
  end
end

function globals.expect(...)
  local value, wanted, label = ...
  if select("#", ...) < 2 then
    if not value then
      fail("expected this to be true, but it is " .. quoted(value), request("describe"))
    end
  elseif not equal(value, wanted) then
    local subject = label and api.tostring(label) .. " to be " or ""
    local is_only_quoted = type(value) == "string" and value == api.tostring(wanted)
    fail(
      ("expected %s%s, but got %s"):format(subject, quoted(wanted), quoted(value)),
      is_only_quoted and "This is text, so write what you expect in quotes too."
        or request("describe")
    )
  end
end

function globals.drawing()
  current()
  return drawn
end

function globals.expect_board(drawing)
  need("expect_board", "a board between [[ and ]]", drawing, "string")
  request("compare", drawing)
end

function globals.hint(text)
  need("hint", "text in quotes", text, "string")
  request("hint", text)
end

function globals.forbid(...)
  for index = 1, math.max(select("#", ...), 1) do
    local name = select(index, ...)
    need("forbid", "the name of a built-in rule", name, "string")
    request("forbid", name)
  end
end

-- A value as Lua source, which is how it reaches the game's VM and its recording.
local function source_of(value, depth)
  if type(value) == "userdata" then
    return ("at(%d, %d)"):format(value.x, value.y)
  elseif type(value) == "function" or depth > 20 then
    fail("`call` can pass only numbers, text, true and false, cells, and tables of those")
  elseif type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local items = {}
  for key, item in api.pairs(value) do
    items[#items + 1] = ("[ %s ] = %s"):format(source_of(key, depth + 1), source_of(item, depth + 1))
  end
  return "{ " .. concat(items, ", ") .. " }"
end

function globals.variable(name)
  need("variable", "a name in quotes", name, "string")
  return act("evaluate", name)
end

function globals.call(name, ...)
  need("call", "a function's name in quotes", name, "string")
  local arguments = table.pack(...)
  for index = 1, arguments.n do
    arguments[index] = source_of(arguments[index], 0)
  end
  return act("evaluate", ("%s(%s)"):format(name, concat(arguments, ", ", 1, arguments.n)))
end

function globals.things(kind)
  local found = {}
  for _, thing in ipairs(current().things) do
    if kind == nil or thing.kind == kind then
      found[#found + 1] = thing
    end
  end
  return found
end

function globals.thing_at(cell, kind)
  for _, thing in ipairs(globals.things(kind)) do
    if thing.cell == cell then
      return thing
    end
  end
end

function globals.things_at(cell)
  local found = {}
  for _, thing in ipairs(current().things) do
    if thing.cell == cell then
      found[#found + 1] = thing
    end
  end
  return found
end

function globals.is_dangerous(cell)
  need("is_dangerous", "a cell", cell, "userdata")
  return request("is_dangerous", cell)
end

function globals.seconds(n)
  need("seconds", "a number", n, "number")
  return math.max(math.floor(n * request("speed") + 0.5), n > 0 and 1 or 0)
end

function globals.is_wall(cell)
  local walls = current().walls
  for index = 1, #walls do
    if walls[index] == cell then
      return true
    end
  end
  return false
end

function prelude.test_name(number)
  return tests[number] and tests[number].name
end

function prelude.run_test(number)
  state = nil
  tests[number].action()
end

return globals
