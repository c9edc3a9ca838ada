//! Types much as Rust writes them, less the names of arguments and modules, which may change.

use rustdoc_types::{
    AssocItemConstraint, AssocItemConstraintKind, Crate, FunctionSignature, GenericArg,
    GenericArgs, GenericBound, GenericParamDefKind, Generics, Path, PreciseCapturingArg, Term,
    TraitBoundModifier, Type, WherePredicate,
};

pub(crate) fn joined(parts: impl IntoIterator<Item = impl Into<String>>, between: &str) -> String {
    parts.into_iter().map(Into::into).collect::<Vec<_>>().join(between)
}

fn angled(parts: impl Iterator<Item = String>) -> String {
    let list = joined(parts, ", ");
    if list.is_empty() { list } else { format!("<{list}>") }
}

#[derive(Clone, Copy)]
pub(crate) struct Spelling<'a>(pub(crate) &'a Crate);

impl Spelling<'_> {
    pub(crate) fn of(self, it: &Type) -> String {
        match it {
            Type::ResolvedPath(path) => self.path(path),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(parts) => format!("({})", self.list(parts)),
            Type::Slice(item) => format!("[{}]", self.of(item)),
            Type::Array { type_, len } => format!("[{}; {len}]", self.of(type_)),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)),
            Type::FunctionPointer(function) => format!("fn{}", self.signature(&function.sig)),
            Type::DynTrait(it) => {
                let traits = it.traits.iter().map(|bound| self.path(&bound.trait_));
                format!("dyn {}", joined(traits.chain(it.lifetime.clone()), " + "))
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let marks = lifetime.as_deref().into_iter().chain(is_mutable.then_some("mut"));
                format!("&{}", joined(marks.chain([self.of(type_).as_str()]), " "))
            }
            Type::RawPointer { is_mutable, type_ } => {
                format!("*{} {}", if *is_mutable { "mut" } else { "const" }, self.of(type_))
            }
            Type::QualifiedPath { name, self_type, .. } => {
                format!("{}::{name}", self.of(self_type))
            }
            Type::Pat { type_, .. } => self.of(type_),
            Type::Infer => "_".to_owned(),
        }
    }

    pub(crate) fn path(self, path: &Path) -> String {
        let defined = self.0.paths.get(&path.id).and_then(|summary| summary.path.last());
        let args = path.args.as_deref().map(|args| self.args(args));
        defined.unwrap_or(&path.path).clone() + &args.unwrap_or_default()
    }

    pub(crate) fn signature(self, it: &FunctionSignature) -> String {
        self.call(it.inputs.iter().map(|(_, input)| input), it.output.as_ref())
    }

    pub(crate) fn bounds(self, bounds: &[GenericBound]) -> String {
        let bound = |bound: &GenericBound| match bound {
            GenericBound::TraitBound { trait_, modifier: TraitBoundModifier::Maybe, .. } => {
                format!("?{}", self.path(trait_))
            }
            GenericBound::TraitBound { trait_, .. } => self.path(trait_),
            GenericBound::Outlives(lifetime) => lifetime.clone(),
            GenericBound::Use(captured) => {
                let names = captured.iter().map(
                    |(PreciseCapturingArg::Lifetime(name) | PreciseCapturingArg::Param(name))| name,
                );
                format!("use<{}>", joined(names, ", "))
            }
        };
        joined(bounds.iter().map(bound), " + ")
    }

    pub(crate) fn generics(self, it: &Generics) -> String {
        let bounded = |name: &str, bounds: String| {
            if bounds.is_empty() { name.to_owned() } else { format!("{name}: {bounds}") }
        };
        let params = it.params.iter().filter_map(|param| {
            let bounds = match &param.kind {
                // An `impl Trait`, which is spelled where it stands.
                GenericParamDefKind::Type { is_synthetic: true, .. } => return None,
                GenericParamDefKind::Type { bounds, .. } => self.bounds(bounds),
                GenericParamDefKind::Lifetime { outlives } => outlives.join(" + "),
                GenericParamDefKind::Const { type_, .. } => self.of(type_),
            };
            Some(bounded(&param.name, bounds))
        });
        let predicates = it.where_predicates.iter().map(|predicate| match predicate {
            WherePredicate::BoundPredicate { type_, bounds, .. } => {
                bounded(&self.of(type_), self.bounds(bounds))
            }
            WherePredicate::LifetimePredicate { lifetime, outlives } => {
                bounded(lifetime, outlives.join(" + "))
            }
            WherePredicate::EqPredicate { lhs, rhs } => {
                format!("{} = {}", self.of(lhs), self.term(rhs))
            }
        });
        angled(params.chain(predicates))
    }

    fn list<'t>(self, types: impl IntoIterator<Item = &'t Type>) -> String {
        joined(types.into_iter().map(|it| self.of(it)), ", ")
    }

    fn call<'t>(self, inputs: impl IntoIterator<Item = &'t Type>, output: Option<&Type>) -> String {
        let output = output.map(|output| format!(" -> {}", self.of(output)));
        format!("({}){}", self.list(inputs), output.unwrap_or_default())
    }

    fn args(self, args: &GenericArgs) -> String {
        match args {
            GenericArgs::AngleBracketed { args, constraints } => {
                let args = args.iter().map(|arg| match arg {
                    GenericArg::Lifetime(lifetime) => lifetime.clone(),
                    GenericArg::Type(it) => self.of(it),
                    GenericArg::Const(constant) => constant.expr.clone(),
                    GenericArg::Infer => "_".to_owned(),
                });
                angled(args.chain(constraints.iter().map(|it| self.constraint(it))))
            }
            GenericArgs::Parenthesized { inputs, output } => self.call(inputs, output.as_ref()),
            GenericArgs::ReturnTypeNotation => "(..)".to_owned(),
        }
    }

    fn constraint(self, AssocItemConstraint { name, binding, .. }: &AssocItemConstraint) -> String {
        match binding {
            AssocItemConstraintKind::Equality(term) => format!("{name} = {}", self.term(term)),
            AssocItemConstraintKind::Constraint(bounds) => {
                format!("{name}: {}", self.bounds(bounds))
            }
        }
    }

    fn term(self, term: &Term) -> String {
        match term {
            Term::Type(it) => self.of(it),
            Term::Constant(constant) => constant.expr.clone(),
        }
    }
}
