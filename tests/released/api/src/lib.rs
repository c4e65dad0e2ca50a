//! A caller of every released public item. Compiling it is the test.
//!
//! Each module lists one crate's functions with their signatures, its fields, its variants and its
//! trait implementations. Lines are only ever added here: one that stops compiling is a broken
//! promise, to be mended in the crate.

#![expect(dead_code, reason = "nothing here is meant to run")]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The automatic traits of plain data, which a new private field can take away.
trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

trait Serde: serde::Serialize + serde::de::DeserializeOwned {}
impl<T: serde::Serialize + serde::de::DeserializeOwned> Serde for T {}

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = {
            fn check<T: $($bound +)+>() {}
            check::<$type>
        };
    };
}

/// A struct's public fields. Without a final `..`, a caller may also build it or match all of it.
macro_rules! fields {
    ($type:ty, $name:ident { $($field:ident: $of:ty),+ } $($more:tt)?) => {
        const _: fn($type) = |value| {
            let $name { $($field,)+ $($more)? } = value;
            $(let _: $of = $field;)+
        };
    };
}

/// An enum's variants. Without `..`, a caller may match them with no wildcard.
macro_rules! variants {
    ($type:ty, $name:ident .. : $($variant:ident { $($field:tt: $of:ty),* },)+) => {
        $(const _: fn() -> $type = || $name::$variant { $($field: $crate::any::<$of>()),* };)+
    };
    ($type:ty, $name:ident: $($variant:ident { $($field:tt: $of:ty),* },)+) => {
        variants! { $type, $name .. : $($variant { $($field: $of),* },)+ }
        const _: fn($type) = |value| match value {
            $($name::$variant { .. })|+ => {}
        };
    };
}

/// The same for variants without fields, each with the number that `as` gives.
macro_rules! numbered {
    ($name:ident .. : $($variant:ident = $number:literal,)+) => {
        $(const _: () = assert!($name::$variant as u8 == $number);)+
    };
    ($name:ident: $($variant:ident = $number:literal,)+) => {
        numbered! { $name .. : $($variant = $number,)+ }
        variants! { $name, $name: $($variant {},)+ }
    };
}

fn any<T>() -> T {
    unreachable!("nothing here runs")
}

mod core;
mod game;
mod import;
mod input;
mod link;
mod luck;
mod paragon;
mod plot;
mod search;
mod words;
mod worker;
