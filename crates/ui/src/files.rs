//! Files in and out of the page, and the clipboard.

use std::time::Duration;

use leekodds_input::{MAX_BYTES, check_size, decode};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use crate::dialogs::Dialog;
use crate::state::{app, words};

/// A file's name, and its text or why it has none.
pub(crate) type Opened = (String, Result<String, String>);

async fn text_of(file: &File) -> Result<String, String> {
    check_size(file.size() as usize, MAX_BYTES).map_err(|fault| words().fault(&fault))?;
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| t!("unreadable_file"))?;
    decode(&js_sys::Uint8Array::new(&buffer).to_vec()).map_err(|fault| words().fault(&fault))
}

/// A button that asks for files. It also gets those dropped on the page while it is the one in front.
pub(crate) fn picker(
    label: String,
    multiple: bool,
    opened: impl Fn(Vec<Opened>) + Clone + 'static,
) -> AnyView {
    let chosen = move |event| {
        let (input, opened): (HtmlInputElement, _) = (event_target(&event), opened.clone());
        let files: Vec<File> = input
            .files()
            .iter()
            .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)))
            .collect();
        // Otherwise the same file could not be chosen again once it is mended.
        input.set_value("");
        spawn_local(async move {
            let mut all = Vec::new();
            for file in &files {
                all.push((file.name(), text_of(file).await));
            }
            opened(all);
        });
    };
    view! {
        <label class="button i-upload">
            {label}<input type="file" class="visually-hidden" multiple=multiple on:change=chosen />
        </label>
    }
    .into_any()
}

pub(crate) fn hand_to_picker(files: FileList) {
    // A dialog that was opened for these files is there by the next frame.
    request_animation_frame(move || {
        let find = |selector| document().query_selector(selector).ok().flatten();
        if let Some(input) =
            find("dialog[open] input[type=file]").or_else(|| find("main input[type=file]"))
        {
            input
                .unchecked_ref::<HtmlInputElement>()
                .set_files(Some(&files));
            _ = web_sys::Event::new("change").map(|change| input.dispatch_event(&change));
        }
    });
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

/// Where the browser gives no clipboard, as on a plain HTTP host, the text is shown to copy by hand.
pub(crate) fn copy(text: String, confirmation: String) {
    spawn_local(async move {
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok() {
            app().confirm(confirmation);
        } else {
            Dialog::CopyByHand(text).open();
        }
    });
}
