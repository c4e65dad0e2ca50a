//! Controls and charts that every page shares. They are plain functions that return erased views,
//! which keeps the page small.

mod chart;
mod controls;
mod field;
mod layout;
mod plot;
mod rule_form;

pub(crate) use chart::{ChartOptions, Plotted, chart, chart_numbers};
pub(crate) use controls::{
    button, checkbox, focus_soon, icon_button, option_button, search_box, segmented, select,
    text_field,
};
pub(crate) use field::Field;
pub(crate) use layout::{
    card, disclosure, dynamic, fading, fold_out, headline, job_status, live_table, message,
    paragraph, row, series_name, swatch, table, text_table, two_columns,
};
pub(crate) use plot::{Cell, Column, Plot, chance_axis, whole_axis};
pub(crate) use rule_form::{rule_form, rule_name};
