//! The viewer's imports point one way: down the layers of `src/viewer/mod.rs`, and in no circle of
//! files. Tests may import anything.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A file, by the modules that lead to it from `viewer`.
type Module = Vec<String>;

fn viewer() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/viewer"))
}

fn read_sources(folder: &Path, module: &Module, sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module.as_slice(), &[name.to_owned()]].concat();
        match name {
            "tests" | "testing" => {}
            _ if path.is_dir() => read_sources(&path, &inner, sources),
            "mod" => drop(sources.insert(module.clone(), fs::read_to_string(path).unwrap())),
            _ => drop(sources.insert(inner, fs::read_to_string(path).unwrap())),
        }
    }
}

/// The paths that a file names, with the braces of its `use` declarations multiplied out.
fn used_paths(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("pub(crate) ", "");
    let declarations = code.split("\nuse ").skip(1).chain(code.strip_prefix("use "));
    let paths = declarations.flat_map(|rest| {
        let tree: String = rest.split(';').next().unwrap().split_whitespace().collect();
        let (stem, leaves) = tree.split_once('{').unwrap_or(("", &tree));
        let leaves = leaves.trim_end_matches(['}', ',']).split(',');
        leaves.map(|leaf| format!("{stem}{leaf}")).collect::<Vec<_>>()
    });
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    paths.chain(words.filter(|word| !word.ends_with("::")).map(String::from)).collect()
}

/// For each file, the files of the viewer that it imports from.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let mut sources = BTreeMap::new();
    read_sources(viewer(), &Module::new(), &mut sources);
    let resolve = |from: &Module, path: String| {
        let (mut module, rest) = match path.split_once("::")? {
            ("crate", rest) => (Module::new(), rest.strip_prefix("viewer::")?),
            ("super", rest) => (from[..from.len() - 1].to_vec(), rest),
            ("self", rest) => (from.clone(), rest),
            _ => return None,
        };
        module.extend(rest.split("::").map(String::from));
        while !sources.contains_key(&module) {
            module.pop();
        }
        Some(module)
    };
    let imports_of = |(from, source): (&Module, &String)| {
        let paths = used_paths(source).into_iter();
        (from.clone(), paths.filter_map(|path| resolve(from, path)).collect())
    };
    sources.iter().map(imports_of).collect()
}

#[test]
fn each_module_uses_only_those_of_earlier_layers() {
    let root = fs::read_to_string(viewer().join("mod.rs")).unwrap();
    let layer = |module: &Module| {
        let declaration = format!("mod {};", module.first()?);
        root.split("\n\n").position(|layer| layer.contains(&declaration))
    };
    let mut crossings = 0;
    for (from, targets) in imports().iter().filter(|(from, _)| !from.is_empty()) {
        for to in targets.iter().filter(|to| to.first() != from.first()) {
            assert!(layer(to).is_some() && layer(to) < layer(from), "{from:?} uses {to:?}");
            crossings += 1;
        }
    }
    assert!(crossings > 100, "the imports were not found");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Whatever imports nothing that is left is in no circle.
    while let Some(free) =
        left.iter().find(|(_, targets)| !targets.iter().any(|to| left.contains_key(to)))
    {
        left.remove(&free.0.clone());
    }
    assert!(left.is_empty(), "a circle runs among {:#?}", left.keys());
}
