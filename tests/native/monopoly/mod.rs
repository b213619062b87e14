mod counts_forms;
mod counts_text;
mod exact;
mod forecast;
mod simulate;
mod support;
