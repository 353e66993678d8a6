//! Compiles Lua with `src/vm/lua_user.h`, and makes cargo notice changes to the embedded folders.

use std::env;
use std::path::Path;

const LUA_HEADER: &str = "src/vm/lua_user.h";
/// Each read of a field is a call, whose steps GCC then folds into one function. Its manual advises
/// `-fno-gcse` for an interpreter. A compiler that lacks one of these ignores it.
const TUNING: &str = "-finline-limit=1000 -fno-gcse -falign-functions=64";

fn main() {
    for watched in ["scripts", "levels", LUA_HEADER] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/vm");
    let folder = shlex::try_quote(folder.to_str().expect("the project's path is Unicode"));
    let flags = format!(
        "{TUNING} {} -I{} '-DLUA_USER_H=<lua_user.h>'",
        env::var("CFLAGS").unwrap_or_default(),
        folder.expect("a path has no zero byte")
    );
    // lua-src takes extra compiler flags only from the environment.
    #[allow(unsafe_code)]
    // SAFETY: a build script has one thread.
    unsafe {
        env::set_var("CFLAGS", flags);
        env::set_var("CC_SHELL_ESCAPED_FLAGS", "1");
    }
    // Tests run with Lua's own checks of every call into its C API.
    let has_api_checks = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    lua_src::Build::new()
        .opt_level("3")
        .debug(has_api_checks)
        .build(lua_src::Lua54)
        .print_cargo_metadata();
}
