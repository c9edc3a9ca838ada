//! The figures and the report, as their readers meet them.

mod figure;
