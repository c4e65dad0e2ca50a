use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::dialog::Dialog;
use crate::platform::notices;

/// Where the browser gives no clipboard, as on a plain HTTP host, the text is shown to copy by hand.
pub(crate) fn copy(text: String, confirmation: String) {
    spawn_local(async move {
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok() {
            notices::confirm(confirmation);
        } else {
            Dialog::CopyByHand(text).open();
        }
    });
}
