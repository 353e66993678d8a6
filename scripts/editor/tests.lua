---@meta
-- Tells your editor about the functions of a test file. It is never run.

---@class StartKeys
---@field rules? string|string[] Built-in names, or files beside the test
---@field settings? table<string, any> Such as { ["lives.count"] = 2 }
---@field board? string A drawing: # is a wall, oo> a snake, and a capital a thing
---@field legend? table<string, string> The kind that a capital stands for
---@field stock? boolean Keep up each kind's `count` on a drawn board too
---@field level? string
---@field seed? number
---@field date? string
---@field autopilot? boolean
---@field extra? string The text of one more rule

---Declares a test.
---@param name string
---@param action function
function test(name, action) end

---Begins the test's game.
---@param keys? StartKeys
function start(keys) end

---Begins another game of the same rules, which remembers what they have kept.
---@param keys? StartKeys What is different this time, such as the date
function next_game(keys) end

---Plays one tick for each of U, D, L, R and . (no key). More lists are for more players.
---@param moves string
---@param ... string
function play(moves, ...) end

---Plays this many ticks, or 1, with no key.
---@param ticks? number
function wait(ticks) end

---Plays until the function gives true. Fails after `most` ticks, or 1000.
---@param condition function
---@param most? number
function wait_until(condition, most) end

---Taps a key before the next tick.
---@param key Key
function press(key) end

---Holds a key down.
---@param key Key
function hold(key) end

---Lets a key go.
---@param key Key
function release(key) end

---Clicks a cell before the next tick.
---@param cell Cell
function click(cell) end

---Fails unless `value` equals `wanted`. With only a value, fails unless it is true.
---@param value any
---@param wanted? any
---@param label? string
function expect(value, wanted, label) end

---Fails unless the board looks like this. A ? matches anything.
---@param drawing string
function expect_board(drawing) end

---What `on_draw` last drew: `shapes` by cell, `bars` by label, and the `camera`.
---@return table
function drawing() end

---Calls a function that a rule defines at the top of its file, and gives its first result.
---@param name string
---@param ... any Numbers, text, true or false, cells, and tables of those
---@return any
function call(name, ...) end

---The value that a variable from the top of a rule's file has now.
---@param name string
---@return any
function variable(name) end

---What to tell the pupil if this test fails from here on.
---@param text string
function hint(text) end

---Fails games that use these built-in rules or bots. At the top of a file, it holds for every test.
---@param name string
---@param ... string
function forbid(name, ...) end
