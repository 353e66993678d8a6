//! Lets a test reach a rule's top-level locals.

use full_moon::ast::Stmt;

use super::parser;
use super::syntax::name;

/// `source` with a function added at its end that uses every top-level local, since Lua keeps only
/// those that some function uses. No line moves. `None` if there is no need, or no way.
///
/// The source must be one that Lua has accepted.
pub fn expose_locals(source: &str) -> Option<String> {
    let names = parser::with_large_stack(|| {
        let tree = parser::parse(source).ok().filter(|tree| tree.nodes().last_stmt().is_none())?;
        let mut names = Vec::new();
        for statement in tree.nodes().stmts() {
            match statement {
                Stmt::LocalAssignment(local) => names.extend(local.names().iter().map(name)),
                Stmt::LocalFunction(function) => names.push(name(function.name())),
                _ => {}
            }
        }
        (!names.is_empty()).then(|| names.join(", "))
    })??;
    Some(format!("{source}\n-- Added by the test.\nfunction _locals() return {{ {names} }} end\n"))
}
