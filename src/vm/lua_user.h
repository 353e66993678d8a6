/*
** How gridcoil's Lua differs from the stock one.
**
** `lua.h` includes this file, as LUA_USER_H, into each of Lua's source files. Each section picks
** one of those files by the name that it defines (`ltable_c` for ltable.c), and replaces a macro
** or function that it uses. Cargo.toml pins the release of Lua, and `vm/tests` has a test for
** each section, which fails if a later release stops using that name.
*/

/* These two reach `lua.h` from inside the headers below, and need nothing from here. */
#if defined(LUA_CORE) && !defined(lopcodes_c) && !defined(lctype_c)

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "ldebug.h"
#include "ldo.h"
#include "lgc.h"
#include "lmem.h"
#include "lstate.h"
#include "ltable.h"

/* The start of `Guard` in guard.rs, which is the allocator's data. */
typedef struct Meter {
  /* For loops inside one instruction, which the instruction count cannot see. It is given out a
  ** little at a time, so that `out_of_work` can look at the clock too. */
  lua_Integer work_left;
  /* Each gives true if the script must be stopped. None raises an error itself. */
  int (*inspect)(lua_State *L);
  int (*out_of_work)(lua_State *L);
  /* Called before a memory error, which runs no message handler that could note the line. */
  void (*note_place)(lua_State *L);
  /* In place of the system's `pow`, unless it is null. */
  lua_Number (*power)(lua_Number, lua_Number);
  /* The main thread, or a coroutine. Null until the state has been made, and while it closes. */
  lua_State *running;
  /* Called for a coroutine that an error has ended, while it still has its frames. */
  void (*note_failure)(lua_State *coroutine);
} Meter;

#define meter(L) ((Meter *)G(L)->ud)

#define is_overworked(L, work) \
  (l_unlikely((meter(L)->work_left -= (work)) < 0) && meter(L)->out_of_work(L))

/* heap.rs puts a serial number in front of each block. A thread begins with its extra space. */
_Static_assert(LUA_EXTRASPACE % _Alignof(lua_State) == 0, "a thread follows its extra space at once");
#define block_of(object) ((char *)(object) - ((object)->tt == LUA_VTHREAD ? LUA_EXTRASPACE : 0))
#define serial_of(object) (((lua_Unsigned *)block_of(object))[-1])

/* A spare bit of a table's flags. Whatever may give the table a key clears it, at no extra cost. */
#define HAS_THE_SAME_KEYS (1 << 6)
#undef invalidateTMcache
#define invalidateTMcache(table) ((table)->flags &= ~(maskflags | HAS_THE_SAME_KEYS))

#define stop_script(L) luaG_runerror(L, "stopped by the guard")

#define charge_work(L, work) (is_overworked(L, work) ? stop_script(L) : (void)0)

#undef luaM_error
#define luaM_error(L) (meter(L)->note_place(L), luaD_throw(L, LUA_ERRMEM))

#endif


/*
** A handle is a light userdata of 64 bits. A value has room for them on every system, and copies
** keep them all; but where a pointer has 32, Lua would set and compare only those.
*/

#if defined(lapi_c)
#undef setpvalue
#define setpvalue(object, pointer) \
  { TValue *io = (object); val_(io).i = (lua_Integer)(size_t)(pointer); settt_(io, LUA_VLIGHTUSERDATA); }
#endif

#if (defined(lvm_c) || defined(ltable_c)) && SIZE_MAX < UINT64_MAX
#undef pvalue
#undef pvalueraw
#define pvalue(object) (val_(object).i)
#define pvalueraw(value) ((value).i)
/* ltable.c puts one in a pointer before it hashes it, but `hash_of_p` reads the key itself. */
#pragma GCC diagnostic ignored "-Wint-conversion"
#endif


/*
** Finalisers and weak tables would let a script watch the collector, and run code inside any
** allocation. `__gc` and `__mode` are ordinary keys here.
*/

#if defined(lapi_c)
/* The buffers of Lua's own library are userdata, and still free themselves. */
#define luaC_checkfinalizer(L, object, metatable) \
  ((object)->tt == LUA_VUSERDATA ? luaC_checkfinalizer(L, object, metatable) : (void)0)
#endif

#if defined(lgc_c)
#undef gfasttm
#define gfasttm(g, metatable, event) \
  ((event) == TM_MODE || (metatable) == NULL ? NULL : luaT_gettm(metatable, event, (g)->tmname[event]))
#endif


/*
** `#` on a table with gaps depends on how the table lies in memory, so that must depend on
** nothing but what the script did: not on the clock, on addresses or on when the collector ran.
*/

#if defined(lstate_c)
#define luai_makeseed(L) 0x67726964u
#endif

#if defined(ltable_c)
/* ltable.c calls a light userdata `p`, a C function `f`, and a table or closure `o`. */
#undef point2uint
#define point2uint(key) hash_of_##key(key)
/* The two halves of a cell are its row and its column, and both must count. */
#define hash_of_p(handle) ((void)(handle), cast_uint(l_castS2U(val_(key).i) * 0x9e3779b97f4a7c15u >> 32))
/* There are few of these, and their addresses move. */
#define hash_of_f(function) ((void)(function), 0u)
#define hash_of_o(object) cast_uint(serial_of(object))
#endif

#if defined(ldblib_c)
/* These are used as keys, so they must not be addresses either. */
void *gridcoil_upvalue_id(lua_State *L, int closure, int n);
#define lua_upvalueid gridcoil_upvalue_id
#endif

#if defined(lapi_c)
/* `lua.h` has yet to declare these. */
LUA_API int lua_iscfunction(lua_State *L, int index);
LUA_API void *lua_upvalueid(lua_State *L, int closure, int n);

void *gridcoil_upvalue_id(lua_State *L, int closure, int n) {
  UpVal *upvalue = lua_iscfunction(L, closure) ? NULL : lua_upvalueid(L, closure, n);
  return upvalue ? (void *)(size_t)(serial_of(upvalue) + 1) : NULL;
}

/* For objects.rs, as is the next. */
lua_Unsigned *gridcoil_serial(GCObject *object) { return &serial_of(object); }

int gridcoil_has_the_same_keys(Table *table) {
  int had = (table->flags & HAS_THE_SAME_KEYS) != 0;
  table->flags |= HAS_THE_SAME_KEYS;
  return had;
}
#endif

#if defined(lgc_c)
/* The key of a cleared entry stays alive, so setting it again always reuses that entry. */
#undef isempty
#define isempty(value) 0
#endif


/*
** The systems' own `pow` differ in the last bit, even between two processors under one system.
*/

#if defined(lvm_c) || defined(lobject_c)
#undef luai_numpow
#define luai_numpow(L, a, b) ((b) == 2 ? (a) * (a) : meter(L)->power ? meter(L)->power(a, b) : pow(a, b))
#endif


/*
** Loops that can run for minutes inside one instruction, or inside the compiler.
*/

#if defined(lvm_c)
/* One link of a chain of `__index` or `__newindex` tables, which is two look-ups. */
#undef fasttm
#define fasttm(L, metatable, event) \
  ((metatable) == NULL ? NULL : (charge_work(L, 2), gfasttm(G(L), metatable, event)))
#endif

#if defined(ldo_c)
/* One link of a chain of `__call` tables, which moves all the arguments. */
#define luaT_gettmbyobj(L, callee, event) \
  (charge_work(L, L->top.p - (StkId)(callee)), luaT_gettmbyobj(L, callee, event))
#endif

#if defined(lstrlib_c) || defined(lutf8lib_c) || defined(lmathlib_c)
/* One of many arguments, or one match of `gsub`. Each can take long, and runs no instruction. */
void gridcoil_charge_work(lua_State *L);
#define lua_callk(L, ...) (gridcoil_charge_work(L), lua_callk(L, __VA_ARGS__))
#define lua_compare(L, a, b, op) (gridcoil_charge_work(L), lua_compare(L, a, b, op))
#define luaL_checkinteger(L, arg) (gridcoil_charge_work(L), luaL_checkinteger(L, arg))
#define luaL_checknumber(L, arg) (gridcoil_charge_work(L), luaL_checknumber(L, arg))
#define luaL_tolstring(L, arg, length) (gridcoil_charge_work(L), luaL_tolstring(L, arg, length))
#endif

#if defined(ltablib_c)
/* One item of a list, whose `__len` can say anything. */
void gridcoil_charge_work(lua_State *L);
#define lua_geti(L, list, index) (gridcoil_charge_work(L), lua_geti(L, list, index))
#endif

#if defined(lapi_c)
void gridcoil_charge_work(lua_State *L) { charge_work(L, 1); }
#endif

#if defined(lcode_c)
#include "llex.h"
#include "lopcodes.h"
#include "lparser.h"
/* Each `elseif`, `and` and `or` walks the list of the jumps before it. */
#undef GETARG_sJ
#define GETARG_sJ(jump) \
  (fs ? charge_work(fs->ls->L, 1) : (void)0, getarg(jump, POS_sJ, SIZE_sJ) - OFFSET_sJ)
/* For the one function that reads jumps without an `fs` of its own, and has its own limit. */
static FuncState *const fs = NULL;
#endif

#if defined(ltable_c)
l_sinline Node *mainpositionfromnode(const Table *t, Node *nd);

/*
** Moving keys that collide into a larger table takes time in the square of their number, and
** cannot be left half done. So the collisions are counted first.
*/
static void charge_rehash(lua_State *L, Table *table, Table *grown, unsigned int array_size) {
  lua_Integer collisions = 0;
  unsigned int *counts = sizenode(table) < 1024 ? NULL : calloc(sizenode(grown), sizeof *counts);
  Node *node;
  if (counts == NULL) return;
  for (node = gnode(table, 0); node < gnode(table, sizenode(table)); node++) {
    int goes_to_array = keyisinteger(node) && l_castS2U(keyival(node)) - 1u < array_size;
    if (!isempty(gval(node)) && !goes_to_array)
      collisions += counts[mainpositionfromnode(grown, node) - gnode(grown, 0)]++;
  }
  free(counts);
  if (is_overworked(L, collisions)) {
    if (!isdummy(grown)) luaM_freearray(L, grown->node, cast_sizet(sizenode(grown)));
    stop_script(L);
  }
}

/* Used once, by `luaH_resize`, at the point where it can still fail with the table unchanged. */
#undef luaM_reallocvector
#define luaM_reallocvector(L, array, old_size, size, type) \
  (charge_rehash(L, t, &newt, size), \
   (type *)luaM_realloc_(L, array, (old_size) * sizeof(type), (size) * sizeof(type)))
#endif


/*
** Counts instructions in line, where Lua makes a function call for each.
*/

#if defined(lvm_c)
#define luaG_traceexec(L, pc) (l_likely(--L->hookcount != 0) ? 1 : (L->hookcount = 1, luaG_traceexec(L, pc)))
#endif


/*
** Each thread has its own count of instructions, so the count goes with whichever runs.
*/

#if defined(lcorolib_c)
int gridcoil_resume(lua_State *coroutine, lua_State *from, int arguments, int *results);
int gridcoil_close_thread(lua_State *coroutine, lua_State *from);
#define lua_resume gridcoil_resume
#define lua_closethread gridcoil_close_thread
#endif

#if defined(lapi_c)
LUA_API int lua_resume(lua_State *coroutine, lua_State *from, int arguments, int *results);
LUA_API int lua_closethread(lua_State *coroutine, lua_State *from);

static void hand_over(lua_State *from, lua_State *to) {
  meter(to)->running = to;
  to->basehookcount = from->basehookcount;
  to->hookcount = from->hookcount;
}

int gridcoil_resume(lua_State *coroutine, lua_State *from, int arguments, int *results) {
  int was_alive = coroutine->status <= LUA_YIELD, status;
  hand_over(from, coroutine);
  status = lua_resume(coroutine, from, arguments, results);
  hand_over(coroutine, from);
  if (was_alive && coroutine->status > LUA_YIELD) meter(from)->note_failure(coroutine);
  return status;
}

int gridcoil_close_thread(lua_State *coroutine, lua_State *from) {
  int status;
  /* If the guard's hook ended it, hooks are still off, and its `__close` would run unguarded. */
  coroutine->allowhook = 1;
  hand_over(from, coroutine);
  status = lua_closethread(coroutine, from);
  hand_over(coroutine, from);
  return status;
}
#endif


/*
** Bytecode can break anything, so `load` takes only text.
*/

#if defined(lbaselib_c)
#define lua_load(L, reader, data, name, mode) ((void)(mode), lua_load(L, reader, data, name, "t"))
#define luaL_loadbufferx(L, text, size, name, mode) ((void)(mode), luaL_loadbufferx(L, text, size, name, "t"))
#endif


/*
** The `debug` library must not reach the upvalues of C functions, which hold raw pointers.
*/

#if defined(ldblib_c)
#define lua_getupvalue(L, closure, n) (lua_iscfunction(L, closure) ? NULL : lua_getupvalue(L, closure, n))
#define lua_setupvalue(L, closure, n) (lua_iscfunction(L, closure) ? NULL : lua_setupvalue(L, closure, n))
#endif


/*
** The ways in to Rust. Lua raises errors with `longjmp`, which must never cross a Rust frame, so
** Rust only says what should happen, and these do it once Rust has returned.
*/

#if defined(lapi_c)

void gridcoil_count_hook(lua_State *L, lua_Debug *unused) {
  (void)unused;
  if (meter(L)->inspect(L)) stop_script(L);
}

/* See `push_closure` in calls.rs for the upvalues, and `RAISE` and `CALL_STOCK` for the codes. */
#define own_upvalue(L, n) (&clCvalue(s2v(L->ci->func.p))->upvalue[n])
int gridcoil_enter_native(lua_State *L) {
  int (*enter)(lua_State *, void *) = (int (*)(lua_State *, void *))pvalue(own_upvalue(L, 0));
  int results = enter(L, pvalue(own_upvalue(L, 1)));
  if (l_likely(results >= 0)) return results;
  if (results == -2) return fvalue(own_upvalue(L, 2))(L);
  luaG_errormsg(L);
}

/* Everything that Rust mirrors, in the order of `check_layout` in layout.rs. */
const size_t gridcoil_layout[] = {
  sizeof(StackValue), offsetof(TValue, value_), offsetof(TValue, tt_),
  offsetof(lua_State, top), offsetof(lua_State, ci),
  offsetof(CallInfo, func), offsetof(CallInfo, top),
  offsetof(Meter, work_left), offsetof(Meter, inspect),
  offsetof(Meter, out_of_work), offsetof(Meter, note_place), offsetof(Meter, power),
  offsetof(Meter, running), offsetof(Meter, note_failure),
  LUA_VNIL, LUA_VFALSE, LUA_VTRUE, LUA_VLIGHTUSERDATA, LUA_VNUMINT, LUA_VNUMFLT,
  ctb(LUA_VSHRSTR), ctb(LUA_VTABLE), LUA_VLCF,
};

#endif
