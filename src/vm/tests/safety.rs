use std::cell::Cell;
use std::rc::Rc;

use super::{Limit, Native, NativeReply, TestHost, TestVm};

/// Enough garbage for several whole collections.
const CHURN: &str = "for _ = 1, 5000 do local _ = { 1, 2, 3, 4 } end";

#[test]
fn a_finaliser_never_runs_however_late_it_is_set() {
    for setup in [
        "setmetatable({}, { __gc = finalise })",
        "local class = {} local t = setmetatable({}, class) class.__gc = finalise setmetatable(t, class)",
        "debug.setmetatable({}, { __gc = finalise })",
    ] {
        let source = format!(
            "local ran = false local function finalise() ran = true while true do end end
             do {setup} end {CHURN} return ran"
        );
        assert_eq!(TestVm::new().run(&source), "Boolean(false)");
    }
}

#[test]
fn a_table_is_never_weak_however_late_it_is_told_to_be() {
    let source = format!(
        "local class = {{}}
         local early, late = setmetatable({{}}, {{ __mode = 'kv' }}), setmetatable({{}}, class)
         class.__mode = 'kv'
         early[{{}}], late[{{}}] = {{}}, {{}}
         {CHURN}
         return next(early) ~= nil and next(late) ~= nil and getmetatable(late).__mode"
    );
    assert_eq!(TestVm::new().run(&source), "kv");
}

#[test]
fn a_symbol_of_any_length_outlives_collections() {
    let mut test = TestVm::new();
    let names = ["short".to_owned(), "long".repeat(20)];
    let symbols = names.each_ref().map(|name| test.vm.lua().stack.intern(name));
    test.run(CHURN);
    let stack = test.vm.lua().stack;
    for (name, symbol) in names.into_iter().zip(symbols) {
        stack.push_symbol(symbol);
        assert_eq!(stack.symbol(stack.top()), Some(symbol));
        assert_eq!(stack.text(stack.top()), Some(name));
    }
}

#[test]
fn the_stock_functions_that_could_harm_the_process_are_gone() {
    let source = "return loadfile or dofile or collectgarbage or xpcall or io or os
        or string.dump or debug.sethook or debug.getregistry or debug.setlocal or 'none'";
    assert_eq!(TestVm::new().run(source), "none");
}

static TOO_MANY: Native<TestHost> =
    Native { name: "too_many", parameters: &[], run: |_| Ok(NativeReply::Values(3)) };
static NO_STOCK: Native<TestHost> =
    Native { name: "no_stock", parameters: &[], run: |_| Ok(NativeReply::Stock) };

#[test]
fn a_native_that_promises_what_it_does_not_have_fails_cleanly() {
    for native in [&TOO_MANY, &NO_STOCK] {
        let failure = TestVm::new().run_with("return (...)()", &[native]).unwrap_err();
        assert_eq!(failure.raised, Some(format!("{} panicked", native.name)));
    }
}

#[test]
fn the_upvalues_of_a_native_can_be_neither_read_nor_changed() {
    let source = "local native = ...
        return debug.getupvalue(native, 1) or debug.setupvalue(native, 1, 0) or 'hidden'";
    assert_eq!(TestVm::new().run_with(source, &[&NO_STOCK]).unwrap(), "hidden");
}

struct CountsItsDrop(Rc<Cell<u32>>);

impl Drop for CountsItsDrop {
    fn drop(&mut self) {
        self.0.set(self.0.get() + 1);
    }
}

static GREEDY: Native<TestHost> = Native {
    name: "greedy",
    parameters: &[],
    run: |lua| {
        let _frame = CountsItsDrop(lua.drops.clone());
        lua.stack.push_text(&"x".repeat(3 << 20));
        lua.stack.push_list(1 << 18, 0..1, |number| lua.stack.push_integer(number));
        Ok(NativeReply::Values(1))
    },
};

#[test]
fn a_native_that_passes_the_memory_limit_still_returns_and_the_script_is_stopped_after_it() {
    let mut vm = TestVm::new();
    let failure = vm.run_with("local greedy = ...\nlocal t = greedy()", &[&GREEDY]).unwrap_err();
    assert_eq!((failure.limit, failure.frames[0].line), (Some(Limit::Memory), 2));
    assert_eq!(vm.vm.host().drops.get(), 1);
}

#[test]
#[should_panic(expected = "assertion failed")]
fn a_walk_whose_key_is_replaced_panics_and_does_not_jump() {
    let mut vm = TestVm::new();
    vm.run("return { a = 1, b = 2 }");
    let stack = vm.vm.lua().stack;
    _ = stack.for_each(stack.top(), |key, _| {
        stack.push_text("not a key");
        stack.keep_only_top(key);
        Ok::<_, ()>(())
    });
}

#[test]
fn values_that_have_no_bits_are_read_and_copied_whole() {
    let mut vm = TestVm::new();
    assert_eq!(vm.run("local a, b, c = nil, true, false return b"), "Boolean(true)");
    let stack = vm.vm.lua().stack;
    stack.push_copy(stack.top());
    assert!(stack.are_identical(stack.top(), stack.top() - 1));
    assert_eq!((stack.handle(stack.top()), stack.symbol(stack.top())), (0, None));
}

#[test]
fn bytecode_is_refused_whatever_mode_is_asked_for() {
    for chunk in ["'\\27Lua'", "coroutine.wrap(function() coroutine.yield('\\27Lua') end)"] {
        let said = TestVm::new().run(&format!("return select(2, load({chunk}, 'x', 'b'))"));
        assert!(said.contains("attempt to load a binary chunk"), "{said}");
    }
}

#[test]
fn coroutines_can_be_keys_and_can_be_dropped_in_any_state() {
    let source = format!(
        "local count, kept = 0, {{}}
         for n = 1, 300 do
           local thread = coroutine.create(function() coroutine.yield() error('x') end)
           for _ = 1, n % 3 do coroutine.resume(thread) end
           kept[thread] = n % 2 == 0 or nil
         end {CHURN}
         for _ in next, kept do count = count + 1 end return count"
    );
    assert_eq!(TestVm::new().run(&source), "Integer(150)");
}
