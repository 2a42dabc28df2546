//! What is to be said, in no language yet. A [`Language`](crate::language::Language) words it when it is shown.

pub mod catalogue;

use std::borrow::Cow;

/// Makes a [`Message`] from an ID in `assets/locales/en` and its arguments, as in
/// `message!("part-of-whole", part = 3_u64, whole)`. The build fails unless that message takes just those.
macro_rules! message {
    // With no arguments, it can be a constant.
    ($id:literal) => {{
        $crate::message::assert_listed!($id, [], []);
        $crate::message::Message::Listed { id: $id, arguments: Vec::new() }
    }};
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::message::assert_listed!($id, [$($name),*], []);
        $crate::message::Message::listed(
            $id,
            [$(stringify!($name)),*],
            [$($crate::message::Message::from($crate::message::argument!($name $(= $value)?))),*],
        )
    }};
}

/// Fails the build unless the message takes these arguments, and no others but those that are implied.
macro_rules! assert_listed {
    ($id:literal, [$($name:ident),*], $implied:expr) => {
        const _: () = assert!(
            $crate::message::catalogue::takes($id, &[$(stringify!($name)),*], &$implied),
            concat!("there is no English message ", $id, " with these arguments")
        );
    };
}

/// The value of an argument. A name alone stands for the variable of that name.
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {argument, assert_listed, message};

/// A sentence, a label or a name, or one of the values that those take as arguments.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// One of the messages in `assets/locales`. Only `message!` makes it.
    Listed { id: &'static str, arguments: Vec<(&'static str, Message)> },
    /// It is the same in every language: the user's own text, a mark such as "h3", or the key that a selector chooses by.
    Verbatim(Cow<'static, str>),
    /// Its digits are grouped, and as an argument it chooses a plural.
    Number(u128),
    /// A number that was written with a decimal point, for which each language has its own sign.
    Decimal(String),
    /// Names, which are joined as in "1, 2 and 5".
    List(Vec<Message>),
    /// Names or states, with only commas between them.
    Series(Vec<Message>),
    /// Whole sentences, one after another.
    Sentences(Vec<Message>),
}

/// What is said of a board: one plain sentence, and perhaps a quieter second.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: Message,
    pub detail: Message,
}

impl Message {
    /// It says nothing.
    pub const NONE: Self = Self::Sentences(Vec::new());

    /// For `message!`. Inlined at its hundreds of uses, this would lengthen the build.
    #[inline(never)]
    pub(crate) fn listed<const COUNT: usize>(
        id: &'static str,
        names: [&'static str; COUNT],
        values: [Self; COUNT],
    ) -> Self {
        Self::Listed { id, arguments: names.into_iter().zip(values).collect() }
    }

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// A number with this many decimals.
    pub(crate) fn decimal(value: f64, places: usize) -> Self {
        Self::Decimal(format!("{value:.places$}"))
    }

    pub(crate) fn list(names: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(names.into_iter().map(Into::into).collect())
    }

    pub(crate) fn series(names: impl IntoIterator<Item = Self>) -> Self {
        Self::Series(names.into_iter().collect())
    }

    /// This sentence, and another after it.
    pub(crate) fn then(self, next: Self) -> Self {
        [self, next].into_iter().collect()
    }

    /// The ID by which it is listed, if it is.
    pub fn id(&self) -> Option<&'static str> {
        match self {
            Self::Listed { id, .. } => Some(id),
            _ => None,
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::NONE
    }
}

/// Makes one message of whole sentences.
impl FromIterator<Self> for Message {
    fn from_iter<I: IntoIterator<Item = Self>>(sentences: I) -> Self {
        let mut sentences = Vec::from_iter(sentences);
        sentences.retain(|sentence| !sentence.is_none());
        if sentences.len() == 1 { sentences.remove(0) } else { Self::Sentences(sentences) }
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// A selector chooses by it between `[yes]` and `[no]`.
impl From<bool> for Message {
    fn from(holds: bool) -> Self {
        Self::Verbatim(if holds { "yes" } else { "no" }.into())
    }
}

impl From<u32> for Message {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for Message {
    fn from(number: u64) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Number(number as u128)
    }
}

impl From<u128> for Message {
    fn from(number: u128) -> Self {
        Self::Number(number)
    }
}

/// It has as many decimals as it needs.
impl From<f64> for Message {
    fn from(value: f64) -> Self {
        Self::Decimal(value.to_string())
    }
}

impl Caption {
    pub fn new(headline: Message, detail: Message) -> Self {
        Self { headline, detail }
    }

    /// A caption of one sentence.
    pub fn brief(headline: Message) -> Self {
        Self { headline, detail: Message::NONE }
    }
}
