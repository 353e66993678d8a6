---@meta
-- Tells your editor what gridcoil's names mean, for completion and hover help. It is never run.

---@alias Direction "up"|"right"|"down"|"left"
---@alias KeySet "arrows"|"wasd"|"ijkl"
---@alias Key "up"|"right"|"down"|"left"|"shift"|"ctrl"|"enter"|"backspace"|"a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"
---@alias Shape "circle"|"diamond"|"star"|"triangle"|"heart"|"hexagon"|"cross"|"ring"|"square"|"apple"|"blob"|"bolt"|"crate"|"mushroom"|"rock"|"shield"|"skull"|"tile"
---@alias Sound "eat"|"crash"|"level"|"win"|"lose"|"beep"|"coin"|"zap"|"boing"|"pop"|"alarm"
---@alias Cause "edge"|"wall"|"thing"|"self"|"snake"|"head"|string
---@alias Colour string A CSS name such as "gold", or "#rrggbb", or "#rrggbbaa"
---@alias Brain fun(me: Snake): Direction|false|nil

---A place on the board. It cannot be changed: make another with `at` or `step`.
---@class Cell
---@field x integer From 0 at the left
---@field y integer From 0 at the top

---@class Game
---@field tick integer Rises by one as each tick begins (read only)
---@field status "playing"|"won"|"lost" (read only)
---@field level integer From 1 (read only)
---@field level_count integer (read only)
---@field width integer In cells (read only)
---@field height integer In cells (read only)
---@field snakes Snake[] All of them in order, the dead too (read only)
---@field speed number Ticks a second
---@field [string] any

---@class Snake
---@field name string (read only)
---@field number integer Its place in `game.snakes` (read only)
---@field keys KeySet? The keys that steer it, or nil for a bot (read only)
---@field alive boolean (read only)
---@field respawning boolean It comes back at the end of this tick (read only)
---@field head Cell (read only)
---@field neck Cell? The cell behind the head (read only)
---@field tail Cell (read only)
---@field body Cell[] A copy of all its cells, head first (read only)
---@field length integer Change it with `grow` and `shrink` (read only)
---@field vacated Cell? The cell that its tail left in this tick (read only)
---@field removed boolean (read only)
---@field direction Direction
---@field score integer
---@field colour Colour
---@field move_every integer Ticks from one move to the next
---@field [string] any

---Food, or anything else that lies on the board.
---@class Thing
---@field kind string (read only)
---@field age integer In ticks (read only)
---@field removed boolean (read only)
---@field cell Cell
---@field colour Colour
---@field text string|number|nil Written on it
---@field edible boolean
---@field solid boolean Running into it is a crash
---@field shape Shape|string
---@field [string] any

---@class Crash
---@field cause Cause
---@field cell Cell Where the head was going
---@field thing Thing? The solid thing that was hit
---@field others Snake[] The other snakes that were hit
---@field segment integer? Which of the other snake's cells was hit, from 1

---Any other key declares a field of each thing.
---@class KindKeys
---@field name? string
---@field colour? Colour
---@field shape? Shape|string
---@field text? string|number Written on each
---@field edible? boolean
---@field solid? boolean Running into one is a crash
---@field count? number How many are kept on the board
---@field keep_away? number New ones are farther than this from every head
---@field [string] any

---@class SpriteKeys
---@field name string
---@field pixels? string|string[] Rows of letters. A dot is see-through, and # takes the thing's colour
---@field colours? table<string, Colour> The colour of each letter, such as { r = "red" }
---@field file? string|string[] A PNG or JPEG in the game's folder
---@field shape? Shape|string|string[] Another shape
---@field size? number Cells across, from 0.1 to 16
---@field layer? number Higher is in front. From 1 up is in front of the snakes
---@field frame_ticks? number How long each frame shows, if a list of them is given

---Any other key declares a field of the snake.
---@class PlayerKeys
---@field name? string
---@field colour? Colour
---@field keys? KeySet
---@field brain? Brain Steers it, in place of keys
---@field length? number At the start of each life
---@field direction? Direction
---@field score? number
---@field move_every? number Ticks from one move to the next
---@field [string] any

---@class Level
---@field width? number
---@field height? number
---@field map? string Rows with x for a wall, a dot for floor, and p for a start
---@field legend? table<string, string|string[]> More symbols: each is "wall", "floor", a kind or a list of kinds
---@field build? fun() Runs before the snakes are placed

---The game that is being played. At the top of a file, `game.NAME = value` declares a field.
---@type Game
game = nil

---At the top of a file, `every_snake.lives = 3` gives each snake a field.
---@type PlayerKeys
every_snake = nil

---At the top of a file, `every_thing.points = 1` gives each thing a field.
---@type KindKeys
every_thing = nil

---"up", "right", "down" and "left", in that order.
---@type Direction[]
directions = nil

-- Declarations, for the top of a file.

---Makes this file a whole game, with a card in the menu.
---@param keys { title?: string, about?: string, seed?: number|string }
function variant(keys) end

---Adds another rule ahead of this one, as in `use("lives", { count = 5 })`. Gives its settings.
---@param name string
---@param settings? table<string, any>
---@return table<string, any>
function use(name, settings) end

---Loads a module from the folder `lib`, or from beside this file.
---@param name string
---@return any
function require(name) end

---A bot's `think`, to use as a `brain`.
---@param name string
---@return Brain
function bot(name) end

---A value that a slider or `--set` can change. It is a number, a boolean or text.
---@generic T
---@param name string
---@param default T
---@param min? number
---@param max? number
---@return T
function setting(name, default, min, max) end

---Declares a kind of thing, or changes one that has this name.
---@param keys KindKeys
function kind(keys) end

---Declares a picture, from `pixels`, a `file` or a `shape`. Its name is then a shape.
---@param keys SpriteKeys
function sprite(keys) end

---Declares a snake, or changes one that has this name.
---@param keys PlayerKeys
function player(keys) end

---@class TuneKeys
---@field name string What to give `sound`
---@field notes string Such as "C4 F#4 Bb3". A - holds the note before it, and a . is a rest
---@field speed? number Notes a second, or 8

---Declares a tune, whose name is then a sound.
---@param keys TuneKeys
function tune(keys) end

---Tells the player what a key does. The rules then get that key, even M or N.
---A hook can call it too, and there false takes the hint away.
---@param key Key
---@param text string|false
function key_hint(key, text) end

---The three rising scores that win bronze, silver and gold.
---@param list integer[]
function medal_scores(list) end

---Says that this rule cannot work with another. A game that has both shows the reason.
---@param rule string
---@param reason string
function clashes_with(rule, reason) end

---Says that this rule needs a second snake. A game that has only one shows a warning.
function needs_rival() end

---The boards to play on, in order: names of levels, or tables.
---@param list (string|Level)[]
function levels(list) end

-- Hooks. Write a function with one of these names, and gridcoil calls it.

---A game begins.
---@type fun()
on_start = nil

---A level begins, or begins again.
---@type fun()
on_level = nil

---A snake begins a life.
---@type fun(snake: Snake)
on_spawn = nil

---A key was pressed.
---@type fun(key: Key)
on_key = nil

---The board was clicked or tapped.
---@type fun(cell: Cell)
on_click = nil

---A snake wishes to turn. Return another direction, or false to refuse.
---@type fun(snake: Snake, direction: Direction): Direction|boolean|nil
on_turn = nil

---A snake is about to move. Return another cell, or false to keep it still.
---@type fun(snake: Snake, to: Cell): Cell|boolean|nil
on_move = nil

---A snake would crash. Return "pass" to go through, or "stop" to stay put. Otherwise it dies.
---@type fun(snake: Snake, crash: Crash): "pass"|"stop"|false|nil
on_crash = nil

---A head has moved onto a thing, edible or not. A solid thing is a crash instead.
---@type fun(snake: Snake, thing: Thing)
on_touch = nil

---A snake is eating a thing.
---@type fun(snake: Snake, thing: Thing)
on_eat = nil

---A snake has died. `respawn(snake)` brings it back.
---@type fun(snake: Snake, cause: Cause)
on_die = nil

---The snakes have moved, and the tick is ending.
---@type fun()
on_tick = nil

---A thing is about to be added, to keep up its kind's `count`. Return the cell for it.
---@type fun(kind: string): Cell|false|nil
on_stock = nil

---The place for `show`, `fill`, `draw`, `camera` and their like. It cannot change the game.
---@type fun()
on_draw = nil

---A step has left the board, to this cell. Return the cell where it lands.
---@type fun(cell: Cell): Cell|false|nil
on_edge = nil

---Makes this file a bot. Return the way to go. It cannot change the game.
---@type fun(me: Snake): Direction|false|nil
think = nil

-- Cells

---The cell in column `x` and row `y`. The top left one is `at(0, 0)`.
---@param x number
---@param y number
---@return Cell
function at(x, y) end

---The next cell that way. It is off the board at an edge, unless `on_edge` answers.
---@param cell Cell
---@param direction Direction
---@return Cell
function step(cell, direction) end

---The way from `a` towards `b`, or nil if they are the same cell.
---@param a Cell
---@param b Cell
---@return Direction?
function direction_to(a, b) end

---"left" for "right", and so on.
---@param direction Direction
---@return Direction
function opposite(direction) end

---Steps across plus steps down, whatever is in the way.
---@param a Cell
---@param b Cell
---@return integer
function distance(a, b) end

---Is the cell on the board?
---@param cell Cell
---@return boolean
function inside(cell) end

-- The board

---Is there a wall on the cell?
---@param cell Cell
---@return boolean
function is_wall(cell) end

---Builds a wall, with true, or knocks one down, with false.
---@param cell Cell
---@param wall boolean
function set_wall(cell, wall) end

---Is the cell on the board, with no wall, snake or solid thing?
---@param cell Cell
---@return boolean
function is_safe(cell) end

---Is the cell safe, with no thing on it at all?
---@param cell Cell
---@return boolean
function is_free(cell) end

---Is the cell floor that is not walled off from every start?
---@param cell Cell
---@return boolean
function is_reachable(cell) end

---Has a rule warned of this cell, with `mark_danger`?
---@param cell Cell
---@return boolean
function is_dangerous(cell) end

---Warns the bots to keep off a cell for the next `ticks` ticks, or for 1. It harms nobody.
---@param cell Cell
---@param ticks? number
function mark_danger(cell, ticks) end

---The snake on the cell, and which of its segments is there, from 1.
---@param cell Cell
---@return Snake? snake
---@return integer? segment
function snake_at(cell) end

---The oldest thing on the cell, or the oldest of that kind.
---@param cell Cell
---@param kind? string
---@return Thing?
function thing_at(cell, kind) end

---A list of all the things on the cell, the oldest first.
---@param cell Cell
---@return Thing[]
function things_at(cell) end

-- Searches

---A random free cell, farther than `distance` from every head. Nil if there is none.
---@param distance? number
---@return Cell?
function free_cell(distance) end

---The ways in which the snake could go next without a crash.
---@param snake Snake
---@return Direction[]
function safe_directions(snake) end

---The closest thing of that kind, or the closest edible one.
---@param cell Cell
---@param kind? string
---@return Thing?
function nearest(cell, kind) end

---The steps of a shortest safe way, or nil if there is none.
---@param from Cell
---@param to Cell
---@return Direction[]?
function path(from, to) end

---How many safe cells can be reached from this one: a flood fill.
---@param cell Cell
---@return integer
function space_from(cell) end

---Is the floor all in one piece?
---@return boolean
function is_connected() end

---How many pieces the walls cut the floor into.
---@return integer
function count_areas() end

---Could a snake that goes to this cell leave only by the way it came?
---@param cell Cell
---@return boolean
function is_dead_end(cell) end

---Would a wall or a solid thing on this cell leave other floor in a dead end, or in a nook behind one gap?
---@param cell Cell
---@return boolean
function makes_dead_end(cell) end

-- Things

---Adds a thing, on a free cell unless one is given. Nil if there is no room.
---@param kind string
---@param cell? Cell
---@param fields? table<string, any>
---@return Thing?
function spawn(kind, cell, fields) end

---Takes a thing, or a snake, out of the game.
---@param thing Thing|Snake
function remove(thing) end

---A list of all things, or all of one kind, the oldest first.
---@param kind? string
---@return Thing[]
function things(kind) end

---Changes how many of a kind are kept on the board.
---@param kind string
---@param n number
function set_count(kind, n) end

-- Snakes

---A list of the living snakes.
---@return Snake[]
function snakes() end

---Makes a snake longer by `n`, or by 1.
---@param snake Snake
---@param n? number
function grow(snake, n) end

---Makes a snake shorter by `n`, or by 1. It keeps its head.
---@param snake Snake
---@param n? number
function shrink(snake, n) end

---The cell of one segment, counted from 1 at the head; nil if the snake has no such segment.
---It is `snake.body[n]`, but stays quick however long the snake is.
---@param snake Snake
---@param n integer
---@return Cell?
function segment(snake, n) end

---Adds a segment behind the tail, on this cell.
---@param snake Snake
---@param cell Cell
function add_segment(snake, cell) end

---Puts a snake on these cells, head first.
---@param snake Snake
---@param cells Cell[]
---@param direction? Direction
function place(snake, cells, direction) end

---Makes a snake crash. `on_crash` may still save it.
---@param snake Snake
---@param cause string
function hit(snake, cause) end

---Kills a snake, whatever `on_crash` would say.
---@param snake Snake
---@param cause? string
function kill(snake, cause) end

---Brings a snake back to its start, at the end of this tick.
---@param snake Snake
function respawn(snake) end

---Adds a snake during the game. It takes the keys of `player`, and `cells`.
---@param keys PlayerKeys
---@return Snake
function add_snake(keys) end

-- The game

---Ends the game with a win.
---@param text? string
function win(text) end

---Ends the game with a loss.
---@param text? string
function lose(text) end

---Goes on to the next level. After the last, the game is won.
function next_level() end

---Begins the level of this number, counted from 1, at the end of this tick.
---@param n number
function go_to_level(n) end

---Begins this level again. Scores and fields stay.
function restart_level() end

---Holds the game until a key is pressed.
---@param text? string
function wait_for_key(text) end

---With true, the game plays one tick for each key or click, and Backspace undoes one.
---@param on boolean
function tick_on_key(on) end

---True on every nth tick, as in `if every(10) then`.
---@param n number
---@return boolean
function every(n) end

---Runs a function later, as in `after(20, function() ... end)`.
---@param ticks number
---@param action function
function after(ticks, action) end

---How many whole ticks take `n` seconds at the present speed, as in `after(seconds(3), ...)`.
---@param n number
---@return integer
function seconds(n) end

---Silences a rule that the game uses, with false, or wakes it again, with true.
---@param rule string
---@param on boolean
function switch(rule, on) end

---Is this key down?
---@param key Key
---@return boolean
function held(key) end

---The date, as "YYYY-MM-DD".
---@return string
function today() end

---What this rule last kept under this name, in any game of these rules, or else the default.
---@param name string
---@param default any
---@return any
function remember(name, default) end

---Keeps a value for later games. With nil, it forgets the name.
---@param name string
---@param value any A number, text, true or false, a cell, or a table of those
function keep(name, value) end

-- Chance

---A random item of the list, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function pick(list) end

---Puts the list itself in a random order, and gives it back.
---@generic T
---@param list T[]
---@return T[]
function shuffle(list) end

-- Output

---Shows a message over the board for a moment.
---@param text string|number
function say(text) end

---Plays a sound, or a tune.
---@param name Sound|string
function sound(name) end

---The same colour, from invisible at 0 to solid at 1.
---@param colour Colour
---@param opacity number
---@return Colour
function fade(colour, opacity) end

---In `on_draw`: shows a value above the board.
---@param label string|number
---@param value any
function show(label, value) end

---In `on_draw`: colours a cell, or a block of cells with that one at the top left.
---@param cell Cell
---@param colour Colour
---@param width? number
---@param height? number
function fill(cell, colour, width, height) end

---In `on_draw`: writes on a cell.
---@param cell Cell
---@param text string|number
---@param colour? Colour
---@param size? number The height of the letters, in cells
function label(cell, text, colour, size) end

---In `on_draw`: draws a shape or a sprite on a cell. It is only a picture, and nothing can hit it.
---@param cell Cell
---@param shape Shape|string
---@param colour? Colour
function draw(cell, shape, colour) end

---In `on_draw`: draws a shape or a sprite on a snake's head, in place of its eyes.
---@param snake Snake
---@param shape Shape|string
function face(snake, shape) end

---In `on_draw`: shows a bar beside the score, which is full when `value` reaches `most`.
---@param label string|number
---@param value number
---@param most number
---@param colour? Colour
function bar(label, value, most, colour) end

---In `on_draw`: shows only this many cells around `cell`, with a small map of the rest.
---@param cell Cell
---@param width number
---@param height? number
function camera(cell, width, height) end

---In `on_draw`: colours one segment of a snake. The head is 1.
---@param snake Snake
---@param segment number
---@param colour Colour
function paint(snake, segment, colour) end
