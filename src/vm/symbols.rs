//! Names that are recognised by their address in Lua, without reading their letters.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use super::layout::TValue;

/// Numbered from 0 in the order of interning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(pub u32);

/// Lua keeps one copy of each short string, so an anchored one has one address for good.
pub struct Symbols {
    /// Open addressing, under a quarter full. Address 0 marks an empty entry.
    by_address: Vec<(usize, Symbol)>,
    by_name: HashMap<Rc<str>, Symbol>,
    /// Each with the string that Lua has for it.
    names: Vec<(Rc<str>, TValue)>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self { by_address: vec![(0, Symbol(0)); 1024], by_name: HashMap::new(), names: Vec::new() }
    }
}

/// The symbols that were last looked up, each in the one place that its address gives.
pub struct RecentSymbols([Cell<(usize, Symbol)>; 1024]);

impl Default for RecentSymbols {
    fn default() -> Self {
        Self([const { Cell::new((0, Symbol(0))) }; _])
    }
}

impl RecentSymbols {
    #[inline(always)]
    pub fn at(&self, address: usize) -> Option<Symbol> {
        let (found, symbol) = self.place(address).get();
        (found == address).then_some(symbol)
    }

    pub fn note(&self, address: usize, symbol: Symbol) {
        self.place(address).set((address, symbol));
    }

    #[inline(always)]
    fn place(&self, address: usize) -> &Cell<(usize, Symbol)> {
        &self.0[(address >> 4) % self.0.len()]
    }
}

impl Symbols {
    pub fn at(&self, address: usize) -> Option<Symbol> {
        let (found, symbol) = self.by_address[self.index_for(address)];
        (found != 0).then_some(symbol)
    }

    #[inline(always)]
    pub fn string(&self, symbol: Symbol) -> TValue {
        self.names[symbol.0 as usize].1
    }

    pub fn named(&self, name: &str) -> Option<Symbol> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, symbol: Symbol) -> Rc<str> {
        self.names[symbol.0 as usize].0.clone()
    }

    pub fn add(&mut self, name: &str, string: TValue) -> Symbol {
        let symbol = Symbol(self.names.len() as u32);
        self.names.push((name.into(), string));
        self.by_name.insert(self.name(symbol), symbol);
        // A long string has no one address.
        let address = string.short_string_address();
        let mut entries = Vec::from_iter(address.map(|address| (address, symbol)));
        if self.names.len() * 4 > self.by_address.len() {
            let larger = vec![(0, Symbol(0)); self.by_address.len() * 2];
            entries.extend(std::mem::replace(&mut self.by_address, larger));
        }
        for entry in entries.into_iter().filter(|entry| entry.0 != 0) {
            let index = self.index_for(entry.0);
            self.by_address[index] = entry;
        }
        symbol
    }

    fn index_for(&self, address: usize) -> usize {
        let mask = self.by_address.len() - 1;
        // No string is smaller than 32 bytes.
        let mut index = (address >> 5) & mask;
        while self.by_address[index].0 != address && self.by_address[index].0 != 0 {
            index = (index + 1) & mask;
        }
        index
    }
}
