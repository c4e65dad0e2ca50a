//! Controls, tables and charts that every page shares. What has parts or options is a component.
//! What is one element is a function that returns an erased view, which keeps the page small.

mod answer;
mod canvas;
mod chart;
mod chart_numbers;
mod controls;
mod field;
mod layout;
mod plot;
mod rule_form;
mod slider;
mod table;

pub(crate) use answer::{Fading, Headline, JobStatus, Tone, Verdict};
pub(crate) use chart::{Chart, NumbersView, lettered, series_name, swatch};
pub(crate) use chart_numbers::chart_numbers;
pub(crate) use controls::{
    button, checkbox, file_picker, icon_button, icon_button_while, option_button, search_box,
    segmented, select, text_field,
};
pub(crate) use field::{Field, refusal};
pub(crate) use layout::{Card, Disclosure, deferred, dynamic, message, paragraph, row};
pub(crate) use plot::{
    Cell, Column, Curve, Plot, Plotted, Rows, chance_axis, estimated, plotted, whole_axis,
};
pub(crate) use rule_form::{RuleForm, rule_name};
pub(crate) use table::{LiveTable, Table, meter, texts};
