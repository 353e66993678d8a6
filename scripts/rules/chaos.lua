-- Another rule takes over every ten seconds.
local SECONDS = setting("seconds", 10, 1, 120) -- how long each rule lasts

local RULES = {
  { name = "cheese", news = "You are full of holes!" },
  { name = "darkness", news = "Lights out!" },
  { name = "dizzy", news = "Mushrooms!" },
  { name = "fleeing_food", news = "The food runs away!" },
  { name = "golden", news = "Catch the stars!" },
  { name = "lasers", news = "Lasers!" },
  { name = "poison", news = "Mind the poison!" },
  { name = "rocks", news = "Falling rocks!" },
  { name = "trail", news = "Your tail builds walls!" },
  { name = "twin", news = "Eating turns you round!" },
}

for _, rule in ipairs(RULES) do
  use(rule.name)
end

local deck = {} -- the numbers of the rules that have not had their turn yet
local current = "" -- the name of the rule that is awake, once one is
local ticks_left = 0

-- Like dealing cards: every rule has a turn before any has a second.
local function deal()
  if #deck == 0 then
    for number, rule in ipairs(RULES) do
      if rule.name ~= current then
        table.insert(deck, number)
      end
    end
    shuffle(deck)
  end
  return RULES[table.remove(deck)] or RULES[1] -- an edit may have made the list shorter
end

local function change_rule()
  local chosen = deal()
  for _, rule in ipairs(RULES) do
    switch(rule.name, rule == chosen)
  end
  current = chosen.name
  ticks_left = seconds(SECONDS)
  say(chosen.news)
end

function on_start()
  change_rule()
end

function on_tick()
  ticks_left = ticks_left - 1
  if ticks_left <= 0 then
    change_rule()
    sound("alarm")
  end
end

function on_draw()
  local in_words = current:gsub("_", " ")
  show("Rule", in_words)
  show("Next in", math.ceil(ticks_left / game.speed))
end
