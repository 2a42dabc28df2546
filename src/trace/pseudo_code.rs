//! Gives each line of a strategy's pseudo-code a name, so that a step can say which lines it ran.

/// Takes lines of the form `"text" => NAME,`. Defines `CODE`, which lists the texts, and for each line a
/// constant `line::NAME`, which is its index in `CODE`.
macro_rules! pseudo_code {
    ($($text:literal => $name:ident,)+) => {
        const CODE: &[&str] = &[$($text),+];

        mod line {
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
