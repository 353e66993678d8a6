-- Compares a file's texts, and makes functions from pieces of the new one.
local prelude, natives = ...

local getupvalue = debug.getupvalue

-- As `compare_sources`, for a text that a file once had and the one that it has now.
function prelude.comparison(merge, path, text)
  local known = merge.comparisons[path] or {}
  merge.comparisons[path] = known
  known[text] = known[text] or natives.compare_sources(text, merge.new.files[path].text)
  return known[text]
end

-- Each upvalue's index, by its name.
function prelude.upvalue_indices(closure)
  local indices = {}
  for index = 1, closure and debug.getinfo(closure, "u").nups or 0 do
    indices[getupvalue(closure, index)] = index
  end
  return indices
end

-- Joins pieces of `text`, each on its own `line`, so that errors name the lines of the file.
local function lay_out(pieces)
  local parts, line = {}, 1
  for _, piece in ipairs(pieces) do
    parts[#parts + 1] = string.rep("\n", piece.line - line) .. piece.text
    line = math.max(line, piece.line) + select(2, string.gsub(piece.text, "\n", ""))
  end
  return table.concat(parts, " ")
end

-- Gives a maker of functions that stand where `written` does, with `pieces` for a body. It takes a
-- closure whose locals they are to share, and gives nil if one that they need is not to be had.
-- `stand_ins` has values for names that are to mean something else.
function prelude.rebuilder(merge, path, written, pieces, stand_ins)
  local names, is_top_level = {}, {}
  for _, outer in ipairs(written.outer_locals) do
    names[#names + 1] = outer.name
    is_top_level[outer.name] = outer.is_top_level
  end
  for name in next, stand_ins do
    names[#names + 1] = name
  end
  local locals = #names > 0 and "local " .. table.concat(names, ",") or ""
  local heading = locals .. " return function(" .. table.concat(written.parameters, ",") .. ")"
  local all = table.move(pieces, 1, #pieces, 2, { { line = written.line, text = heading } })
  all[#all + 1] = { line = written.last_line, text = "end" }
  local chunk = natives.compile(path, lay_out(all), merge.new.files[path].globals)
  return function(original)
    local closure = chunk and chunk()
    local shared = prelude.upvalue_indices(original)
    for name, index in next, prelude.upvalue_indices(closure) do
      local variable = is_top_level[name] and merge.new.locals[path .. "\0" .. name]
      if stand_ins[name] then
        debug.setupvalue(closure, index, stand_ins[name])
      elseif variable then
        debug.upvaluejoin(closure, index, variable.closure, variable.index)
      elseif shared[name] then
        debug.upvaluejoin(closure, index, original, shared[name])
      elseif name ~= "_ENV" then
        return nil
      end
    end
    return closure
  end
end

-- The variable that a name at the top of a file stands for, if the load has one.
function prelude.variable_named(load, path, name)
  return load.locals[path .. "\0" .. name] or load.globals[path .. "\0" .. name]
end

-- What messages call a function.
function prelude.title_of(written)
  return written.name ~= "" and "`" .. written.name .. "`" or "the function on line " .. written.line
end
