//! A module that was linked with `--emit-relocs`, which tells exactly what refers to what.

use std::ops::Range;

use anyhow::{Result, ensure};
use rustc_demangle::demangle;
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

/// A function's body or a piece of static data.
pub struct Item {
    /// The path of a function. Data has none.
    pub function: Option<String>,
    /// Where it is in the file.
    pub bytes: Range<usize>,
    pub exported: bool,
    /// The items that it calls or points to.
    pub uses: Vec<usize>,
}

impl Item {
    fn new(bytes: Range<usize>) -> Item {
        Item { function: None, bytes, exported: false, uses: Vec::new() }
    }
}

/// Pieces of data may overlap, since the linker merges equal strings.
pub fn items(wasm: &[u8]) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    let (mut imported, mut exports, mut segments) = (0, Vec::new(), Vec::new());
    let (mut section_starts, mut symbols, mut relocations) = (vec![], vec![], vec![]);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        section_starts.extend(payload.as_section().map(|(_, range)| range.start));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(section) => {
                exports = section.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::CodeSectionEntry(body) => items.push(Item::new(body.range())),
            Payload::DataSection(section) => {
                for segment in section {
                    let segment = segment?;
                    segments.push(segment.range.end - segment.data.len());
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Reloc(section) => relocations.push(section),
                KnownCustom::Linking(section) => {
                    for part in section {
                        if let Linking::SymbolTable(table) = part? {
                            symbols = table.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    ensure!(!symbols.is_empty(), "the module was not linked with --emit-relocs");

    let function = |index: u32| index.checked_sub(imported).map(|index| index as usize);
    for export in exports.iter().filter(|export| export.kind == ExternalKind::Func) {
        if let Some(item) = function(export.index) {
            items[item].exported = true;
        }
    }
    let mut item_of = |symbol: SymbolInfo| match symbol {
        SymbolInfo::Func { index, name, .. } => {
            let item = function(index)?;
            items[item].function = Some(format!("{:#}", demangle(name?)));
            Some(item)
        }
        SymbolInfo::Data { symbol: Some(data), .. } => {
            let start = segments.get(data.index as usize)? + data.offset as usize;
            items.push(Item::new(start..start + data.size as usize));
            Some(items.len() - 1)
        }
        _ => None,
    };
    let targets: Vec<Option<usize>> = symbols.into_iter().map(&mut item_of).collect();

    for section in relocations {
        let start = section_starts[section.section_index() as usize];
        for entry in section.entries() {
            let entry = entry?;
            // The one kind whose index is not a symbol's.
            if entry.ty == RelocationType::TypeIndexLeb {
                continue;
            }
            let place = start + entry.offset as usize;
            for user in items.iter_mut().filter(|item| item.bytes.contains(&place)) {
                user.uses.extend(targets[entry.index as usize]);
            }
        }
    }
    Ok(items)
}

/// The module as it would have been without `--emit-relocs`.
pub fn without_relocations(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut plain, mut copied) = (Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((_, range)) = payload.as_section() else { continue };
        let is_for_linking = matches!(&payload, Payload::CustomSection(section)
            if matches!(section.as_known(), KnownCustom::Reloc(_) | KnownCustom::Linking(_)));
        if !is_for_linking {
            plain.extend(&wasm[copied..range.end]);
        }
        copied = range.end;
    }
    Ok(plain)
}
