//! Names that are recognised by their address in Lua, without reading their letters.

use std::cell::Cell;
use std::collections::HashMap;

use super::layout::Tagged;
use crate::world::Text;

/// Numbered from 0 in the order of interning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(pub u32);

/// Lua keeps one copy of each short string, so an anchored one has one address for good.
pub struct Symbols {
    /// Open addressing, under a quarter full. Address 0 marks an empty place.
    by_address: Vec<(usize, Symbol)>,
    by_name: HashMap<Text, Symbol>,
    names: Vec<(Text, Tagged)>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self { by_address: vec![(0, Symbol(0)); 1024], by_name: HashMap::new(), names: Vec::new() }
    }
}

impl Symbols {
    #[inline]
    pub fn at(&self, address: usize) -> Option<Symbol> {
        let (found, symbol) = self.by_address[self.place_for(address)];
        (found != 0).then_some(symbol)
    }

    pub fn named(&self, name: &str) -> Option<Symbol> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, symbol: Symbol) -> Text {
        self.names[symbol.0 as usize].0.clone()
    }

    /// The string in Lua.
    #[inline]
    pub fn value(&self, symbol: Symbol) -> Tagged {
        self.names[symbol.0 as usize].1
    }

    pub fn add(&mut self, name: &str, value: Tagged) -> Symbol {
        let symbol = Symbol(self.names.len() as u32);
        self.names.push((name.into(), value));
        self.by_name.insert(self.name(symbol), symbol);
        let mut entries = vec![(value.bits as usize, symbol)];
        if self.names.len() * 4 > self.by_address.len() {
            let larger = vec![(0, Symbol(0)); self.by_address.len() * 2];
            entries.extend(std::mem::replace(&mut self.by_address, larger));
        }
        for entry in entries.into_iter().filter(|entry| entry.0 != 0) {
            let place = self.place_for(entry.0);
            self.by_address[place] = entry;
        }
        symbol
    }

    #[inline]
    fn place_for(&self, address: usize) -> usize {
        let mask = self.by_address.len() - 1;
        let mut place = address.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40 & mask;
        while self.by_address[place].0 != address && self.by_address[place].0 != 0 {
            place = (place + 1) & mask;
        }
        place
    }
}

const RECENT: usize = 512;

/// In front of [`Symbols::at`]: one place for each address, and so a single comparison.
pub struct RecentSymbols([Cell<(u64, Symbol)>; RECENT]);

impl Default for RecentSymbols {
    fn default() -> Self {
        Self([const { Cell::new((0, Symbol(0))) }; RECENT])
    }
}

impl RecentSymbols {
    #[inline(always)]
    pub fn at(&self, address: u64) -> Option<Symbol> {
        let (noted, symbol) = self.place(address).get();
        (noted == address).then_some(symbol)
    }

    pub fn note(&self, address: u64, symbol: Symbol) {
        self.place(address).set((address, symbol));
    }

    /// No string is smaller than 32 bytes.
    #[inline(always)]
    fn place(&self, address: u64) -> &Cell<(u64, Symbol)> {
        &self.0[(address >> 5) as usize % RECENT]
    }
}
