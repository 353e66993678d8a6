-- Gives a field that a save has added to a constructor to the objects that it has already built.
local prelude, _, sorted_keys = ...

local next, rawget, type = next, rawget, type

local function ignore() end

-- Longer than any real chain of classes, and the end of one that is a circle.
local MAX_CLASSES = 30
-- Being of a constructor's class counts for more than any number of fields.
local CLASS_SCORE = 1000

-- Whether `maker` is a method of the object's class, or of one that it inherits from.
local function is_instance(object, path, maker)
  local method = maker and string.match(maker.name, "%.([^.]*)$")
  for _ = 1, method and MAX_CLASSES or 0 do
    local metatable = debug.getmetatable(object)
    if not metatable then
      return false
    end
    object = type(rawget(metatable, "__index")) == "table" and rawget(metatable, "__index") or metatable
    local found = rawget(object, method) or rawget(metatable, method)
    if type(found) == "function" and prelude.file_of(found) == path then
      if debug.getinfo(found, "S").linedefined == maker.line then
        return true
      end
    end
  end
  return false
end

-- How well an object fits a shape; 0 if it was not built that way.
local function score(object, shape, file)
  local count = 0
  for _, key in ipairs(shape.keys) do
    count = count + (rawget(object, key) ~= nil and 1 or 0)
  end
  if count > 0 and is_instance(object, file.path, file.comparison.new[shape.maker]) then
    return 2 * count >= #shape.keys and CLASS_SCORE + count or 0
  end
  return count == #shape.keys and count or 0
end

-- One with a field that the file never mentions was built by another file.
local function is_foreign(object, file)
  for key in next, object do
    if type(key) == "string" then
      if file.mentions[key] == nil then
        file.mentions[key] = string.find(file.old_text, key, 1, true) ~= nil
      end
      if not file.mentions[key] then
        return true
      end
    end
  end
  return false
end

local function gains(growth, field)
  for _, other in ipairs(growth.fields) do
    if other.name == field.name and other.text == field.text then
      return true
    end
  end
  return false
end

-- "yes", "no", or "perhaps" if a constructor without the new field fits just as well.
local function was_built_by(object, growth, field, file)
  local own = score(object, growth, file)
  if own >= CLASS_SCORE then
    return "yes"
  elseif own == 0 or is_foreign(object, file) then
    return "no"
  end
  local rivals = 0
  for _, shape in ipairs(file.comparison.shapes) do
    local other = score(object, shape, file)
    if other > own then
      return "no"
    end
    rivals = rivals + (other == own and 1 or 0)
  end
  for _, other in ipairs(file.comparison.grown) do
    rivals = rivals - (gains(other, field) and score(object, other, file) == own and 1 or 0)
  end
  return rivals > 0 and "perhaps" or "yes"
end

-- Oldest first. The load's own tables have been merged already.
local function objects_of(merge)
  if not merge.objects then
    local found = {}
    prelude.walk(merge.roots, function(subject)
      if not merge.new.contents[subject] and not prelude.assigned(subject) then
        found[subject] = true
      end
    end, ignore)
    merge.objects = sorted_keys(found)
  end
  return merge.objects
end

local function trial_for(merge, file, growth, field)
  local lacking, is_in_doubt = {}, false
  for _, object in ipairs(objects_of(merge)) do
    local verdict = rawget(object, field.name) == nil and was_built_by(object, growth, field, file)
    lacking[#lacking + 1] = verdict == "yes" and object or nil
    is_in_doubt = is_in_doubt or verdict == "perhaps"
  end
  local maker = file.comparison.new[growth.maker]
  local values = {}
  local function conclude(is_good)
    for index, object in ipairs(is_good and lacking or {}) do
      rawset(object, field.name, values[index])
    end
    if is_in_doubt or (#lacking > 0 and not is_good) then
      merge.say(
        "what %s in %s has already made has no `%s`. "
          .. "Where you use it, write `(it.%s or ...)`, or start a new game",
        prelude.title_of(maker),
        file.path,
        field.name,
        field.name
      )
    end
  end
  local body = { { line = field.line, text = "return " .. field.text } }
  local first_value = #lacking > 0
    and not field.needs_locals
    and prelude.rebuilder(merge, file.path, maker, body, {})(nil)
  if not first_value then
    return conclude(false)
  end
  local function action()
    for index = 1, #lacking do
      values[index] = first_value()
    end
  end
  return { path = file.path, action = action, allowed = {}, conclude = conclude, is_pure = not field.calls }
end

-- Adds to `merge.steps` functions that each give a trial, or nothing.
function prelude.plan_fields(merge, path, comparison)
  local file = { path = path, comparison = comparison, old_text = merge.old.files[path].text, mentions = {} }
  for _, growth in ipairs(comparison.grown) do
    for _, field in ipairs(growth.fields) do
      table.insert(merge.steps, function()
        return trial_for(merge, file, growth, field)
      end)
    end
  end
end
