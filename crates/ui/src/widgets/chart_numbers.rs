//! A chart's table, and its downloads.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::canvas::palette;
use super::controls::button;
use super::layout::{dynamic, paragraph, row};
use super::plot::{Plot, Plotted};
use super::table::{Table, texts};
use crate::jobs::{Control, Shared};
use crate::platform::{files, notices};

#[derive(Clone, Copy)]
enum Format {
    Png,
    Svg,
    Csv,
}

/// `subject` says what the chart is about, for a picture that leaves the page.
pub(crate) fn chart_numbers(
    name: &'static str,
    plot: Plotted,
    control: Control,
    subject: fn() -> String,
) -> AnyView {
    let export = move |(format, label): (Format, &'static str)| {
        button("i-download", label.to_owned(), move || match plot.get() {
            Some(plot) if !control.is_stale() => {
                let file = format!("leekodds-{name}.{}", label.to_ascii_lowercase());
                download(&plot, format, &file, &subject());
            }
            _ => notices::confirm(t!("still_working")),
        })
    };
    let formats = [
        (Format::Png, "PNG"),
        (Format::Svg, "SVG"),
        (Format::Csv, "CSV"),
    ];
    let content = vec![
        row("buttons", formats.map(export).into()),
        dynamic(move || plot.get().map_or_else(Vec::new, table)),
    ];
    row("stack numbers", content)
}

fn table(plot: Shared<Plot>) -> Vec<AnyView> {
    let (values, is_whole) = plot.listed();
    let line = |x| texts(plot.read_out(x).into_iter().map(|(_, text)| text));
    let rows = values.into_iter().map(line).collect();
    let table =
        view! { <Table class="long" label=plot.title.clone() headings=plot.headings() rows /> };
    let mut content = vec![table.into_any()];
    if !is_whole {
        content.push(paragraph("hint", t!("table_is_a_selection")));
    }
    content
}

fn download(plot: &Plot, format: Format, file: &str, subject: &str) {
    let caption = format!("{}\n{subject}", plot.title);
    match format {
        Format::Csv => files::download(file, &plot.to_csv()),
        Format::Svg => files::download(file, &plot.chart.to_svg(&caption, &palette())),
        Format::Png => {
            let Ok(canvas) = document()
                .create_element("canvas")
                .map(JsCast::unchecked_into)
            else {
                return;
            };
            plot.chart.to_image(&canvas, &caption, &palette());
            if let Ok(address) = canvas.to_data_url() {
                files::download_from(file, &address);
            }
        }
    }
}
