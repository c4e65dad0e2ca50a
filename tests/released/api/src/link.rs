use std::error::Error;
use std::fmt::{Debug, Display};

use leekodds_link::{Link, LinkError};
use serde::Serialize;
use serde_json::Value;

use crate::Plain;

fields!(
    Link,
    Link {
        page: String,
        state: Value
    }
);
implements!(Link: Clone, Debug, PartialEq, Plain);
fn link_fragment(this: &Link) -> String {
    Link::fragment(this)
}
fn link_parse(text: &str) -> Result<Link, LinkError> {
    Link::parse(text)
}

variants! { LinkError, LinkError .. :
    NotALink {},
    NewerLink { version: u32 },
    LinkCutShort {},
    LinkAltered {},
    LinkTooLong {},
    UnknownWord {},
}
implements!(LinkError: Clone, Debug, PartialEq, Eq, Serialize, Error, Display, Plain);
