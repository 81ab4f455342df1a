//! Cuts a module in two, so that the page can start on the first part alone.
//!
//! The first part holds all the state, and has a gap in its function table for each function that
//! it lacks. The rest imports that state and fills the gaps, so handles outlive its arrival.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, GlobalKind,
    ImportKind, ImportedFunction, Module, ModuleConfig, TableId,
};

/// The module from which the rest imports the first part's exports.
const FIRST: &str = "first";

/// The linker leaves the table's first slot empty, for the null pointer.
const FIRST_SLOT: usize = 1;

/// The rest has its own copy of a function with fewer instructions, since each export adds to the
/// first part.
const WORTH_SHARING: u64 = 100;

/// A module whose `later` functions are reached only through its table.
pub struct Split {
    module: Module,
    table: TableId,
    /// From `FIRST_SLOT` on: each function, and whether the first part lacks it.
    slots: Vec<(FunctionId, bool)>,
}

impl Split {
    /// Each of `later` is an export's name, or the start of the paths of some functions that are
    /// called by pointer. One that begins with `!` takes such functions back.
    pub fn new(wasm: &[u8], later: &[&str]) -> Result<Split> {
        let mut config = ModuleConfig::new();
        let mut module =
            config.generate_name_section(false).generate_producers_section(false).parse(wasm)?;
        let table = module.tables.main_function_table()?.context("no function table")?;
        let mut slots = take_slots(&mut module, table)?;
        for &name in later {
            if let Ok(export) = module.exports.get_func(name) {
                let slot = (FIRST_SLOT + slots.len()) as i32;
                let ty = module.funcs.get(export).ty();
                module.replace_exported_func(export, |(body, arguments)| {
                    for &argument in arguments {
                        body.local_get(argument);
                    }
                    body.i32_const(slot).call_indirect(ty, table);
                })?;
                slots.push((export, true));
                continue;
            }
            let start = name.trim_start_matches('!');
            let is_named =
                |id| module.funcs.get(id).name.iter().any(|path| path.starts_with(start));
            let named = Vec::from_iter(slots.iter_mut().filter(|slot| is_named(slot.0)));
            ensure!(!named.is_empty(), "{start} is no export, and is not in the function table");
            named.into_iter().for_each(|slot| slot.1 = start == name);
        }
        let size = (FIRST_SLOT + slots.len()) as u64;
        let limits = module.tables.get_mut(table);
        (limits.initial, limits.maximum) = (size, Some(size));
        Ok(Split { module, table, slots })
    }

    /// The first part, for a program that never loads the rest.
    pub fn alone(mut self) -> Vec<u8> {
        self.fill_slots(false);
        self.emit()
    }

    pub fn first(mut self) -> Vec<u8> {
        for (name, item) in self.shared() {
            let item = match item {
                ImportKind::Function(id) => ExportItem::Function(id),
                ImportKind::Table(id) => ExportItem::Table(id),
                ImportKind::Memory(id) => ExportItem::Memory(id),
                ImportKind::Global(id) => ExportItem::Global(id),
                ImportKind::Tag(id) => ExportItem::Tag(id),
            };
            self.module.exports.add(&name, item);
        }
        self.alone()
    }

    pub fn rest(mut self) -> Vec<u8> {
        self.fill_slots(true);
        let shared = self.shared();
        let Module { exports, imports, data, funcs, tables, memories, globals, start, .. } =
            &mut self.module;
        *start = None;
        *exports = Default::default();
        *imports = Default::default();
        *data = Default::default();
        for (name, item) in shared {
            let import = imports.add(FIRST, &name, item.clone());
            match item {
                ImportKind::Function(id) => {
                    let function = funcs.get_mut(id);
                    function.kind =
                        FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
                }
                ImportKind::Table(id) => tables.get_mut(id).import = Some(import),
                ImportKind::Global(id) => globals.get_mut(id).kind = GlobalKind::Import(import),
                ImportKind::Memory(id) => {
                    let memory = memories.get_mut(id);
                    memory.import = Some(import);
                    memory.data_segments.clear();
                }
                ImportKind::Tag(_) => unreachable!("a module that aborts has no tags"),
            }
        }
        self.emit()
    }

    /// What the parts share, by the names that they share it under.
    fn shared(&self) -> Vec<(String, ImportKind)> {
        let Module { imports, tables, memories, globals, .. } = &self.module;
        let items = (imports.iter().map(|import| import.kind.clone()))
            .chain(tables.iter().map(|table| table.id().into()))
            .chain(memories.iter().map(|memory| memory.id().into()))
            .chain(globals.iter().map(|global| global.id().into()))
            .chain(self.shared_functions().into_iter().map(ImportKind::from));
        items.enumerate().map(|(index, item)| (index.to_string(), item)).collect()
    }

    fn shared_functions(&self) -> BTreeSet<FunctionId> {
        let in_slots =
            |later| self.slots.iter().filter(move |slot| slot.1 == later).map(|slot| slot.0);
        let exported = self.module.exports.iter().filter_map(|export| match export.item {
            ExportItem::Function(id) => Some(id),
            _ => None,
        });
        let first = self.reach(in_slots(false).chain(exported).collect(), |_| false);
        let is_shared = |id: &FunctionId| {
            matches!(&self.module.funcs.get(*id).kind, FunctionKind::Local(function)
                if first.contains(id) && function.size() >= WORTH_SHARING)
        };
        self.reach(in_slots(true).collect(), is_shared).into_iter().filter(is_shared).collect()
    }

    /// Some functions, and all that they call without going through an end.
    fn reach(
        &self,
        from: Vec<FunctionId>,
        is_end: impl Fn(&FunctionId) -> bool,
    ) -> BTreeSet<FunctionId> {
        let (mut reached, mut open) = (BTreeSet::new(), Calls(from));
        while let Some(id) = open.0.pop() {
            if reached.insert(id)
                && !is_end(&id)
                && let FunctionKind::Local(function) = &self.module.funcs.get(id).kind
            {
                dfs_in_order(&mut open, function, function.entry_block());
            }
        }
        reached
    }

    fn fill_slots(&mut self, later: bool) {
        let (table, mut slot) = (self.table, FIRST_SLOT);
        for run in self.slots.chunk_by(|a, b| a.1 == b.1) {
            if run[0].1 == later {
                let offset = ConstExpr::Value(Value::I32(slot as i32));
                let items = ElementItems::Functions(run.iter().map(|slot| slot.0).collect());
                let segment =
                    self.module.elements.add(ElementKind::Active { table, offset }, items);
                self.module.tables.get_mut(table).elem_segments.insert(segment);
            }
            slot += run.len();
        }
    }

    fn emit(mut self) -> Vec<u8> {
        walrus::passes::gc::run(&mut self.module);
        self.module.emit_wasm()
    }
}

struct Calls(Vec<FunctionId>);

impl Visitor<'_> for Calls {
    fn visit_function_id(&mut self, &id: &FunctionId) {
        self.0.push(id);
    }
}

/// Empties the function table, and returns what it held.
fn take_slots(module: &mut Module, table: TableId) -> Result<Vec<(FunctionId, bool)>> {
    let segments = Vec::from_iter(module.tables.get_mut(table).elem_segments.drain());
    let [segment] = segments[..] else { bail!("the function table is not one segment") };
    let element = module.elements.get(segment);
    let slots = match (&element.kind, &element.items) {
        (
            ElementKind::Active { offset: ConstExpr::Value(Value::I32(offset)), .. },
            ElementItems::Functions(functions),
        ) if *offset as usize == FIRST_SLOT => functions.iter().map(|&id| (id, false)).collect(),
        _ => bail!("the function table is not as the linker lays it out"),
    };
    module.elements.delete(segment);
    Ok(slots)
}
