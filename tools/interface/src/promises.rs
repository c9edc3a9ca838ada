//! Walks the items that a user can name, and says what each promises.

use std::collections::BTreeSet;

use rustdoc_types::{
    Attribute, Crate, Enum, Function, Id, Impl, Item, ItemEnum, StructKind, Trait, VariantKind,
};

use crate::spelling::{Spelling, joined};

/// The compiler's own, which come and go with its versions.
const UNSTABLE_TRAITS: [&str; 3] = ["Freeze", "TrivialClone", "UnsafeUnpin"];

pub(crate) fn of(crates: &[Crate]) -> BTreeSet<String> {
    let mut promises = BTreeSet::new();
    for home in crates {
        let root = &home.index[&home.root];
        Walk { crates, home, promises: &mut promises }.item(name(root), root);
    }
    promises
}

fn name(item: &Item) -> &str {
    item.name.as_deref().unwrap_or_default()
}

fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}

struct Walk<'a> {
    crates: &'a [Crate],
    home: &'a Crate,
    promises: &'a mut BTreeSet<String>,
}

impl<'a> Walk<'a> {
    fn promise(&mut self, path: &str, what: impl AsRef<str>) {
        self.promises.insert(format!("{path} {}", what.as_ref()));
    }

    fn items(&self, ids: impl IntoIterator<Item = &'a Id>) -> Vec<&'a Item> {
        ids.into_iter().filter_map(|id| self.home.index.get(id)).collect()
    }

    fn members(&mut self, path: &str, members: &[&'a Item]) {
        for &member in members {
            match &member.inner {
                ItemEnum::Use(import) if import.is_glob => self.export(path, import.id),
                ItemEnum::Use(import) => {
                    self.export(&format!("{path}::{}", import.name), import.id)
                }
                _ => self.item(&format!("{path}::{}", name(member)), member),
            }
        }
    }

    /// Follows a `pub use`, into another of the crates if need be, so that an item may move.
    fn export(&mut self, path: &str, id: Option<Id>) {
        let here = id.and_then(|id| Some((self.home, self.home.index.get(&id)?)));
        let elsewhere = |home: &'a Crate| {
            let origin = &self.home.paths.get(&id?)?.path;
            let mut own = home.paths.iter().filter(|(_, summary)| summary.crate_id == 0);
            let (id, _) = own.find(|(_, summary)| summary.path == *origin)?;
            Some((home, home.index.get(id)?))
        };
        match here.or_else(|| self.crates.iter().find_map(elsewhere)) {
            Some((home, item)) => {
                Walk { crates: self.crates, home, promises: self.promises }.item(path, item);
            }
            None => self.promise(path, "is exported"),
        }
    }

    fn item(&mut self, path: &str, item: &'a Item) {
        let spell = Spelling(self.home);
        match &item.inner {
            ItemEnum::Module(module) => self.members(path, &self.items(&module.items)),
            ItemEnum::Struct(it) => {
                self.promise(path, format!("is a struct{}", spell.generics(&it.generics)));
                match &it.kind {
                    StructKind::Unit => self.fields(path, item, "unit", Vec::new(), false),
                    StructKind::Tuple(ids) => self.tuple(path, item, ids),
                    StructKind::Plain { fields, has_stripped_fields } => {
                        self.fields(path, item, "named", self.items(fields), *has_stripped_fields);
                    }
                }
                self.impls(path, &it.impls);
            }
            ItemEnum::Enum(it) => self.cases(path, item, it),
            ItemEnum::Variant(it) => {
                self.promise(path, "is a case");
                match &it.kind {
                    VariantKind::Plain => self.fields(path, item, "unit", Vec::new(), false),
                    VariantKind::Tuple(ids) => self.tuple(path, item, ids),
                    VariantKind::Struct { fields, has_stripped_fields } => {
                        self.fields(path, item, "named", self.items(fields), *has_stripped_fields);
                    }
                }
            }
            ItemEnum::Trait(it) => self.contract(path, it),
            ItemEnum::Function(it) => self.function(path, it),
            ItemEnum::StructField(of) => {
                self.promise(path, format!("is a field: {}", spell.of(of)))
            }
            ItemEnum::Constant { type_, .. } | ItemEnum::AssocConst { type_, .. } => {
                self.promise(path, format!("is a constant: {}", spell.of(type_)));
            }
            ItemEnum::Static(it) => {
                self.promise(path, format!("is a static: {}", spell.of(&it.type_)))
            }
            ItemEnum::TypeAlias(it) => {
                let (generics, meaning) = (spell.generics(&it.generics), spell.of(&it.type_));
                self.promise(path, format!("is a type{generics} = {meaning}"));
            }
            ItemEnum::AssocType { bounds, .. } => {
                self.promise(path, format!("is a type: {}", spell.bounds(bounds)));
            }
            other => self.promise(path, format!("is a {:?}", other.item_kind())),
        }
    }

    fn tuple(&mut self, path: &str, owner: &Item, ids: &'a [Option<Id>]) {
        self.fields(path, owner, "tuple", self.items(ids.iter().flatten()), ids.contains(&None));
    }

    /// What users can build and take apart whole may not gain a field.
    fn fields(&mut self, path: &str, owner: &Item, form: &str, fields: Vec<&'a Item>, hides: bool) {
        self.members(path, &fields);
        if is_exhaustive(owner) && !hides {
            let names: BTreeSet<_> = fields.into_iter().map(name).collect();
            self.promise(path, format!("has exactly the {form} fields [{}]", joined(names, ", ")));
        }
    }

    /// The order of the cases shows in casts and comparisons.
    fn cases(&mut self, path: &str, item: &Item, it: &'a Enum) {
        self.promise(path, format!("is an enum{}", Spelling(self.home).generics(&it.generics)));
        let cases = self.items(&it.variants);
        self.members(path, &cases);
        if is_exhaustive(item) && !it.has_stripped_variants {
            let names = joined(cases.into_iter().map(name), ", ");
            self.promise(path, format!("has exactly the cases [{names}]"));
        }
        self.impls(path, &it.impls);
    }

    fn contract(&mut self, path: &str, it: &'a Trait) {
        let (spell, members) = (Spelling(self.home), self.items(&it.items));
        self.members(path, &members);
        let required = members.into_iter().filter(|member| match &member.inner {
            ItemEnum::Function(function) => !function.has_body,
            ItemEnum::AssocConst { value, .. } => value.is_none(),
            _ => true,
        });
        let required = joined(required.map(name).collect::<BTreeSet<_>>(), ", ");
        let (generics, bounds) = (spell.generics(&it.generics), spell.bounds(&it.bounds));
        self.promise(path, format!("is a trait{generics}: [{bounds}] that requires [{required}]"));
        if it.is_dyn_compatible {
            self.promise(path, "can be dyn");
        }
        self.impls(path, &it.implementations);
    }

    fn function(&mut self, path: &str, it: &Function) {
        let spell = Spelling(self.home);
        let unsafety = if it.header.is_unsafe { "unsafe " } else { "" };
        let asynchrony = if it.header.is_async { "async " } else { "" };
        let (generics, signature) = (spell.generics(&it.generics), spell.signature(&it.sig));
        self.promise(path, format!("is {unsafety}{asynchrony}fn{generics}{signature}"));
        if it.header.is_const {
            self.promise(path, "is const");
        }
    }

    fn impls(&mut self, path: &str, ids: &'a [Id]) {
        for item in self.items(ids) {
            if let ItemEnum::Impl(it @ Impl { is_negative: false, blanket_impl: None, .. }) =
                &item.inner
            {
                self.one_impl(path, it);
            }
        }
    }

    fn one_impl(&mut self, path: &str, it: &'a Impl) {
        let (spell, members) = (Spelling(self.home), self.items(&it.items));
        let Some(contract) = &it.trait_ else { return self.members(path, &members) };
        let contract = spell.path(contract);
        if UNSTABLE_TRAITS.contains(&contract.as_str()) {
            return;
        }
        let types = members.into_iter().filter_map(|member| match &member.inner {
            ItemEnum::AssocType { type_: Some(meaning), .. } => {
                Some(format!(", {} = {}", name(member), spell.of(meaning)))
            }
            _ => None,
        });
        let (generics, owner) = (spell.generics(&it.generics), spell.of(&it.for_));
        let types: String = types.collect();
        self.promise(path, format!("has impl{generics} {contract} for {owner}{types}"));
    }
}
