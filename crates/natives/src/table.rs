//! The one table of natives. `api.txt` declares every name, and each family binds those that it implements.

use crate::call::Call;
use gravefire_script::Api;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub static API: LazyLock<Api> = LazyLock::new(|| Api::parse(include_str!("../api.txt")).expect("a test reads it"));

pub struct Binding {
    pub name: &'static str,
    /// Whether its answer depends on whose lane it is.
    pub is_local: bool,
    /// What it leaves out, if anything.
    pub partial: Option<&'static str>,
    /// The declared types that each parameter can take, and then the result.
    #[cfg(test)]
    pub types: &'static [&'static str],
    /// `None` stands for zero, false or null.
    pub run: fn(&mut Call<'_>, &[u32]) -> Option<u32>,
}

/// Declares a family's `NATIVES`. Each starts with its class:
///
/// - `lane` reads the world, and reads or changes what is the lane's own, its screen included;
/// - `local` is the same, where the answer differs from seat to seat;
/// - `write` changes the world. Every lane must call it with equal arguments, and then it runs once.
///
/// An argument that is null or stale, or a `?` that fails, makes the native give zero. Take an `Option` to allow null.
macro_rules! natives {
    ($(
        $(#[doc = $comment:literal])*
        $class:ident $name:ident($context:pat $(, $argument:tt: $kind:ty)* $(,)?) $(-> $result:ty)?
        $(where partial = $why:literal)? $body:block
    )*) => {
        pub const NATIVES: &[$crate::table::Binding] = &[$($crate::table::Binding {
            name: stringify!($name),
            is_local: natives!(@is_local $class),
            partial: natives!(@some $($why)?),
            #[cfg(test)]
            types: &[$(<$kind as $crate::values::Typed>::TYPES,)* <natives!(@result $($result)?) as $crate::values::Typed>::TYPES],
            #[allow(unused_mut, unused_variables, clippy::unit_arg, clippy::needless_question_mark, reason = "it serves every shape of native")]
            run: |call, words| {
                let mut words = words.iter().copied();
                let arguments = ($(<$kind as $crate::values::Argument>::read(call, words.next()?)?,)*);
                natives!(@run $class, call, arguments, $context, ($($argument,)*), ($($kind,)*), natives!(@result $($result)?), $body)
            },
        },)*];
    };
    (@is_local local) => { true };
    (@is_local lane) => { false };
    (@is_local write) => { false };
    (@some) => { None };
    (@some $why:literal) => { Some($why) };
    (@result) => { () };
    (@result $result:ty) => { $result };
    (@run write, $call:ident, $given:ident, $context:pat, $arguments:pat, $kinds:ty, $result:ty, $body:block) => {{
        fn act($context: &mut gravefire_sim::Sim, $arguments: $kinds) -> Option<$result> {
            Some($body)
        }
        $call.write($given, act);
        None
    }};
    (@run $class:ident, $call:ident, $given:ident, $context:pat, $arguments:pat, $kinds:ty, $result:ty, $body:block) => {{
        fn act($context: &mut $crate::call::Call<'_>, $arguments: $kinds) -> Option<$result> {
            Some($body)
        }
        act($call, $given).map(|result| $crate::values::Returned::bits(result, $call))
    }};
}

/// By name.
pub static BINDINGS: LazyLock<Vec<&'static Binding>> = LazyLock::new(|| {
    let mut all: Vec<_> = crate::families::ALL.iter().flat_map(|family| family.iter()).collect();
    all.sort_by_key(|binding| binding.name);
    all
});

pub fn find(name: &str) -> Option<usize> {
    BINDINGS.binary_search_by_key(&name, |binding| binding.name).ok()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Full,
    /// With what it leaves out.
    Partial(&'static str),
    /// It does nothing, and warns once when it is called.
    Missing,
}

/// Every native that a map may call.
pub fn coverage() -> BTreeMap<&'static str, Status> {
    let status = |name| {
        find(name).map_or(Status::Missing, |place| BINDINGS[place].partial.map_or(Status::Full, Status::Partial))
    };
    API.natives.iter().map(|native| (native.name.as_str(), status(&native.name))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_script::Type;

    fn fits(kind: Type, accepted: &str) -> bool {
        accepted.split(' ').any(|word| match word {
            "enum" => API.is_enum(kind),
            "any" => matches!(kind, Type::Handle(_)),
            _ => API.type_named(word) == Some(kind),
        })
    }

    #[test]
    fn every_binding_is_made_once_and_has_the_declared_types() {
        let mut wrong: Vec<&str> =
            BINDINGS.windows(2).filter(|it| it[0].name == it[1].name).map(|it| it[0].name).collect();
        for binding in BINDINGS.iter() {
            let native = API.natives.iter().find(|native| native.name == binding.name).expect(binding.name);
            let declared: Vec<Type> = native.parameters.iter().copied().chain([native.returns]).collect();
            let agrees = declared.len() == binding.types.len()
                && declared.iter().zip(binding.types).all(|(&kind, accepted)| fits(kind, accepted));
            wrong.extend((!agrees).then_some(binding.name));
        }
        assert_eq!(wrong, [""; 0]);
    }
}
