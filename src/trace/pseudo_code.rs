//! Gives each line of a strategy's pseudo-code a name, so that a step can say which lines it ran.

use super::Remark;

#[derive(Clone, Copy, Debug)]
pub struct CodeLine {
    /// How many levels it is indented by.
    pub depth: usize,
    pub text: &'static Remark,
}

/// Takes lines of the form `depth "message-id" => NAME,`. Defines `CODE`, which lists them, and for each a
/// constant `line::NAME`, which is its index in `CODE`.
macro_rules! pseudo_code {
    ($($depth:literal $id:literal => $name:ident,)+) => {
        pub(super) const CODE: [$crate::trace::CodeLine; [$($id),+].len()] =
            [$($crate::trace::CodeLine { depth: $depth, text: &$crate::trace::remark::remark!($id) }),+];

        pub(super) mod line {
            // The compiler numbers the variants of an enum from 0.
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum LineIndex {
                $($name),+
            }
            $(pub const $name: usize = LineIndex::$name as usize;)+
        }
    };
}

pub(super) use pseudo_code;
