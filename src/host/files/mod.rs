//! Reading and writing: the user's files, and gridcoil's own.

pub mod class;
pub mod destination;
pub mod disk;
pub mod folders;
pub mod games;
pub mod lessons;
pub mod levels;
pub mod recordings;
pub mod results;
pub mod store;
pub mod trees;
pub mod writer;
