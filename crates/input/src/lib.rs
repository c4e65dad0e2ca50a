//! Reading text and JSON as people save and type them.
//!
//! Every reader in the project goes through here, so they all accept the same encodings and
//! spellings, obey the same size limit, and fail with a [`Fault`] that names the place.
//!
//! ```
//! use leekodds_input::{Node, document};
//!
//! let json = document(r#"{"leek": {"life": "1 200"}, /* pasted */ }"#)?;
//! let root = Node::root(&json);
//! let life: i32 = root.require("leek")?.require("life")?.whole(1..=5000)?;
//! assert_eq!(life, 1200);
//! assert_eq!(root.require("leek")?.require("tp").unwrap_err().place, "leek.tp");
//! # Ok::<(), leekodds_input::Fault>(())
//! ```

mod fault;
mod form;
mod json;
mod names;
mod node;
mod number;
mod text;

pub use fault::{Cause, Fault, Shape};
pub use json::{document, documents};
pub use names::{fold, nearest};
pub use node::Node;
pub use number::{Comma, parse_number};
pub use text::{MAX_BYTES, MAX_FILE_BYTES, check_size, decode};

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::fault::excerpt;
    pub use crate::field;
    pub use crate::form::{Field, Fields, Form};
    pub use crate::json::documents_of_at_most;
    pub use crate::text::{MAX_NAME, one_line, tidy};
}
