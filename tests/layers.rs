//! Each folder of `src` uses only those before it, and so does each part of `src/app`.
//!
//! Files of tests may use anything.

use std::{fs, path::Path};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
const FOLDERS: [&str; 13] = [
    "search",
    "problems",
    "language",
    "setup",
    "lesson",
    "picture",
    "replay",
    "lab",
    "exercises",
    "work",
    "platform",
    "app",
    "cli",
];

/// A path from the crate's root, as `["app", "document", "Tab"]`.
type ItemPath = Vec<String>;

/// A module, and something that it names.
struct Import {
    by: ItemPath,
    of: ItemPath,
}

/// The imports of every file under `folder`, which holds `module`.
fn imports_under(folder: &Path, module: &[String]) -> Vec<Import> {
    let mut imports = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "tests" {
            continue;
        }
        let mut module = module.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            imports.extend(imports_under(&path, &module));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            for of in paths_in(&fs::read_to_string(&path).unwrap(), &module) {
                let by = module.clone();
                imports.push(Import { by, of });
            }
        }
    }
    imports
}

/// Every path that starts with `crate::` or `super::`, in a `use` or anywhere else.
fn paths_in(source: &str, module: &[String]) -> Vec<ItemPath> {
    let tokens = tokens(source);
    let mut rest = tokens.as_slice();
    let mut paths = Vec::new();
    while let [first, second, ..] = rest {
        if (first == "crate" || first == "super") && second == "::" {
            rest = read_path(rest, module.to_vec(), &mut paths);
        } else {
            rest = &rest[1..];
        }
    }
    paths
}

/// Words, `::` and other signs, without the comments.
fn tokens(source: &str) -> Vec<String> {
    let mut spaced = String::new();
    for line in source.lines() {
        let code = line.split("//").next().unwrap();
        for character in code.replace("::", " :: ").chars() {
            if character.is_alphanumeric() || character == '_' || character == ':' {
                spaced.push(character);
            } else {
                spaced.extend([' ', character, ' ']);
            }
        }
        spaced.push(' ');
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Reads `a::b` or `a::{b, c::d}` on from `path`, into `paths`. Returns the tokens after it.
fn read_path<'a>(
    tokens: &'a [String],
    mut path: ItemPath,
    paths: &mut Vec<ItemPath>,
) -> &'a [String] {
    let mut rest = &tokens[1..];
    match tokens[0].as_str() {
        "{" => {
            while rest[0] != "}" {
                rest = match rest[0].as_str() {
                    "," => &rest[1..],
                    "as" => &rest[2..],
                    _ => read_path(rest, path.clone(), paths),
                };
            }
            return &rest[1..];
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" | "*" => {}
        name => path.push(name.to_owned()),
    }
    if rest[0] == "::" {
        return read_path(&rest[1..], path, paths);
    }
    paths.push(path);
    rest
}

/// `order` names the parts of `parent`, which is a path from the crate's root.
fn assert_layered(parent: &[&str], order: &[&str]) {
    let imports = imports_under(Path::new(SOURCES), &[]);
    let mut faults = Vec::new();
    for (place, part) in order.iter().enumerate() {
        let module: ItemPath = parent
            .iter()
            .chain([part])
            .map(|&name| name.into())
            .collect();
        let allowed = &order[..=place];
        for Import { by, of } in &imports {
            if by.starts_with(&module)
                && of.starts_with(&module[..parent.len()])
                && let Some(used) = of.get(parent.len())
                && !allowed.contains(&used.as_str())
            {
                faults.push(format!("{} uses {}", by.join("::"), of.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for entry in fs::read_dir(SOURCES).unwrap() {
        let path = entry.unwrap().path();
        let is_listed = FOLDERS.iter().any(|folder| path.ends_with(folder));
        assert!(
            path.is_file() || is_listed,
            "{} has no place",
            path.display()
        );
    }
    assert_layered(&[], &FOLDERS);
}

#[test]
fn each_part_of_the_app_uses_only_those_listed_above_it() {
    let list = include_str!("../src/app/mod.rs");
    let parts: Vec<&str> = list
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "))
        .map(|name| name.trim_end_matches(';'))
        .collect();
    assert!(parts.contains(&"document"));
    assert_layered(&["app"], &parts);
}

#[test]
fn nested_and_relative_paths_are_read() {
    let source = "use super::{a::{self, B as C}, super::d}; // crate::e\n crate::f::g();";
    let paths = paths_in(source, &["app".into(), "part".into()]);
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["app::a", "app::a::B", "d", "f::g"]);
}
