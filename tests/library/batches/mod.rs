//! The batch form of each question, against a plain search and against its single form.

mod cases;
mod check;
mod damage;
mod errors;
mod grades;
mod kernels;
mod rules;
mod settings;
