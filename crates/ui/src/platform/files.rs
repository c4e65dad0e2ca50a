//! Files in and out of the page.

use std::time::Duration;

use leekodds_input::{MAX_BYTES, check_size, decode};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::language::words;
use super::root::find;

/// A file's name, and its text or why it has none.
pub(crate) type Opened = (String, Result<String, String>);

async fn text_of(file: &File) -> Result<String, String> {
    check_size(file.size() as usize, MAX_BYTES).map_err(|fault| words().fault(&fault))?;
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| t!("unreadable_file"))?;
    decode(&js_sys::Uint8Array::new(&buffer).to_vec()).map_err(|fault| words().fault(&fault))
}

/// Reads the files that were chosen in an input, and empties it.
pub(crate) async fn take_from(input: &HtmlInputElement) -> Vec<Opened> {
    let list = input.files();
    let chosen = list
        .iter()
        .flat_map(|list| (0..).map_while(|at| list.get(at)));
    let chosen: Vec<File> = chosen.collect();
    // Otherwise the same file could not be chosen again once it is mended.
    input.set_value("");
    let mut opened = Vec::new();
    for file in &chosen {
        opened.push((file.name(), text_of(file).await));
    }
    opened
}

/// Gives dropped files to the picker that is in front, as soon as there is one: the code of a
/// dialog that was opened for them may still be loading.
pub(crate) fn hand_to_picker(files: FileList, in_dialog: bool) {
    fn try_to(files: FileList, selector: &'static str, tries: u32) {
        if let Some(input) = find(selector).map(JsCast::unchecked_into::<HtmlInputElement>) {
            input.set_files(Some(&files));
            _ = web_sys::Event::new("change").map(|change| input.dispatch_event(&change));
        } else if tries > 0 {
            set_timeout(
                move || try_to(files, selector, tries - 1),
                Duration::from_millis(50),
            );
        }
    }
    let selector = if in_dialog {
        "dialog[open] input[type=file]"
    } else {
        "main input[type=file]"
    };
    try_to(files, selector, 400);
}

pub(crate) fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download_from(name, &address);
        set_timeout(
            move || _ = Url::revoke_object_url(&address),
            Duration::from_secs(60),
        );
    }
}

pub(crate) fn download_from(name: &str, address: &str) {
    if let Ok(anchor) = document()
        .create_element("a")
        .map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        anchor.set_href(address);
        anchor.set_download(name);
        anchor.click();
    }
}
