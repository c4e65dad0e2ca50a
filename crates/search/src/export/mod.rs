//! A kill table as files. Names of custom items are users' text, and stay text in both.

mod leekscript;
mod sheet;
