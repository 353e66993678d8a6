use super::TestVm;

/// Sets and clears keys of every type, and adds up `#t`, which depends on how `t` lies in memory.
const GAPS: &str = "
    t, keys, total, seed = {}, {}, 0, 1
    local function random(n) seed = seed * 48271 % 2147483647 return seed % n + 1 end
    for n = 1, 12 do keys[n] = n % 3 == 0 and {} or n % 3 == 1 and function() return n end or math.abs end
    function shuffle()
      keys[random(12)] = {}
      t[random(12)] = 1
      t[random(12)] = nil
      t['k' .. random(9)] = 1
      t['k' .. random(9)] = nil
      t[keys[random(12)]] = 1
      for _, key in ipairs(keys) do t[key] = random(2) == 1 or nil end
      total = (total * 31 + #t) % 1000000007
      for key in next, t do total = total * 3 % 1000000007 + #type(key) end
    end";

fn total_with_collections_every(rounds: usize) -> String {
    let mut vm = TestVm::new();
    vm.run(GAPS);
    for round in 0..60 {
        vm.run("for _ = 1, 3 do shuffle() end");
        if round % rounds == 0 {
            let stack = vm.vm.lua().stack;
            stack.unobserved(|| {
                for _ in 0..2000 {
                    stack.truncate(stack.push_table() - 1);
                }
            });
        }
    }
    vm.run("return total")
}

#[test]
fn a_table_lies_the_same_way_in_every_process_and_whenever_the_collector_runs() {
    for rounds in [1, 7, 1000] {
        assert_eq!(total_with_collections_every(rounds), "Integer(515882074)");
    }
}
